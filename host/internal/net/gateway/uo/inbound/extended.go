package inbound

import (
	wire "moongate/host/wire/uo"
)

// extended picks among the packets that share one id, and passes on those that it does not know.
//
//moongate:packet 0xBF
func (g *game) extended() {
	switch wire.Subcommand(g.frame) {
	case wire.SubAskMenu:
		g.askMenu()
	case wire.SubPickMenu:
		g.pickMenu()
	case wire.SubCast:
		g.cast()
	default:
		g.passOn(g.frame)
	}
}
