package script

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script/internal/vm"
)

// maxOverruns is how many times in a row a function may blow its budget before
// it is switched off, since each time stalls the shard.
const maxOverruns = 3

// Func is a Lua function that Go can keep and call. It belongs to one load of
// the scripts: keep it through Define or a timer, which know about reloads.
type Func struct {
	state    *state
	fn       *lua.LFunction
	label    string
	used     *usage // nil until it is needed
	overruns int
	oneShot  bool // made for a single call, so its overruns go to its source
	typed    bool // typed in by hand: its errors are for the typist alone
}

// Result is how a call ended.
type Result struct {
	Value   Value // the first that it returned; Lua's nil if there is none
	Waiting bool  // it has reached a wait, and will go on by itself
	// Err is why it did not finish. What it did has been undone, and the
	// error has been reported.
	Err error
}

// Refused reports whether the function returned false.
func (r Result) Refused() bool { return r.Value == lua.LFalse }

// Strings returns the strings in the list that the function returned.
func (r Result) Strings() (list []string) {
	if t, ok := r.Value.(*Table); ok {
		t = contentsOf(t)
		for i := 1; i <= t.Len(); i++ {
			if s, ok := t.RawGetInt(i).(lua.LString); ok {
				list = append(list, string(s))
			}
		}
	}
	return list
}

// Where returns the file and line at which f is defined.
func (f *Func) Where() (file string, line int) {
	if f.fn == nil || f.fn.Proto == nil {
		return "", 0
	}
	return f.fn.Proto.SourceName, f.fn.Proto.LineDefined
}

func (f *Func) place() string {
	file, line := f.Where()
	return fmt.Sprintf("%s:%d", file, line)
}

// Pack names the pack that defines f; "" is the shard's own lua folder.
func (f *Func) Pack() string {
	file, _ := f.Where()
	return f.state.packOf(file)
}

// Call runs f as one transaction, or as a savepoint if a script is already
// running. Arguments may be anything that a bound function can return.
func (f *Func) Call(args ...any) Result { return f.Start(nil, args...) }

// Start is Call, and also calls then once f has ended, however often it waits first, with the Err of its last run.
func (f *Func) Start(then func(error), args ...any) Result { return f.start(nil, then, args) }

func (f *Func) start(job *Job, then func(error), args []any) Result {
	if err := f.admit(); err != nil {
		if then != nil {
			then(err)
		}
		return Result{Value: lua.LNil, Err: err}
	}
	c := f.state.rt.begin(f)
	c.then, c.job = then, job
	values := make([]Value, len(args))
	for i, arg := range args {
		values[i] = FromData(c, arg)
	}
	return c.finish(f.state.vm.Call(f.fn, values...))
}

// call is Call for an argument that is already Lua's.
func (f *Func) call(arg Value) Result {
	if err := f.admit(); err != nil {
		return Result{Value: lua.LNil, Err: err}
	}
	c := f.state.rt.begin(f)
	return c.finish(f.state.vm.Call(f.fn, arg))
}

// maxDepth is how deep hooks and events may trigger each other.
const maxDepth = 50

// admit says why f may not run now. Past maxDepth the whole chain fails, or all but its last link would stand.
func (f *Func) admit() error {
	rt := f.state.rt
	if rt.depth >= maxDepth && rt.runaway == nil {
		var failure Failure
		failure.File, failure.Line = f.Where()
		failure.Message = fmt.Sprintf("hooks and events are nested too deeply: they triggered each other %d times", maxDepth)
		failure.Hint = "Look for one that causes what it handles. The whole chain was undone."
		failure.Reported = f.state.report(failure)
		rt.runaway = failure
	}
	if rt.runaway != nil {
		return rt.runaway
	}
	return f.unusable()
}

func (f *Func) unusable() error {
	switch {
	case f.state.closed:
		return fmt.Errorf("the function at %s is from before a reload", f.place())
	case *f.overrunCount() >= maxOverruns:
		return fmt.Errorf("the function at %s is switched off until the next reload", f.place())
	}
	return nil
}

func (f *Func) overrunCount() *int {
	if f.oneShot {
		return &f.usage().overruns
	}
	return &f.overruns
}

// finish ends the transaction of a run.
func (c *Call) finish(values []Value, task *vm.Task, err error) Result {
	rt, f, then := c.rt, c.fn, c.then
	result := Result{Value: lua.LNil, Waiting: task != nil}
	if len(values) > 0 {
		result.Value = values[0]
	}
	c.account(err != nil)
	if rt.runaway != nil && !result.Waiting {
		err = rt.runaway
		result = Result{Value: lua.LNil, Err: err}
	} else if err != nil {
		result.Err = c.failed(failureOf(err))
	} else if !result.Waiting { // it may yet run away after the wait
		*f.overrunCount() = 0
	}
	rt.end(c, err)
	if then != nil && !result.Waiting {
		failure := result.Err
		rt.held = append(rt.held, func() { then(failure) })
	}
	rt.settle()
	return result
}

func (c *Call) failed(failure Failure) error {
	f := c.fn
	if c.refusal != "" && strings.HasSuffix(failure.Message, string(c.refusal)) {
		return c.refusal
	}
	if f.typed {
		return failure
	}
	if failure.File == "" {
		failure.File, failure.Line = f.Where()
	}
	failure.Reported = f.state.report(failure)
	// A nested call shares its caller's budget, so it may not be the one to blame.
	if !failure.OverBudget || c.rt.depth > 1 {
		return failure
	}
	overruns := f.overrunCount()
	if *overruns++; *overruns == maxOverruns {
		var off Failure
		off.File, off.Line = f.Where()
		off.Message = fmt.Sprintf("this function ran over its budget %d times in a row, and is switched off until the next reload", maxOverruns)
		f.state.report(off)
	}
	return failure
}
