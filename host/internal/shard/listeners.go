package shard

import (
	"crypto/tls"
	"sync"

	"moongate/host/internal/net/gateway/syncnet"
	"moongate/host/internal/net/gateway/uo"
	"moongate/host/internal/net/limit"
	"moongate/host/internal/net/listen"
	"moongate/host/internal/save/live"
	"moongate/host/internal/web"
)

// listeners join the shard's three ports to what serves them.
type listeners struct {
	shard   *Shard
	ports   listen.Ports
	secure  *tls.Config // nil for plain HTTP
	server  *web.Server
	serving sync.WaitGroup
}

func (l *listeners) bind() (err error) {
	s, g := l.shard, &l.shard.greeting
	if l.secure, err = listen.LoadHTTPS(s.opts.Config.Network, s.now(), s.log); err != nil {
		return err
	}
	if l.ports, err = listen.Open(s.opts.Config.Network); err != nil {
		return err
	}
	g.UO, g.Sync, g.HTTP, g.TLS = l.ports.UO.Addr().String(), l.ports.Sync.Addr().String(), l.ports.HTTP.Addr().String(), l.secure != nil
	return nil
}

func (l *listeners) serve() {
	s := l.shard
	syncGateway := syncnet.New(syncnet.Options{Log: limit.Log(s.log)})
	uoGateway := uo.New(uo.Options{PublicAddress: s.opts.Config.Network.PublicAddress, Log: limit.Log(s.log)})
	if refusal := s.node.CheatRefusal(nil); refusal != "" && s.opts.Config.Network.AllowDebugCommands {
		s.log.Warn(refusal)
	}
	s.metrics.WatchSaves(s.saves.Status)
	if s.link != nil {
		s.metrics.WatchCluster(s.link)
	}
	l.server = web.NewServer(web.Options{
		Listener: l.ports.HTTP, TLS: l.secure, Transport: s.transport, Game: syncGateway, Link: s.link, API: s.newAPI(),
		Sprites: &s.sprites, Metrics: s.metrics.Handler(), Log: s.log,
		Health: func() (uint64, int, live.Health) {
			return s.metrics.Tick.Load(), s.meter.Figures().Players, s.saves.Health()
		},
	})
	l.serving.Go(func() { s.transport.Accept(l.ports.UO, uoGateway) })
	l.serving.Go(func() { s.transport.Accept(l.ports.Sync, syncGateway) })
	l.serving.Go(l.server.Serve)
}

// close takes no more connections, and leaves the players' open. Calling it twice is harmless.
func (l *listeners) close() {
	if l.server != nil {
		l.server.Close()
	}
	l.ports.Close()
	l.serving.Wait()
}
