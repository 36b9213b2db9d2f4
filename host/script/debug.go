package script

import (
	"time"

	"moongate/host/script/internal/vm"
)

// Debugger follows the scripts of runtimes that one goroutine at a time runs. It is the host's own, and no promise to Go modules.
type Debugger struct {
	vm.Tracer
	// Statement is called before each statement while Active is set, on the script's goroutine.
	Statement func(Stop)

	expressions map[string]*vm.Chunk // since a condition may be tried in every pass of a loop
}

// Step says how far a script goes from a Stop.
type Step = vm.Step

// The steps.
const Continue, StepOver, StepIn, StepOut = vm.Continue, vm.StepOver, vm.StepIn, vm.StepOut

// Frame is one call on a Stop's stack.
type Frame = vm.Frame

// Stop is a script that is about to run a statement. It is valid until Debugger.Statement returns.
type Stop struct {
	File    string
	Line    int
	Stepped bool // the step in progress ends here
	state   *state
}

func (d *Debugger) follow(s *state, opts vm.Options) vm.Options {
	if d != nil {
		opts.Tracer = &d.Tracer
		opts.Statement = func(file string, line int, stepped bool) { d.Statement(Stop{file, line, stepped, s}) }
	}
	return opts
}

// Pause runs wait, whose time counts neither against the script's limit nor in its profile, and begins the step that it returns.
func (at Stop) Pause(wait func() Step) {
	rt, began := at.state.rt, time.Now()
	at.state.vm.Step(wait())
	paused := time.Since(began)
	rt.frames[rt.depth-1].nested += paused
	for _, s := range append([]*state{rt.live}, rt.retired...) { // old code and new can set each other off
		s.vm.Exclude(paused)
	}
}

// Stack lists the calls, innermost first.
func (at Stop) Stack() []Frame {
	stack := at.state.vm.Stack()
	stack[0].Line = at.Line
	return stack
}

// Text returns a file as it was when the stopped code was loaded, or "".
func (at Stop) Text(file string) string {
	if f := at.state.files[file]; f != nil {
		return f.Text
	}
	return ""
}

// StatementLines lists in order the lines of a file at which a Debugger can stop.
func StatementLines(name, text string) ([]int, error) {
	chunk, err := vm.Compile(name, []byte(text))
	if err != nil {
		return nil, err
	}
	return chunk.Lines(), nil
}
