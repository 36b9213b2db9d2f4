package terrain

import (
	"fmt"
	"maps"
	"slices"

	"moongate/host/diag"
	"moongate/host/geo"
	"moongate/host/internal/load/terrain/textmap"
	"moongate/host/internal/load/textfile"
	"moongate/host/pack"
)

// Footprints returns those of an item template, facing north and then clockwise. One that cannot turn has only the first.
func (t *Terrain) Footprints(template string) []*geo.Footprint { return t.footprints[template] }

// WithMultis returns the same maps, with the footprints of those templates that have one.
func (t *Terrain) WithMultis(items map[string]*pack.Item) (*Terrain, diag.List) {
	next := *t
	next.footprints = map[string][]*geo.Footprint{}
	var problems diag.List
	designs := map[string][]*geo.Footprint{} // by file, which templates may share
	for _, id := range slices.Sorted(maps.Keys(items)) {
		var found diag.List
		switch m := items[id].Multi; {
		case m == nil:
		case m.Pack == nil:
			next.footprints[id], found = t.clientMulti(items[id])
		default:
			if _, read := designs[m.File]; !read {
				designs[m.File], found = t.design(m)
			}
			next.footprints[id] = designs[m.File]
		}
		problems = append(problems, found...)
	}
	return &next, problems
}

func (t *Terrain) design(m *pack.Multi) (all []*geo.Footprint, problems diag.List) {
	text, err := textfile.Read(m.Pack.FS, m.Path)
	if err != nil {
		return nil, diag.List{textfile.Problem(m.File, err)}
	}
	design, problems := textmap.ParseDesign(m.File, text)
	for quarters := 0; design != nil && quarters < 4; quarters++ {
		parts, fixtures := design.Turned(quarters)
		for i := 0; i < len(parts) && !t.builtin; i++ {
			// ClassicUO walks by its own tile data, whatever the legend says.
			// An older client has none for a newer graphic, and a wall must still keep people out.
			if tile := t.item(parts[i].Graphic); tile.Flags != 0 {
				parts[i].Flags, parts[i].Height = tile.Flags, tile.Height
			}
		}
		all = append(all, geo.NewFootprint(geo.NoClientMulti, parts, fixtures))
	}
	return all, problems
}

func (t *Terrain) clientMulti(item *pack.Item) (all []*geo.Footprint, problems diag.List) {
	first, last := item.Multi.Client, item.Multi.Client
	if item.Multi.Turns {
		last += 3
	}
	for number := first; number <= last; number++ {
		stored, err := t.clientMultis.Parts(number)
		if err != nil && item.Multi.Optional {
			return nil, nil
		} else if err != nil {
			hint := "Check the number, and that uo.directory has a whole client's multi.idx and multi.mul, or MultiCollection.uop."
			if t.builtin {
				hint = `Set uo.directory in moongate.toml, or give it a design of its own with "file".`
			}
			return nil, diag.List{{
				File: item.File, Line: item.Line, Severity: diag.Warning, Hint: hint, Message: fmt.Sprintf("item %q has no footprint: %v", item.ID, err),
			}}
		}
		var parts []geo.Part
		var fixtures []geo.Fixture
		for i, p := range stored {
			if !p.Visible && i > 0 {
				fixtures = append(fixtures, geo.Fixture{Graphic: p.Graphic, X: p.X, Y: p.Y, Z: p.Z})
				continue
			}
			if !p.Visible {
				p.X, p.Y, p.Z = 0, 0, 0 // the client takes it for the item's own graphic
			}
			if tile := t.item(p.Graphic); p.Visible || p.Graphic > 2 {
				parts = append(parts, geo.Part{Tile: tile.Tile, Graphic: p.Graphic, Color: uint32(tile.Color), X: p.X, Y: p.Y, Z: p.Z})
			}
		}
		all = append(all, geo.NewFootprint(number, parts, fixtures))
	}
	return all, nil
}

// Site says why the map has no room on p's tile for a multi whose centre is at height p.Z, and which
// takes up the heights from low to high there. What begins well above the centre, as eaves do, needs no ground.
func (t *Terrain) Site(p geo.Point, low, high int, floats bool) geo.Misfit {
	b, c := t.locate(p.Map, p.X, p.Y)
	if b == nil {
		return geo.OffMap
	}
	var s stack
	s.fill(t, b, c, nil)
	near := func(z int) bool { return abs(z-p.Z) <= geo.SiteSlack }
	wetLand := t.land(b.ids[c]).Flags&geo.Wet != 0
	wet, afloat := wetLand, wetLand && near(s.land.stand)
	firm := s.land.floor() && !wetLand && near(s.land.stand)
	for i := 1; i < s.len(); i++ {
		switch q := s.at(i); {
		case q.flags&geo.Wet != 0:
			wet, afloat = true, afloat || near(q.base)
		case q.floor() && near(q.stand) && !floats:
			firm = true // paving, or the floor of a cave
		case q.solid() && q.base < high && max(q.top, q.base+1) > low:
			return geo.Obstructed
		}
	}
	buried := s.land.solid() && s.land.stand > low+geo.SiteSlack && s.land.base < high
	switch grounded := low < p.Z+geo.Headroom; {
	case !buried && (!grounded || floats && afloat || !floats && firm && !afloat):
		return ""
	case floats && (!wet || buried && !wetLand):
		return geo.Aground
	case !floats && wet:
		return geo.OnWater
	case !floats && s.land.flags&geo.Impassable != 0:
		return geo.Obstructed
	}
	return geo.Uneven
}
