package outbound

import (
	"slices"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
	"moongate/host/internal/net/view"
	"moongate/host/service/window"
	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

func (e *encoder) showMulti(n *view.ShowMulti) (wire.Notice, offset) {
	switch {
	case n.Now.Footprint == nil:
		return e.game(&view.Hide{Serial: n.Was.Serial})
	case n.Sail != nil:
		return wire.NoticeSailed, e.sailed(n)
	case n.Was != n.Now || !n.Known():
		return wire.NoticeMulti, e.multi(&n.Now)
	}
	return wire.NoticeNONE, 0
}

func (e *encoder) multi(m *view.Multi) offset {
	b, c := e.b, &e.chunk
	c.kinds = c.kinds[:0]
	wire.MultiStartPartsVector(b, len(m.Footprint.Parts))
	for _, p := range slices.Backward(m.Footprint.Parts) {
		if scenery, ok := e.world.Terrain().(scenery); ok && p.Color == 0 {
			p.Color = uint32(scenery.Color(p.Graphic))
		}
		kind := c.index(tileKind{graphic: p.Graphic, name: p.Name, color: terrain.Color(p.Color), flags: p.Flags, height: p.Height})
		wire.CreateMultiPart(b, kind, int16(p.X), int16(p.Y), int16(p.Z))
	}
	parts := b.EndVector(len(m.Footprint.Parts))
	kinds := vector(e, c.kinds, e.tileKind)
	wire.MultiStart(b)
	wire.MultiAddSerial(b, uint32(m.Serial))
	wire.MultiAddKinds(b, kinds)
	wire.MultiAddParts(b, parts)
	wire.MultiAddAt(b, e.point(m.At))
	wire.MultiAddHue(b, m.Hue)
	return wire.MultiEnd(b)
}

func (e *encoder) sailed(n *view.ShowMulti) offset {
	b := e.b
	wire.SailedStartRidersVector(b, len(n.Riders))
	for _, r := range slices.Backward(n.Riders) {
		at, facing := r.Position(), geo.North
		if m, ok := r.(*world.Mobile); ok {
			facing = m.Facing()
		}
		wire.CreateStep(b, uint32(r.Serial()), uint16(at.X), uint16(at.Y), int8(at.Z), wire.Direction(facing), false)
	}
	riders := b.EndVector(len(n.Riders))
	wire.SailedStart(b)
	wire.SailedAddSerial(b, uint32(n.Now.Serial))
	wire.SailedAddRiders(b, riders)
	wire.SailedAddAt(b, e.point(n.Now.At))
	wire.SailedAddMilliseconds(b, uint16(n.Sail.Time.Milliseconds()))
	return wire.SailedEnd(b)
}

func (e *encoder) cursor(n *window.Cursor) offset {
	var preview offset
	if f := n.Preview.Footprint; f != nil {
		preview = e.multi(&view.Multi{Footprint: f})
	}
	wire.CursorStart(e.b)
	wire.CursorAddId(e.b, n.ID)
	wire.CursorAddPreview(e.b, preview)
	wire.CursorAddGround(e.b, n.Ground)
	wire.CursorAddIntent(e.b, wire.CursorIntent(n.Intent))
	return wire.CursorEnd(e.b)
}
