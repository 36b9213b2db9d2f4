package intent

import (
	"moongate/host/internal/session"
	"moongate/host/world"
)

// AcceptTrade sets or clears the player's mark in the window whose own side is Box.
type AcceptTrade struct {
	Box      world.Serial
	Accepted bool
}

// CancelTrade is answered with window.TradeClosed.
type CancelTrade struct{ Box world.Serial }

func (AcceptTrade) phase() session.Phase { return session.Playing }

func (in AcceptTrade) apply(p *Processor, c *client) {
	p.Windows.AcceptTrade(c.Session, in.Box, in.Accepted)
}

func (CancelTrade) phase() session.Phase { return session.Playing }

func (in CancelTrade) apply(p *Processor, c *client) { p.Windows.CancelTrade(c.Session, in.Box) }
