package bindings

import (
	"maps"
	"slices"

	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/world"
)

// regionModule finds and makes regions, and finds the named locations of the packs.
//
//moongate:module region
type regionModule struct{ World *world.World }

// at lists the regions at a place, the deciding one first.
//
//moongate:func at
func (m *regionModule) at(place script.Place) []*region { return m.World.RegionsAt(nil, place.At) }

// get returns the region with that id, or nil.
//
//moongate:func get
func (m *regionModule) get(id string) script.Opt[*region] { return orNil(m.World.Regions().Get(id)) }

// ids lists the ids of all regions, sorted.
//
//moongate:func ids
func (m *regionModule) ids() []string { return m.World.Regions().IDs() }

// namedLocation is a place that a pack has named. It can be used as a Place.
type namedLocation struct {
	ID           string       // It is unique.
	Name         string       // Several may share one.
	Category     string       // It may be empty.
	Place        script.Place // A copy of x, y, z and map.
	X, Y, Z, Map int
}

// locations lists the named locations on the maps in use, by id.
//
//moongate:func locations
func (m *regionModule) locations() (list []namedLocation) {
	for _, id := range slices.Sorted(maps.Keys(m.World.Content().Locations)) {
		if found := m.location(id); found.Set {
			list = append(list, found.Value)
		}
	}
	return list
}

// location returns the named location with that id, or nil if there is none on the maps in use.
//
//moongate:func location
func (m *regionModule) location(id string) script.Opt[namedLocation] {
	loc := m.World.Content().Location(id)
	if loc == nil {
		return script.Opt[namedLocation]{}
	}
	place := m.ground(&loc.At)
	at := place.Value.At
	return script.Opt[namedLocation]{Value: namedLocation{loc.ID, loc.Name, loc.Category, place.Value, at.X, at.Y, at.Z, at.Map}, Set: place.Set}
}

// ground gives a site its height.
func (m *regionModule) ground(site *pack.Site) script.Opt[script.Place] {
	if site == nil || m.World.CheckPoint(site.Point) != nil {
		return script.Opt[script.Place]{}
	}
	at := site.Point
	if site.Grounded {
		if standing, ok := m.World.Standing(at); ok {
			at = standing
		}
	}
	return script.Some(script.Place{At: at})
}

// region is a part of a map, as it was when it was asked for. Compare regions by id.
//
//moongate:type Region
type region = pack.Region

// id is unique, and outlasts a reload.
//
//moongate:get Region.id
func (*regionModule) id(r *region) string { return r.ID }

// name is nil for an unnamed region.
//
//moongate:get Region.name
func (*regionModule) name(r *region) script.Opt[string] {
	return script.Opt[string]{Value: r.Name, Set: r.Name != ""}
}

// facet is the number of its map.
//
//moongate:get Region.map
func (*regionModule) facet(r *region) int { return r.Map }

// parent is the region that it is part of, or nil.
//
//moongate:get Region.parent
func (*regionModule) parent(r *region) script.Opt[*region] { return orNil(r.Parent) }

// priority decides between regions that overlap: the higher wins.
//
//moongate:get Region.priority
func (*regionModule) priority(r *region) int { return r.Priority }

// arrival is where travellers arrive, or nil.
//
//moongate:get Region.go
func (m *regionModule) arrival(r *region) script.Opt[script.Place] { return m.ground(r.Go) }

// weather is a read-only copy of its climate, or nil.
//
//moongate:get Region.weather
func (m *regionModule) weather(r *region) script.Opt[*pack.Weather] {
	return orNil(m.World.Content().Weathers[r.Weather])
}

// music lists its track numbers.
//
//moongate:get Region.music
func (*regionModule) music(r *region) []int { return r.Music }

// darkness is from 0 to 30, or nil where it follows the time of day.
//
//moongate:get Region.darkness
func (*regionModule) darkness(r *region) script.Opt[int] {
	return script.Opt[int]{Value: r.Darkness, Set: r.Darkness >= 0}
}

// params is a copy of the values that it has for scripts.
//
//moongate:get Region.params
func (m *regionModule) params(r *region) map[string]any {
	if r.Pack == "" {
		return m.World.Content().TypedParams("region", r.Params)
	}
	return r.Params
}

// regionBox is a part of a region, with both corners included.
type regionBox struct{ X1, Y1, Z1, X2, Y2, Z2 int }

// area lists the boxes that it covers.
//
//moongate:get Region.area
func (*regionModule) area(r *region) (boxes []regionBox) {
	for _, b := range r.Area {
		boxes = append(boxes, regionBox{b.MinX, b.MinY, max(b.MinZ, geo.MinZ), b.MaxX, b.MaxY, min(b.MaxZ, geo.MaxZ)})
	}
	return boxes
}

// regionEnter happens when a player has come into a region, the outermost first.
//
//moongate:event region_enter
type regionEnter = world.RegionEnter

// regionExit happens when a player has left a region, the innermost first.
//
//moongate:event region_exit
type regionExit = world.RegionExit
