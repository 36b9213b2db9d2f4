package vm

import (
	lua "github.com/yuin/gopher-lua"

	"moongate/host/diag"
	"moongate/host/script/internal/codegen"
)

// maxInherited bounds a walk along __index tables, which may form a ring.
const maxInherited = 16

// misspelt suggests a name for the nil field or method that the top frame has tried to call from
// register, or returns "". It waits for the call because reading a missing field is no mistake:
// scripts write "table.unpack or unpack".
func misspelt(L *lua.LState, top frame, register int) string {
	at := top.site()
	// Arguments use higher registers, so the last instruction to name this one loaded the function.
	for at.pc--; at.pc >= 0; at.pc-- {
		a, b, c := at.instruction().Operands()
		if a != register {
			continue
		}
		var owner lua.LValue
		switch at.op() {
		case lua.OP_JMP, lua.OP_EQ, lua.OP_LT, lua.OP_LE: // their A is not a register
			continue
		case lua.OP_SELF:
			owner = L.Get(register + 2)
		case lua.OP_GETTABLE:
			owner = held(L, top.function(), at, b, register)
		default:
			return ""
		}
		name, named := codegen.Constant(at.proto, c).(lua.LString)
		if !named {
			return ""
		}
		return diag.DidYouMean(string(name), functionNames(L, owner))
	}
	return ""
}

// held finds the value that the instruction at read from register. Those below
// reused are locals and still hold it; the rest are traced back to a variable.
func held(L *lua.LState, fn *lua.LFunction, at site, register, reused int) lua.LValue {
	if register < reused {
		return L.Get(register + 1)
	}
	if at.pc--; at.pc < 0 {
		return lua.LNil
	}
	a, b, c := at.instruction().Operands()
	switch op := at.op(); {
	case a != register:
	case op == lua.OP_GETGLOBAL:
		return inherited(L, fn.Env, at.proto.Constants[c<<9|b])
	case op == lua.OP_GETUPVAL:
		return fn.Upvalues[b].Value()
	case op == lua.OP_GETTABLE:
		if key := codegen.Constant(at.proto, c); key != nil {
			return inherited(L, held(L, fn, at, b, reused), key)
		}
	}
	return lua.LNil
}

// indexChain lists the tables in which a field of v is looked for. It runs no Lua.
func indexChain(L *lua.LState, v lua.LValue) (tables []*lua.LTable) {
	for range maxInherited {
		if t, ok := v.(*lua.LTable); ok {
			tables = append(tables, t)
		}
		if v = L.GetMetaField(v, "__index"); v.Type() != lua.LTTable {
			break
		}
	}
	return tables
}

func inherited(L *lua.LState, v, key lua.LValue) lua.LValue {
	for _, t := range indexChain(L, v) {
		if found := t.RawGet(key); found != lua.LNil {
			return found
		}
	}
	return lua.LNil
}

// maxCandidates keeps the search, which no budget pays for, short in a huge table.
const maxCandidates = 500

func functionNames(L *lua.LState, v lua.LValue) (names []string) {
	for _, t := range indexChain(L, v) {
		key, value := t.Next(lua.LNil)
		for n := 0; key != lua.LNil && n < maxCandidates; n++ {
			if name, ok := key.(lua.LString); ok && value.Type() == lua.LTFunction {
				names = append(names, string(name))
			}
			key, value = t.Next(key)
		}
	}
	return names
}
