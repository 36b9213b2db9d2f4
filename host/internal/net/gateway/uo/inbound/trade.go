package inbound

import (
	"moongate/host/internal/net/intent"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

//moongate:packet 0x6F
func (g *game) trade() {
	switch p := new(wire.TradeReply); {
	case !g.read(p):
	case p.Action == wire.TradeClose:
		g.sink(intent.CancelTrade{Box: world.Serial(p.Box)})
	case p.Action == wire.TradeMarks:
		g.sink(intent.AcceptTrade{Box: world.Serial(p.Box), Accepted: p.Accepted != 0})
	default:
		g.passOn(g.frame)
	}
}
