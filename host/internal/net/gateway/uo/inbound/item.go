package inbound

import (
	"moongate/host/internal/net/intent"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

//moongate:packet 0x09
func (g *game) look() {
	if p := new(wire.Look); g.read(p) {
		g.looked = p.Serial
		g.sink(intent.Look{Serial: world.Serial(p.Serial)})
	}
}

//moongate:packet 0x06
func (g *game) use() {
	switch p := new(wire.Use); {
	case !g.read(p):
	case p.Serial&wire.PaperdollBit != 0:
		g.sink(intent.AskPaperdoll{Serial: world.Serial(p.Serial &^ wire.PaperdollBit)})
	default:
		g.sink(intent.Use{Serial: world.Serial(p.Serial)})
	}
}

//moongate:packet 0x07
func (g *game) lift() {
	if p := new(wire.Lift); g.read(p) {
		g.sink(intent.Lift{Serial: world.Serial(p.Serial), Amount: int(p.Amount)})
	}
}

//moongate:packet 0x08
func (g *game) drop() {
	p := new(wire.Drop)
	if !g.read(p) {
		return
	}
	drop := intent.Drop{Serial: world.Serial(p.Serial), Onto: world.Serial(p.Onto), X: int(p.X), Y: int(p.Y)}
	if p.Onto == wire.Nobody || drop.Onto.IsPart() {
		drop.Onto = 0
	} else if p.X == wire.NoPosition || p.Y == wire.NoPosition {
		drop.X, drop.Y = -1, -1
	}
	g.sink(drop)
}

// equip ignores the client's layer: the world knows where the item belongs.
//
//moongate:packet 0x13
func (g *game) equip() {
	if p := new(wire.Equip); g.read(p) {
		g.sink(intent.Equip{Serial: world.Serial(p.Serial), Wearer: world.Serial(p.Wearer)})
	}
}
