package intent

import (
	"moongate/host/internal/session"
	"moongate/host/service/window"
)

// AnswerShop replies to a window.Shop.
type AnswerShop struct {
	Shop  uint16
	Picks []window.Pick
}

func (AnswerShop) phase() session.Phase { return session.Playing }

func (in AnswerShop) apply(p *Processor, c *client) {
	p.Windows.AnswerShop(c.Session, in.Shop, in.Picks)
}
