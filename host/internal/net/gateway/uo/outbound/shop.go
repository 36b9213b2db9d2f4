package outbound

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"moongate/host/service/phrase"
	"moongate/host/service/window"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

const stockBoxGraphic = 0x0E75

func (e *gameEncoder) shop(n *window.Shop) {
	if n.Selling {
		e.sellList(n)
		return
	}
	vendor := uint32(n.Vendor)
	contents, prices := wire.Contents{}, wire.Prices{Box: wire.StockBox}
	for i, ware := range n.Wares {
		contents.Items = append(contents.Items, wire.ContainedItem{
			Serial: wire.WareSerial(n.ID, uint8(i)), Graphic: ware.Graphic, Hue: ware.Hue, Amount: capped(ware.Amount),
			X: uint16(i + 1), Y: 1, Container: wire.StockBox,
		})
		prices.Entries = append(prices.Entries, wire.Price{Price: uint32(ware.Price), Name: wareName(ware.Name)})
	}
	// Clients pair prices with items from the last, or by rising X. This order suits both.
	slices.Reverse(contents.Items)
	e.put(&wire.WornItem{Serial: wire.StockBox, Graphic: stockBoxGraphic, Layer: wire.StockLayer, Wearer: vendor})
	e.put(&wire.WornItem{Serial: wire.ResaleBox, Graphic: stockBoxGraphic, Layer: wire.ResaleLayer, Wearer: vendor})
	e.put(&contents)
	e.wareTooltips(n) // before the prices, where ClassicUO prefers a tooltip's name, even an earlier shop's
	e.put(&prices)
	e.put(&wire.OpenContainer{Serial: vendor, Gump: wire.ShopGump})
}

func (e *gameEncoder) sellList(n *window.Shop) {
	list := wire.SellList{Vendor: uint32(n.Vendor)}
	for i, ware := range n.Wares {
		name := wareName(ware.Name)
		if ware.Price > math.MaxUint16 {
			name = wareName(e.world.Rules().Text(phrase.PriceEach.With(name, ware.Price)))
		}
		list.Items = append(list.Items, wire.Wanted{
			Serial: wire.WareSerial(n.ID, uint8(i)), Graphic: ware.Graphic, Hue: ware.Hue,
			Amount: capped(ware.Amount), Price: capped(ware.Price), Name: name,
		})
	}
	e.wareTooltips(n)
	e.put(&list)
}

// wareTooltips come unasked, since wares are not in the world. Until it has one, ClassicUO asks in every frame.
func (e *gameEncoder) wareTooltips(n *window.Shop) {
	for i, ware := range n.Wares {
		e.tooltip(&window.Tooltip{Serial: world.Serial(wire.WareSerial(n.ID, uint8(i))), Lines: []string{ware.Name}})
	}
}

// wareName keeps a name from being read as a cliloc's number.
func wareName(name string) string {
	if _, err := strconv.Atoi(strings.TrimSpace(name)); err == nil {
		return `"` + name + `"`
	}
	return name
}
