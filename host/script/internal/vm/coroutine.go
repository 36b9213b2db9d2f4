package vm

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

func (s *State) newCoroutine(L *lua.LState, r role) *thread {
	fn := L.CheckFunction(1)
	if s.memory.coroutines >= s.opts.MaxCoroutines {
		// The count includes those that were dropped unfinished.
		if s.memory.coroutines = s.takeCensus().coroutines; s.memory.coroutines >= s.opts.MaxCoroutines {
			raise(L, fmt.Sprintf("too many coroutines: over the limit of %d", s.opts.MaxCoroutines), "Let them finish, or stop keeping them.")
		}
	}
	s.memory.coroutines++
	s.Charge(L, 200)
	return s.newThread(r, fn)
}

func (s *State) coCreate(L *lua.LState) int {
	L.Push(s.newCoroutine(L, roleCoroutine).L)
	return 1
}

func (s *State) coWrap(L *lua.LState) int {
	// The coroutine is a Lua upvalue so that a census finds it.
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

func (t *thread) isCoroutine() bool { return t.role == roleCoroutine || t.role == roleWrapped }

// coroutine returns the script's coroutine that t is part of, or nil.
func (t *thread) coroutine() *thread {
	for t.role == rolePcall {
		t = t.parent
	}
	if t.isCoroutine() {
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
