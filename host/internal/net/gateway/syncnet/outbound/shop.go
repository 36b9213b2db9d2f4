package outbound

import (
	"moongate/host/service/window"
	wire "moongate/host/wire/syncnet"
)

func shopOf(n *window.Shop) *wire.ShopT {
	out := &wire.ShopT{Id: n.ID, Vendor: uint32(n.Vendor), Selling: n.Selling, Currency: valid(n.Currency)}
	for _, ware := range n.Wares {
		out.Wares = append(out.Wares, &wire.WareT{
			Name: valid(ware.Name), Template: ware.Template, Graphic: ware.Graphic, Hue: ware.Hue,
			Price: uint32(ware.Price), Amount: uint16(ware.Amount),
		})
	}
	return out
}
