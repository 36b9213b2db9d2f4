package shard

import (
	"slices"
)

// service is something that runs from start until stop.
type service struct {
	name  string
	start func() error
	stop  func()
}

// Start runs the hosted services in order. If one fails, those before it are stopped again.
func (s *Shard) Start() error {
	ports, snapshots := &listeners{shard: s}, s.newSnapshots()
	for _, next := range []service{
		{"ports", ports.bind, ports.close}, // first, so that a busy port is found before a long load
		{"save folder", s.saves.Lock, s.saves.Unlock},
		{"recovery", s.saves.Recover, func() {}},
		{"membership check", s.node.CheckMembership, func() {}},
		{"link", s.openLink, s.node.Close},
		{"accounts", s.openAccounts, s.closeAccounts},
		{"watcher", s.watchFiles, s.reloads.Unwatch}, // before the load, so that no edit falls between the two
		{"world", s.createWorld, func() { s.scripts.Close() }},
		{"save", func() error { return s.saves.Load(s.world) }, s.saves.close},
		// After the save, since an audit log is a sign that the folder has had a world.
		{"audit log", func() error { return s.audit.Open(s.saves.Guard) }, s.audit.Close},
		{"scripts", s.loadScripts, func() {}},
		{"membership", s.node.KeepMembership, func() {}},
		{"reserved names", s.node.ReserveNames, func() {}},
		{"admin", s.createAdmin, func() {}}, // nothing after this may fail
		s.poolService(),
		{"outgoing HTTP", infallible(func() {}), s.outgoing.Stop},
		{"tick", infallible(s.startTicking), s.loop.Stop},
		{"reloads", infallible(s.reloads.Start), s.reloads.Stop},
		s.mailboxService(),
		{"snapshots", infallible(snapshots.Start), snapshots.Stop},
		{"logins", infallible(s.logins.Start), s.logins.Stop},
		{"cluster", infallible(s.node.Join), s.node.Leave},
		{"sessions", infallible(func() {}), s.endSessions},
		{"listeners", infallible(ports.serve), ports.close},
	} {
		if err := next.start(); err != nil {
			_ = s.Stop() // it has nothing to lose yet
			return err
		}
		s.log.Debug("started", "service", next.name)
		s.started = append(s.started, next)
	}
	s.running = true
	return nil
}

func (s *Shard) startTicking() {
	s.reloads.Installer.Running = true
	s.loop.Start()
}

func (s *Shard) poolService() service {
	if s.opts.beside != nil {
		return service{"shared send pool", infallible(func() {}), func() {}}
	}
	return service{"send pool", infallible(s.pool.Start), s.pool.Stop}
}

func infallible(start func()) func() error {
	return func() error {
		start()
		return nil
	}
}

// Stop ends the services in the reverse of the order that they started in. It fails if the last changes could not be saved.
func (s *Shard) Stop() error {
	for _, last := range slices.Backward(s.started) {
		last.stop()
		s.log.Debug("stopped", "service", last.name)
	}
	s.started = nil
	return s.saves.lost
}
