package inbound

import (
	"moongate/host/internal/net/intent"
	"moongate/host/service/window"
	wire "moongate/host/wire/uo"
)

//moongate:packet 0x3B
func (g *game) buy() {
	if p := new(wire.Buy); g.read(p) {
		g.sink(answerShop(p.Items))
	}
}

//moongate:packet 0x9F
func (g *game) sell() {
	if p := new(wire.Sell); g.read(p) {
		g.sink(answerShop(p.Items))
	}
}

// answerShop learns the list from its wares' serials. Unless they agree on one, the reply is a cancel.
func answerShop(items []wire.Purchase) intent.AnswerShop {
	var in intent.AnswerShop
	for i, it := range items {
		shop, row, ok := wire.WareOf(it.Serial)
		if !ok || i > 0 && shop != in.Shop || i == window.MaxWares {
			return intent.AnswerShop{Shop: window.WhicheverShop}
		}
		in.Shop, in.Picks = shop, append(in.Picks, window.Pick{Ware: int(row), Amount: int(it.Amount)})
	}
	return in
}
