package stdlib

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (lib *Library) stringFunctions() functions {
	return functions{
		"byte":    lib.bytes,
		"char":    char,
		"find":    lib.find,
		"format":  lib.format,
		"gmatch":  lib.gmatch,
		"gsub":    lib.gsub,
		"len":     func(L *lua.LState) int { return results(L, lua.LNumber(len(checkString(L, 1)))) },
		"lower":   lib.transform(shift('A', 'a')),
		"match":   lib.match,
		"rep":     lib.rep,
		"reverse": lib.transform(slices.Reverse[[]byte]),
		"sub":     lib.sub,
		"upper":   lib.transform(shift('a', 'A')),
	}
}

// absolute turns a position counted from the end into one from the start.
func absolute(position int, s string) int {
	if position < 0 {
		return max(len(s)+position+1, 0)
	}
	return position
}

func substring(s string, first, last int) string {
	first, last = max(absolute(first, s), 1), min(absolute(last, s), len(s))
	if first > last {
		return ""
	}
	return s[first-1 : last]
}

func (lib *Library) sub(L *lua.LState) int {
	return results(L, lib.part(L, substring(checkString(L, 1), checkInt(L, 2), optInt(L, 3, -1))))
}

// part copies a piece of a string, which would otherwise keep the whole alive.
func (lib *Library) part(L *lua.LState, piece string) lua.LValue {
	lib.allocate(L, 0, len(piece))
	return lua.LString(strings.Clone(piece))
}

func (lib *Library) bytes(L *lua.LState) int {
	s, first := checkString(L, 1), optInt(L, 2, 1)
	s = substring(s, first, optInt(L, 3, first))
	if len(s) > maxResults {
		L.RaiseError("string slice too long")
	}
	lib.host.Charge(L, len(s))
	for i := range len(s) {
		L.Push(lua.LNumber(s[i]))
	}
	return len(s)
}

func char(L *lua.LState) int {
	out := make([]byte, L.GetTop())
	for i := range out {
		c := checkInt(L, i+1)
		if c < 0 || c > 255 {
			L.ArgError(i+1, "invalid value")
		}
		out[i] = byte(c)
	}
	return results(L, lua.LString(out))
}

func (lib *Library) rep(L *lua.LState) int {
	s, n := checkString(L, 1), max(checkInt(L, 2), 0)
	size := len(s) * min(n, lib.host.MaxString+1)
	lib.allocate(L, size, size)
	return results(L, lua.LString(strings.Repeat(s, n)))
}

func (lib *Library) transform(change func([]byte)) lua.LGFunction {
	return func(L *lua.LState) int {
		s := checkString(L, 1)
		lib.host.Charge(L, len(s)/8)
		out := []byte(s)
		change(out)
		return results(L, lua.LString(out))
	}
}

// shift changes the case of ASCII letters, and leaves UTF-8 alone.
func shift(from, to byte) func([]byte) {
	return func(s []byte) {
		for i, c := range s {
			if c-from < 26 {
				s[i] = c - from + to
			}
		}
	}
}
