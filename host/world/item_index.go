package world

import (
	"iter"
	"slices"
)

// itemIndex finds an item by its serial. Those from the save stay in the sorted list in which they came,
// since a map of a million takes three times the memory, and a quarter of a second to fill.
type itemIndex struct {
	serials  []Serial
	restored []*Item // for each of the serials; nil while it is deleted
	newer    map[Serial]*Item
	count    int
}

func (x *itemIndex) search(s Serial) (int, bool) {
	if len(x.serials) == 0 || s > x.serials[len(x.serials)-1] {
		return 0, false
	}
	return slices.BinarySearch(x.serials, s)
}

func (x *itemIndex) get(s Serial) *Item {
	if i, ok := x.search(s); ok {
		return x.restored[i]
	}
	return x.newer[s]
}

// set files an item under a serial; nil takes it out.
func (x *itemIndex) set(s Serial, it *Item) {
	if x.get(s) != nil {
		x.count--
	}
	if it != nil {
		x.count++
	}
	if i, ok := x.search(s); ok {
		x.restored[i] = it
	} else if it != nil {
		x.newer[s] = it
	} else {
		delete(x.newer, s)
	}
}

// all visits the items in no fixed order.
func (x *itemIndex) all() iter.Seq[*Item] {
	return func(yield func(*Item) bool) {
		for _, it := range x.restored {
			if it != nil && !yield(it) {
				return
			}
		}
		for _, it := range x.newer {
			if !yield(it) {
				return
			}
		}
	}
}

func (x *itemIndex) sortedSerials() []Serial {
	serials := make([]Serial, 0, x.count)
	for it := range x.all() {
		serials = append(serials, it.serial)
	}
	slices.Sort(serials)
	return serials
}
