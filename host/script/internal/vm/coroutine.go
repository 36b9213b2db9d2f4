package vm

import lua "github.com/yuin/gopher-lua"

func (s *State) newCoroutine(L *lua.LState, r role) *thread {
	co := s.newThread(r, L.CheckFunction(1))
	return co
}

func (s *State) coCreate(L *lua.LState) int {
	L.Push(s.newCoroutine(L, roleCoroutine).L)
	return 1
}

func (s *State) coWrap(L *lua.LState) int {
	L.Push(L.NewClosure(resumeWrapped, s.newCoroutine(L, roleWrapped).L))
	return 1
}

func resumeWrapped(L *lua.LState) int {
	co := threadOf(L.Get(lua.UpvalueIndex(1)).(*lua.LState))
	if status := co.status(L); status != "suspended" {
		L.RaiseError("cannot resume %s coroutine", status)
	}
	co.role = roleWrapped
	co.take(L, 1)
	return threadOf(L).await(co)
}

func coResume(L *lua.LState) int {
	co := threadOf(L.CheckThread(1))
	if status := co.status(L); status != "suspended" {
		L.Push(lua.LFalse)
		L.Push(lua.LString("cannot resume " + status + " coroutine"))
		return 2
	}
	co.role = roleCoroutine
	co.take(L, 2)
	return threadOf(L).await(co)
}

func coYield(L *lua.LState) int {
	t := threadOf(L)
	co := t.coroutine()
	if co == nil {
		raise(L, "attempt to yield from outside a coroutine", "To pause a script, use wait(seconds).")
	}
	for on := t; on != co.parent; on = on.parent {
		if on.parked {
			continue
		}
		if in := barrier(on.L); in != "" {
			raise(L, "cannot yield inside "+in, "")
		}
	}
	t.take(L, 1)
	return t.park(yielded)
}

func coRunning(L *lua.LState) int {
	if co := threadOf(L).coroutine(); co != nil {
		L.Push(co.L)
	} else {
		L.Push(lua.LNil)
	}
	return 1
}

func coStatus(L *lua.LState) int {
	L.Push(lua.LString(threadOf(L.CheckThread(1)).status(L)))
	return 1
}

// coroutine returns the script's coroutine that t is part of, or nil.
func (t *thread) coroutine() *thread {
	for t.role == rolePcall {
		t = t.parent
	}
	if t.role == roleCoroutine || t.role == roleWrapped {
		return t
	}
	return nil
}

// status is coroutine.status as seen from L. A coroutine whose call is
// suspended in it is "normal": only the call's Task may wake it.
func (t *thread) status(L *lua.LState) string {
	switch {
	case t.dead:
		return "dead"
	case t.parent == nil:
		return "suspended"
	case t == threadOf(L).coroutine():
		return "running"
	}
	return "normal"
}
