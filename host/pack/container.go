package pack

import (
	"cmp"
	"math"

	"moongate/host/internal/load/textfile"
)

// ContainerLayout is the window that a kind of container opens.
type ContainerLayout struct {
	ID       string
	Name     string
	Graphics []uint16 // containers with these graphics use it, unless they name another
	Gump     uint16   // 0 leaves it to the item
	MaxItems int      // 0 leaves it to the item
	Bounds   Bounds
	Width    int // in cells, for a client that shows a grid
	Height   int
}

// Bounds is the part of a container's window where items show, in pixels. It is zero if unknown.
type Bounds struct{ X, Y, Width, Height int }

const (
	layoutKey = "containerLayoutId"
	maxPixels = 1000
)

//moongate:loader 15
func loadContainerLayouts(l *loader) {
	l.content.ContainerLayouts = map[string]*ContainerLayout{}
	l.layouts = map[uint16]*ContainerLayout{}
	for _, e := range l.take("container_layout") {
		layout := &ContainerLayout{ID: e.id, Name: e.defaultName()}
		e.label("name", &layout.Name)
		e.allow("description")
		e.graphic("gumpId", &layout.Gump)
		e.whole("maxItems", &layout.MaxItems, 0, math.MaxUint16)
		e.whole("width", &layout.Width, 0, maxPixels)
		e.whole("height", &layout.Height, 0, maxPixels)
		if f := e.get("itemId"); f != nil {
			for _, v := range textfile.Elements(f.Value) {
				one, graphic := *f, 0
				if one.Value = v; e.wholeField(&one, &graphic, 0, math.MaxUint16) && graphic != 0 {
					layout.Graphics = append(layout.Graphics, uint16(graphic))
					l.layouts[uint16(graphic)] = layout
				}
			}
		}
		if b := e.child("bounds"); b != nil {
			b.whole("x", &layout.Bounds.X, 0, maxPixels)
			b.whole("y", &layout.Bounds.Y, 0, maxPixels)
			b.whole("width", &layout.Bounds.Width, 1, maxPixels)
			b.whole("height", &layout.Bounds.Height, 1, maxPixels)
			b.require("width", "Give it in pixels.")
			b.require("height", "Give it in pixels.")
			b.finish()
		}
		e.finish()
		l.content.ContainerLayouts[e.id] = layout
	}
}

// readLayout follows an item's reference to its layout.
func readLayout(e *entry, item *Item) (named bool) {
	if e.reference(layoutKey, &item.Layout); e.get(layoutKey) == nil || item.Layout == "" {
		return false
	}
	l := e.l
	if item.Layout = normalID(item.Layout); l.content.ContainerLayouts[item.Layout] == nil && !l.unread {
		l.warn(e.placeOf(layoutKey), lines(guess(l, item.Layout, l.content.ContainerLayouts), "The usual window is used."),
			"no pack defines the container layout %.60q", item.Layout)
	}
	return true
}

// applyLayout fills in what a container leaves open.
func (l *loader) applyLayout(item *Item) {
	layout := cmp.Or(l.content.ContainerLayouts[item.Layout], l.layouts[item.Graphic], &ContainerLayout{})
	item.Layout = layout.ID
	item.Gump = cmp.Or(item.Gump, layout.Gump, defaultGump)
	item.MaxItems = cmp.Or(item.MaxItems, layout.MaxItems, defaultMaxItems)
	if layout.Gump == 0 || layout.Gump == item.Gump { // the bounds of another window would be wrong
		item.Bounds = layout.Bounds
	}
}
