package shard

import (
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"strconv"
	"sync"
	"syscall"
	"time"

	"moongate/host/diag"
	"moongate/host/internal/net/gateway/syncnet"
	"moongate/host/internal/net/gateway/uo"
	"moongate/host/internal/net/limit"
	"moongate/host/internal/web"
	"moongate/host/internal/web/admin"
	"moongate/host/world"
)

// listeners are the shard's three ports.
type listeners struct {
	shard          *Shard
	uo, sync, http net.Listener
	secure         *tls.Config // nil for plain HTTP
	server         *http.Server
	api            *admin.API
	serving        sync.WaitGroup
}

func (l *listeners) bind() (err error) {
	network, greeting := l.shard.opts.Config.Network, &l.shard.greeting
	if l.secure, err = l.shard.loadTLS(); err != nil {
		return err
	}
	greeting.TLS = l.secure != nil
	for _, port := range []struct {
		key, address string
		listener     *net.Listener
		bound        *string
	}{
		{"network.uo", network.UO, &l.uo, &greeting.UO},
		{"network.sync", network.Sync, &l.sync, &greeting.Sync},
		{"network.http", network.HTTP, &l.http, &greeting.HTTP},
	} {
		listener, err := net.Listen("tcp", port.address)
		if err != nil {
			l.close()
			return explainListen(port.key, port.address, err)
		}
		*port.listener, *port.bound = listener, listener.Addr().String()
	}
	return nil
}

// windowsAddressInUse is WSAEADDRINUSE, which Go does not equate with EADDRINUSE.
const windowsAddressInUse = syscall.Errno(10048)

func explainListen(key, address string, err error) error {
	host, port, _ := net.SplitHostPort(address)
	number, _ := strconv.Atoi(port)
	other := fmt.Sprintf("in moongate.toml or with --set %s=%s.", key, net.JoinHostPort(host, strconv.Itoa(10000+number%50000)))
	problem := diag.Problem{
		Message: fmt.Sprintf("%s: cannot listen on %s: %v", key, address, err),
		Hint:    "Use an address of this computer: 127.0.0.1 for itself alone, or 0.0.0.0 for everyone.",
	}
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddressInUse):
		problem.Message = fmt.Sprintf("%s: %s is already in use", key, address)
		problem.Hint = "Stop the program that has it, perhaps another shard, or choose another port\n" + other
	case errors.Is(err, os.ErrPermission):
		problem.Hint = "Ports below 1024 are for the system's administrator. Choose another\n" + other
	}
	return problem
}

func (l *listeners) serve() {
	s := l.shard
	syncGateway := syncnet.New(syncnet.Options{Log: limit.Log(s.log)})
	uoGateway := uo.New(uo.Options{PublicAddress: s.opts.Config.Network.PublicAddress, Log: limit.Log(s.log)})

	s.metrics.watchSaves(s.saves.Status)
	if s.link != nil {
		s.metrics.watchCluster(s.link, s.clusterHealth)
	}
	routes := http.NewServeMux()
	routes.Handle("/", web.Handler(s.origins))
	routes.Handle("GET "+web.SpritesPath, &s.sprites)
	routes.Handle("GET /sync", s.transport.WebSocket(syncGateway, s.trustedOrigins))
	l.api = s.newAPI()
	routes.Handle("/api/", l.api)
	routes.Handle("GET /openapi.json", l.api)
	routes.HandleFunc("GET /health", s.serveHealth)
	if l.http.Addr().(*net.TCPAddr).IP.IsLoopback() {
		routes.Handle("GET /metrics", s.metrics.handler())
	} else {
		routes.Handle("GET /metrics", l.api.Require(world.RoleAdmin, s.metrics.handler()))
	}
	l.server = &http.Server{
		Handler: routes, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute,
		ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelDebug),
	}

	l.serving.Go(func() { s.transport.Accept(l.uo, uoGateway) })
	l.serving.Go(func() { s.transport.Accept(l.sync, syncGateway) })
	browsers := s.transport.Counted(l.http)
	if l.secure != nil {
		browsers = tls.NewListener(browsers, l.secure)
	}
	l.serving.Go(func() { _ = l.server.Serve(browsers) }) // it returns only when closed
}

// close takes no more connections, and leaves the players' open. Calling it twice is harmless.
func (l *listeners) close() {
	if l.server != nil {
		_ = l.server.Close()
		l.api.Close()
	}
	for _, listener := range []net.Listener{l.uo, l.sync, l.http} {
		if listener != nil {
			_ = listener.Close()
		}
	}
	l.serving.Wait()
}
