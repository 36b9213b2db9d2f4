package textfile

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestListFileKeepsWhatWasTyped(t *testing.T) {
	typed := "// mine\n[\n  {id: 'a'}, // first, of all\n  /* b */ { \"id\": \"b\", // why\n hue: 0x21 },\n  {id: 'c',}, // last\n] // end\n"
	entry := map[string]any{"points": []any{[]any{1.0, 2.0}, []any{3.0, 4.0}}, "id": `<"é">`, "at": []any{5.0, 6.0}}
	written := "{\n    \"id\": \"<\\\"é\\\">\",\n    \"at\": [5, 6],\n    \"points\": [\n      [1, 2],\n      [3, 4]\n    ]\n  }"
	for name, c := range map[string]struct {
		text   string
		change func(*ListFile)
		want   string
	}{
		"add to nothing": {"", func(f *ListFile) { f.Add().Set(entry, []string{"id"}) }, "[\n  " + written + "\n]\n"},
		"add": {typed, func(f *ListFile) { f.Add().Set(entry, []string{"id"}) },
			"// mine\n[\n  {id: 'a'}, // first, of all\n  /* b */ { \"id\": \"b\", // why\n hue: 0x21 },\n  {id: 'c',}, // last\n  " + written + "\n] // end\n"},
		"replace": {typed, func(f *ListFile) { f.Elements[1].Set(entry, []string{"id"}) },
			"// mine\n[\n  {id: 'a'}, // first, of all\n  /* b */ // why\n  " + written + ",\n  {id: 'c',} // last\n] // end\n"},
		"remove": {"[{a: 1}, // one\n{b: 2}, {c: 3}]", func(f *ListFile) { f.Elements[1].Value = nil }, "[{a: 1}, // one\n {c: 3}]"},
		"empty":  {"[\n  {a: 1}\n]\n", func(f *ListFile) { f.Elements[0].Value = nil }, "[\n]\n"},
	} {
		f, err := ParseList(c.text)
		if err != nil {
			t.Fatal(name, err)
		}
		if c.change(f); f.String() != c.want {
			t.Errorf("%s gave\n%s\nwant\n%s", name, f, c.want)
		}
	}
	for _, text := range []string{"{}", "[] []", "[{", "/* open"} {
		if _, err := ParseList(text); err == nil {
			t.Errorf("%q was taken for a list", text)
		}
	}
}

func TestReplaceLeavesAnEditedFileAlone(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.json")
	if err := os.WriteFile(file, []byte("\uFEFF[\r\n]"), 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := Replace(file, "", "lost"); !errors.Is(err, ErrEdited) {
		t.Errorf("got %v", err)
	}
	_, err := Replace(file, "[\n]", "[\n1]")
	if now, _ := os.ReadFile(file); err != nil || string(now) != "[\r\n1]" {
		t.Errorf("got %q, %v", now, err)
	}
}
