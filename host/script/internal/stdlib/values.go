package stdlib

import (
	"maps"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script/internal/number"
)

// Install adds functions to t in name order, so that pairs is the same on every run.
func Install(L *lua.LState, t *lua.LTable, funcs map[string]lua.LGFunction) *lua.LTable {
	for _, name := range slices.Sorted(maps.Keys(funcs)) {
		t.RawSetString(name, L.NewFunction(funcs[name]))
	}
	return t
}

// Text returns a string, or a number as Lua 5.1 prints it.
func Text(v lua.LValue) (string, bool) {
	switch v := v.(type) {
	case lua.LString:
		return string(v), true
	case lua.LNumber:
		return number.Format(float64(v)), true
	}
	return "", false
}

// Number returns a number, or the one that a string spells.
func Number(v lua.LValue) (float64, bool) {
	switch v := v.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		return number.Parse(string(v))
	}
	return 0, false
}

// ToString is Lua's tostring.
func ToString(L *lua.LState, v lua.LValue) string {
	if text, ok := Text(v); ok {
		return text
	}
	if method := L.GetMetaField(v, "__tostring"); method != lua.LNil {
		text, ok := Text(call(L, method, v))
		if !ok {
			L.RaiseError("'__tostring' must return a string")
		}
		return text
	}
	if proxy, ok := v.(*lua.LUserData); ok {
		return TypeName(L, proxy) + proxy.String()[len("userdata"):]
	}
	return v.String()
}

// TypeName is Lua's type. Userdata may answer with its metatable's __type.
func TypeName(L *lua.LState, v lua.LValue) string {
	if v.Type() == lua.LTUserData {
		if name, ok := L.GetMetaField(v, "__type").(lua.LString); ok {
			return string(name)
		}
	}
	return v.Type().String()
}

// call returns fn's first result.
func call(L *lua.LState, fn lua.LValue, args ...lua.LValue) lua.LValue {
	L.Push(fn)
	L.Call(results(L, args...), 1)
	v := L.Get(-1)
	L.Pop(1)
	return v
}

func results(L *lua.LState, values ...lua.LValue) int {
	for _, v := range values {
		L.Push(v)
	}
	return len(values)
}

func wrongType(L *lua.LState, n int, want string) {
	got := "no value"
	if n <= L.GetTop() {
		got = TypeName(L, L.Get(n))
	}
	L.ArgError(n, want+" expected, got "+got)
}

// gopher-lua's own Check functions convert between strings and numbers as Go does.

func checkString(L *lua.LState, n int) string {
	text, ok := Text(L.Get(n))
	if !ok {
		wrongType(L, n, "string")
	}
	return text
}

func checkNumber(L *lua.LState, n int) float64 {
	x, ok := Number(L.Get(n))
	if !ok {
		wrongType(L, n, "number")
	}
	return x
}

// checkInt truncates, and clamps to a range in which sums cannot overflow.
func checkInt(L *lua.LState, n int) int {
	const limit = min(1<<53, math.MaxInt/4)
	x := checkNumber(L, n)
	if math.IsNaN(x) {
		return 0
	}
	return int(max(-limit, min(x, limit)))
}

func optInt(L *lua.LState, n, fallback int) int {
	if L.Get(n) == lua.LNil {
		return fallback
	}
	return checkInt(L, n)
}

func optString(L *lua.LState, n int, fallback string) string {
	if L.Get(n) == lua.LNil {
		return fallback
	}
	return checkString(L, n)
}
