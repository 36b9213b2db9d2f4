package outbound

import (
	"moongate/host/internal/net/view"
	"moongate/host/service/window"
	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

func (e *encoder) trade(n world.Notice) (wire.Notice, offset) {
	switch n := n.(type) {
	case *view.ShowTrade:
		partner := n.Other.Holder()
		items, name := vector(e, n.Items, e.item), e.text(partner.Name())
		wire.TradeStart(e.b)
		wire.TradeAddBox(e.b, uint32(n.Own.Serial()))
		wire.TradeAddOtherBox(e.b, uint32(n.Other.Serial()))
		wire.TradeAddPartner(e.b, uint32(partner.Serial()))
		wire.TradeAddName(e.b, name)
		wire.TradeAddItems(e.b, items)
		return wire.NoticeTrade, wire.TradeEnd(e.b)
	case *window.TradeMarks:
		return wire.NoticeTradeMarks, (&wire.TradeMarksT{Box: uint32(n.Box), Own: n.Own, Other: n.Other}).Pack(e.b)
	case *window.TradeClosed:
		return wire.NoticeTradeClosed, (&wire.TradeClosedT{Box: uint32(n.Box)}).Pack(e.b)
	}
	return wire.NoticeNONE, 0
}
