package stdlib

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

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
			L.RaiseError("cannot perform arithmetic on a string that is not a number")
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
