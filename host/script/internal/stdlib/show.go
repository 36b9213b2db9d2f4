package stdlib

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// How much of a table Show gives.
const (
	shownDepth   = 5
	shownEntries = 50   // of each table
	shownBytes   = 4000 // after which no further entry is begun
	shownText    = 200  // characters of one key or value
)

var plainKey = regexp.MustCompile(`^[A-Za-z_]\w{0,99}$`)

// Show is ToString, but for a table with no __tostring it gives the contents, on one line.
func Show(L *lua.LState, v lua.LValue) string {
	if !hasContents(L, v) {
		return ToString(L, v)
	}
	return Quote(L, v)
}

// Quote is Show for a value as it appears inside a table, where a string has quotes.
func Quote(L *lua.LState, v lua.LValue) string {
	s := printer{L: L}
	s.value(v)
	return s.out.String()
}

// Entries ranges over a table, or userdata that acts as one.
func Entries(L *lua.LState, v lua.LValue) func(yield func(key, value lua.LValue) bool) {
	return func(yield func(key, value lua.LValue) bool) {
		t := tableOf(L, v)
		for key, value := t.next(lua.LNil); key != lua.LNil && yield(key, value); {
			key, value = t.next(key)
		}
	}
}

// KeyName is a key as it is written in a table: bare if it can be, and otherwise in brackets.
func KeyName(L *lua.LState, key lua.LValue) string {
	s := printer{L: L}
	s.key(key)
	return s.out.String()
}

func hasContents(L *lua.LState, v lua.LValue) bool {
	return TypeName(L, v) == "table" && L.GetMetaField(v, "__tostring") == lua.LNil
}

type printer struct {
	L    *lua.LState
	out  strings.Builder
	open []lua.LValue // the tables that the current value is inside
}

func (s *printer) value(v lua.LValue) {
	switch {
	case v.Type() == lua.LTString:
		s.out.WriteString(strconv.Quote(shorten(v.String())))
	case !hasContents(s.L, v):
		s.out.WriteString(shorten(ToString(s.L, v)))
	case slices.Contains(s.open, v):
		s.out.WriteString("<cycle>")
	case len(s.open) == shownDepth:
		s.out.WriteString("{...}")
	default:
		s.open = append(s.open, v)
		s.table(v)
		s.open = s.open[:len(s.open)-1]
	}
}

func (s *printer) table(v lua.LValue) {
	s.out.WriteByte('{')
	shown, listed := 0, 0
	for key, value := range Entries(s.L, v) {
		if shown++; shown > 1 {
			s.out.WriteString(", ")
		}
		if shown > shownEntries || s.out.Len() > shownBytes {
			s.out.WriteString("...")
			break
		}
		if key == lua.LNumber(listed+1) {
			listed++
		} else {
			s.key(key)
			s.out.WriteString(" = ")
		}
		s.value(value)
	}
	s.out.WriteByte('}')
}

func (s *printer) key(key lua.LValue) {
	if name, ok := key.(lua.LString); ok && plainKey.MatchString(string(name)) {
		s.out.WriteString(string(name))
		return
	}
	s.out.WriteByte('[')
	s.value(key)
	s.out.WriteByte(']')
}

func shorten(text string) string {
	count := 0
	for i := range text {
		if count++; count > shownText {
			return text[:i] + "..."
		}
	}
	return text
}
