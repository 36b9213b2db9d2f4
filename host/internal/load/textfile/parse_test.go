package textfile

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

// sketch prints a tree with the line of each scalar.
func sketch(v *Value) string {
	var parts []string
	for _, item := range v.Items {
		parts = append(parts, sketch(item))
	}
	for _, f := range v.Fields {
		parts = append(parts, f.Key+"="+sketch(f.Value))
	}
	if v.Kind == List || v.Kind == Object {
		return fmt.Sprint(parts)
	}
	return fmt.Sprintf("%s@%d", v.Text, v.Line)
}

func TestJSONAsPeopleWriteIt(t *testing.T) {
	values, err := ParseJSON("// a\n{ \"url\": \"http://x/*y*/\", /* b\n */ bare: 'it\\'s \"\\u00e9\"',\n \"n\": [0x10,\n -1.5e2, True,], }")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := sketch(values[0]), `[url=http://x/*y*/@2 bare=it's "é"@3 n=[0x10@4 -1.5e2@5 True@5]]`; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestJSONMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"{\n\"a\": 1\n\"b\": 2}":  "f:2: expected a comma",
		"[\n{\n\"a\": 1,\n":       "f:2: this { is never closed",
		"[{\n\"a\": 1\n]":         "f:3: found ], but the { on line 1",
		"{\n\"a\": \"b\n}":        "f:2: this text has no closing quote",
		"{\"a\": orc}":            "needs double quotes",
		"{“a”: 1}":                "curly quotes",
		`{"a": "c:\maps"}`:        "backslash",
		"```json\n{}\n```":        "Delete the lines of ```",
		`{"a" = 1}`:               "expected a colon",
		"\n/* a":                  "f:2: this comment is never closed",
		`{"a": NaN}`:              "not a number",
		strings.Repeat("[", 1000): "limit of 64",
	} {
		if _, err := ParseJSON(text); err == nil || !strings.Contains(Problem("f", err).String(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzJSONAcceptsWhatIsStandard(f *testing.F) {
	f.Add(`{"a":[1,-2.5e3,null,true,"\\\"\/\ud83d\ude00'"],"":{}}`)
	f.Fuzz(func(t *testing.T, text string) {
		var standard any
		_, err := ParseJSON(text)
		if err != nil && json.Unmarshal([]byte(text), &standard) == nil && !strings.Contains(err.Error(), "limit") {
			t.Errorf("%q: %v", text, err)
		}
	})
}

func TestTOMLKeepsLines(t *testing.T) {
	v, err := ParseTOML("# a\nversion = 1.10\nx.y = true\n\n[s]\nlist = ['a', 2]\n[t]\nlist = 'b'\n")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := sketch(v), "[version=1.10@2 x=[y=true@3] s=[list=[a@6 2@6]] t=[list=b@8]]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestTOMLPastedFromTheWeb(t *testing.T) {
	if v, err := ParseTOML("\na\u00A0= 'b\u00A0c'\n"); err != nil || sketch(v) != "[a=b\u00A0c@2]" {
		t.Errorf("got %+v, %v", v, err)
	}
}

func TestTOMLMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"\nname = base":                    `name = "base"`,
		"a = 1\na = 2":                     "f:2: ",
		`d = "C:\Users\me"`:                "single quotes",
		"```toml\na = 1\n```":              "Delete the lines of ```",
		"a = True":                         "lower case",
		"// a":                             "starts with #",
		"a = " + strings.Repeat("{a=", 99): "limit of 64",
		strings.Repeat("a.", 99) + "a = 1": "limit of 64",
		strings.Repeat("#", maxTOML+1):     "limit of 128 KiB",
	} {
		if _, err := ParseTOML(text); err == nil || !strings.Contains(Problem("f", err).String(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}
