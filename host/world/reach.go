package world

import "moongate/host/service/phrase"

// reachRange is how many tiles away a player can lift, drop and use things. It is the client's own limit.
const reachRange = 3

// Refusal says why a player may not handle an item.
type Refusal uint8

// The reasons for a refusal.
const (
	Allowed Refusal = iota
	CannotLift
	TooFar
	OutOfSight
	NotYours
	AlreadyHolding
	NoRoom
	CannotWear
	Declined // by a script, which explains it if it wants to
)

// Phrase is what the player is told, which may be nothing.
func (r Refusal) Phrase() phrase.Phrase {
	return [...]phrase.Phrase{
		CannotLift:     phrase.CannotLift,
		TooFar:         phrase.TooFar,
		OutOfSight:     phrase.OutOfSight,
		NotYours:       phrase.NotYours,
		AlreadyHolding: phrase.AlreadyHolding,
		NoRoom:         phrase.NoRoom,
		CannotWear:     phrase.CannotWear,
		Declined:       {},
	}[r]
}

// Perceives reports whether the session's client can rightly know of e. Any other serial that it names is a guess.
func (w *World) Perceives(s *Session, e Entity) bool {
	if e.Deleted() || !InView(s.mobile.Position()).Contains(e.Position()) {
		return false
	}
	staff := s.Role() >= RoleGM
	if m, ok := e.(*Mobile); ok {
		return m.InWorld() && m.VisibleTo(s.mobile)
	}
	switch it := e.(*Item); {
	case it.Is(Invisible) && !staff:
		return false
	case it.container != nil:
		return w.windows.SeesInside(s, it.container) && w.Perceives(s, it.container)
	case it.Dragged():
		return it.mobile == s.mobile
	case it.mobile != nil:
		return w.Perceives(s, it.mobile) && (isBelonging(it.layer) || w.windows.SeesInside(s, it))
	}
	return true
}

// Reach says whether the player can handle an item: range, sight and ownership.
func (w *World) Reach(s *Session, it *Item) Refusal {
	top := it.outermost()
	switch {
	case top.mobile != nil && top.mobile != s.mobile:
		return NotYours
	case s.mobile.Position().Distance(it.Position()) > reachRange:
		return TooFar
	case !w.Perceives(s, it) || top.Dragged():
		return OutOfSight
	case top.mobile == nil && !w.InSight(s.mobile, top):
		return OutOfSight
	}
	return Allowed
}
