package world

import (
	"cmp"
	"slices"

	"moongate/host/geo"
	"moongate/host/pack"
)

// RegionEnter is emitted when a player has come into a region, once the move is committed.
type RegionEnter struct {
	Player *Mobile
	Region *pack.Region
}

// RegionExit is emitted when a player has left a region, once the move is committed.
type RegionExit struct {
	Player *Mobile
	Region *pack.Region
}

// RegionsAt appends to an empty dst the regions at p, the deciding one first.
// Whoever is in a region is in its ancestors too, which come after it.
func (w *World) RegionsAt(dst []*pack.Region, p geo.Point) []*pack.Region {
	for _, box := range w.regions.index.at(p) {
		if box.covers(p) && findRegion(dst, box.region.ID) < 0 {
			dst = insertRegion(dst, box.region)
		}
	}
	for i := 0; i < len(dst); i++ {
		if parent := dst[i].Parent; parent != nil && findRegion(dst, parent.ID) < 0 {
			if parent.Multi != 0 {
				parent = cmp.Or(w.regions.Get(parent.ID), parent) // it may have moved since the child was read
			}
			dst = insertRegion(dst, parent)
		}
	}
	return dst
}

// insertRegion puts r last, or else ahead of its ancestors, whatever their priority.
func insertRegion(list []*pack.Region, r *pack.Region) []*pack.Region {
	at := len(list)
	for ancestor := r.Parent; ancestor != nil; ancestor = ancestor.Parent {
		if i := findRegion(list, ancestor.ID); i >= 0 {
			at = min(at, i)
		}
	}
	return slices.Insert(list, at, r)
}

// maxRegionEvents ends a game of catch between listeners that each send the player into the other's region.
const maxRegionEvents = 1000

// queueRegionEvents has a player's regions brought up to date when the move can no longer be undone.
func (w *World) queueRegionEvents(m *Mobile) {
	if s := m.Session(); s != nil && !w.recording() {
		w.emitRegionEvents(s) // spares each step a closure
	} else if s != nil {
		w.OnCommit(func() { w.emitRegionEvents(s) })
	}
}

// emitRegionEvents emits one event at a time and looks again, since a listener may move the player.
func (w *World) emitRegionEvents(s *Session) {
	if s.emittingRegions || s.mobile == nil {
		return
	}
	s.emittingRegions = true
	defer func() { s.emittingRegions = false }()
	for range maxRegionEvents {
		if s.mobile == nil || !w.emitRegionEvent(s) {
			return
		}
	}
}

// emitRegionEvent leaves the innermost region that is due, or else enters the outermost. It compares ids, which outlast a reload.
func (w *World) emitRegionEvent(s *Session) bool {
	var now []*pack.Region
	if s.state != Ended {
		now = w.RegionsAt(make([]*pack.Region, 0, 8), s.mobile.Position())
	}
	for i, r := range slices.Backward(s.regions) {
		at := findRegion(now, r.ID)
		if at < 0 {
			s.regions = slices.Delete(s.regions, i, i+1)
			Emit(&w.bus, &RegionExit{Player: s.mobile, Region: r})
			return true
		}
		s.regions[i] = now[at]
	}
	for _, r := range slices.Backward(now) {
		if findRegion(s.regions, r.ID) < 0 {
			s.regions = append(s.regions, r)
			Emit(&w.bus, &RegionEnter{Player: s.mobile, Region: r})
			return true
		}
	}
	return false
}

func findRegion(list []*pack.Region, id string) int {
	return slices.IndexFunc(list, func(r *pack.Region) bool { return r.ID == id })
}
