package world

import (
	"slices"

	"moongate/host/geo"
	"moongate/host/pack"
)

// follow is told whenever a multi's footprint is laid down or taken up, in an undo too.
func (rs *Regions) follow(it *Item) {
	for _, id := range rs.following[it.serial] {
		rs.place(rs.made[id])
	}
}

// forget removes the regions of a multi that has been deleted.
func (rs *Regions) forget(it *Item) {
	for _, id := range slices.Clone(rs.following[it.serial]) {
		rs.Remove(id)
	}
}

// place files a region where it is now. While its multi has no footprint, that is nowhere.
func (rs *Regions) place(made *madeRegion) {
	rs.unfile(made)
	made.region = made.written
	box := regionBox{region: made.region}
	if made.Multi != 0 {
		it := rs.w.items.get(made.Multi)
		if it == nil {
			return
		}
		made.region = made.carriedBy(it)
		box = regionBox{region: made.region, multi: it.Multi(), fitted: made.Fields.Get("area") == nil}
		if box.multi == nil {
			return
		}
	}
	made.filed = box
	rs.file(box, true)
}

// carriedBy is the region as its multi has moved and turned it since it was written.
func (made *madeRegion) carriedBy(it *Item) *pack.Region {
	r, centre := *made.written, it.Position()
	along := func(x, y, z int) geo.Point {
		p := carried(geo.Point{X: x, Y: y, Z: z}, made.Centre, centre, it.quarters()-made.Quarters)
		if z <= geo.MinZ || z >= geo.MaxZ {
			p.Z = z // no limit stays no limit
		}
		return p
	}
	r.Map, r.Area = centre.Map, nil
	for _, box := range made.written.Area {
		a, b := along(box.MinX, box.MinY, box.MinZ), along(box.MaxX, box.MaxY, box.MaxZ)
		r.Area = append(r.Area, pack.Box{
			Rect: geo.Rect{MinX: min(a.X, b.X), MinY: min(a.Y, b.Y), MaxX: max(a.X, b.X), MaxY: max(a.Y, b.Y), Map: r.Map}, MinZ: a.Z, MaxZ: b.Z,
		})
	}
	if m := it.Multi(); m != nil && made.Fields.Get("area") == nil {
		r.Area = []pack.Box{{Rect: m.Bounds(), MinZ: centre.Z + m.footprint.Low - geo.SiteSlack, MaxZ: centre.Z + m.footprint.High - 1}}
	}
	if site := r.Go; site != nil {
		r.Go = &pack.Site{Point: along(site.X, site.Y, site.Z), Grounded: site.Grounded}
	}
	return &r
}
