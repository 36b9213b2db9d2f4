package shard

import (
	"moongate/host/internal/cluster"
	"moongate/host/internal/cluster/transfer"
	"moongate/host/internal/save/store"
	"moongate/host/internal/session"
	"moongate/host/service/topic"
	"moongate/host/world"
)

func (s *Shard) wireCluster() {
	o := cluster.Options{
		Config: s.opts.Config, SaveFolder: s.saves.folder, PasswordCost: s.opts.PasswordCost, Log: s.log, Now: s.now, Loop: s.loop, Flush: s.Save,
		World:    func() *world.World { return s.world },
		Scripts:  func() transfer.Migrator { return s.scripts },
		Sessions: func() *session.Manager { return s.sessions },
		Saver:    func() *store.Saver { return s.saves.Saver },
		Status: func() (int, float64, string) {
			p := s.meter.Figures()
			return p.Players, float64(p.Recent.Tick.Mean+p.Recent.Between.Mean) / float64(world.TickLength), s.saves.Health().Status
		},
	}
	if first := s.opts.beside; first != nil {
		o.Beside = first.node
	}
	s.node = cluster.New(o)
	s.link, s.book, s.logins, s.guesses = s.node.Link, s.node.Book, s.node.Logins, s.node.Guesses
}

func (s *Shard) openLink() (err error) {
	g := &s.greeting
	g.Hub, err = s.node.Open(cluster.Bound{UO: g.UO, Sync: g.Sync, HTTP: g.HTTP, TLS: g.TLS})
	return err
}

func (c control) WorldID() string { return c.shard.opts.Config.WorldID() }

func (c control) Linked() bool { return c.shard.link == nil || c.shard.link.Connected() }

func (c control) KnownWorlds() []topic.World { return c.shard.node.KnownWorlds() }

func (control) EncodeMessage(data world.Value) string { return store.EncodePlain(data) }

func (c control) Publish(m topic.Message) { c.shard.node.Publish(m) }

func (c control) Transfer(m *world.Mobile, to string, place world.Landing, done func(error)) {
	c.shard.node.Transfer(m, to, place, done)
}
