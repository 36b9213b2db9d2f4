package world

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"moongate/host/geo"
)

// Serials from firstPartSerial to lastPartSerial belong to no entity. A protocol may show a design's parts under them.
const (
	firstPartSerial Serial = 0x7E000000
	lastPartSerial  Serial = 0x7EFFFFFF
)

// IsPart reports whether s names a part of a multi, as a client was shown it.
func (s Serial) IsPart() bool { return s >= firstPartSerial && s <= lastPartSerial }

// An item's flags keep how many quarter turns its footprint has made from north.
const (
	quartersShift          = 14
	quartersMask  ItemFlag = 3 << quartersShift
)

var errMultiHeld = errors.New("a multi can only be on the ground")

// Multi is an item with a footprint, while it is on the map.
type Multi struct {
	item      *Item
	footprint *geo.Footprint // nil while it is off the map
	firstPart Serial
	partCount int

	// absent has the offline characters who may be aboard. It is filled at the first move, since most multis never make one.
	absent      []*Mobile
	absentKnown bool
}

// Multi returns the item as a multi, or nil if it has no footprint on the map.
func (it *Item) Multi() *Multi {
	if x := it.extra; x != nil && x.multi != nil && x.multi.item == it && x.multi.footprint != nil {
		return x.multi
	}
	return nil
}

// Item is the item whose footprint this is.
func (m *Multi) Item() *Item { return m.item }

// Footprint is its parts, as it faces now.
func (m *Multi) Footprint() *geo.Footprint { return m.footprint }

// Facing is north until it has been turned.
func (m *Multi) Facing() geo.Direction { return geo.Direction(2 * m.item.quarters()) }

// Bounds is the smallest rectangle around it.
func (m *Multi) Bounds() geo.Rect { return m.footprint.Around(m.item.at.point()) }

// Holds reports whether p is in it or on it.
func (m *Multi) Holds(p geo.Point) bool { return m.footprint.Holds(m.item.at.point(), p) }

// FirstPart begins a run of serials, one for each part of a design.
func (m *Multi) FirstPart() Serial { return m.firstPart }

func (it *Item) quarters() int { return int(it.flags & quartersMask >> quartersShift) }

// Multis finds, places and moves a world's multis. Each is filed in every sector that its bounds touch.
type Multis struct {
	world     *World
	count     int
	usedParts Serial
}

// Multis keeps this world's multis.
func (w *World) Multis() *Multis { return &w.multis }

// Count is how many are on the map.
func (ms *Multis) Count() int { return ms.count }

// At returns the multi that p is in or on, or nil.
func (ms *Multis) At(p geo.Point) *Multi {
	if plane, i := ms.world.grid.locate(p.Map, p.X, p.Y); plane != nil && plane.littered[i] {
		for _, m := range plane.sectors[i].multis {
			if m.Holds(p) {
				return m
			}
		}
	}
	return nil
}

// In yields the multis whose bounds overlap r. It only reads, so the sender's workers may share it.
func (ms *Multis) In(r geo.Rect) iter.Seq[*Multi] {
	return func(yield func(*Multi) bool) {
		g := &ms.world.grid
		for s := range g.sectorsIn(r) {
			for _, m := range s.multis {
				shared := m.Bounds().Intersect(r)
				// Of the sectors that list it, the one with the overlap's first tile speaks for it.
				plane, i := g.locate(r.Map, max(shared.MinX, 0), max(shared.MinY, 0))
				if !shared.Empty() && plane != nil && plane.sectors[i] == s && !yield(m) {
					return
				}
			}
		}
	}
}

// Footprint returns that of an item template, as it is when it faces north, east, south or west.
func (ms *Multis) Footprint(template string, facing geo.Direction) (*geo.Footprint, error) {
	k, err := ms.world.itemKind(template)
	if err != nil {
		return nil, err
	}
	t := k.template
	switch all := ms.world.terrain.Footprints(t.ID); {
	case t.Multi == nil:
		return nil, fmt.Errorf(`%q is not a multi: its template has no "multi" field`, t.ID)
	case len(all) == 0:
		return nil, fmt.Errorf("%q needs multi 0x%X of an Ultima Online client's files, which this shard does not have", t.ID, t.Multi.Client)
	case facing.Diagonal():
		return nil, fmt.Errorf("a multi faces north, east, south or west, not %s", facing)
	case int(facing/2) >= len(all):
		return nil, fmt.Errorf(`%q only faces north: its "multi" field does not say "turns": true`, t.ID)
	default:
		return all[facing/2], nil
	}
}

// file lays down the footprint of an item that has come onto the map.
func (ms *Multis) file(it *Item) {
	all := ms.world.terrain.Footprints(it.kind.template.ID)
	if len(all) == 0 {
		return
	}
	m := it.more().multi
	if m == nil || m.item != it {
		m = &Multi{item: it}
		it.extra.multi = m
	}
	m.footprint = all[it.quarters()%len(all)]
	if n := len(m.footprint.Parts); n > m.partCount && m.footprint.Client == geo.NoClientMulti {
		// After sixteen million parts the serials come round. Two multis would then have to be in one view to clash.
		if ms.usedParts+Serial(n) > lastPartSerial-firstPartSerial {
			ms.usedParts = 0
		}
		m.firstPart, m.partCount = firstPartSerial+ms.usedParts, n
		ms.usedParts += Serial(n)
	}
	ms.count++
	ms.eachSector(m, func(s *sector) { s.multis = append(s.multis, m) })
	ms.world.regions.follow(it)
}

func (ms *Multis) unfile(m *Multi) {
	ms.eachSector(m, func(s *sector) { s.multis = without(s.multis, m) })
	m.footprint = nil
	ms.count--
	ms.world.regions.follow(m.item)
}

func (ms *Multis) eachSector(m *Multi, visit func(*sector)) {
	g, b := &ms.world.grid, m.Bounds()
	for y := max(b.MinY, 0) &^ (sectorSize - 1); y <= b.MaxY; y += sectorSize {
		for x := max(b.MinX, 0) &^ (sectorSize - 1); x <= b.MaxX; x += sectorSize {
			if plane, _ := g.locate(b.Map, x, y); plane != nil {
				visit(g.itemSector(spotOf(geo.Point{X: x, Y: y, Map: b.Map})))
			}
		}
	}
}

// refile follows a change of terrain, after which any item may have another footprint.
func (ms *Multis) refile() {
	var found []*Item
	for _, plane := range ms.world.grid.planes {
		for _, s := range plane.sectors {
			if s != nil {
				found = append(found, s.items...)
			}
		}
	}
	for _, it := range slices.DeleteFunc(found, func(it *Item) bool { return it.kind.template.Multi == nil && it.Multi() == nil }) {
		if m := it.Multi(); m != nil {
			ms.unfile(m)
			m.absentKnown = false
		}
		ms.file(it)
	}
}

// appendMultis adds the pieces that multis have on a tile.
func (s *sector) appendMultis(dst []geo.Piece, x, y int) []geo.Piece {
	for _, m := range s.multis {
		if at := m.item.at; !m.item.Is(Invisible) {
			dst = m.footprint.AppendPieces(dst, x-int(at.x), y-int(at.y), int(at.z))
		}
	}
	return dst
}
