package debugger

import (
	"bufio"
	"encoding/json"
	"net"
	"strings"
	"time"

	"github.com/google/go-dap"
)

// request has the arguments of every command that is served, so that one that is unknown can still be answered.
type request struct {
	dap.Request
	Arguments struct {
		Source                              dap.Source
		Breakpoints                         []dap.SourceBreakpoint
		Expression, Context                 string
		FrameID, VariablesReference         int
		SourceReference, StartFrame, Levels int
	}
}

type response struct {
	dap.Response
	Body any `json:"body,omitempty"`
}

type event struct {
	dap.Event
	Body any `json:"body,omitempty"`
}

func read(in *bufio.Reader) (r request, err error) {
	content, err := dap.ReadBaseMessage(in)
	if err != nil {
		return r, err
	}
	// An editor's own commands and launch settings may use the same names for other things, so only the header must fit.
	_ = json.Unmarshal(content, &r)
	return r, json.Unmarshal(content, &r.Request)
}

func answer(to request, body any, err error) *response {
	r := &response{Body: body}
	r.Seq, r.Type, r.RequestSeq, r.Command, r.Success = 1, "response", to.Seq, to.Command, err == nil
	if err != nil {
		r.Message, r.Body = strings.TrimSpace(err.Error()), struct{}{}
	}
	return r
}

func newEvent(name string, body any) *event {
	return &event{dap.Event{ProtocolMessage: dap.ProtocolMessage{Type: "event"}, Event: name}, body}
}

// send never waits. An editor that has stopped reading is dropped.
func (s *session) send(m dap.Message) {
	select {
	case s.outbox <- m:
	default:
		s.end()
	}
}

// write sends what is queued, until the session is over.
func (s *session) write(conn net.Conn) {
	for seq, last := 1, false; !last; seq++ {
		var next dap.Message
		select {
		case next = <-s.outbox:
		case <-s.ctx.Done():
			if last = len(s.outbox) == 0; last {
				next = newEvent("terminated", nil)
			} else {
				next = <-s.outbox
			}
		}
		switch m := next.(type) {
		case *response:
			m.Seq = seq
		case *event:
			m.Seq = seq
		}
		_ = conn.SetWriteDeadline(time.Now().Add(editorTimeout))
		if dap.WriteProtocolMessage(conn, next) != nil {
			s.end()
			return
		}
	}
}
