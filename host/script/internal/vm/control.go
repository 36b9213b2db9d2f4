package vm

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

// openControl installs the library functions that switch threads or read frames.
func (s *State) openControl() {
	s.L.SetFuncs(s.Globals, map[string]lua.LGFunction{
		"error":  luaError,
		"pcall":  s.pcall,
		"xpcall": s.xpcall,
	})
	s.Globals.RawSetString("coroutine", s.L.SetFuncs(s.L.CreateTable(0, 6), map[string]lua.LGFunction{
		"create":  s.coCreate,
		"wrap":    s.coWrap,
		"resume":  coResume,
		"yield":   coYield,
		"running": coRunning,
		"status":  coStatus,
	}))
}

func luaError(L *lua.LState) int {
	value, level := L.Get(1), L.OptInt(2, 1)
	if lua.LVCanConvToString(value) && level > 0 {
		text := lua.LVAsString(value)
		f := topFrame(L)
		for ; level > 0 && f.valid(); level-- {
			f = f.caller()
		}
		if f.valid() && f.site().inScript() {
			text = fmt.Sprintf("%s:%d: %s", f.site().proto.SourceName, f.site().line(), text)
		}
		value = lua.LString(text)
	}
	L.Error(value, 0)
	return 0
}

func (s *State) pcall(L *lua.LState) int {
	child := s.borrow(rolePcall, L.CheckAny(1))
	child.take(L, 2)
	return threadOf(L).await(child)
}

func (s *State) xpcall(L *lua.LState) int {
	handler := L.CheckAny(2)
	child := s.borrow(rolePcall, L.Get(1))
	child.handler = handler
	child.take(L, 3)
	return threadOf(L).await(child)
}

// await runs child for the Go function that t is in, which must return the result.
func (t *thread) await(child *thread) int {
	child.parent, t.child = t, child
	child.run()
	switch result := t.collect(child); result {
	case returned:
		return push(t.L, t.values)
	case failed:
		t.L.Error(t.values[0], 0)
		return 0
	default:
		return t.park(result)
	}
}

// collect decides what child's outcome means for its parent t: to go on with
// t.values as results, to fail with them, or to pass a yield on.
func (t *thread) collect(child *thread) outcome {
	s := t.state
	if child.outcome == suspended || child.outcome == yielded && child.role == rolePcall {
		t.set(child.values...)
		t.outcome = child.outcome
		return child.outcome
	}
	t.child, child.parent = nil, nil
	switch {
	case child.outcome == failed && (child.role == roleWrapped || s.budget.spent != nil):
		t.set(child.values[0])
		t.trace, t.hint = child.trace, child.hint
		return failed
	case child.outcome == failed && child.handler != nil:
		t.set(lua.LFalse, s.handle(child.handler, child.values[0]))
	case child.role == roleWrapped:
		t.set(child.values...)
	default:
		t.set(lua.LBool(child.outcome != failed))
		t.values = append(t.values, child.values...)
	}
	if child.role == rolePcall {
		s.release(child)
	}
	return returned
}

// handle passes an error through xpcall's handler.
func (s *State) handle(handler, value lua.LValue) lua.LValue {
	results, err := s.CallSync(handler, value)
	switch {
	case err != nil:
		return lua.LString("error in error handling: " + err.Error())
	case len(results) == 0:
		return lua.LNil
	}
	return results[0]
}
