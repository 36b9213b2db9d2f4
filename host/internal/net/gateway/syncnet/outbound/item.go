package outbound

import (
	"cmp"

	"moongate/host/geo"
	"moongate/host/internal/net/view"
	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

func (e *encoder) item(it *world.Item) offset {
	b, name, template := e.b, e.text(it.Name()), e.text(it.Template().ID)
	at, tile := it.Location(), e.world.Terrain().Tile(it.Graphic())
	place, parent := placeOf(at)
	wire.ItemStart(b)
	wire.ItemAddSerial(b, uint32(it.Serial()))
	wire.ItemAddName(b, name)
	wire.ItemAddTemplate(b, template)
	wire.ItemAddParent(b, uint32(parent))
	wire.ItemAddTileFlags(b, uint32(tile.Flags))
	if scenery, ok := e.world.Terrain().(scenery); ok {
		wire.ItemAddColor(b, uint32(scenery.Color(it.Graphic())))
	}
	wire.ItemAddAt(b, e.point(at.At))
	wire.ItemAddGraphic(b, it.Graphic())
	wire.ItemAddHue(b, it.Hue())
	wire.ItemAddAmount(b, uint16(it.Amount()))
	wire.ItemAddFlags(b, flagIf(it.Movable(), wire.ItemFlagsMovable)|
		flagIf(e.world.IsContainer(it), wire.ItemFlagsContainer)|
		flagIf(it.Template().Stackable, wire.ItemFlagsStackable)|
		flagIf(tile.Flags&geo.Physical != 0 && world.IsLight(e.world.Terrain(), it), wire.ItemFlagsLight)|
		flagIf(it.Is(world.Invisible), wire.ItemFlagsInvisible))
	wire.ItemAddPlace(b, place)
	wire.ItemAddLayer(b, uint8(cmp.Or(at.Layer, e.world.LayerOf(it))))
	wire.ItemAddHeight(b, tile.Height)
	if body, facing, ok := it.Corpse(); ok {
		wire.ItemAddCorpseBody(b, body)
		wire.ItemAddCorpseFacing(b, wire.Direction(facing))
	}
	return wire.ItemEnd(b)
}

func placeOf(at world.Location) (wire.Place, world.Serial) {
	switch {
	case at.Container != nil:
		return wire.PlaceInside, at.Container.Serial()
	case at.Mobile == nil:
		return wire.PlaceGround, 0
	case at.Layer != 0:
		return wire.PlaceWorn, at.Mobile.Serial()
	}
	return wire.PlaceHeld, at.Mobile.Serial()
}

func (e *encoder) container(n *view.ShowContainer) offset {
	items, name := vector(e, n.Items, e.item), e.text(n.Container.Name())
	wire.ContainerStart(e.b)
	wire.ContainerAddSerial(e.b, uint32(n.Container.Serial()))
	wire.ContainerAddName(e.b, name)
	wire.ContainerAddItems(e.b, items)
	return wire.ContainerEnd(e.b)
}

func (e *encoder) dragEnded(n *world.DragEnded) offset {
	text := e.text(e.world.Rules().Text(n.Refusal.Phrase()))
	wire.DragEndedStart(e.b)
	wire.DragEndedAddSerial(e.b, uint32(n.Item))
	wire.DragEndedAddText(e.b, text)
	refusal := wire.Refusal(n.Refusal)
	if n.Refusal == world.TooHeavy { // the text tells it apart
		refusal = wire.RefusalNoRoom
	}
	wire.DragEndedAddRefusal(e.b, refusal)
	return wire.DragEndedEnd(e.b)
}
