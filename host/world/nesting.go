package world

import (
	"fmt"
	"slices"
)

// MaxNesting is how many containers may be inside one another.
const MaxNesting = 100

var errTooDeep = fmt.Errorf("containers may nest %d deep at most", MaxNesting)

// nestsTooDeep reports whether putting it in box would pass MaxNesting. A backpack, a bank box, a trade window and a
// corpse do not count, and take anything: nobody can lift them into another bag, and they are where things go that
// must not be lost, such as deeper bags from an older save.
func (w *World) nestsTooDeep(it, box *Item) bool {
	room := MaxNesting
	for ; box != nil && room > 0; box = box.container {
		if box.Is(corpse) || box.Worn() && !w.rules.wearable(box.layer) {
			break
		}
		room--
	}
	return room < MaxNesting && w.deeperThan(it, room)
}

// deeperThan reports whether it and its contents are more than room containers deep.
func (w *World) deeperThan(it *Item, room int) bool {
	if room == 0 {
		return w.IsContainer(it) || len(it.Contents()) > 0
	}
	return slices.ContainsFunc(it.Contents(), func(inner *Item) bool { return w.deeperThan(inner, room-1) })
}
