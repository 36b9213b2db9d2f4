package intent

import "moongate/host/world"

// AcceptTrade sets or clears the player's mark in the window whose own side is Box.
type AcceptTrade struct {
	Box      world.Serial
	Accepted bool
}

// CancelTrade is answered with world.TradeClosed.
type CancelTrade struct{ Box world.Serial }

func (AcceptTrade) phase() phase { return playing }

func (in AcceptTrade) apply(p *Processor, c *client) {
	p.World.AcceptTrade(c.session, in.Box, in.Accepted)
}

func (CancelTrade) phase() phase { return playing }

func (in CancelTrade) apply(p *Processor, c *client) { p.World.CancelTrade(c.session, in.Box) }
