package outbound

import (
	"moongate/host/internal/net/view"
	"moongate/host/pack"
	"moongate/host/service/window"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

// showTrade hangs both boxes on the viewer. A client drops what a mobile wears whenever it is shown that mobile,
// and only the viewer's own ShowMobile is private, so that the boxes can follow it.
func (e *gameEncoder) showTrade(n *view.ShowTrade) {
	for _, box := range []*world.Item{n.Own, n.Other} {
		e.put(&wire.WornItem{
			Serial: uint32(box.Serial()), Graphic: box.Graphic(), Layer: uint8(pack.LayerTrade), Wearer: uint32(n.Own.Holder().Serial()),
		})
	}
	if partner := n.Other.Holder(); !n.Again {
		e.put(&wire.Trade{
			Action: wire.TradeOpen, Box: uint32(partner.Serial()), Name: partner.Name(),
			Own: uint32(n.Own.Serial()), Other: uint32(n.Other.Serial()),
		})
	}
	for _, it := range n.Items {
		e.showItem(it)
	}
}

func (e *gameEncoder) markTrade(n *window.TradeMarks) {
	e.put(&wire.Trade{Action: wire.TradeMarks, Box: uint32(n.Box), Own: uint32(bit(n.Own, 1)), Other: uint32(bit(n.Other, 1))})
}

func (e *gameEncoder) closeTrade(n *window.TradeClosed) {
	e.put(&wire.Trade{Action: wire.TradeClose, Box: uint32(n.Box)})
	e.put(&wire.Remove{Serial: uint32(n.OtherBox)})
}
