package vm

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"
)

// Every thread runs this loop, so that it outlives its function and can be
// pooled, and so that a script's tail call never replaces its bottom frame.
const (
	loopName   = "(vm)"
	loopSource = `local f, arguments, finish = ... while true do f = finish(f(arguments())) end`
)

const maxIdle = 64

// role is why a thread was started.
type role uint8

const (
	roleCall      role = iota // State.Call
	roleSync                  // State.CallSync
	rolePcall                 // pcall and xpcall
	roleCoroutine             // coroutine.create
	roleWrapped               // coroutine.wrap
)

// outcome is how a thread gave up control.
type outcome uint8

const (
	failed    outcome = iota // values holds the error
	returned                 // values holds the results
	yielded                  // by coroutine.yield; values holds its arguments
	suspended                // by State.Suspend
)

// A thread runs one call, protected call or coroutine. gopher-lua closes all of
// a thread's upvalues on any error, so whatever may fail needs its own.
//
// When a yield has to pass through pcall or coroutine.resume, the thread that
// called them parks with child set. Resuming it resumes the child first, and
// then hands over the child's results as if that Go function had returned them.
type thread struct {
	L     *lua.LState
	state *State
	role  role

	parent  *thread // who started or resumed this one from Lua
	child   *thread
	fn      lua.LValue // until it starts
	handler lua.LValue // xpcall's
	task    *Task

	started bool // the loop is running
	parked  bool // stopped inside a Go function, whose caller wants this many results:
	wanted  int
	dead    bool

	outcome outcome
	values  []lua.LValue
	trace   []site // where it failed, innermost first
	hint    string
}

// threads is a State's machinery for switching between them.
type threads struct {
	driver            *lua.LState // resumes them all; runs nothing itself
	resume            lua.LGFunction
	loop              *lua.LFunction
	arguments, finish *lua.LFunction
	idle              []*thread
	running           []*thread // outermost first
}

func (s *State) initThreads() {
	stmts, err := parse.Parse(strings.NewReader(loopSource), loopName)
	if err != nil {
		panic(err)
	}
	proto, err := lua.Compile(stmts, loopName)
	if err != nil {
		panic(err)
	}
	L, ts := s.L, &s.threads
	L.Push(L.NewFunction(lua.OpenCoroutine))
	L.Call(0, 0)
	ts.resume = L.GetField(L.GetGlobal("coroutine"), "resume").(*lua.LFunction).GFunction
	ts.driver, _ = L.NewThread()
	ts.loop = L.NewFunctionFromProto(proto)
	ts.arguments = L.NewFunction(func(L *lua.LState) int {
		L.Panic = onError // starting a thread overwrites it
		return push(L, threadOf(L).values)
	})
	ts.finish = L.NewFunction(func(L *lua.LState) int {
		t := threadOf(L)
		t.take(L, 1)
		t.outcome = returned
		return L.Yield()
	})
}

func findThread(L *lua.LState) (*thread, bool) {
	if t, ok := L.Context().(*thread); ok {
		return t, true
	}
	t, ok := L.Context().(traced)
	return t.thread, ok
}

func threadOf(L *lua.LState) *thread {
	t, ok := findThread(L)
	if !ok {
		L.RaiseError("Lua was entered without State.Call")
	}
	return t
}

func push(L *lua.LState, values []lua.LValue) int {
	for _, v := range values {
		L.Push(v)
	}
	return len(values)
}

// take copies L's arguments, from the given one on, into t.values.
func (t *thread) take(L *lua.LState, from int) {
	t.values = t.values[:0]
	for i, top := from, L.GetTop(); i <= top; i++ {
		t.values = append(t.values, L.Get(i))
	}
}

func (t *thread) set(values ...lua.LValue) { t.values = append(t.values[:0], values...) }

func (s *State) newThread(r role, fn lua.LValue) *thread {
	t := &thread{state: s, role: r, fn: fn}
	t.L, _ = s.L.NewThread()
	if t.L.SetContext(t); s.opts.Tracer != nil {
		t.L.SetContext(traced{t})
	}
	return t
}

// borrow returns a pooled thread. Scripts never see one, so reuse is safe.
func (s *State) borrow(r role, fn lua.LValue) *thread {
	idle := s.threads.idle
	if len(idle) == 0 {
		return s.newThread(r, fn)
	}
	t := idle[len(idle)-1]
	s.threads.idle = idle[:len(idle)-1]
	t.role, t.fn, t.dead = r, fn, false
	return t
}

// release pools a thread that has ended. Its values last until the next borrow.
func (s *State) release(t *thread) {
	if t.outcome == returned && len(s.threads.idle) < maxIdle {
		t.parent, t.handler, t.task = nil, nil, nil
		s.threads.idle = append(s.threads.idle, t)
	}
}

// park stops t inside the Go function it is running, which must return the result.
func (t *thread) park(why outcome) int {
	t.outcome, t.parked, t.wanted = why, true, topFrame(t.L).wanted()
	return t.L.Yield()
}

// run starts or resumes t with t.values, and leaves its outcome and values there.
func (t *thread) run() {
	ts := &t.state.threads
	if len(ts.running) >= t.state.opts.MaxDepth {
		t.abandon()
		t.outcome = failed
		t.set(lua.LString("stack overflow: calls are nested too deeply"))
		t.hint = "Look for a hook that triggers itself, or a function that calls itself through pcall or a coroutine."
		return
	}
	ts.running = append(ts.running, t)
	if t.child == nil || t.runChild() {
		t.enter()
	}
	ts.running[len(ts.running)-1] = nil
	ts.running = ts.running[:len(ts.running)-1]
	t.dead = t.outcome == returned || t.outcome == failed
	if t.dead && t.isCoroutine() {
		t.state.memory.coroutines--
	}
}

// runChild resumes the thread that t is parked on, and reports whether t can go on.
func (t *thread) runChild() bool {
	child := t.child
	child.set(t.values...)
	child.run()
	switch t.collect(child) {
	case returned:
		return true
	case failed:
		t.outcome = failed
		t.trace = appendTrace(t.trace, t.L)
	}
	return false
}

// enter switches to t's LState.
func (t *thread) enter() {
	ts := &t.state.threads
	driver, fn := ts.driver, t.fn
	driver.SetTop(0)
	t.outcome, t.fn = failed, nil
	switch {
	case !t.started:
		t.started = true
		if _, err, _ := driver.Resume(t.L, ts.loop, fn, ts.arguments, ts.finish); err != nil {
			t.fail(err.(*lua.ApiError).Object)
		}
		return
	case t.parked:
		// gopher-lua does not fit resumed values to what the caller wants.
		t.parked = false
		if t.wanted != lua.MultRet {
			for len(t.values) < t.wanted {
				t.values = append(t.values, lua.LNil)
			}
			t.values = t.values[:t.wanted]
		}
		if !t.pushResults() {
			return
		}
	default:
		t.L.Push(fn)
	}
	driver.Push(t.L)
	ts.resume(driver)
	if t.outcome == failed {
		t.fail(driver.Get(-1))
	}
	driver.SetTop(0)
}

// pushResults runs outside gopher-lua's own recover, and a full stack panics.
func (t *thread) pushResults() (ok bool) {
	defer func() {
		if !ok {
			_ = recover()
			t.set(lua.LString("stack overflow: too many values"))
		}
	}()
	push(t.L, t.values)
	return true
}

// abandon ends t and the threads that it is parked on.
func (t *thread) abandon() {
	for ; t != nil; t = t.child {
		t.dead = true
	}
}
