// Package debugger lets an editor debug Lua over the Debug Adapter Protocol.
//
// A session reads requests on a goroutine of its own. Only the script's goroutine touches Lua: while it is paused,
// it answers the requests that need it.
package debugger

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/go-dap"

	"moongate/host/script"
)

// editorTimeout is how long an editor may take to introduce itself, or to read a message.
const editorTimeout = 10 * time.Second

// Server serves one editor at a time.
type Server struct {
	// Scripts is for the runtimes that are to be debugged.
	Scripts script.Debugger

	dir        string
	ctx        context.Context
	cancel     func()
	serving    sync.WaitGroup
	session    atomic.Pointer[session]
	turn       chan struct{} // full while there is a session
	configured chan struct{}
}

// New makes a server for the shard in dir. It does nothing until Listen.
func New(dir string) *Server {
	s := &Server{dir: dir, turn: make(chan struct{}, 1), configured: make(chan struct{}, 1)}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.Scripts.Statement = func(at script.Stop) {
		if editor := s.session.Load(); editor != nil {
			editor.statement(at)
		}
	}
	return s
}

// Configured gets a value when an editor has attached and set its breakpoints.
func (s *Server) Configured() <-chan struct{} { return s.configured }

// Listen answers editors on a port of loopback, and returns its address. refuse says why none may attach now, or returns nil.
func (s *Server) Listen(port uint16, refuse func() error) (net.Addr, error) {
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
	if err != nil {
		return nil, err
	}
	context.AfterFunc(s.ctx, func() { _ = listener.Close() })
	s.serving.Go(func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			s.serving.Go(func() { s.serve(conn, refuse) })
		}
	})
	return listener.Addr(), nil
}

// Close lets a paused script go on, and tells the editor that the session is over.
func (s *Server) Close() {
	s.cancel()
	s.serving.Wait()
}

func (s *Server) serve(conn net.Conn, refuse func() error) {
	defer conn.Close()
	editor := newSession(s)
	defer editor.end()
	_ = conn.SetReadDeadline(time.Now().Add(editorTimeout))
	context.AfterFunc(editor.ctx, func() { _ = conn.SetReadDeadline(time.Now()) })

	// A web page can make a browser send anything to this port, but only after the first line of an HTTP request.
	// So a connection that does not begin as the protocol does is closed unanswered, and disturbs no session.
	const opening = "Content-Length: "
	in := bufio.NewReader(conn)
	if first, _ := in.Peek(len(opening)); string(first) != opening {
		return
	}
	hello, err := read(in)
	if err != nil || hello.Command != "initialize" {
		return
	}
	_ = conn.SetReadDeadline(time.Time{})
	if err = refuse(); err == nil {
		err = s.claim(editor)
	}
	if err != nil {
		_ = dap.WriteProtocolMessage(conn, answer(hello, nil, err))
		return
	}
	defer s.release()
	go func() {
		defer editor.end()
		for r := hello; err == nil; r, err = read(in) {
			editor.handle(r)
		}
	}()
	editor.write(conn)
}

// claim waits a moment for its turn, since an editor that restarts may be back before its last session has ended.
func (s *Server) claim(editor *session) error {
	select {
	case s.turn <- struct{}{}:
		s.session.Store(editor)
		s.Scripts.Active.Store(true)
		return nil
	case <-time.After(2 * time.Second):
		return errors.New("another debugger is attached")
	}
}

func (s *Server) release() {
	s.Scripts.Active.Store(false)
	s.session.Store(nil)
	<-s.turn
}
