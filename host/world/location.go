package world

import (
	"errors"
	"fmt"
	"slices"

	"moongate/host/geo"
	"moongate/host/pack"
)

// Location is the one place where an item is: in Container at pixel At.X, At.Y;
// worn by Mobile on Layer; on Mobile's cursor, with no Layer; Stowed, having last been At; or else on the ground At.
type Location struct {
	Container *Item
	Mobile    *Mobile
	Layer     pack.Layer
	Stowed    bool
	At        geo.Point
}

// Ground is a Location on the map.
func Ground(p geo.Point) Location { return Location{At: p} }

// Inside is a Location somewhere in a container's window.
func Inside(container *Item) Location {
	return Location{Container: container, At: geo.Point{X: -1, Y: -1}}
}

// WornBy is a Location on a mobile. With layer 0 the item takes its usual one.
func WornBy(m *Mobile, layer pack.Layer) Location { return Location{Mobile: m, Layer: layer} }

// OnGround reports whether the location is on the map.
func (l Location) OnGround() bool { return l.Container == nil && l.Mobile == nil && !l.Stowed }

// Location is where the item is, or last was if deleted.
func (it *Item) Location() Location {
	return Location{Container: it.container, Mobile: it.mobile, Layer: it.layer, Stowed: it.Is(stowedItem), At: it.at.point()}
}

// OnGround reports whether the item lies on the map.
func (it *Item) OnGround() bool {
	return it.container == nil && it.mobile == nil && !it.deleted && !it.Is(stowedItem)
}

// Worn reports whether a mobile wears the item.
func (it *Item) Worn() bool { return it.mobile != nil && it.layer != 0 && !it.deleted }

// Dragged reports whether the item is on a player's cursor.
func (it *Item) Dragged() bool { return it.mobile != nil && it.layer == 0 && !it.deleted }

// Holder is the mobile that wears, carries or drags the item, or nil.
func (it *Item) Holder() *Mobile { return it.outermost().mobile }

// Within reports whether the item is container, or inside it at any depth.
func (it *Item) Within(container *Item) bool {
	for ; it != nil; it = it.container {
		if it == container {
			return true
		}
	}
	return false
}

func (it *Item) outermost() *Item {
	for it.container != nil {
		it = it.container
	}
	return it
}

// Move puts an item elsewhere, and a multi takes along what is aboard.
// It runs no hook, merges no stack and ignores a container's capacity.
func (w *World) Move(it *Item, to Location) error {
	if it.deleted {
		return errDeleted(it)
	}
	to, err := w.resolveLocation(it, to)
	if err != nil {
		return err
	}
	if m := it.Multi(); m != nil {
		return w.multis.move(m, to.At, 0)
	}
	w.takeFromCursor(it)
	w.relocate(it, to)
	return nil
}

// resolveLocation checks that it can go to a location, and fills in what was left open.
func (w *World) resolveLocation(it *Item, to Location) (Location, error) {
	switch {
	case it.kind.template.Multi != nil && !to.OnGround():
		return to, errMultiHeld
	case to.Container != nil:
		return w.resolveInside(it, to)
	case to.Mobile != nil:
		return w.resolveWorn(it, to)
	}
	return to, w.CheckPoint(to.At)
}

// The part of a backpack's window where items show, in pixels.
const windowLeft, windowTop, windowWidth, windowHeight, windowLimit = 44, 65, 100, 60, 1000

func (w *World) resolveInside(it *Item, to Location) (Location, error) {
	switch box := to.Container; {
	case box.deleted:
		return to, errDeleted(box)
	case !w.IsContainer(box):
		return to, fmt.Errorf("%s is not a container", box.Name())
	case box.Within(it):
		return to, errors.New("a container cannot go inside itself")
	case w.nestsTooDeep(it, box):
		return to, errTooDeep
	}
	x, y, b := to.At.X, to.At.Y, to.Container.kind.template.Bounds
	known := b.Width > 0 && b.Height > 0
	if !known {
		b = pack.Bounds{X: windowLeft, Y: windowTop, Width: windowWidth, Height: windowHeight}
	}
	if x < 0 || y < 0 || x > windowLimit || y > windowLimit {
		// Scattered by serial, not by dice, so that giving an item does not disturb a seeded test's rolls.
		x, y = b.X+int(it.serial)*37%b.Width, b.Y+int(it.serial)*23%b.Height
	} else if known {
		x, y = min(max(x, b.X), b.X+b.Width-1), min(max(y, b.Y), b.Y+b.Height-1)
	}
	return Location{Container: to.Container, At: geo.Point{X: x, Y: y}}, nil
}

func (w *World) resolveWorn(it *Item, to Location) (Location, error) {
	if to.Layer == 0 {
		to.Layer = w.LayerOf(it)
	}
	switch other := to.Mobile.Wearing(to.Layer); {
	case to.Mobile.deleted:
		return to, errDeleted(to.Mobile)
	case to.Layer == 0:
		return to, fmt.Errorf("%s cannot be worn: give its template a layer", it.Name())
	case other != nil && other != it:
		return to, fmt.Errorf("%s already wears %s on the %s layer", to.Mobile.Name(), other.Name(), to.Layer)
	}
	return WornBy(to.Mobile, to.Layer), nil
}

// relocate is the one mutator of an existing item's place.
func (w *World) relocate(it *Item, to Location) {
	from := holderOf(it)
	if it.OnGround() && !to.OnGround() {
		w.StopDecay(it)
	}
	w.touchItem(it)
	w.unplace(it)
	w.place(it, to)
	w.recordMove(it, from)
	if !to.OnGround() {
		w.noteTaken(it)
	}
}

func (w *World) place(it *Item, to Location) {
	w.link(it, to, -1)
	w.windows.ItemChanged(it)
	w.noteWorn(it)
	if w.recording() {
		w.OnUndo(func() { w.unlink(it) })
	}
	if it.mobile != nil && it.layer != 0 {
		w.logMobile(it.mobile, WornChanged, it.mobile.at)
	}
}

func (w *World) unplace(it *Item) {
	w.windows.ItemMoving(it)
	w.noteWorn(it)
	from, index := it.Location(), w.unlink(it)
	if w.recording() {
		w.OnUndo(func() { w.link(it, from, index) })
	}
}

// siblings is the list that holds an item at its location; nil on a cursor, or if it is stowed.
func (w *World) siblings(it *Item) *[]*Item {
	switch {
	case it.container != nil:
		return &it.container.more().contents
	case it.Is(stowedItem):
	case it.mobile == nil:
		s := w.grid.itemSector(it.at)
		s.stale = s.stale || w.terrain.Tile(it.Graphic()).Flags&geo.Physical != 0
		return &s.items
	case it.layer != 0:
		return &it.mobile.more().worn
	}
	return nil
}

// link files an item under a location: at index, or last if that is -1.
func (w *World) link(it *Item, to Location, index int) {
	it.container, it.mobile, it.layer, it.at = to.Container, to.Mobile, to.Layer, spotOf(to.At)
	it.flags = withBits(it.flags, stowedItem, to.Stowed)
	if list := w.siblings(it); list != nil {
		if index < 0 {
			index = len(*list)
		}
		*list = slices.Insert(*list, index, it)
		if it.kind.template.Multi != nil && to.OnGround() {
			w.multis.file(it)
		}
	}
}

// unlink takes an item off its list and returns the index that it had.
func (w *World) unlink(it *Item) int {
	list := w.siblings(it)
	if list == nil {
		return -1
	}
	if m := it.Multi(); m != nil {
		w.multis.unfile(m)
	}
	// From the end, because emptying a container and undoing a spawn both work backwards.
	index := len(*list) - 1
	for (*list)[index] != it {
		index--
	}
	*list = slices.Delete(*list, index, index+1)
	return index
}
