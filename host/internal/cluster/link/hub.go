package link

import (
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats-server/v2/server"
)

// Hub is a NATS server inside this process.
type Hub struct{ server *server.Server }

// HubOptions say how other processes reach a hub.
type HubOptions struct {
	Listen string // "" opens no port
	Token  string
	TLS    *tls.Config
	Log    *slog.Logger
}

// StartHub returns once the hub takes connections. If it cannot listen, the error is that of net.Listen.
func StartHub(opts HubOptions) (*Hub, error) {
	settings := &server.Options{
		DontListen: opts.Listen == "", Authorization: opts.Token, NoSigs: true, PingInterval: 2 * pingPeriod,
		TLSConfig: opts.TLS, TLSTimeout: 5, AuthTimeout: 5,
	}
	if opts.Listen != "" {
		host, port, _ := net.SplitHostPort(opts.Listen)
		settings.Host = host
		if settings.Port, _ = strconv.Atoi(port); settings.Port == 0 {
			settings.Port = server.RANDOM_PORT
		}
	}
	s, err := server.NewServer(settings)
	if err != nil {
		return nil, err
	}
	log := &hubLog{log: opts.Log}
	s.SetLogger(log, false, false)
	s.Start()
	if failure := log.failure.Load(); failure != nil {
		s.Shutdown()
		return nil, *failure
	}
	if !s.ReadyForConnections(30 * time.Second) {
		s.Shutdown()
		return nil, errors.New("the hub did not start")
	}
	return &Hub{s}, nil
}

// Address is where the hub listens, or "".
func (h *Hub) Address() string {
	if address := h.server.Addr(); address != nil {
		return address.String()
	}
	return ""
}

// Stop drops every node.
func (h *Hub) Stop() {
	h.server.Shutdown()
	h.server.WaitForShutdown()
}

// hubLog keeps the server's talk at the debug level, since anyone who can reach its port can make it complain.
type hubLog struct {
	log     *slog.Logger
	failure atomic.Pointer[error]
}

func (h *hubLog) Noticef(format string, v ...any) { h.log.Debug("hub: " + fmt.Sprintf(format, v...)) }
func (h *hubLog) Warnf(format string, v ...any)   { h.Noticef(format, v...) }
func (h *hubLog) Errorf(format string, v ...any)  { h.Noticef(format, v...) }
func (h *hubLog) Debugf(string, ...any)           {}
func (h *hubLog) Tracef(string, ...any)           {}

// Fatalf is the server's only way to say why it did not start.
func (h *hubLog) Fatalf(format string, v ...any) {
	failure := fmt.Errorf(format, v...)
	for _, arg := range v {
		if err, ok := arg.(error); ok {
			failure = err
		}
	}
	h.failure.Store(&failure)
}
