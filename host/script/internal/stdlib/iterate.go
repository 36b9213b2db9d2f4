package stdlib

import lua "github.com/yuin/gopher-lua"

// ContentsField, in the metatable of an empty table, names another that holds
// its entries. The library reads from there, and writes through __newindex.
const ContentsField = "__contents"

// SharedField, in the metatable of a file's globals, names the table of those that all files share. rawget finds them too.
const SharedField = "__shared"

// table is a table, which the library reads raw as Lua 5.1 does, or a proxy:
// userdata that it reaches through metamethods.
type table struct {
	L     *lua.LState
	value lua.LValue
	raw   *lua.LTable // nil for a proxy
}

func checkTable(L *lua.LState, n int) table {
	v := L.Get(n)
	if _, ok := v.(*lua.LTable); !ok && !isProxy(L, v) {
		wrongType(L, n, "table")
	}
	return tableOf(L, v)
}

func tableOf(L *lua.LState, v lua.LValue) table {
	raw, ok := v.(*lua.LTable)
	if ok {
		if meta, ok := raw.Metatable.(*lua.LTable); ok {
			if contents, ok := meta.RawGetString(ContentsField).(*lua.LTable); ok {
				raw = contents
			}
		}
	}
	return table{L, v, raw}
}

// direct reports whether writes may go straight to raw.
func (t table) direct() bool { return t.value == lua.LValue(t.raw) }

func isProxy(L *lua.LState, v lua.LValue) bool {
	if v.Type() != lua.LTUserData {
		return false
	}
	for _, name := range []string{"__len", "__next", "__pairs"} {
		if L.GetMetaField(v, name) != lua.LNil {
			return true
		}
	}
	return false
}

func (t table) len() int {
	if t.raw != nil {
		return t.raw.Len()
	}
	return t.L.ObjLen(t.value)
}

func (t table) get(i int) lua.LValue {
	switch {
	case t.raw == nil:
		return t.L.GetTable(t.value, lua.LNumber(i))
	case i < 1 || i >= lua.MaxArrayIndex:
		return t.raw.RawGetH(lua.LNumber(i))
	}
	return t.raw.RawGetInt(i)
}

func (t table) set(i int, v lua.LValue) {
	if t.direct() {
		t.raw.RawSetInt(i, v)
	} else {
		t.L.SetTable(t.value, lua.LNumber(i), v)
	}
}

func (t table) next(key lua.LValue) (lua.LValue, lua.LValue) {
	if t.raw == nil {
		return t.nextInProxy(key)
	}
	// Next loses a key if table.remove has shrunk the array past the current one.
	if n, ok := key.(lua.LNumber); ok && n >= 1 && n < lua.LNumber(lua.MaxArrayIndex) &&
		n == lua.LNumber(int(n)) && t.raw.RawGetInt(int(n)) == lua.LNil {
		if last := t.raw.Len(); last == 0 {
			key = lua.LNil
		} else if last < int(n) {
			key = lua.LNumber(last)
		}
	}
	return t.raw.Next(key)
}

func (t table) nextInProxy(key lua.LValue) (lua.LValue, lua.LValue) {
	L := t.L
	if method := L.GetMetaField(t.value, "__next"); method != lua.LNil {
		results(L, method, t.value)
	} else {
		results(L, L.GetMetaField(t.value, "__pairs"), t.value)
		L.Call(1, 2)
	}
	L.Push(key)
	L.Call(2, 2)
	key, value := L.Get(-2), L.Get(-1)
	L.Pop(2)
	return key, value
}

func openIteration(L *lua.LState, globals *lua.LTable) {
	next := L.NewFunction(func(L *lua.LState) int {
		key, value := checkTable(L, 1).next(L.Get(2))
		if key == lua.LNil {
			return results(L, key)
		}
		return results(L, key, value)
	})
	nextIndex := L.NewFunction(func(L *lua.LState) int {
		i := checkInt(L, 2) + 1
		if value := checkTable(L, 1).get(i); value != lua.LNil {
			return results(L, lua.LNumber(i), value)
		}
		return 0
	})
	globals.RawSetString("next", next)
	Install(L, globals, functions{
		"pairs": func(L *lua.LState) int {
			if method := L.GetMetaField(L.Get(1), "__pairs"); method != lua.LNil {
				results(L, method, L.Get(1))
				L.Call(1, 3)
				return 3
			}
			return results(L, next, checkTable(L, 1).value, lua.LNil)
		},
		"ipairs": func(L *lua.LState) int {
			return results(L, nextIndex, checkTable(L, 1).value, lua.LNumber(0))
		},
	})
}
