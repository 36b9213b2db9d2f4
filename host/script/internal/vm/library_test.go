package vm

import (
	"strings"
	"testing"
)

func TestLibrary(t *testing.T) {
	for code, want := range map[string]string{
		`print(1.1 * 100, 2^53, tonumber("1e3"), tonumber("z", 36), "010" + 0)`:          "110 9.007199254741e+15 1000 35 10",
		`print(("%5.2f|%-3d|%04x|%s|%q"):format(1.005, 7, 255, nil, 'a"'))`:              ` 1.00|7  |00ff|nil|"a\""`,
		`print(("k = v"):match("^(%w+)%s*=%s*(%w+)$"))`:                                  "k v",
		`print(("one two"):gsub("%f[%a]%a", string.upper))`:                              "One Two 2",
		`print(("f(a(b))c"):find("%b()"))`:                                               "2 7",
		`for word in ("a,b"):gmatch("[^,]+") do print(word) end`:                         "a b",
		`local t = {3, 1, 2, 9}; t[#t] = nil; table.sort(t); print(table.concat(t, ""))`: "123",
		`print(bit.band(0xFF, 0x3C), math.max(1, 2), os.date("!%Y-%m-%d", 0))`:           "60 2 1970-01-01",
		`print(io, debug, load, loadstring, dofile, os.execute, os.getenv)`:              "nil nil nil nil nil nil nil",
		`print((pcall(string.rep, "x", 1e10)))`:                                          "false",
	} {
		var lines []string
		s := New(Options{Time: 1 << 60, Print: func(line string) { lines = append(lines, line) }})
		chunk, err := Compile("t.lua", []byte(code))
		if err == nil {
			_, err = s.CallSync(s.Load(chunk, nil))
		}
		if got := strings.ReplaceAll(strings.Join(lines, " "), "\t", " "); err != nil || got != want {
			t.Errorf("%s\ngot  %q, %v\nwant %q", code, got, err, want)
		}
	}
}
