package outbound

import (
	"cmp"

	"moongate/host/geo"
	"moongate/host/internal/net/view"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

// The windows of containers whose templates name none.
const (
	backpackGump = 0x3C
	corpseGump   = 0x09
)

func (e *gameEncoder) showItem(it *world.Item) {
	switch where := it.Location(); {
	case where.Container != nil:
		e.put(new(contained(it)))
	case it.Worn():
		e.put(&wire.WornItem{
			Serial: uint32(it.Serial()), Graphic: it.Graphic(), Hue: it.Hue(),
			Layer: uint8(where.Layer), Wearer: uint32(where.Mobile.Serial()),
		})
	case it.OnGround() && it.Multi() == nil:
		p := wire.GroundItem{
			Serial: uint32(it.Serial()), Graphic: it.Graphic(), Hue: it.Hue(), Amount: capped(it.Amount()),
			X: uint16(where.At.X), Y: uint16(where.At.Y), Z: int8(where.At.Z),
			Flags: bit(it.Movable(), wire.ItemMovable) | bit(it.Is(world.Invisible), wire.ItemHidden),
		}
		body, facing, isCorpse := it.Corpse()
		if isCorpse {
			p.Amount, p.Light = body, uint8(facing)
		} else if tile := e.world.Terrain().Tile(p.Graphic); tile.Flags&geo.LightSource != 0 {
			p.Light = tile.Layer // for an item on the ground, the client does not look this up
		}
		if e.put(&p); isCorpse && world.IsPerson(body) {
			e.dressCorpse(it)
		}
	}
}

func contained(it *world.Item) wire.ContainedItem {
	where := it.Location()
	return wire.ContainedItem{
		Serial: uint32(it.Serial()), Graphic: it.Graphic(), Hue: it.Hue(), Amount: capped(it.Amount()),
		X: capped(where.At.X), Y: capped(where.At.Y), Container: uint32(where.Container.Serial()),
	}
}

func (e *gameEncoder) showContainer(n *view.ShowContainer) {
	usual := uint16(backpackGump)
	if _, _, isCorpse := n.Container.Corpse(); isCorpse {
		usual = corpseGump
	}
	e.put(&wire.OpenContainer{Serial: uint32(n.Container.Serial()), Gump: cmp.Or(n.Container.Template().Gump, usual)})
	// A second Contents would replace the first, so what does not fit goes item by item.
	listed := min(len(n.Items), wire.MaxContents)
	contents := wire.Contents{Items: make([]wire.ContainedItem, listed)}
	for i, it := range n.Items[:listed] {
		contents.Items[i] = contained(it)
	}
	e.put(&contents)
	for _, it := range n.Items[listed:] {
		e.showItem(it)
	}
}

// endDrag needs no packet for success: the item's new place follows.
func (e *gameEncoder) endDrag(refusal world.Refusal) {
	if refusal == world.Allowed {
		return
	}
	packet, text := wire.DragRefused{Reason: wire.DragSilent}, e.world.Rules().Text(refusal.Phrase())
	// The client has words of its own for some, in its own language. They serve until the shard has others.
	if text == refusal.Phrase().Error() {
		switch refusal {
		case world.CannotLift:
			packet.Reason = wire.DragCannotLift
		case world.TooFar:
			packet.Reason = wire.DragTooFar
		case world.OutOfSight:
			packet.Reason = wire.DragOutOfSight
		case world.AlreadyHolding:
			packet.Reason = wire.DragAlreadyHolding
		case world.NotYours:
			packet.Reason = wire.DragNotYours
		}
	}
	if e.put(&packet); packet.Reason == wire.DragSilent {
		e.tell(text, 0)
	}
}
