package vm

import (
	"time"

	lua "github.com/yuin/gopher-lua"
)

// Call runs fn under the budget. It returns the results if fn returned, a Task
// if it suspended, or an *Error. The results are valid until the next call into
// this State; copy the slice to keep it.
//
// A Go function that Lua called may use Call. The inner call draws on the outer
// one's budget, and fails or suspends alone.
func (s *State) Call(fn lua.LValue, args ...lua.LValue) ([]lua.LValue, *Task, error) {
	return s.drive(s.borrow(roleCall, fn), args)
}

// CallSync is Call for a caller that needs the answer now: an attempt to
// suspend is an error in the script.
func (s *State) CallSync(fn lua.LValue, args ...lua.LValue) ([]lua.LValue, error) {
	results, _, err := s.drive(s.borrow(roleSync, fn), args)
	return results, err
}

// CallLong is CallSync with a budget of its own, unless a call is already running. It never lowers the usual limits.
func (s *State) CallLong(fn lua.LValue, instructions int, limit time.Duration) error {
	defer func(usual Options) { s.opts = usual }(s.opts)
	s.opts.Instructions, s.opts.Time = max(instructions, s.opts.Instructions), max(limit, s.opts.Time)
	_, err := s.CallSync(fn)
	return err
}

// Running reports whether a call is in progress.
func (s *State) Running() bool { return len(s.threads.running) > 0 }

func (s *State) drive(t *thread, args []lua.LValue) ([]lua.LValue, *Task, error) {
	if s.closed {
		return nil, nil, &Error{Message: "the Lua state is closed"}
	}
	if !s.Running() {
		s.refill()
	}
	t.set(args...)
	t.run()
	if spent := s.budget.spent; spent != nil && t.outcome != failed {
		t.abandon()
		t.outcome = failed
		t.set(lua.LString(spent.Error()))
	}
	switch t.outcome {
	case suspended:
		s.tasks[t.task] = struct{}{}
		return nil, t.task, nil
	case failed:
		return nil, nil, t.report()
	}
	s.release(t)
	return t.values, nil, nil
}

// Task is a call that has suspended. It stays the same Task however often that
// call suspends.
type Task struct {
	// Data is for the host's own use.
	Data any

	state  *State
	thread *thread
}

// Task returns the Task that Suspend would suspend, for a Go function that
// wants to arrange its waking first. If the call cannot suspend here, it raises
// the Lua error that Suspend would.
func (s *State) Task(L *lua.LState) *Task {
	t := threadOf(L)
	for {
		if !t.parked {
			if in := barrier(t.L); in != "" {
				raise(L, "cannot wait inside "+in, "Wait before or after it.")
			}
		}
		if t.parent == nil {
			break
		}
		t = t.parent
	}
	switch {
	case t.role == roleSync:
		raise(L, "cannot wait here: the caller needs an answer at once", "Move the part that waits into a timer.")
	case s.closed:
		raise(L, "cannot wait: the Lua state is closed", "")
	case len(s.tasks) >= s.opts.MaxTasks:
		raise(L, "cannot wait: too many calls are waiting already", "Look for a loop that waits and never ends, started again and again.")
	}
	if t.task == nil {
		t.task = &Task{state: s, thread: t}
	}
	return t.task
}

// Suspend stops the running call, through any pcall or coroutine on the way,
// and makes Call or Resume return its Task. Use it as a Go function's last act:
//
//	return state.Suspend(L)
//
// That function then returns to the script whatever Resume is given.
func (s *State) Suspend(L *lua.LState) int {
	s.Task(L)
	return threadOf(L).park(suspended)
}

// Waiting reports whether the task can be resumed: it is not running, ended or abandoned.
func (t *Task) Waiting() bool {
	_, ok := t.state.tasks[t]
	return ok
}

// Resume continues the call and returns as Call does. It has a fresh budget,
// unless it is resumed from inside another call.
func (t *Task) Resume(values ...lua.LValue) ([]lua.LValue, *Task, error) {
	if !t.Waiting() {
		return nil, nil, &Error{Message: "cannot resume a call that is not waiting"}
	}
	delete(t.state.tasks, t)
	return t.state.drive(t.thread, values)
}

// Abandon ends a waiting call without running any more of it. Otherwise it does nothing.
func (t *Task) Abandon() {
	if t.Waiting() {
		delete(t.state.tasks, t)
		t.thread.abandon()
		t.thread = nil
	}
}

// Where returns the file and line at which the task is waiting, or "" and 0.
func (t *Task) Where() (file string, line int) {
	if !t.Waiting() {
		return "", 0
	}
	inner := t.thread
	for inner.child != nil {
		inner = inner.child
	}
	return Where(inner.L)
}
