package world

import (
	"slices"

	"moongate/host/geo"
	"moongate/host/pack"
)

// regionCell is the side of the squares that regions are indexed by.
const regionCell = 64

type cellKey struct{ x, y, facet int32 }

type regionBox struct {
	pack.Box
	region *pack.Region
	multi  *Multi // that it follows, or nil
	fitted bool   // it covers only what the multi holds
}

func (b *regionBox) covers(p geo.Point) bool { return b.Contains(p) && (!b.fitted || b.multi.Holds(p)) }

// regionIndex lists the boxes that touch each cell, those of the deciding region first.
type regionIndex map[cellKey][]regionBox

func (index regionIndex) at(p geo.Point) []regionBox {
	return index[cellKey{int32(p.X / regionCell), int32(p.Y / regionCell), int32(p.Map)}]
}

// file adds a box to the cells of area, or with on false takes all of its region's boxes out of them.
func (index regionIndex) file(area geo.Rect, box regionBox, on bool) {
	for y := area.MinY / regionCell; y <= area.MaxY/regionCell; y++ {
		for x := area.MinX / regionCell; x <= area.MaxX/regionCell; x++ {
			key := cellKey{int32(x), int32(y), int32(area.Map)}
			if list := index[key]; on {
				at, _ := slices.BinarySearchFunc(list, box.region, func(b regionBox, r *pack.Region) int { return pack.CompareRegions(b.region, r) })
				index[key] = slices.Insert(list, at, box)
			} else if index[key] = slices.DeleteFunc(list, func(b regionBox) bool { return b.region == box.region }); len(index[key]) == 0 {
				delete(index, key)
			}
		}
	}
}

// file puts a region in the indexes, or takes it out. Those in its area hear of it when the transaction commits.
func (rs *Regions) file(box regionBox, on bool) {
	w, bars := rs.w, false
	for r := box.region; r != nil; r = r.Parent {
		bars = bars || len(r.BarredTeams)+len(r.BarredMobiles) > 0
	}
	for _, box.Box = range box.region.Area {
		facet, ok := w.Map(box.Map)
		area := box.Intersect(geo.Rect{MaxX: facet.Width - 1, MaxY: facet.Height - 1, Map: facet.ID})
		if !ok || area.Empty() {
			continue
		}
		if rs.index.file(area, box, on); bars {
			rs.barring.file(area, box, on)
		}
		if w.recording() && !rs.rebuilding {
			for player := range w.PlayersIn(area) {
				w.queueRegionEvents(player)
			}
		}
	}
	if bars && len(rs.barring) > 0 {
		w.movement.Barred = rs.barred
	} else if bars {
		w.movement.Barred = nil // so that steps cost nothing more
	}
}

// rebuild follows a change of content, on which any region may depend.
func (rs *Regions) rebuild(w *World) {
	if rs.w == nil {
		rs.w, rs.made, rs.children, rs.following = w, map[string]*madeRegion{}, map[string][]string{}, map[Serial][]string{}
	}
	rs.index, rs.barring, rs.rebuilding, w.movement.Barred = regionIndex{}, regionIndex{}, true, nil
	for id, r := range w.content.Regions {
		if rs.made[id] == nil {
			rs.file(regionBox{region: r}, true)
		}
	}
	for _, made := range rs.made {
		made.filed = regionBox{}
	}
	for id, made := range rs.made {
		if rs.made[made.Fields.Ref("parent")] == nil {
			rs.refresh(id)
		}
	}
	rs.rebuilding = false
}

// barred is Movement.Barred: whether a move would bring a mobile into a region that keeps it out. None keeps staff out.
func (rs *Regions) barred(m *Mobile, from, to geo.Point) bool {
	return !m.isStaff() && rs.bars(to, func(r *pack.Region) bool {
		listed := keepsOut(r, m.serial, m.Teams())
		if master := rs.w.relations.principal(m); !listed && master != nil {
			listed = keepsOut(r, master.serial, master.Teams())
		}
		return listed && findRegion(rs.w.RegionsAt(make([]*pack.Region, 0, 8), from), r.ID) < 0
	})
}

// BarsTeams reports whether a member of these teams is kept out of a place.
func (rs *Regions) BarsTeams(teams []string, p geo.Point) bool {
	return rs.bars(p, func(r *pack.Region) bool { return keepsOut(r, 0, teams) })
}

func (rs *Regions) bars(p geo.Point, refuses func(*pack.Region) bool) bool {
	boxes := rs.barring.at(p)
	for i := range boxes {
		if box := &boxes[i]; box.covers(p) && (box.multi == nil || box.multi != rs.moving) {
			for r := box.region; r != nil; r = r.Parent {
				if refuses(r) {
					return true
				}
			}
		}
	}
	return false
}

func keepsOut(r *pack.Region, serial Serial, teams []string) bool {
	_, named := slices.BinarySearch(r.BarredMobiles, uint32(serial))
	return named || slices.ContainsFunc(teams, func(team string) bool { return slices.Contains(r.BarredTeams, team) })
}
