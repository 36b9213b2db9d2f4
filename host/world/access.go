package world

import "moongate/host/geo"

// closeRange is the most tiles at which height counts: further than that, it is a voice or an arrow that reaches.
const closeRange = 3

// Span is how far something reaches: in tiles, and up or down.
type Span struct{ Tiles, Height int }

// HandReach is how far a player can lift, drop and use things.
func (r *Rules) HandReach() Span { return Span{r.ReachRange, r.ReachHeight} }

// Span is the reach of something with a range of its own, such as a weapon, a spell or a voice.
func (r *Rules) Span(tiles int) Span {
	if tiles > closeRange {
		return Span{tiles, geo.MaxZ - geo.MinZ}
	}
	return Span{tiles, r.ReachHeight}
}

// Covers reports whether two points are near enough, whatever lies between them.
func (s Span) Covers(a, b geo.Point) bool {
	return a.Map == b.Map && a.Distance(b) <= s.Tiles && max(a.Z-b.Z, b.Z-a.Z) <= s.Height
}

// ReachPoint says whether a place is within a mobile's span and sight.
func (w *World) ReachPoint(m *Mobile, p geo.Point, span Span) Refusal {
	switch {
	case !m.InWorld() || !span.Covers(m.Position(), p) || w.CheckPoint(p) != nil:
		return TooFar
	case !w.SeesPoint(m, p):
		return OutOfSight
	}
	return Allowed
}

// Reach says whether e is within a mobile's span and sight, and not hidden from it. For an item, ask Access.
func (w *World) Reach(m *Mobile, e Entity, span Span) Refusal {
	it, _ := e.(*Item)
	switch {
	case !m.InWorld() || !span.Covers(m.Position(), e.Position()):
		return TooFar
	case !w.knowsOf(m, e):
		return OutOfSight
	case e == m || it != nil && it.Holder() == m:
		return Allowed
	case !w.InSight(m, e):
		return OutOfSight
	}
	return Allowed
}

// knowsOf is Perceives for any mobile.
func (w *World) knowsOf(m *Mobile, e Entity) bool {
	if s := m.Session(); s != nil {
		return w.Perceives(s, e)
	}
	if other, ok := e.(*Mobile); ok {
		return other.InWorld() && other.VisibleTo(m)
	}
	return !e.Deleted() && !e.Stowed() && !e.(*Item).Is(Invisible)
}

// Action is what a mobile wants to do with an item.
type Action string

// The actions that Access rules on.
const (
	ToOpen  Action = "open"  // double-click a container
	ToUse   Action = "use"   // double-click anything else
	ToLift  Action = "lift"  // pick it up
	ToFill  Action = "fill"  // put something in a container, or on a stack that lies on the ground
	ToTouch Action = "touch" // whatever a script has in mind, such as turning a key in it
)

// ItemAccess lets listeners overrule the host on whether a player may handle an item that they perceive.
type ItemAccess struct {
	Player    *Mobile
	Item      *Item
	Outermost *Item  // The container that it is in at any depth, or else the item itself.
	Action    Action `type:"\"open\"|\"use\"|\"lift\"|\"fill\"|\"touch\""`
	// Refusal is the host's first objection: "too_far", "out_of_sight", "cannot_lift" or "not_yours", in that order, or "".
	Refusal   string
	Allowed   bool // It starts as true if there is no objection.
	Cancelled bool
}

// Access is the one answer to whether a mobile may handle an item: distance, height, walls, hiding and ownership,
// and then the listeners of ItemAccess. They may have changed anything, but not the item's place if it is Allowed.
func (w *World) Access(m *Mobile, it *Item, action Action, span Span) Refusal {
	refusal, _ := w.access(m, it, action, span)
	return refusal
}

// access also returns a check, for after other scripts have run, that nothing on which the answer rested has changed.
func (w *World) access(m *Mobile, it *Item, action Action, span Span) (refusal Refusal, stands func() bool) {
	objection, final := w.objection(m, it, action, span)
	from := it.Location()
	stands = func() bool {
		now, final := w.objection(m, it, action, span)
		return !final && now == objection && it.Location() == from
	}
	if final || !m.IsPlayer() {
		return objection, stands
	}
	e := Emit(&w.bus, &ItemAccess{
		Player: m, Item: it, Outermost: it.outermost(), Action: action, Refusal: objection.ID(), Allowed: objection == Allowed,
	})
	switch {
	case e.Cancelled || !stands():
		return Declined, stands
	case e.Allowed:
		return Allowed, stands
	case objection == Allowed:
		return NotYours, stands
	}
	return objection, stands
}

// objection is the host's own answer. No listener can overrule a final one. Ownership comes last, so
// that a listener which waives only that does not waive a wall as well.
func (w *World) objection(m *Mobile, it *Item, action Action, span Span) (refusal Refusal, final bool) {
	others := it.Holder() != nil && it.Holder() != m
	if !m.InWorld() || !w.knowsOf(m, it) || it.outermost().Dragged() {
		if others {
			return NotYours, true
		} else if !span.Covers(m.Position(), it.Position()) {
			return TooFar, true
		}
		return OutOfSight, true
	}
	switch refusal = w.Reach(m, it, span); {
	case action == ToLift && it.Worn() && !w.rules.wearable(it.layer):
		return CannotLift, true
	case refusal != Allowed:
		return refusal, false
	case action == ToLift && !it.Movable():
		return CannotLift, false
	case others:
		return NotYours, false
	}
	return Allowed, false
}
