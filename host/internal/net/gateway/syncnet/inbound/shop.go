package inbound

import (
	flatbuffers "github.com/google/flatbuffers/go"

	"moongate/host/internal/net/intent"
	"moongate/host/service/window"
	wire "moongate/host/wire/syncnet"
)

//moongate:packet wire.RequestAnswerShop
func (d *decoder) answerShop(body flatbuffers.Table) intent.Intent {
	m := as[wire.AnswerShop](body)
	if m.PicksLength() > window.MaxWares {
		d.fail("it picks more wares than a shop has")
		return nil
	}
	in := intent.AnswerShop{Shop: m.Shop()}
	var pick wire.ShopPick
	for i := range m.PicksLength() {
		m.Picks(&pick, i)
		in.Picks = append(in.Picks, window.Pick{Ware: int(pick.Ware()), Amount: int(pick.Amount())})
	}
	return in
}
