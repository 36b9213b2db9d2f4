package view

import (
	"cmp"
	"slices"

	"moongate/host/geo"
)

// A block is 4 by 4 tiles: in a dense crowd it holds several walkers, and few blocks straddle the edge of a view.
const blockShift = 2

// cellChanges is the tracks filed under one cell.
type cellChanges struct {
	entries []entry
	groups  []group // they cover entries, in order

	bystanders *bystanders // empty or nil unless it is busy
}

// group is neighbouring entries whose steps are encoded side by side, so that a viewer
// takes or skips them together instead of weighing each.
type group struct {
	bounds   geo.Rect // of where they began and ended
	from, to int32    // in cellChanges.entries
	steps    int32    // 0 for those that left the cell
	plain    bool
}

// irregular is the block of an entry that is more than steps in plain sight.
const irregular = -1

func blockOf(p geo.Point) int32 { return int32(p.Y>>blockShift<<16 | p.X>>blockShift) }

// arrange sorts the entries by block, and makes a group of each block.
func (n *cellChanges) arrange(tracks []track) {
	slices.SortFunc(n.entries, func(a, b entry) int { return cmp.Or(cmp.Compare(a.block, b.block), cmp.Compare(a.track, b.track)) })
	for i := range n.entries {
		e := &n.entries[i]
		if i == 0 || e.block != n.entries[i-1].block {
			n.groups = append(n.groups, group{bounds: geo.Around(e.to, 0), from: int32(i), plain: e.block != irregular})
		}
		g := &n.groups[len(n.groups)-1]
		if g.to = int32(i + 1); e.ended {
			g.steps += tracks[e.track].stepCount
		}
		b := &g.bounds
		b.MinX, b.MaxX = min(b.MinX, e.from.X, e.to.X), max(b.MaxX, e.from.X, e.to.X)
		b.MinY, b.MaxY = min(b.MinY, e.from.Y, e.to.Y), max(b.MaxY, e.from.Y, e.to.Y)
	}
}

func encloses(outer, inner *geo.Rect) bool {
	return outer.Map == inner.Map && outer.MinX <= inner.MinX && inner.MaxX <= outer.MaxX && outer.MinY <= inner.MinY && inner.MaxY <= outer.MaxY
}

func overlaps(a, b *geo.Rect) bool {
	return a.Map == b.Map && a.MinX <= b.MaxX && b.MinX <= a.MaxX && a.MinY <= b.MaxY && b.MinY <= a.MaxY
}
