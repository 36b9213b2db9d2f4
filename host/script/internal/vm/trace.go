package vm

import (
	"slices"
	"sync/atomic"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script/internal/codegen"
)

// tracedSlowdown is how much longer a call may take in a State that has a Tracer, which looks at every instruction.
const tracedSlowdown = 10

// Tracer follows the statements of any number of States, which one goroutine at a time may run.
type Tracer struct {
	// Active may be set from any goroutine. While it is false, nothing is followed.
	Active atomic.Bool

	stopped bool    // code that the debugger runs is not followed
	levels  []level // of the step in progress, outermost first
	into    bool
}

// level is the deepest frame of a thread in which a step may end. The loop at the bottom has the depth 0.
type level struct {
	thread           *thread
	depth, tailCalls int
}

// traced stands in for a thread as its LState's context, so that a State with no Tracer pays nothing for them.
type traced struct{ *thread }

func (t traced) Done() <-chan struct{} {
	if stop := t.thread.Done(); stop != nil {
		return stop
	}
	s, tracer := t.state, t.state.opts.Tracer
	if !tracer.Active.Load() || tracer.stopped {
		return nil
	}
	top := topFrame(t.L)
	at := top.site()
	stepped := tracer.reached(t.thread, top)
	if at.proto != s.lastProto {
		if s.statements[at.proto] == nil {
			s.statements[at.proto] = codegen.Statements(at.proto)
		}
		s.lastProto, s.lastStatements = at.proto, s.statements[at.proto]
	}
	if line := s.lastStatements[at.pc]; line > 0 && at.inScript() {
		tracer.stopped = true
		defer func() { tracer.stopped = false }()
		s.opts.Statement(at.proto.SourceName, line, stepped)
	}
	return nil
}

// reached reports whether a step may end in the frame that t is running. A step belongs to the innermost of its
// threads that has not ended, so it follows that through a wait, and ignores whatever runs meanwhile.
func (tr *Tracer) reached(t *thread, top frame) bool {
	for i := range tr.levels {
		if l := &tr.levels[i]; l.thread == t && top.depth() < l.depth {
			l.depth, l.tailCalls = top.depth(), top.tailCalls()
		}
	}
	for i, l := range slices.Backward(tr.levels) {
		if l.depth < 1 || l.thread.dead {
			tr.levels = tr.levels[:i]
		} else if tr.into {
			return slices.Contains(t.state.threads.running, l.thread)
		} else {
			return l.thread == t && top.depth() == l.depth && top.tailCalls() == l.tailCalls
		}
	}
	return false
}

// Step says how far a script goes from the statement at which it has stopped.
type Step int

// The steps. Each but Continue ends at a statement, unless the call ends first.
const (
	Continue Step = iota
	StepOver
	StepIn
	StepOut
)

// Step begins a step, in place of any other. It is for Options.Statement.
func (s *State) Step(step Step) {
	tr := s.opts.Tracer
	if tr.levels, tr.into = nil, step == StepIn; step == Continue {
		return
	}
	for i, t := range s.threads.running {
		f := topFrame(t.L)
		if step == StepOut && i == len(s.threads.running)-1 {
			f = f.caller()
		}
		tr.levels = append(tr.levels, level{t, f.depth(), f.tailCalls()})
	}
}

// Lines lists in order the lines on which a statement begins.
func (c *Chunk) Lines() (lines []int) {
	for protos := []*lua.FunctionProto{c.proto}; len(protos) > 0; protos = append(protos[1:], protos[0].FunctionPrototypes...) {
		lines = append(lines, slices.DeleteFunc(codegen.Statements(protos[0]), func(line int) bool { return line == 0 })...)
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}
