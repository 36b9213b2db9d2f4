package world

import (
	"errors"
	"slices"

	"moongate/host/pack"
)

// bulk is how much room something takes.
type bulk struct {
	items  int
	weight float64
}

func bulkOf(it *Item) bulk { return bulk{1 + countInside(it), it.Weight()} }

func countInside(container *Item) int {
	n := 0
	walkContents(container, func(*Item) bool { n++; return true })
	return n
}

// fill is how full a container, or a player who carries things, is. A limit of 0 is none.
type fill struct {
	of          Entity
	held, limit bulk
}

// fills measures all that would take in an item at a location: each container up the chain, and the player who carries them.
func (w *World) fills(at Location) (list []fill) {
	for c := at.Container; c != nil; c = c.container {
		t := c.kind.template
		limit := bulk{int(c.ownLimit("max_items", t.MaxItems)), c.ownLimit("max_weight", t.MaxWeight)}
		list = append(list, fill{c, bulk{countInside(c), c.Weight() - c.UnitWeight()}, limit})
		at = c.Location()
	}
	if m := at.Mobile; m != nil && m.IsPlayer() && isCarried(at.Layer) {
		list = append(list, fill{m, bulk{weight: m.carried()}, bulk{weight: float64(w.rules.CarryWeight)}})
	}
	return list
}

func (it *Item) ownLimit(param string, usual int) float64 {
	if limit, ok := it.OwnParams()[param].(float64); ok {
		return limit
	}
	return float64(usual)
}

// isCarried reports whether what is on a layer weighs on its wearer.
func isCarried(layer pack.Layer) bool { return isBelonging(layer) || layer == pack.LayerTrade }

// refuses says why it cannot come to hold so much. One that is past a limit can always stay as full as it is, or was before.
func (f fill) refuses(want bulk, before []fill) Refusal {
	const slack = 1e-6 // fifty coins of 0.02 are one stone
	was := f.held
	if i := slices.IndexFunc(before, func(b fill) bool { return b.of == f.of }); i >= 0 {
		was = before[i].held
	}
	switch {
	case f.limit.items > 0 && want.items > max(f.limit.items, f.held.items, was.items):
		return NoRoom
	case f.limit.weight > 0 && want.weight > max(f.limit.weight, f.held.weight, was.weight)+slack:
		return TooHeavy
	}
	return Allowed
}

// carries reports whether this is the fill of a player on whom the item weighs already.
func (f fill) carries(it *Item) bool {
	top := it.outermost()
	return top.mobile == f.of && top.Worn() && isCarried(top.layer)
}

// Fits is the one answer to whether items can go to a location as well: by number, weight and nesting, for
// every container up the chain and for the player who carries them.
func (w *World) Fits(at Location, items ...*Item) Refusal { return w.fits(at, false, items...) }

// fits is Fits for items that, if they join a stack there, add only their weight.
func (w *World) fits(at Location, joining bool, items ...*Item) Refusal {
	var before []fill
	for _, it := range items {
		if box := at.Container; box != nil && (box.Within(it) || w.nestsTooDeep(it, box)) {
			return NoRoom
		}
		if it.Dragged() && it.mobile.Session() != nil {
			before = it.mobile.Session().drag.before
		}
	}
	for _, f := range w.fills(at) {
		want := f.held
		for _, it := range items {
			if b := bulkOf(it); !f.carries(it) {
				want.weight += b.weight
				if !joining {
					want.items += b.items
				}
			}
		}
		if refusal := f.refuses(want, before); refusal != Allowed {
			return refusal
		}
	}
	return Allowed
}

// Overfull reports whether a container holds more than its own limits allow, as a script can make it.
func (w *World) Overfull(box *Item) bool {
	f := w.fills(Inside(box))[0]
	return fill{limit: f.limit}.refuses(f.held, nil) != Allowed
}

// grown says why what has been added to a container since before does not fit. joining leaves room for one item to join a stack.
func (w *World) grown(box *Item, before []fill, joining bool) Refusal {
	for _, f := range w.fills(Inside(box)) {
		want := f.held
		if joining {
			want.items--
		}
		if refusal := (fill{of: f.of, limit: f.limit}).refuses(want, before); refusal != Allowed {
			return refusal
		}
	}
	return Allowed
}

var errUnfit = errors.New("it does not fit")

// IfFits makes a change of any kind, and undoes it unless it succeeds and what it leaves in a container fits.
func (w *World) IfFits(box *Item, change func() bool) (refusal Refusal) {
	before := w.fills(Inside(box))
	_ = w.Try(func() error {
		defer w.Overfill(box)()
		if refusal = Declined; change() {
			refusal = w.grown(box, before, false)
		}
		if refusal != Allowed {
			return errUnfit
		}
		return nil
	})
	return refusal
}

// Overfill keeps what is put in a container from spilling until done is called.
func (w *World) Overfill(box *Item) (done func()) {
	w.fitting = append(w.fitting, box)
	return func() { w.fitting = truncate(w.fitting, len(w.fitting)-1) }
}
