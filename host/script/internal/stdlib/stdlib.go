// Package stdlib is the sandboxed Lua 5.1 standard library, plus bit. Every
// function charges for its work, caps the strings it makes, and accepts
// userdata that acts as a table. The functions that switch threads (pcall,
// coroutine) and error are in package vm.
package stdlib

import (
	"math/rand/v2"
	"time"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script/internal/pattern"
)

// bytesPerInstruction is how much copying costs as much as one instruction.
const bytesPerInstruction = 64

// Host is what the library needs from the state that it serves.
type Host struct {
	// Charge counts work in instructions, and raises an error when too much is done.
	Charge    func(L *lua.LState, instructions int)
	MaxString int
	Print     func(line string)
	Random    rand.Source
	Now       func() time.Time
}

// Library is the standard library of one state.
type Library struct {
	host     Host
	random   *rand.Rand
	started  time.Time
	patterns map[string]*pattern.Pattern
}

type functions = map[string]lua.LGFunction

// Open installs the library in L's globals.
func Open(L *lua.LState, host Host) *Library {
	lib := &Library{host: host, random: rand.New(host.Random), started: host.Now(), patterns: map[string]*pattern.Pattern{}}
	module := func(name string, funcs functions) *lua.LTable {
		t := L.CreateTable(0, len(funcs))
		L.G.Global.RawSetString(name, t)
		return Install(L, t, funcs)
	}
	lib.openBase(L)
	module("table", lib.tableFunctions())
	module("os", lib.osFunctions())
	module("bit", bitFunctions())
	setMathConstants(module("math", lib.mathFunctions()))
	L.SetMetatable(lua.LString(""), stringMetatable(L, module("string", lib.stringFunctions())))
	return lib
}

// allocate is called before a string grows to size bytes, added of them new.
func (lib *Library) allocate(L *lua.LState, size, added int) {
	if size > lib.host.MaxString {
		L.RaiseError("string is too long: over the limit of %d bytes", lib.host.MaxString)
	}
	lib.host.Charge(L, added/bytesPerInstruction)
}

// buffer builds a string within the limit.
type buffer struct {
	lib   *Library
	L     *lua.LState
	bytes []byte
}

func (b *buffer) add(s string) {
	b.lib.allocate(b.L, len(b.bytes)+len(s), len(s)+bytesPerInstruction)
	b.bytes = append(b.bytes, s...)
}

func (b *buffer) value() lua.LValue { return lua.LString(b.bytes) }
