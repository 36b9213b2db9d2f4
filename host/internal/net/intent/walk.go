package intent

import (
	"slices"
	"time"

	"moongate/host/internal/session"
	"moongate/host/world"
)

const (
	// stepCredit is how far ahead of the clock a player may get. Requests arrive in
	// bursts, and simulation time moves in whole ticks.
	stepCredit = 400 * time.Millisecond
	// maxEarlySteps is how many steps may wait for their time. An honest client stops at 5.
	maxEarlySteps = 10
)

// pace is the state of a player's walking.
type pace struct {
	seq         uint8 // the next number expected
	placedCount int   // the session's count when seq was last reset
	readyAt     time.Duration
}

// expected is the sequence number that the client should have sent.
func (p *pace) expected(s *world.Session, in Walk) uint8 {
	if p.placedCount != s.PlacedCount() || in.Seq == 0 && s.WasCarried() {
		p.placedCount, p.seq = s.PlacedCount(), 0
	}
	return p.seq
}

// early reports whether a step must wait. Denying it instead would rubber-band honest players.
func (p *pace) early(s *world.Session, in Walk, now time.Duration) bool {
	return in.Seq == p.expected(s, in) && in.Direction == s.Mobile().Facing() && p.readyAt-now > stepCredit
}

func (Walk) phase() session.Phase { return session.Playing }

func (in Walk) apply(p *Processor, c *client) {
	s, m := c.Session, c.Session.Mobile()
	if expected := c.pace.expected(s, in); in.Seq != expected {
		// Steps sent before the client heard of a reset are dropped in silence: each denial would reset it again.
		if expected != 0 {
			p.deny(c, in)
		}
		return
	}
	turning := in.Direction != m.Facing()
	if !p.World.Walk(s, in.Direction, in.Running) {
		if s.PlacedCount() == c.pace.placedCount {
			p.deny(c, in)
		}
		return
	}
	if !turning {
		c.pace.readyAt = max(c.pace.readyAt, p.World.Now()) + m.StepTime(in.Running)
	}
	c.pace.seq = max(in.Seq+1, 1)
	p.reply(c, &StepAccepted{Seq: in.Seq, At: m.Position(), Notoriety: uint8(m.Stat(world.Notoriety))})
}

func (p *Processor) deny(c *client, in Walk) {
	p.reply(c, &StepDenied{Seq: in.Seq, Mobile: c.Session.Mobile()})
	p.World.Place(c.Session)
}

// limitEarlySteps snaps back a client that keeps running ahead of the clock.
func (p *Processor) limitEarlySteps(c *client) {
	first, stalled := c.backlog[0].(Walk)
	if !stalled || !c.stalled || !isWalk(c.backlog[len(c.backlog)-1]) {
		return
	}
	steps := 0
	for _, in := range c.backlog {
		if isWalk(in) {
			steps++
		}
	}
	if steps > maxEarlySteps {
		c.backlog = slices.DeleteFunc(c.backlog, isWalk)
		p.deny(c, first)
		p.Answer(c.Session)
		p.resume(c)
	}
}

func isWalk(in Intent) bool {
	_, ok := in.(Walk)
	return ok
}

func (Resync) phase() session.Phase { return session.Playing }

func (Resync) apply(p *Processor, c *client) {
	p.World.Place(c.Session)
	p.reply(c, &Resynced{})
}
