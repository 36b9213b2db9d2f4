package pack

import (
	"cmp"

	"moongate/host/internal/load/textfile"
)

// Decoration is one kind of fixed item, at any number of places.
type Decoration struct {
	ID      string
	File    string // the path to show in messages
	Sites   []Site
	Without []Omission
	Look
}

//moongate:loader 82
func loadDecorations(l *loader) {
	for _, e := range l.take("decoration") {
		d := &Decoration{ID: e.id, File: e.at.file, Look: readPlacedLook(e)}
		template := "placed_decoration"
		if readDoor(e, &d.Look) {
			template = "placed_door"
		}
		if d.Template == "" && d.Graphic == 0 {
			l.fail(e.at, `Give it a template, as in "item": "door_ns", or a "graphic" such as "0x0B2D".`, "decoration %q has nothing to show", e.id)
		} else {
			d.standIn(e, template)
		}
		d.Sites, d.Without = readDecorationSites(e), readOmissions(e, cmp.Or(e.siteMaps("map")...))
		e.finish()
		l.content.Decorations = append(l.content.Decorations, d)
	}
}

// readDoor takes true, which leaves the facing to the graphic, or a facing.
func readDoor(e *entry, look *Look) bool {
	f := e.get("door")
	if f == nil {
		return false
	}
	if door, ok := f.Value.Bool(); ok {
		return door
	}
	var facing string
	e.choice("door", &facing, "WestCW", "EastCCW", "WestCCW", "EastCW", "SouthCW", "NorthCCW", "SouthCCW", "NorthCW",
		"SouthSW", "SouthSE", "WestSS", "WestSN")
	if look.Params == nil {
		look.Params = map[string]any{}
	}
	look.Params["facing"] = facing
	return true
}

func readDecorationSites(e *entry) (sites []Site) {
	const key = "points"
	maps, f := e.siteMaps("map"), e.get(key)
	if f == nil {
		e.require(key, `List its tiles, such as "points": [[120, 96], [121, 96, 5]].`)
		return nil
	}
	points := textfile.Elements(f.Value)
	if len(points) > 0 && points[0].Kind != textfile.List && points[0].Kind != textfile.Object {
		points = []*textfile.Value{f.Value} // a lone [x, y]
	}
	for _, v := range points {
		if site, ok := e.siteOf(f, v, 0); ok {
			for _, site.Map = range maps {
				sites = append(sites, site)
			}
		}
	}
	return sites
}

// Omission is one thing that a decoration or a map would place, and that is not wanted.
type Omission struct {
	At   Site
	Item string // for a map's, which may have several on a tile
}

// readOmissions reads what a patch gives to take away part of an entry.
func readOmissions(e *entry, mapID int) (all []Omission) {
	f := e.get("without")
	if f == nil {
		return nil
	}
	for _, v := range textfile.Elements(f.Value) {
		if v.Kind != textfile.Object {
			e.wrong(f, v, `a list such as [{"at": [120, 96]}]`, "")
			continue
		}
		o, omission := e.l.newObject(e.at.file, v), Omission{}
		if e.kind == "map" {
			if o.text("item", &omission.Item); omission.Item == "" {
				o.require("item", `Name the template that the map places there.`)
			}
			omission.Item = normalID(omission.Item)
		}
		omission.At, _ = o.site("at", o.siteMap("map", mapID))
		o.finish()
		all = append(all, omission)
	}
	return all
}
