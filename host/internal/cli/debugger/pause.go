package debugger

import (
	"errors"

	"github.com/google/go-dap"

	"moongate/host/script"
)

// pause is a script that waits for the editor. The numbers of its frames and lists count from 1, and end with it.
type pause struct {
	session  *session
	requests chan request
	at       script.Stop
	stack    []script.Frame
	lists    []func() []script.Variable
}

// pause answers the editor on the script's goroutine, until it says how to go on or is gone.
func (s *session) pause(at script.Stop, reason string) {
	p := &pause{session: s, requests: make(chan request), at: at, stack: at.Stack()}
	s.pauseAsked.Store(false)
	s.paused.Store(p)
	s.send(newEvent("stopped", dap.StoppedEventBody{Reason: reason, ThreadId: theThread, AllThreadsStopped: true}))
	at.Pause(func() script.Step {
		for {
			select {
			case <-s.ctx.Done():
				return script.Continue
			case r := <-p.requests:
				if step, resumes := steps[r.Command]; resumes {
					s.send(answer(r, dap.ContinueResponseBody{AllThreadsContinued: true}, nil))
					s.stepping = step != script.Continue
					return step
				}
				body, err := p.inspect(r)
				s.send(answer(r, body, err))
			}
		}
	})
}

var errStale = errors.New("the script has moved on since that was shown")

func (p *pause) inspect(r request) (any, error) {
	args := r.Arguments
	if args.FrameID < 0 || args.FrameID > len(p.stack) {
		return nil, errStale
	}
	frame := p.stack[max(args.FrameID, 1)-1]
	switch r.Command {
	case "stackTrace":
		return p.stackTrace(max(args.StartFrame, 0), args.Levels), nil
	case "scopes":
		return dap.ScopesResponseBody{Scopes: []dap.Scope{
			{Name: "Locals", VariablesReference: p.list(func() []script.Variable { return p.at.Variables(frame.Locals) })},
			{Name: "Upvalues", VariablesReference: p.list(func() []script.Variable { return p.at.Variables(frame.Upvalues) })},
			{Name: "Globals", VariablesReference: p.list(func() []script.Variable { return p.at.Fields(frame.Env) })},
		}}, nil
	case "variables":
		if args.VariablesReference < 1 || args.VariablesReference > len(p.lists) {
			return nil, errStale
		}
		shown := []dap.Variable{}
		for _, v := range p.lists[args.VariablesReference-1]() {
			shown = append(shown, dap.Variable{Name: v.Name, Type: v.Type, Value: v.Text, VariablesReference: p.fields(v)})
		}
		return dap.VariablesResponseBody{Variables: shown}, nil
	}
	// An editor evaluates watches and hovers unasked, so only the console may change the world.
	results, err := p.at.Eval(frame, args.Expression, args.Context == "repl")
	body := dap.EvaluateResponseBody{Result: joined(results)}
	if len(results) == 1 {
		body.Type, body.VariablesReference = results[0].Type, p.fields(results[0])
	}
	return body, err
}

func (p *pause) stackTrace(start, levels int) dap.StackTraceResponseBody {
	frames := []dap.StackFrame{}
	for i := start; i < len(p.stack) && (levels < 1 || len(frames) < levels); i++ {
		f := p.stack[i]
		frames = append(frames, dap.StackFrame{Id: i + 1, Name: f.Name, Source: p.session.source(p.at, f.File), Line: f.Line, Column: 1})
	}
	return dap.StackTraceResponseBody{StackFrames: frames, TotalFrames: len(p.stack)}
}

func (p *pause) list(variables func() []script.Variable) int {
	p.lists = append(p.lists, variables)
	return len(p.lists)
}

func (p *pause) fields(v script.Variable) int {
	if !v.HasFields() {
		return 0
	}
	return p.list(func() []script.Variable { return p.at.Fields(v.Value) })
}
