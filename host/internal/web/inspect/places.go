package inspect

import (
	"slices"

	"moongate/host/geo"
	"moongate/host/pack"
)

// Area is a rectangle of tiles, ends included.
type Area struct {
	MinX int `json:"min_x"`
	MinY int `json:"min_y"`
	MaxX int `json:"max_x"`
	MaxY int `json:"max_y"`
}

func areasOf(boxes []pack.Box) []Area {
	areas := make([]Area, len(boxes))
	for i, b := range boxes {
		areas[i] = Area{b.MinX, b.MinY, b.MaxX, b.MaxY}
	}
	return areas
}

func overlaps(boxes []pack.Box, r geo.Rect) bool {
	return slices.ContainsFunc(boxes, func(b pack.Box) bool { return b.Map == r.Map && !b.Intersect(r).Empty() })
}

// Region is a named part of a map.
type Region struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Pack     string `json:"pack"`
	Parent   string `json:"parent,omitempty"`
	Priority int    `json:"priority"`
	Areas    []Area `json:"areas" nullable:"false"`
}

// Regions lists those that touch a rectangle, the one that decides first.
func (in *Inspector) Regions(q Query, within geo.Rect) ([]Region, int, error) {
	r := in.inForce()
	if _, err := r.facet(within.Map); err != nil {
		return nil, 0, err
	}
	// Apart from its params, a region never changes, so it can be read here.
	found, err := ask(in, func(l Live) (found []*pack.Region, _ error) {
		for _, id := range l.World.Regions().IDs() {
			found = append(found, l.World.Regions().Get(id))
		}
		return found, nil
	})
	if err != nil {
		return nil, 0, err
	}
	found = slices.DeleteFunc(found, func(r *pack.Region) bool { return !overlaps(r.Area, within) || !q.matches(r.ID, r.Name) })
	slices.SortFunc(found, pack.CompareRegions)
	all := make([]Region, len(found))
	for i, region := range found {
		all[i] = Region{ID: region.ID, Name: region.Name, Pack: region.Pack, Priority: region.Priority, Areas: areasOf(region.Area)}
		if region.Parent != nil {
			all[i].Parent = region.Parent.ID
		}
	}
	return page(q, all)
}

// Spawner keeps an area stocked.
type Spawner struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	File string `json:"file"`
	Position
	Areas     []Area   `json:"areas" nullable:"false"`
	Templates []string `json:"templates" nullable:"false"`
	Count     int      `json:"count" doc:"How many it keeps."`
	Alive     int      `json:"alive" doc:"How many it has now."`
}

// Spawners lists those that stand in a rectangle or spawn into it, oldest first.
func (in *Inspector) Spawners(q Query, within geo.Rect) ([]Spawner, int, error) {
	r := in.inForce()
	if _, err := r.facet(within.Map); err != nil {
		return nil, 0, err
	}
	type stocked struct {
		*pack.Spawner
		alive int
	}
	found, err := ask(in, func(l Live) (found []stocked, _ error) {
		for _, s := range l.World.Spawners().All() {
			if s.Rules != nil {
				found = append(found, stocked{s.Rules, s.Count()})
			}
		}
		return found, nil
	})
	if err != nil {
		return nil, 0, err
	}
	var all []Spawner
	for _, s := range found {
		if !within.Contains(s.At.Point) && !overlaps(s.Area, within) {
			continue
		}
		templates := make([]string, len(s.Entries))
		for i, e := range s.Entries {
			templates[i] = e.Template
		}
		if q.matches(s.ID, s.Name) || q.matches(templates...) {
			all = append(all, Spawner{
				ID: s.ID, Name: s.Name, File: s.File, Position: positionOf(s.At.Point), Areas: areasOf(s.Area), Templates: templates, Count: s.Count, Alive: s.alive,
			})
		}
	}
	return page(q, all)
}
