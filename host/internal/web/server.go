package web

import (
	"crypto/tls"
	"log/slog"
	"net"
	"net/http"
	"time"

	"moongate/host/internal/cluster/link"
	"moongate/host/internal/net/transport"
	"moongate/host/internal/save/live"
	"moongate/host/internal/web/admin"
	"moongate/host/world"
)

// Options are the parts that a Server puts on one port.
type Options struct {
	Listener         net.Listener
	TLS              *tls.Config // nil for plain HTTP
	Transport        *transport.Server
	Game             transport.Gateway
	Link             *link.Link // nil on a lone shard
	API              *admin.API
	Sprites, Metrics http.Handler
	// Health must not wait for the world's goroutine.
	Health func() (tick uint64, players int, save live.Health)
	Log    *slog.Logger
}

// Server is all that network.http answers.
type Server struct {
	Options
	http http.Server
}

// NewServer makes the route table.
func NewServer(o Options) *Server {
	s := &Server{Options: o}
	routes := http.NewServeMux()
	routes.Handle("/", Handler(s.origins))
	routes.Handle("GET "+SpritesPath, o.Sprites)
	routes.Handle("GET /sync", o.Transport.WebSocket(o.Game, s.trustedOrigins))
	routes.Handle("/api/", o.API)
	routes.Handle("GET /openapi.json", o.API)
	routes.HandleFunc("GET /health", s.serveHealth)
	routes.HandleFunc("GET /metrics", s.serveMetrics)
	s.http = http.Server{
		Handler: o.Transport.Identify(routes), ConnContext: transport.ConnContext,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute,
		ErrorLog: slog.NewLogLogger(o.Log.Handler(), slog.LevelDebug),
	}
	return s
}

// fromThisComputer holds only if nobody else could have opened the connection.
func (s *Server) fromThisComputer(r *http.Request) bool {
	return !transport.PeerOf(r.Context()).Remote && s.Listener.Addr().(*net.TCPAddr).IP.IsLoopback()
}

// serveMetrics needs no token from this computer.
func (s *Server) serveMetrics(w http.ResponseWriter, r *http.Request) {
	handler := s.Metrics
	if !s.fromThisComputer(r) {
		handler = s.API.Require(world.RoleAdmin, handler)
	}
	handler.ServeHTTP(w, r)
}

// Serve returns once the server is closed.
func (s *Server) Serve() {
	browsers := s.Transport.Counted(s.Listener)
	if s.TLS != nil {
		browsers = tls.NewListener(browsers, s.TLS)
	}
	_ = s.http.Serve(browsers) // its only error is that of being closed
}

// Close waits for the API's requests, and leaves the players' WebSockets open.
func (s *Server) Close() {
	_ = s.http.Close()
	s.API.Close()
}
