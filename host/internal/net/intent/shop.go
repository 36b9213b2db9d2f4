package intent

import (
	"moongate/host/internal/session"
	"moongate/host/world"
)

// AnswerShop replies to a world.Shop.
type AnswerShop struct {
	Shop  uint16
	Picks []world.Pick
}

func (AnswerShop) phase() session.Phase { return session.Playing }

func (in AnswerShop) apply(p *Processor, c *client) { p.World.AnswerShop(c.Session, in.Shop, in.Picks) }
