package pack

import "math"

// Teleporter takes a player who steps on one tile to another.
type Teleporter struct {
	ID       string
	File     string // the path to show in messages
	From, To Site
	Back     bool // there is another at To, which leads to From
	Hidden   bool // it names no graphic or template, so only staff see it
	Look
}

//moongate:loader 81
func loadTeleporters(l *loader) {
	for _, e := range l.take("teleporter") {
		t := &Teleporter{ID: e.id, File: e.at.file}
		mapID := e.siteMap("map", 0)
		var from, to bool
		t.From, from = e.site("from", mapID)
		t.To, to = e.site("to", e.siteMap("toMap", mapID))
		e.flag("back", &t.Back)
		t.Look = readPlacedLook(e)
		t.Hidden = t.Template == "" && t.Graphic == 0
		t.standIn(e, "placed_teleporter")
		e.finish()
		if from && to {
			l.content.Teleporters = append(l.content.Teleporters, t)
		}
	}
}

// Look is what kind of item a teleporter or a decoration places.
type Look struct {
	Template string // a key of Content.Items, or "" if the name dangles
	Graphic  uint16 // 0 follows the template, as do the next two
	Hue      uint16
	Name     string
	Params   map[string]any // over the template's
}

const placedItemKey = "item"

func readPlacedLook(e *entry) (look Look) {
	var hue int
	e.text(placedItemKey, &look.Template)
	e.graphic("graphic", &look.Graphic)
	e.whole("hue", &hue, 0, math.MaxUint16)
	e.label("name", &look.Name)
	e.params(&look.Params)
	e.allow("description")
	look.Hue = uint16(hue)
	return look
}

// standIn resolves the template, with one of the base pack's for a look that names none.
func (look *Look) standIn(e *entry, otherwise string) {
	if look.Template == "" {
		look.Template = otherwise
	}
	if item := e.l.content.CurrentItem(look.Template); item != nil {
		look.Template = item.ID
		return
	}
	e.l.itemFor(e.placeOf(placedItemKey), look.Template)
	look.Template = ""
}
