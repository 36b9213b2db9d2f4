package pack

import (
	"math"

	"moongate/host/geo"
	"moongate/host/internal/textfile"
)

// Location is a place with a name, which need not be unique.
type Location struct {
	ID       string
	Name     string // the id, with spaces, when none is given
	Category string
	Pack     string
	File     string // the path to show in messages
	Line     int
	Spot
	Params map[string]any
}

// Spot is a point whose height may be left to the ground.
type Spot struct {
	At   geo.Point
	HasZ bool
}

// Location returns the named location with this id, in any case, or nil.
func (c *Content) Location(id string) *Location { return c.Locations[normalID(id)] }

//moongate:loader 16
func loadLocations(l *loader) {
	l.content.Locations = map[string]*Location{}
	for _, e := range l.take("location") {
		loc := &Location{ID: e.id, Name: e.defaultName(), Pack: e.pack.Name, File: e.at.file, Line: e.at.line}
		e.label("name", &loc.Name)
		e.label("category", &loc.Category)
		e.allow("description")
		e.params(&loc.Params)
		var facet int
		e.facet(&facet)
		var ok bool
		if loc.Spot, ok = e.spot("at|location", facet); ok {
			l.content.Locations[e.id] = loc
		} else {
			e.require("at|location", `Say where it is, such as "at": [140, 190].`)
		}
		e.finish()
	}
}

// facet reads "map": a number, or the id of a pack's map.
func (o *object) facet(to *int) {
	f := o.get("map")
	if f == nil {
		return
	}
	if _, number := f.Value.Float(); number || f.Value.Kind != textfile.String {
		o.wholeField(f, to, 0, math.MaxUint8)
		return
	}
	known := map[string]int{}
	for _, m := range o.l.content.Maps {
		known[m.ID] = m.Index
	}
	if index, ok := known[normalID(f.Value.Text)]; ok {
		*to = index
	} else if !o.l.unread {
		o.wrong(f, f.Value, "a map's number or id", guess(o.l, f.Value.Text, known))
	}
}

// spot reads [x, y], [x, y, z] or {"x": , "y": , "z": }.
func (o *object) spot(name string, facet int) (Spot, bool) {
	f := o.get(name)
	if f == nil {
		return Spot{}, false
	}
	return o.spotOf(f, facet)
}

func (o *object) spotOf(f *field, facet int) (Spot, bool) {
	parts := f.Value.Items
	if f.Value.Kind == textfile.Object {
		named := o.l.newObject(o.at.file, f.Value)
		named.allow("x", "y", "z")
		named.finish()
		for _, axis := range []string{"x", "y", "z"} {
			part := named.get(axis)
			if part == nil {
				break
			}
			parts = append(parts, part.Value)
		}
	}
	if len(parts) != 2 && len(parts) != 3 {
		return Spot{}, o.wrong(f, f.Value, "[x, y] or [x, y, z]", "")
	}
	s := Spot{At: geo.Point{Map: facet}, HasZ: len(parts) == 3}
	read := func(i int, to *int, low, high int) bool {
		part := *f
		part.Value = parts[i]
		return o.wholeField(&part, to, low, high)
	}
	ok := read(0, &s.At.X, 0, math.MaxUint16) && read(1, &s.At.Y, 0, math.MaxUint16) && (!s.HasZ || read(2, &s.At.Z, geo.MinZ, geo.MaxZ))
	return s, ok
}
