package world

import (
	"iter"

	"moongate/host/geo"
)

// Obstruction is why a multi cannot be somewhere.
type Obstruction struct {
	Reason geo.Misfit
	At     geo.Point // the first tile at fault
	By     Entity    // nil if it is the map
}

// Fits returns nil if a multi of that template has room with its centre at p, and with no other multi within margin tiles of its bounds.
func (ms *Multis) Fits(template string, p geo.Point, facing geo.Direction, margin int) (*Obstruction, error) {
	f, err := ms.Footprint(template, facing)
	if err != nil {
		return nil, err
	}
	if o := ms.obstruction(f, p, ms.world.content.Item(template).Multi.Floats, nil); o != nil || margin == 0 {
		return o, nil
	}
	for other := range ms.In(f.Around(p).Grow(margin)) {
		return &Obstruction{geo.HitsMulti, other.item.Position(), other.item}, nil
	}
	return nil, nil
}

// obstruction tests the tiles that a footprint would take up. One that is moving is not asked about those that it has already.
func (ms *Multis) obstruction(f *geo.Footprint, centre geo.Point, floats bool, moving *Multi) *Obstruction {
	w, bounds := ms.world, f.Around(centre)
	isNew := func(p geo.Point) bool { return f.Holds(centre, p) && (moving == nil || !moving.Holds(p)) }
	var others []*Multi
	for other := range ms.In(bounds) {
		if z := int(other.item.at.z) - centre.Z; other != moving && z+other.footprint.Low < f.High && z+other.footprint.High > f.Low {
			others = append(others, other)
		}
	}
	if w.CheckPoint(centre) != nil {
		return &Obstruction{Reason: geo.OffMap, At: centre}
	}
	for p := range tilesOf(bounds, centre.Z) {
		if !isNew(p) {
			continue
		}
		low, _ := f.Covers(p.X-centre.X, p.Y-centre.Y)
		if low < geo.Headroom {
			low = min(low, 0) // nothing may be left under a raised floor
		}
		if reason := w.terrain.Site(p, centre.Z+low, centre.Z+f.High, floats); reason != "" {
			return &Obstruction{Reason: reason, At: p}
		}
		for _, other := range others {
			if _, covered := other.footprint.Covers(p.X-int(other.item.at.x), p.Y-int(other.item.at.y)); covered {
				return &Obstruction{geo.HitsMulti, p, other.item}
			}
		}
	}
	for it := range w.ItemsIn(bounds) {
		if it.Multi() == nil && !it.Is(Invisible) && isNew(it.Position()) {
			return &Obstruction{geo.HitsItem, it.Position(), it}
		}
	}
	for m := range w.MobilesIn(bounds) {
		if !m.Is(Hidden|Concealed) && isNew(m.Position()) { // a refusal would give the unseen away
			return &Obstruction{geo.HitsMobile, m.Position(), m}
		}
	}
	return nil
}

func tilesOf(r geo.Rect, z int) iter.Seq[geo.Point] {
	return func(yield func(geo.Point) bool) {
		for y := r.MinY; y <= r.MaxY; y++ {
			for x := r.MinX; x <= r.MaxX; x++ {
				if !yield(geo.Point{X: x, Y: y, Z: z, Map: r.Map}) {
					return
				}
			}
		}
	}
}

// Spawn makes a multi that faces some way from the first, whether or not it fits. It returns nil and no error if the create hook refuses.
func (ms *Multis) Spawn(template string, p geo.Point, facing geo.Direction) (*Item, error) {
	if _, err := ms.Footprint(template, facing); err != nil {
		return nil, err
	}
	return ms.world.spawnItem(template, Ground(p), 1, func(it *Item) { it.flags |= ItemFlag(facing/2) << quartersShift })
}
