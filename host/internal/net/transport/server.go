package transport

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"moongate/host/internal/load/config"
	"moongate/host/internal/net/intent"
	"moongate/host/internal/net/limit"
	"moongate/host/internal/net/send"
	"moongate/host/internal/net/view"
	"moongate/host/internal/session"
	"moongate/host/world"
)

const (
	// outboxLimit is how many bytes may wait for a client before it is dropped.
	outboxLimit = 4 << 20
	// lingerTime is how long a closing connection may take to read its last bytes.
	lingerTime = 2 * time.Second
	// acceptPause follows a failed accept, which usually means that the process is out of file descriptors.
	acceptPause = 100 * time.Millisecond
)

// Sessions is the world's side of the connections. Its methods queue work, and may wait for room to do so.
type Sessions interface {
	Open(id world.SessionID, client string, peer session.Peer, protocol view.Protocol, outbox view.Outbox)
	// Apply calls taken when the request leaves the queue.
	Apply(id world.SessionID, in intent.Intent, taken func())
	Close(id world.SessionID)
}

// Server runs connections, each on its own goroutines.
type Server struct {
	sessions    Sessions
	log         *slog.Logger
	limits      config.Limits
	network     config.Network
	connections *limit.Connections
	lastID      atomic.Uint64
	running     sync.WaitGroup

	mu       sync.Mutex
	outboxes map[*send.Outbox]struct{}
	stopping bool
}

// NewServer makes a server with no connections.
func NewServer(sessions Sessions, c config.Config, log *slog.Logger) *Server {
	return &Server{
		sessions: sessions, log: limit.Log(log), limits: c.Limits, network: c.Network,
		connections: limit.NewConnections(c.Limits.ConnectionsPerAddress), outboxes: map[*send.Outbox]struct{}{},
	}
}

// Accept gives a listener's connections to a gateway, until the listener is closed.
func (s *Server) Accept(listener net.Listener, gateway Gateway) {
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			s.log.Warn("cannot accept a connection", "error", err)
			time.Sleep(acceptPause)
			continue
		}
		peer := s.peerOf(conn)
		release, ok := s.take(peer)
		if !ok {
			_ = conn.Close()
			continue
		}
		go func() {
			defer release()
			s.serve(conn, peer, gateway)
		}()
	}
}

// WebSocket gives a gateway the binary messages of each WebSocket as one stream. Pages from other origins
// are refused, except those that trusted lists.
func (s *Server) WebSocket(gateway Gateway, trusted func() []string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		peer := PeerOf(r.Context())
		socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: slices.Contains(trusted(), r.Header.Get("Origin"))})
		if err != nil {
			s.log.Info("refused a WebSocket", "from", peer.Address, "error", err)
			return
		}
		s.serve(webSocket{websocket.NetConn(r.Context(), socket, websocket.MessageBinary), socket}, peer, gateway)
	})
}

type webSocket struct {
	net.Conn
	socket *websocket.Conn
}

// CloseWrite waits for the peer's answer. The stream's own Close cuts the connection at once if it is being read, and
// whatever the peer then sends resets it, with our last message unread.
func (w webSocket) CloseWrite() error { return w.socket.Close(websocket.StatusNormalClosure, "") }

// Stop lets every connection's queued bytes go out, closes it, and waits for its goroutines.
func (s *Server) Stop() {
	s.mu.Lock()
	s.stopping = true
	for outbox := range s.outboxes {
		outbox.Close()
	}
	s.mu.Unlock()
	s.running.Wait()
}

func (s *Server) admit(outbox *send.Outbox) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.stopping {
		s.outboxes[outbox] = struct{}{}
		s.running.Add(1)
	}
	return !s.stopping
}

func (s *Server) release(outbox *send.Outbox) {
	s.mu.Lock()
	delete(s.outboxes, outbox)
	s.mu.Unlock()
	s.running.Done()
}

func (s *Server) serve(conn net.Conn, peer session.Peer, gateway Gateway) {
	defer conn.Close()
	outbox := send.NewOutbox(outboxLimit)
	conn, outbox.TryWrite = direct(conn)
	if !s.admit(outbox) {
		return
	}
	defer s.release(outbox)

	var writing sync.WaitGroup
	writing.Go(func() {
		outbox.Pump(conn)
		hangUp(conn)
	})
	writing.Go(func() {
		<-outbox.Ended()
		_ = conn.SetDeadline(time.Now().Add(lingerTime)) // it fails only on a closed connection
	})

	var id world.SessionID
	log := s.log.With("from", peer.Address)
	paced := newIntake(conn, outbox, s.limits, log)
	err := read(paced, gateway, func(client string, protocol view.Protocol) intent.Sink {
		id = world.SessionID(s.lastID.Add(1))
		peer.Proved = func() { paced.login.Stop() }
		peer.Charge = paced.charge
		s.sessions.Open(id, client, peer, protocol, outbox)
		taken := paced.applied
		return func(in intent.Intent) {
			if paced.await(in) {
				s.sessions.Apply(id, in, taken)
			}
		}
	})
	paced.stop()
	report(log, err, outbox)
	if id == 0 {
		outbox.Close()
	} else {
		s.sessions.Close(id) // the sender closes the outbox, after the answers that are still due
	}
	writing.Wait()
	// Closing with bytes unread would reset the connection, and the client could lose the last that it was sent.
	_, _ = io.CopyN(io.Discard, conn, 1<<16)
}

func hangUp(conn net.Conn) {
	if half, ok := conn.(interface{ CloseWrite() error }); ok {
		_ = half.CloseWrite()
	} else {
		_ = conn.Close()
	}
}

// errPanic marks a fault in a gateway, as opposed to one in its client.
var errPanic = errors.New("panic")

func read(conn net.Conn, gateway Gateway, open Opener) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v\n%s", errPanic, cause, debug.Stack())
		}
	}()
	return gateway.Serve(conn, open)
}

func report(log *slog.Logger, err error, outbox *send.Outbox) {
	_, broken := errors.AsType[net.Error](err)
	select {
	case <-outbox.Ended():
		broken = true // whatever the reader saw came of our own hanging up
	default:
	}
	switch {
	case errors.Is(outbox.Err(), send.ErrOverflow):
		log.Warn("dropped a client", "reason", send.ErrOverflow)
	case errors.Is(err, errPanic):
		log.Error("dropped a client", "reason", err)
	case err == nil || broken || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		log.Debug("a connection ended", "reason", err)
	default:
		log.Info("dropped a client", "reason", err)
	}
}
