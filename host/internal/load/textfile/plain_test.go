package textfile

import (
	"reflect"
	"testing"
)

func TestPlainCopiesEveryKind(t *testing.T) {
	values, err := ParseJSON(`{"a": [1.5, "b", true, null], "c": 16}`)
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]any{"a": []any{1.5, "b", true, nil}, "c": 16.0}
	if got := Plain(values[0]); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
