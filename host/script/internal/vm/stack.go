package vm

import (
	"slices"
	"time"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script/internal/codegen"
)

// Frame is a call of a script's function, valid while Options.Statement runs.
type Frame struct {
	Name, File       string
	Line             int
	Env              *lua.LTable
	Locals, Upvalues []Variable
}

// Variable is a local or an upvalue.
type Variable struct {
	Name string
	Get  func() lua.LValue
	Set  func(lua.LValue)
}

// Stack lists the running calls, innermost first, through pcalls, coroutines and nested hooks.
func (s *State) Stack() (stack []Frame) {
	for _, t := range slices.Backward(s.threads.running) {
		for f := topFrame(t.L); f.valid(); f = f.caller() {
			if at := f.site(); at.inScript() {
				stack = append(stack, Frame{
					Name: at.function(f.caller().site()), File: at.proto.SourceName, Line: at.line(),
					Env: f.function().Env, Locals: f.locals(t.L), Upvalues: upvalues(f.function()),
				})
			}
		}
	}
	return stack
}

func (f frame) locals(L *lua.LState) (list []Variable) {
	at := f.site()
	for i, name := range codegen.Locals(at.proto, at.pc) {
		slot := &f.registers(L)[i]
		get := func() lua.LValue {
			if *slot == nil {
				return lua.LNil
			}
			return *slot
		}
		if name != "" {
			list = slices.DeleteFunc(list, func(hidden Variable) bool { return hidden.Name == name })
			list = append(list, Variable{name, get, func(v lua.LValue) { *slot = v }})
		}
	}
	return list
}

func upvalues(fn *lua.LFunction) (list []Variable) {
	for i, up := range fn.Upvalues {
		list = append(list, Variable{fn.Proto.DbgUpvalues[i], up.Value, up.SetValue})
	}
	return list
}

// CallAside is CallSync with a budget of its own, even inside another call.
func (s *State) CallAside(fn lua.LValue) error {
	defer func(outer budget) { s.budget = outer }(s.budget)
	s.refill()
	_, err := s.CallSync(fn)
	return err
}

// Exclude takes time off the running call's account.
func (s *State) Exclude(d time.Duration) { s.budget.clock.exclude(d) }
