package stdlib

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// Concat is a chain of ".." over L's arguments. It returns the result, or nil
// and the number of the argument that cannot be concatenated.
func (lib *Library) Concat(L *lua.LState) (result lua.LValue, bad int) {
	for last := L.GetTop(); last > 1; {
		first := last + 1
		for first > 1 && lua.LVCanConvToString(L.Get(first-1)) {
			first--
		}
		if first < last {
			L.Replace(first, lib.join(L, first, last))
			last = first
			continue
		}
		left, right := L.Get(last-1), L.Get(last)
		method := metamethod(L, left, right, "__concat")
		switch {
		case method != lua.LNil:
		case lua.LVCanConvToString(left):
			return nil, last
		default:
			return nil, last - 1
		}
		last--
		L.Replace(last, call(L, method, left, right))
	}
	return L.Get(1), 0
}

func (lib *Library) join(L *lua.LState, first, last int) lua.LValue {
	parts, size := make([]string, 0, 8), 0
	for i := first; i <= last; i++ {
		text, _ := Text(L.Get(i))
		parts, size = append(parts, text), size+len(text)
	}
	lib.allocate(L, size, size)
	return lua.LString(strings.Join(parts, ""))
}

func metamethod(L *lua.LState, left, right lua.LValue, name string) lua.LValue {
	if method := L.GetMetaField(left, name); method != lua.LNil {
		return method
	}
	return L.GetMetaField(right, name)
}

// stringMetatable gives strings their methods, and takes over arithmetic on
// them, for which gopher-lua would read "010" as octal.
func stringMetatable(L *lua.LState, methods *lua.LTable) *lua.LTable {
	meta := L.CreateTable(0, 8)
	meta.RawSetString("__index", methods)
	add := func(name string, op func(a, b float64) float64) {
		meta.RawSetString(name, L.NewFunction(func(L *lua.LState) int {
			left, right := L.Get(1), L.Get(L.GetTop()) // __unm has one operand
			a, okA := Number(left)
			b, okB := Number(right)
			if okA && okB {
				return results(L, lua.LNumber(op(a, b)))
			}
			if method := L.GetMetaField(right, name); method != lua.LNil && right.Type() != lua.LTString {
				return results(L, call(L, method, left, right))
			}
			if okA {
				left = right
			}
			if text, ok := left.(lua.LString); ok {
				L.RaiseError("attempt to perform arithmetic on the string %.40q", string(text))
			}
			L.RaiseError("attempt to perform arithmetic on a %s value", TypeName(L, left))
			return 0
		}))
	}
	add("__add", func(a, b float64) float64 { return a + b })
	add("__sub", func(a, b float64) float64 { return a - b })
	add("__mul", func(a, b float64) float64 { return a * b })
	add("__div", func(a, b float64) float64 { return a / b })
	add("__mod", func(a, b float64) float64 { return a - math.Floor(a/b)*b })
	add("__pow", math.Pow)
	add("__unm", func(a, _ float64) float64 { return -a })
	return meta
}
