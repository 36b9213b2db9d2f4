package intent

import "moongate/host/world"

// AnswerShop replies to a world.Shop.
type AnswerShop struct {
	Shop  uint16
	Picks []world.Pick
}

func (AnswerShop) phase() phase { return playing }

func (in AnswerShop) apply(p *Processor, c *client) { p.World.AnswerShop(c.session, in.Shop, in.Picks) }
