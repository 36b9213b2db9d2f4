package textfile

import (
	"testing"
	"testing/fstest"
)

func TestDecode(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":        "a\né€",
		"BOM and CRLF": "\xEF\xBB\xBFa\r\né€",
		"CR":           "a\ré€",
		"Windows-1252": "a\r\n\xE9\x80",
		"mixed":        "a\né\x80",
		"UTF-16LE":     "\xFF\xFEa\x00\r\x00\n\x00\xE9\x00\xAC\x20",
		"UTF-16BE":     "\xFE\xFF\x00a\x00\n\x00\xE9\x20\xAC",
		"no mark":      "a\x00\n\x00\xE9\x00\xAC\x20",
		"UTF-32":       "\xFF\xFE\x00\x00a\x00\x00\x00\n\x00\x00\x00\xE9\x00\x00\x00\xAC\x20\x00\x00",
	} {
		if got, err := Decode([]byte(data)); got != "a\né€" || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	for _, data := range [][]byte{[]byte("PK\x03\x04\x00\x00"), make([]byte, MaxSize+1)} {
		if _, err := Decode(data); err == nil {
			t.Errorf("%d bytes that are not a text file were accepted", len(data))
		}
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
