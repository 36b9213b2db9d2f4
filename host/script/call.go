package script

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/diag"
	"moongate/host/script/internal/stdlib"
	"moongate/host/script/internal/vm"
	"moongate/host/world"
)

// Value is any Lua value. A module may pass it on while the call lasts; what
// it keeps should be a Func or the world's plain data.
type Value = lua.LValue

// Table is a Lua table, shared with the script and not copied.
type Table = lua.LTable

// Call is the running script, as a bound Go function sees it. A function gets
// it by having it as its first parameter, and must not keep it.
type Call struct {
	rt    *Runtime
	fn    *Func       // what the host called to start this run
	l     *lua.LState // the thread whose arguments are being read
	start world.Savepoint

	began, nested time.Duration // for the profile
	then          func(error)   // see Func.Start
	job           *Job          // see Job.Start
	refusal       Refusal       // the last that was raised
}

// begin opens a transaction, or a savepoint inside one, for a run of fn.
func (rt *Runtime) begin(fn *Func) *Call {
	if rt.depth == len(rt.frames) {
		rt.frames = append(rt.frames, &Call{rt: rt})
	}
	c := rt.frames[rt.depth]
	c.fn, c.l = fn, fn.state.vm.L
	c.began, c.nested, c.refusal = time.Since(rt.epoch), 0, ""
	rt.depth++
	c.start = rt.world.Begin()
	return c
}

// end releases c first, because a commit runs held effects, which may be calls too.
func (rt *Runtime) end(c *Call, err error) {
	if rt.depth == 1 || c.fn.fn == nil { // the chain began here, or in a file's top level
		rt.runaway = nil
	}
	c.fn, c.l, c.then, c.job = nil, nil, nil, nil
	rt.depth--
	if err != nil {
		rt.world.Rollback(c.start)
	} else {
		rt.world.Commit()
	}
}

// enter returns the Call of a Go function that Lua has just called on L.
func (rt *Runtime) enter(L *lua.LState) *Call {
	c := rt.frames[rt.depth-1]
	c.l = L
	return c
}

// native wraps fn for Lua. The result is tied to no state, so all states share it.
func (rt *Runtime) native(fn func(*Call) int) *lua.LFunction {
	return &lua.LFunction{IsG: true, GFunction: func(L *lua.LState) int { return fn(rt.enter(L)) }}
}

// Where returns the file and line that called this function.
func (c *Call) Where() (file string, line int) { return vm.Where(c.l) }

// locate gives the "file:line" that the innermost running script is at, or "".
func (rt *Runtime) locate() string {
	if rt.depth == 0 {
		return ""
	}
	file, line := rt.frames[rt.depth-1].Where()
	if file == "" {
		return ""
	}
	return file + ":" + strconv.Itoa(line)
}

// Pack names the pack whose file called this function; "" is the shard's own lua folder.
func (c *Call) Pack() string {
	name, _ := c.Where()
	return c.fn.state.packOf(name)
}

func (s *state) packOf(name string) string {
	if f := s.files[name]; f != nil {
		return f.Pack
	}
	return ""
}

// Loading reports whether the files' top levels are being run.
func (c *Call) Loading() bool { return c.fn.state.loading }

// Text is Lua's tostring.
func (c *Call) Text(v Value) string {
	L := c.l
	defer func() { c.l = L }() // a __tostring may call Go from another thread
	return stdlib.ToString(L, v)
}

// Show is Text, but gives a table's contents, as print does.
func (c *Call) Show(v Value) string {
	L := c.l
	defer func() { c.l = L }()
	return stdlib.Show(L, v)
}

// Charge counts work done in Go, about 10 ns an instruction, against the
// script's budget. It raises an error, and so does not return, if that is spent.
func (c *Call) Charge(instructions int) { c.fn.state.vm.Charge(c.l, instructions) }

// Arg returns the nth argument, from 1.
func (c *Call) Arg(n int) Value { return c.l.Get(n) }

// Return hands values back to Lua.
func (c *Call) Return(values ...Value) int {
	for _, v := range values {
		c.l.Push(v)
	}
	return len(values)
}

// Check raises err, if there is one, as the script's mistake in calling name.
// Lines after its first are a hint, as is a diag.Problem's.
func (c *Call) Check(name string, err error) {
	if err == nil {
		return
	}
	c.refusal, _ = errors.AsType[Refusal](err)
	message, hint, _ := strings.Cut(err.Error(), "\n")
	if p, ok := errors.AsType[diag.Problem](err); ok {
		hint = p.Hint
	}
	c.fail(strings.TrimSpace(hint), "%s: %s", name, message)
}

// fail raises a Lua error. It does not return.
func (c *Call) fail(hint, format string, args ...any) {
	vm.Raise(c.l, fmt.Sprintf(format, args...), hint)
}

func (c *Call) wrong(v Value, what, want string) {
	c.fail("", "%s must be %s, got %s", what, want, describe(v))
}

// describe names a value in a message.
func describe(v Value) string {
	switch v := v.(type) {
	case lua.LString:
		return fmt.Sprintf("the string %.40q", string(v))
	case lua.LNumber:
		return fmt.Sprintf("%.14g", float64(v))
	case lua.LBool, *lua.LNilType:
		return v.String()
	case *lua.LUserData:
		if meta, ok := v.Metatable.(*lua.LTable); ok && meta.RawGetString("__name") != lua.LNil {
			return article(meta.RawGetString("__name").String())
		}
	}
	return article(v.Type().String())
}

func article(noun string) string {
	if strings.ContainsAny(noun[:1], "AEIOaeio") {
		return "an " + noun
	}
	return "a " + noun
}
