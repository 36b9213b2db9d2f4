package shard

import (
	"fmt"

	"moongate/host/internal/load/reload"
	"moongate/host/internal/net/intent"
	"moongate/host/internal/net/view"
	"moongate/host/internal/session"
	"moongate/host/internal/web/inspect"
	"moongate/host/internal/web/metrics"
	"moongate/host/service/perf"
	"moongate/host/service/phrase"
	"moongate/host/world"
)

// tick is one beat of the world.
func (s *Shard) tick() {
	s.meter.Begin()
	s.simulate()
	s.sender.Tick()
	s.roster.EndKicked()
	s.meter.Lap(perf.Send)
	s.saves.Tick()
	s.meter.Lap(perf.Save)
	s.measure()
}

// measure publishes the tick that has just run.
func (s *Shard) measure() {
	now := metrics.Figures{Players: s.sender.Players()}
	now.Items, now.Mobiles = s.world.Counts()
	now.Thinks, now.Steps = s.monsters.Counts()
	now.Sent = s.sender.Totals()
	sample := s.meter.End(&now, s.loop.Worked())
	s.metrics.Ticked(sample, s.world.Tick())
	s.inspector.Ticked(*sample, func() inspect.Census {
		saved := s.saves.Status()
		return inspect.Census{
			Players: now.Players, Monsters: now.Mobiles - s.world.Accounts().CharacterCount(), Items: now.Items, Ticks: now.Ticks, Overruns: now.Overruns,
			Lua: s.scripts.TimeByPack(), SavedAt: saved.SavedAt, SaveErr: saved.Err,
		}
	})
}

// simulate is the part of a tick that a headless world has too.
func (s *Shard) simulate() {
	s.world.Advance()
	s.windows.AnnounceOffers()
	s.meter.Lap(perf.Timers)
	s.intents.Tick()
	s.sessions.Tick()
	s.meter.Lap(perf.Intents)
	s.placed.Tick()
	s.meter.Lap(perf.Spawners)
	s.monsters.Tick()
	s.meter.Lap(perf.Monsters)
}

// settle follows every tick and every piece of work between ticks.
func (s *Shard) settle() {
	s.roster.EndKicked()
	s.sender.Answer(nil)
	s.saves.Settle()
}

func (s *Shard) panicked(cause any, stack []byte) {
	s.world.RollbackAll()
	s.metrics.Panics.Inc()
	s.log.Error(fmt.Sprintf("%s: %v\n%s", reload.PanicMessage, cause, stack))
}

// connections carries connections' requests to the world's goroutine.
type connections struct{ *Shard }

func (s connections) Open(id world.SessionID, client string, peer session.Peer, protocol view.Protocol, outbox view.Outbox) {
	s.loop.Post(func() { s.sender.Attach(s.intents.Open(id, client, peer), protocol, outbox) })
}

func (s connections) Apply(id world.SessionID, in intent.Intent, taken func()) {
	s.loop.Post(func() {
		taken()
		s.intents.Apply(id, in)
	})
}

func (s connections) Close(id world.SessionID) { s.loop.Post(func() { s.intents.Close(id) }) }

func (s *Shard) endSessions() {
	s.loop.Call(func() { s.sessions.CloseAll(s.world.Rules().Text(phrase.ShuttingDown)) })
	s.transport.Stop()
}

// warnOfIsle explains why a UO client, which draws the map from its own files, walks into walls that it cannot see.
func (s *Shard) warnOfIsle(e *world.Login) {
	if e.Session.Client() == "uo" && s.world.Terrain().Builtin() {
		s.world.Tell(e.Player, s.world.Rules().Text(phrase.BuiltinMap))
		s.world.Tell(e.Player, s.world.Rules().Text(phrase.BuiltinMapAdvice))
	}
}
