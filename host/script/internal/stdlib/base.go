package stdlib

import (
	lua "github.com/yuin/gopher-lua"

	"moongate/host/script/internal/number"
)

func (lib *Library) openBase(L *lua.LState) {
	g := Install(L, L.G.Global, functions{
		"assert":       assert,
		"getmetatable": getMetatable,
		"setmetatable": setMetatable,
		"print":        lib.print,
		"rawequal":     func(L *lua.LState) int { return results(L, lua.LBool(L.CheckAny(1) == L.CheckAny(2))) },
		"rawget":       rawGet,
		"rawset":       rawSet,
		"select":       selectArgs,
		"tonumber":     toNumber,
		"tostring":     func(L *lua.LState) int { return results(L, lua.LString(ToString(L, L.CheckAny(1)))) },
		"type":         typeFunction(),
		"unpack":       lib.unpack,
	})
	openIteration(L, g)
	g.RawSetString("_G", g)
	g.RawSetString("_VERSION", lua.LString("Lua 5.1"))
}

func typeFunction() lua.LGFunction {
	var names [lua.LTChannel + 1]lua.LValue // boxed once, since type is called often
	for t := range names {
		names[t] = lua.LString(lua.LValueType(t).String())
	}
	return func(L *lua.LState) int {
		v := L.CheckAny(1)
		if v.Type() == lua.LTUserData {
			return results(L, lua.LString(TypeName(L, v)))
		}
		return results(L, names[v.Type()])
	}
}

func assert(L *lua.LState) int {
	if lua.LVIsFalse(L.CheckAny(1)) {
		L.RaiseError("%s", optString(L, 2, "assertion failed!"))
	}
	return L.GetTop()
}

// getMetatable hides the metatables of userdata, which belong to the host.
func getMetatable(L *lua.LState) int {
	v := L.CheckAny(1)
	if v.Type() == lua.LTUserData {
		return results(L, L.GetMetaField(v, "__metatable"))
	}
	meta := L.GetMetatable(v)
	if meta == lua.LFalse && L.GetMetaField(v, ContentsField) != lua.LNil { // the script gave it none
		meta = lua.LNil
	}
	return results(L, meta)
}

func setMetatable(L *lua.LState) int {
	t, meta := L.CheckTable(1), L.CheckAny(2)
	if meta != lua.LNil && meta.Type() != lua.LTTable {
		wrongType(L, 2, "nil or table")
	}
	if L.GetMetaField(t, "__metatable") != lua.LNil {
		L.RaiseError("cannot change a protected metatable")
	}
	t.Metatable = meta
	return results(L, t)
}

func rawGet(L *lua.LState) int {
	t := checkTable(L, 1)
	if t.raw == nil {
		return results(L, L.GetTable(t.value, L.CheckAny(2)))
	}
	value := t.raw.RawGet(L.CheckAny(2))
	if value == lua.LNil {
		if shared, ok := L.GetMetaField(t.value, SharedField).(*lua.LTable); ok {
			value = shared.RawGet(L.Get(2))
		}
	}
	return results(L, value)
}

func rawSet(L *lua.LState) int {
	t := checkTable(L, 1)
	if !t.direct() {
		L.SetTable(t.value, L.CheckAny(2), L.CheckAny(3))
	} else {
		L.RawSet(t.raw, L.CheckAny(2), L.CheckAny(3))
	}
	return results(L, t.value)
}

func (lib *Library) print(L *lua.LState) int {
	line := buffer{lib: lib, L: L}
	for i := 1; i <= L.GetTop(); i++ {
		if i > 1 {
			line.add("\t")
		}
		line.add(Show(L, L.Get(i)))
	}
	lib.host.Charge(L, 100) // keeps a runaway loop from flooding the log
	lib.host.Print(string(line.bytes))
	return 0
}

func selectArgs(L *lua.LState) int {
	count := L.GetTop() - 1
	if L.Get(1) == lua.LString("#") {
		return results(L, lua.LNumber(count))
	}
	n := checkInt(L, 1)
	if n < 0 {
		n += count + 1
	}
	if n < 1 {
		L.ArgError(1, "index out of range")
	}
	return max(count-n+1, 0)
}

func toNumber(L *lua.LState) int {
	var n float64
	var ok bool
	switch base := optInt(L, 2, 10); {
	case base == 10:
		n, ok = Number(L.CheckAny(1))
	case base < 2 || base > 36:
		L.ArgError(2, "base out of range")
	default:
		n, ok = number.ParseBase(checkString(L, 1), base)
	}
	if !ok {
		return results(L, lua.LNil)
	}
	return results(L, lua.LNumber(n))
}
