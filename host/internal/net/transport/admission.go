package transport

import (
	"net"

	"moongate/host/internal/net/limit"
)

// Source is what a peer's "host:port" counts against.
func (s *Server) Source(peer string) limit.Source {
	return limit.SourceOf(peer, s.limits.ExemptLoopback)
}

// next accepts the next connection whose address has room for it.
func (s *Server) next(listener net.Listener) (conn net.Conn, release func(), err error) {
	for {
		if conn, err = listener.Accept(); err != nil {
			return nil, nil, err
		}
		from := conn.RemoteAddr().String()
		if release, ok := s.connections.Take(s.Source(from)); ok {
			return conn, release, nil
		}
		s.log.Warn("refused a connection over limits.connections_per_address", "from", from)
		_ = conn.Close()
	}
}

// Counted has an HTTP listener's connections, WebSockets included, count against their addresses.
func (s *Server) Counted(listener net.Listener) net.Listener { return countedListener{listener, s} }

type countedListener struct {
	net.Listener
	server *Server
}

func (l countedListener) Accept() (net.Conn, error) {
	conn, release, err := l.server.next(l.Listener)
	if err != nil {
		return nil, err
	}
	return &countedConn{conn.(*net.TCPConn), release}, nil
}

type countedConn struct {
	*net.TCPConn
	release func()
}

func (c *countedConn) Close() error {
	c.release()
	return c.TCPConn.Close()
}
