package pack

import (
	"cmp"
	"math"

	"moongate/host/geo"
	"moongate/host/internal/load/textfile"
)

const (
	defaultPriority = 50
	// MaxDarkness is the light level at which nothing can be seen.
	MaxDarkness = 30
)

// Region is a part of one map. What it does not say about weather, music, light and params is its parent's.
type Region struct {
	ID       string
	Name     string // "" for an unnamed region
	Pack     string // "" for one that a script has made
	File     string // the path to show in messages
	Line     int
	Map      int
	Parent   *Region
	Depth    int // how many ancestors
	Priority int
	Area     []Box
	Go       *Site  // where travellers arrive, or nil
	Weather  string // a key of Content.Weathers, or ""
	Music    []int  // track numbers
	Darkness int    // 0 to MaxDarkness, or -1 to follow the time of day
	Params   map[string]any

	BarredTeams   []string
	BarredMobiles []uint32 // serials, sorted
	Multi         uint32   // the serial of the item that it follows, or 0
}

var blankRegion = Region{Priority: defaultPriority, Darkness: -1}

// Box is a rectangle of tiles and a range of heights, all ends included.
type Box struct {
	geo.Rect
	MinZ, MaxZ int
}

// Contains reports whether p lies in b.
func (b Box) Contains(p geo.Point) bool { return b.Rect.Contains(p) && p.Z >= b.MinZ && p.Z <= b.MaxZ }

// Region returns the region with this id, in any case, or nil.
func (c *Content) Region(id string) *Region { return c.Regions[normalID(id)] }

//moongate:loader 14
func loadRegions(l *loader) {
	entries := l.take("region")
	l.content.Regions = make(map[string]*Region, len(entries))
	regions := inherit(l, entries, "parent", blankRegion, readRegion)
	for _, e := range entries {
		r := regions.done[e]
		l.content.Regions[e.id] = &r
	}
	for _, e := range entries {
		if r := l.content.Regions[e.id]; r.Parent != nil {
			adopt(e, r, l.content.Regions[r.Parent.ID])
		}
	}
}

func adopt(e *entry, r, parent *Region) {
	if r.Parent = parent; parent != nil && parent.Map != r.Map {
		e.l.fail(e.placeOf("map"), `Leave "map" out to use the parent's.`,
			"region %q is on map %d, but its parent %q is on map %d", r.ID, r.Map, parent.ID, parent.Map)
	}
}

// readRegion is given a copy of the parent, or a blank with no id.
func readRegion(e *entry, r *Region) {
	if r.ID != "" {
		r.Parent, r.Depth = &Region{ID: r.ID}, r.Depth+1
	}
	r.ID, r.Pack, r.File, r.Line = e.id, e.pack.Name, e.at.file, e.at.line
	r.Name, r.Area, r.Go, r.BarredTeams, r.BarredMobiles, r.Multi = "", nil, nil, nil, nil, 0
	readTeams(e, "barred", &r.BarredTeams)
	e.label("name", &r.Name)
	e.allow("description")
	r.Map = e.siteMap("map", r.Map)
	e.whole("priority", &r.Priority, -maxAmount, maxAmount)
	e.whole("darkness", &r.Darkness, -1, MaxDarkness)
	e.tracks("music", &r.Music)
	e.params(&r.Params)
	if f := e.get("go"); f != nil {
		if site, ok := e.siteOf(f, f.Value, r.Map); ok {
			r.Go = &site
		}
	}
	e.reference("weather", &r.Weather)
	if r.Weather = normalID(r.Weather); r.Weather != "" && e.l.content.Weathers[r.Weather] == nil {
		if !e.l.unread {
			e.l.warn(e.placeOf("weather"), lines(guess(e.l, r.Weather, e.l.content.Weathers), "The region has no weather of its own."),
				"no pack defines the weather %.60q", r.Weather)
		}
		r.Weather = ""
	}
	area := e.get("area")
	if area == nil {
		e.require("area", `List its rectangles, such as "area": [{"x1": 10, "y1": 10, "x2": 19, "y2": 19}].`)
		return
	}
	for _, v := range textfile.Elements(area.Value) {
		if v.Kind != textfile.Object {
			e.wrong(area, v, `a list of rectangles such as {"x1": 10, "y1": 10, "x2": 19, "y2": 19}`, "")
			continue
		}
		r.Area = append(r.Area, readBox(e.l.newObject(e.at.file, v), r.Map))
	}
}

// readBox takes the corners in either order.
func readBox(o *object, facet int) Box {
	var n [4]int
	for i, name := range []string{"x1", "y1", "x2", "y2"} {
		if !o.whole(name, &n[i], 0, math.MaxUint16) {
			o.require(name, "A rectangle has x1, y1, x2 and y2.")
		}
	}
	z1, z2 := geo.MinZ, geo.MaxZ
	o.whole("z1", &z1, math.MinInt16, math.MaxInt16)
	o.whole("z2", &z2, math.MinInt16, math.MaxInt16)
	o.finish()
	return Box{
		Rect: geo.Rect{MinX: min(n[0], n[2]), MinY: min(n[1], n[3]), MaxX: max(n[0], n[2]), MaxY: max(n[1], n[3]), Map: facet},
		MinZ: min(z1, z2), MaxZ: max(z1, z2),
	}
}

// CompareRegions puts first the region that decides where they overlap: by priority, then depth, then id.
func CompareRegions(a, b *Region) int {
	return cmp.Or(b.Priority-a.Priority, b.Depth-a.Depth, cmp.Compare(a.ID, b.ID))
}

// Whereabouts returns the fields that would put a region where this one is: map, go and, if asked for, area.
func (r *Region) Whereabouts(withArea bool) Fields {
	fields, area := Fields{"map": float64(r.Map)}, []any{}
	tile := func(n int) any { return float64(max(n, 0)) }
	for _, b := range r.Area {
		area = append(area, map[string]any{
			"x1": tile(b.MinX), "y1": tile(b.MinY), "z1": float64(b.MinZ), "x2": tile(b.MaxX), "y2": tile(b.MaxY), "z2": float64(b.MaxZ),
		})
	}
	if withArea {
		fields["area"] = area
	}
	if site := r.Go; site != nil && site.Grounded {
		fields["go"] = []any{tile(site.X), tile(site.Y)}
	} else if site != nil {
		fields["go"] = []any{tile(site.X), tile(site.Y), float64(site.Z)}
	}
	return fields
}
