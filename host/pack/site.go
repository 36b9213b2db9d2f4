package pack

import (
	"cmp"
	"math"
	"slices"

	"moongate/host/diag"
	"moongate/host/geo"
	"moongate/host/internal/load/textfile"
)

// Site is a tile that a file names.
type Site struct {
	geo.Point
	Grounded bool // it gives no height, so the ground decides
	Line     int
}

// siteMaps reads one map or a list of them, each by number or by name. Without the field it returns map 0.
func (o *object) siteMaps(name string) []int {
	f := o.get(name)
	if f == nil {
		return []int{0}
	}
	names, numbers := []string{}, []int{}
	for _, m := range o.l.content.Maps {
		names, numbers = append(names, m.ID, m.Name), append(numbers, m.Index, m.Index)
	}
	names, numbers = append(names, "felucca", "trammel", "ilshenar", "malas", "tokuno", "termur"), append(numbers, 0, 1, 2, 3, 4, 5)
	var found []int
	for _, v := range textfile.Elements(f.Value) {
		named := slices.IndexFunc(names, func(name string) bool { return textfile.Fold(name) == textfile.Fold(v.Text) })
		if n, ok := v.Int(); ok && n >= 0 && n <= math.MaxUint8 {
			found = append(found, int(n))
		} else if named >= 0 {
			found = append(found, numbers[named])
		} else if !o.l.unread || v.Kind != textfile.String { // a file that could not be read may define the name
			o.wrong(f, v, "a map's name, or its number from 0 to 255", diag.DidYouMean(v.Text, names))
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func (o *object) siteMap(name string, otherwise int) int {
	f := o.get(name)
	if f == nil {
		return otherwise
	}
	if f.Value.Kind == textfile.List {
		o.wrong(f, f.Value, "one map", "")
	}
	return cmp.Or(o.siteMaps(name)...)
}

// site reads a field that must be there.
func (o *object) site(name string, mapID int) (Site, bool) {
	f := o.get(name)
	if f == nil {
		o.require(name, `Give a tile, such as "`+name+`": [120, 96].`)
		return Site{}, false
	}
	return o.siteOf(f, f.Value, mapID)
}

// siteOf reads [x, y], [x, y, z] or {"x": , "y": , "z": }.
func (o *object) siteOf(f *field, v *textfile.Value, mapID int) (Site, bool) {
	parts := v.Items
	if v.Kind == textfile.Object {
		named := o.l.newObject(o.at.file, v)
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
		return Site{}, o.wrong(f, v, "[x, y] or [x, y, z]", "")
	}
	// A point that a patch gave has no line in the entry's own file, and gets 0.
	s := Site{Point: geo.Point{Map: mapID}, Grounded: len(parts) == 2, Line: max(v.Line, 0)}
	read := func(i int, to *int, low, high int) bool {
		part := *f
		part.Value = parts[i]
		return o.wholeField(&part, to, low, high)
	}
	ok := read(0, &s.X, 0, math.MaxUint16) && read(1, &s.Y, 0, math.MaxUint16) && (s.Grounded || read(2, &s.Z, geo.MinZ, geo.MaxZ))
	return s, ok
}

// CurrentItem returns the item template that has this id, or had it, or nil.
func (c *Content) CurrentItem(id string) *Item {
	return cmp.Or(c.Item(id), c.FormerItems[normalID(id)])
}

// currentMobile returns the mobile template that has this id, or had it, or nil.
func (c *Content) currentMobile(id string) *Mobile {
	return cmp.Or(c.Mobile(id), c.FormerMobiles[normalID(id)])
}
