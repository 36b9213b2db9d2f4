package transport

import (
	"context"
	"crypto/tls"
	"net"

	"moongate/host/internal/session"
)

func (s *Server) peerOf(conn net.Conn) session.Peer {
	return s.peerAt(parseAddress(conn.RemoteAddr().String()), false)
}

// take counts a connection, unless its address has too many.
func (s *Server) take(peer session.Peer) (release func(), ok bool) {
	if release, ok = s.connections.Take(peer.Source); !ok {
		s.log.Warn("refused a connection over limits.connections_per_address", "from", peer.Address)
	}
	return release, ok
}

// Counted has an HTTP listener's connections, WebSockets included, count against their addresses.
// The server needs ConnContext and Identify too.
func (s *Server) Counted(listener net.Listener) net.Listener { return countedListener{listener, s} }

type countedListener struct {
	net.Listener
	server *Server
}

func (l countedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if from := parseAddress(conn.RemoteAddr().String()).Addr(); !from.IsLoopback() && l.server.trusts(from) {
			return conn, nil // Identify counts its requests
		}
		if release, ok := l.server.take(l.server.peerOf(conn)); ok {
			return &countedConn{conn.(*net.TCPConn), release}, nil
		}
		_ = conn.Close()
	}
}

type countedConn struct {
	*net.TCPConn
	release func()
}

func (c *countedConn) Close() error {
	c.release()
	return c.TCPConn.Close()
}

type connKey struct{}

// ConnContext is for the field of that name in an http.Server.
func ConnContext(ctx context.Context, conn net.Conn) context.Context {
	if encrypted, ok := conn.(*tls.Conn); ok {
		conn = encrypted.NetConn()
	}
	return context.WithValue(ctx, connKey{}, conn)
}

// uncount frees a request's connection from its address's limit, once it has turned out to be a proxy's.
func uncount(ctx context.Context) {
	if conn, ok := ctx.Value(connKey{}).(*countedConn); ok {
		conn.release()
	}
}
