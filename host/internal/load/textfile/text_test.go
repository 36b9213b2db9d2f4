package textfile

import (
	"strings"
	"testing"
	"testing/fstest"

	"moongate/host/diag"
)

func TestDecode(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":        "a\né€",
		"BOM and CRLF": "\xEF\xBB\xBFa\r\né€",
		"CR":           "a\ré€",
		"UTF-16LE":     "\xFF\xFEa\x00\r\x00\n\x00\xE9\x00\xAC\x20",
		"UTF-16BE":     "\xFE\xFF\x00a\x00\n\x00\xE9\x20\xAC",
	} {
		if got, err := Decode([]byte(data)); got != "a\né€" || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestDecodeRefusesOtherEncodings(t *testing.T) {
	for name, c := range map[string]struct {
		data string
		line int
	}{
		"Windows-1251":          {"a\r\nb\r\n\xCC\xE5\xF7", 3},
		"Windows-1252":          {"a\n\xE9", 2},
		"mixed, after a mark":   {"\xEF\xBB\xBFé\n\x80", 2},
		"mixed, far down":       {strings.Repeat("é\n", 9000) + "\xE9.", 9001},
		"UTF-16 without a mark": {"a\x00\n\x00", 1},
		"UTF-32":                {"\xFF\xFE\x00\x00a\x00\x00\x00", 1},
		"a zip":                 {"PK\x03\x04\x00\x00", 1},
	} {
		_, err := Decode([]byte(c.data))
		if p, _ := err.(diag.Problem); p.Line != c.line || !strings.Contains(p.Hint, "Save it as UTF-8") {
			t.Errorf("%s: got %v, want a refusal on line %d", name, err, c.line)
		}
	}
	if _, err := Decode(make([]byte, MaxSize+1)); err != errTooLarge {
		t.Errorf("a file past the limit gave %v", err)
	}
}

func TestIgnored(t *testing.T) {
	for name, want := range map[string]bool{
		"a.lua~": true, "x/.a.lua.swp": true, "#a.lua#": true, "._a.json": true, "a.JSON.BAK": true, "__MACOSX": true, "a.lua___jb_tmp___": true,
		".": false, "a.lua": false, "_despise.json": false, "épée longue.JSON": false,
	} {
		if Ignored(name) != want {
			t.Errorf("Ignored(%q) = %v", name, !want)
		}
	}
}

func TestFind(t *testing.T) {
	fsys := fstest.MapFS{"Maps/Isle.MAP": {}, "A": {}, "a": {}}
	for name, want := range map[string]string{`maps\isle.map`: "Maps/Isle.MAP", "./x/../a": "a", "A": "A", "../a": "", "/a": "", "b": ""} {
		if got, ok := Find(fsys, name); got != want || ok != (want != "") {
			t.Errorf("Find(%q) = %q, %v", name, got, ok)
		}
	}
}
