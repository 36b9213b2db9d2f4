package vm

import (
	"reflect"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script/internal/codegen"
)

// gopher-lua exports no way to learn a frame's program counter or how many
// results its caller wants, and suspending safely needs both. This file reads
// them by reflection. Nothing private is written, but for a local that a debugger assigns.
var (
	frameField, frameType = field(reflect.TypeFor[*lua.LState](), "currentFrame")

	parentField, _    = field(frameType, "Parent")
	fnField, _        = field(frameType, "Fn")
	pcField, _        = field(frameType, "Pc")
	nretField, _      = field(frameType, "NRet")
	tailCallsField, _ = field(frameType, "TailCall")
	depthField, _     = field(frameType, "Idx")
	baseField, _      = field(frameType, "LocalBase")
)

func field(pointer reflect.Type, name string) (int, reflect.Type) {
	f, ok := pointer.Elem().FieldByName(name)
	if !ok {
		panic("vm: this version of gopher-lua has no " + pointer.Elem().Name() + "." + name)
	}
	return f.Index[0], f.Type
}

// frame is a live call frame, or none if it is not valid.
type frame struct{ v reflect.Value }

func topFrame(L *lua.LState) frame {
	return frame{reflect.ValueOf(L).Elem().Field(frameField).Elem()}
}

func (f frame) valid() bool    { return f.v.IsValid() }
func (f frame) caller() frame  { return frame{f.v.Field(parentField).Elem()} }
func (f frame) wanted() int    { return int(f.v.Field(nretField).Int()) }
func (f frame) tailCalls() int { return int(f.v.Field(tailCallsField).Int()) }
func (f frame) depth() int     { return int(f.v.Field(depthField).Int()) }

// registers are those of f, which is a frame of L.
func (f frame) registers(L *lua.LState) []lua.LValue {
	return private(reflect.ValueOf(L).Elem().Field(registryField).Elem().Field(registersField))[f.v.Field(baseField).Int():]
}

func (f frame) function() *lua.LFunction {
	return (*lua.LFunction)(f.v.Field(fnField).UnsafePointer())
}

func (f frame) site() site {
	return site{f.function().Proto, max(int(f.v.Field(pcField).Int())-1, 0), f.tailCalls() > 0}
}

// site is the instruction that a frame is running. proto is nil in a Go function.
type site struct {
	proto      *lua.FunctionProto
	pc         int
	tailCalled bool
}

// inScript is false for Go functions and for the loop at the bottom of each thread.
func (s site) inScript() bool { return s.proto != nil && s.proto.SourceName != loopName }
func (s site) line() int      { return s.proto.DbgSourcePositions[s.pc] }
func (s site) op() int        { return s.instruction().Op() }

func (s site) instruction() codegen.Instruction { return codegen.Instruction(s.proto.Code[s.pc]) }

// barrier names what keeps the Go function now running on L from yielding, or
// returns "". A yield unwinds the Go stack, so every frame below must have been
// entered by a plain call from Lua.
func barrier(L *lua.LState) string {
	for f := topFrame(L).caller(); f.valid(); f = f.caller() {
		at := f.site()
		if at.proto == nil {
			return "a callback of a built-in function, such as table.sort or string.gsub"
		}
		switch at.op() {
		case lua.OP_CALL, lua.OP_TAILCALL:
		case lua.OP_TFORLOOP:
			return "the iterator of a for loop"
		default:
			return "a metamethod"
		}
	}
	return ""
}

// Where returns the file and line of the script that called the Go function now
// running on L, or "" and 0 if no script did.
func Where(L *lua.LState) (file string, line int) { return WhereIn(L, "") }

// WhereIn is Where for the innermost call in one file, unless that is "".
func WhereIn(L *lua.LState, only string) (file string, line int) {
	for {
		for f := topFrame(L); f.valid(); f = f.caller() {
			if at := f.site(); at.inScript() && (only == "" || at.proto.SourceName == only) {
				return at.proto.SourceName, at.line()
			}
		}
		t, ok := findThread(L)
		if !ok || t.parent == nil {
			return "", 0
		}
		L = t.parent.L
	}
}
