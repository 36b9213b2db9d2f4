package bot

import (
	"errors"
	"fmt"
	"slices"

	"moongate/host/internal/net/intent"
	"moongate/host/service/window"
	"moongate/host/wire/syncnet"
	"moongate/host/wire/uo"
	"moongate/host/world"
)

// dealt is the answer to a shop, with what UO's packets need besides.
type dealt struct {
	intent.AnswerShop
	shop *window.Shop
}

// Deal buys or sells an amount of the first ware with that name, in the open shop.
func (b *Bot) Deal(name string, amount int) error {
	if b.Shop == nil {
		return errors.New("no shop is open")
	}
	i := slices.IndexFunc(b.Shop.Wares, func(w window.Ware) bool { return w.Name == name })
	if i < 0 {
		return fmt.Errorf("there is no %q in %+v", name, b.Shop.Wares)
	}
	return b.ReplyShop(b.Shop, window.Pick{Ware: i, Amount: amount})
}

// ReplyShop sends any picks for any shop, offered or not.
func (b *Bot) ReplyShop(shop *window.Shop, picks ...window.Pick) error {
	if b.Shop == shop {
		b.Shop = nil
	}
	return b.do(dealt{intent.AnswerShop{Shop: shop.ID, Picks: picks}, shop})
}

func (in dealt) sync() *syncnet.AnswerShopT {
	answer := &syncnet.AnswerShopT{Shop: in.Shop}
	for _, p := range in.Picks {
		answer.Picks = append(answer.Picks, &syncnet.ShopPickT{Ware: uint16(p.Ware), Amount: uint16(p.Amount)})
	}
	return answer
}

func (in dealt) uo() uo.Packet {
	var items []uo.Purchase
	for _, p := range in.Picks {
		items = append(items, uo.Purchase{Serial: uo.WareSerial(in.Shop, uint8(p.Ware)), Amount: uint16(p.Amount)})
	}
	if in.shop.Selling {
		return &uo.Sell{Vendor: uint32(in.shop.Vendor), Items: items}
	}
	return &uo.Buy{Vendor: uint32(in.shop.Vendor), Items: items}
}

func syncShop(n *syncnet.ShopT) *window.Shop {
	shop := &window.Shop{ID: n.Id, Vendor: world.Serial(n.Vendor), Selling: n.Selling, Currency: n.Currency}
	for _, w := range n.Wares {
		shop.Wares = append(shop.Wares, window.Ware{
			Name: w.Name, Template: w.Template, Graphic: w.Graphic, Hue: w.Hue, Price: int(w.Price), Amount: int(w.Amount),
		})
	}
	return shop
}

// stockBox is what a UO client is sent before the window for buying opens.
type stockBox struct {
	items  []uo.ContainedItem
	prices []uo.Price
}

// receiveShop reports whether the packet was only for a shop's window.
func (d *uoDriver) receiveShop(v *View, frame []byte) (handled bool, err error) {
	switch frame[0] {
	case 0x3C:
		err = on(d, frame, func(p *uo.Contents) {
			if handled = len(p.Items) > 0 && p.Items[0].Container == uo.StockBox; handled {
				d.stock.items = p.Items
			}
		})
		return handled, err
	case 0x74:
		return true, on(d, frame, func(p *uo.Prices) { d.stock.prices = p.Entries })
	case 0x24:
		var p uo.OpenContainer
		if d.codec.Decode(frame, &p) != nil || p.Gump != uo.ShopGump {
			return false, nil
		}
		return true, d.stock.open(v, world.Serial(p.Serial))
	case 0x9E:
		return true, on(d, frame, func(p *uo.SellList) {
			v.Shop = &window.Shop{Vendor: world.Serial(p.Vendor), Selling: true}
			for _, it := range p.Items {
				addWare(v.Shop, it.Serial, window.Ware{Name: it.Name, Graphic: it.Graphic, Hue: it.Hue, Price: int(it.Price), Amount: int(it.Amount)})
			}
		})
	case 0x3B:
		return true, on(d, frame, func(p *uo.Buy) {
			if v.Shop != nil && v.Shop.Vendor == world.Serial(p.Vendor) {
				v.Shop = nil
			}
		})
	}
	return false, nil
}

// open pairs prices with items from the last, as ClassicUO does, and refuses what it would crash on.
func (box stockBox) open(v *View, vendor world.Serial) error {
	for _, serial := range []world.Serial{uo.StockBox, uo.ResaleBox} {
		if it := v.Items[serial]; it == nil || it.Wearer != vendor {
			return fmt.Errorf("the shard opened the shop of %s, which does not wear both stock boxes", vendor)
		}
	}
	if len(box.prices) != len(box.items) {
		return fmt.Errorf("the shard sent %d prices for %d wares", len(box.prices), len(box.items))
	}
	v.Shop = &window.Shop{Vendor: vendor}
	for i, price := range box.prices {
		it := box.items[len(box.items)-1-i]
		addWare(v.Shop, it.Serial, window.Ware{Name: price.Name, Graphic: it.Graphic, Hue: it.Hue, Price: int(price.Price), Amount: int(it.Amount)})
	}
	return nil
}

// addWare puts a ware in the row that its serial names, so that a reply carries the serial that was shown.
func addWare(shop *window.Shop, serial uint32, ware window.Ware) {
	id, row, _ := uo.WareOf(serial)
	for len(shop.Wares) <= int(row) {
		shop.Wares = append(shop.Wares, window.Ware{})
	}
	shop.ID, shop.Wares[row] = id, ware
}
