package world

import (
	"moongate/host/geo"
	"moongate/host/pack"
)

// armHeight is how far above their feet a player can set something down.
const armHeight = 16

// planDrop works out where an item dropped on onto (nil for the ground) ends up: at a location, or in a stack.
func (w *World) planDrop(s *Session, it *Item, onto Entity, at geo.Point) (Location, *Item, Refusal) {
	if onto == nil {
		return w.planGroundDrop(s, it, at)
	}
	target, isItem := onto.(*Item)
	if !isItem {
		if target, at = s.mobile.Wearing(pack.LayerBackpack), Inside(nil).At; target == nil {
			return Location{}, nil, NoRoom
		}
	}
	if refusal := w.Reach(s, target); refusal != Allowed {
		return Location{}, nil, refusal
	}
	switch {
	case alike(it, target):
		return planMerge(it, target)
	case w.IsContainer(target):
		return w.planContainerDrop(it, Location{Container: target, At: at})
	case target.container != nil:
		return w.planContainerDrop(it, target.Location())
	case target.OnGround():
		return w.planGroundDrop(s, it, target.Position())
	}
	return Location{}, nil, NoRoom
}

func (w *World) planContainerDrop(it *Item, to Location) (Location, *Item, Refusal) {
	if to.At.X < 0 {
		if stack := stackFor(it, to.Container); stack != nil {
			return planMerge(it, stack)
		}
	}
	to, err := w.resolveLocation(it, to)
	if err != nil || !HasRoom(to.Container, it) {
		return Location{}, nil, NoRoom
	}
	return to, nil, Allowed
}

func planMerge(it, stack *Item) (Location, *Item, Refusal) {
	if !fitsWeight(it.Weight(), stack.container) {
		return Location{}, nil, NoRoom
	}
	return Location{}, stack, Allowed
}

// HasRoom reports whether a container, and each one around it, can take the items as well, by number and by weight.
func HasRoom(container *Item, items ...*Item) bool {
	count, weight := 0, 0.0
	for _, it := range items {
		count, weight = count+1+countInside(it), weight+it.Weight()
	}
	return count == 0 || fitsCount(count, container) && fitsWeight(weight, container)
}

func fitsWeight(weight float64, container *Item) bool {
	const slack = 1e-6 // fifty coins of 0.02 are one stone
	for c := container; c != nil; c = c.container {
		if t := c.kind.template; t.MaxWeight > 0 && c.Weight()-c.UnitWeight()+weight > float64(t.MaxWeight)+slack {
			return false
		}
	}
	return true
}

func fitsCount(adding int, container *Item) bool {
	for c := container; c != nil; c = c.container {
		if limit := c.kind.template.MaxItems; limit > 0 && countInside(c)+adding > limit {
			return false
		}
	}
	return true
}

func countInside(container *Item) int {
	n := 0
	walkContents(container, func(*Item) bool { n++; return true })
	return n
}

// planGroundDrop ignores the client's height: the item settles on the highest surface within arm's reach.
func (w *World) planGroundDrop(s *Session, it *Item, at geo.Point) (Location, *Item, Refusal) {
	here := s.mobile.Position()
	at.Z, at.Map = min(here.Z+armHeight, geo.MaxZ), here.Map
	if here.Distance(at) > reachRange || w.CheckPoint(at) != nil {
		return Location{}, nil, TooFar
	}
	at, ok := w.resting(at, int(w.terrain.Tile(it.Graphic()).Height))
	switch {
	case !ok:
		return Location{}, nil, NoRoom
	case !w.SeesPoint(s.mobile, at):
		return Location{}, nil, OutOfSight
	}
	return Ground(at), nil, Allowed
}
