package debugger

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync/atomic"

	"github.com/google/go-dap"
	"golang.org/x/time/rate"

	"moongate/host/script"
)

// theThread is the only one, since one script runs at a time.
const theThread = 1

const (
	outboxSize                  = 8192 // messages that may wait for the editor
	linesAtOnce, linesPerSecond = 2000, 200
)

// session is one editor's connection. Its breakpoints end with it.
type session struct {
	server *Server
	ctx    context.Context
	end    func()
	outbox chan dap.Message

	root        atomic.Pointer[string]               // the shard's folder, as the editor spells it
	breakpoints atomic.Pointer[map[place]breakpoint] // replaced, never changed
	sources     atomic.Pointer[[]string]             // likewise; a source reference is an index from 1
	pauseAsked  atomic.Bool
	paused      atomic.Pointer[pause]

	lines, notices *rate.Limiter // of log points, and of saying that some were left out
	stepping       bool          // or a step that an earlier editor left would end in this one; the script's goroutine owns it
}

func newSession(server *Server) *session {
	s := &session{server: server, outbox: make(chan dap.Message, outboxSize)}
	s.ctx, s.end = context.WithCancel(server.ctx)
	s.lines, s.notices = rate.NewLimiter(linesPerSecond, linesAtOnce), rate.NewLimiter(1, 1)
	root, _ := filepath.Abs(server.dir)
	s.root.Store(&root)
	s.breakpoints.Store(&map[place]breakpoint{})
	s.sources.Store(new([]string))
	return s
}

var steps = map[string]script.Step{"continue": script.Continue, "next": script.StepOver, "stepIn": script.StepIn, "stepOut": script.StepOut}

func (s *session) handle(r request) {
	var body any
	var err error
	switch r.Command {
	case "initialize":
		body = dap.Capabilities{
			SupportsConfigurationDoneRequest: true, SupportsConditionalBreakpoints: true, SupportsLogPoints: true, SupportsEvaluateForHovers: true,
		}
		defer s.send(newEvent("initialized", nil))
	case "attach", "launch", "setExceptionBreakpoints":
	case "configurationDone":
		select {
		case s.server.configured <- struct{}{}:
		default:
		}
	case "disconnect":
		defer s.end()
	case "threads":
		body = dap.ThreadsResponseBody{Threads: []dap.Thread{{Id: theThread, Name: "Lua"}}}
	case "setBreakpoints":
		body = s.setBreakpoints(r.Arguments.Source, r.Arguments.Breakpoints)
	case "source":
		body, err = s.sourceText(r.Arguments.SourceReference)
	case "pause":
		defer s.pauseAsked.Store(s.paused.Load() == nil)
	case "continue", "next", "stepIn", "stepOut", "stackTrace", "scopes", "variables", "evaluate":
		if p := s.paused.Load(); p != nil {
			if _, resumes := steps[r.Command]; resumes {
				s.paused.Store(nil)
			}
			select {
			case p.requests <- r:
			case <-s.ctx.Done():
			}
			return
		}
		err = errors.New("no script is paused")
	default:
		err = fmt.Errorf("this debugger does not support %q", r.Command)
	}
	s.send(answer(r, body, err))
}

// statement is called on the script's goroutine.
func (s *session) statement(at script.Stop) {
	b, marked := (*s.breakpoints.Load())[place{at.File, at.Line}]
	switch {
	case s.ctx.Err() != nil:
	case marked && s.hit(at, b):
		s.pause(at, "breakpoint")
	case at.Stepped && s.stepping && at.Text(at.File) != "":
		s.pause(at, "step")
	case s.pauseAsked.Load() && at.Text(at.File) != "":
		s.pause(at, "pause")
	}
}

// print writes a line to the editor's console. A flood is cut short before its lines are made, so that it does not hold up the world.
func (s *session) print(at script.Stop, line func() string) {
	text := "(some lines are left out, because there were too many)"
	if s.lines.Allow() {
		text = line()
	} else if !s.notices.Allow() {
		return
	}
	s.send(newEvent("output", dap.OutputEventBody{Category: "console", Output: text + "\n", Source: s.onDisk(at.File), Line: at.Line}))
}
