package shard

import (
	"time"

	"moongate/host/internal/save/account"
	"moongate/host/service/httpcall"
	"moongate/host/service/perf"
	"moongate/host/world"
)

// ShutdownAsked gets a value when a script wants the shard stopped, which is for whoever started it to do.
func (s *Shard) ShutdownAsked() <-chan struct{} { return s.shutdown }

func (c control) Perf() perf.Report { return c.shard.meter.Figures().Report }

func (c control) CheatsAllowed() bool { return c.CheatRefusal(nil) == "" }

func (c control) CheatRefusal(by *world.Session) string { return c.shard.node.CheatRefusal(by) }

func (c control) Shutdown() {
	c.shard.log.Info("a script has asked the shard to stop")
	select {
	case c.shard.shutdown <- struct{}{}:
	default:
	}
}

func (c control) SendHTTP(r httpcall.Request, done func(httpcall.Response, error)) {
	err := c.shard.outgoing.Send(r, func(response httpcall.Response, err error) {
		c.shard.loop.Post(func() { done(response, err) })
	})
	if err != nil { // a tick later, so that a script which tries again at once cannot spin
		c.shard.world.After(0, func() { done(httpcall.Response{}, err) })
	}
}

func (c control) Ban(by world.Role, name, reason string, length time.Duration, done func(error)) {
	var until time.Time
	if length > 0 {
		until = c.shard.now().Add(length)
	}
	c.shard.logins.Edit(by, name, func(b account.Store) error { return b.Ban(name, reason, until) }, done)
}

func (c control) Unban(by world.Role, name string, done func(error)) {
	c.shard.logins.Edit(by, name, func(b account.Store) error { return b.Unban(name) }, done)
}

func (c control) SetRole(by world.Role, name string, role world.Role, done func(error)) {
	c.shard.logins.Edit(by, name, func(b account.Store) error { return b.SetRole(name, role) }, done)
}

// now is the date and time in the shard's zone.
func (s *Shard) now() time.Time {
	return s.opts.Config.Shard.TimeZone.Apply(s.opts.Now())
}
