package world

import "moongate/host/service/phrase"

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
	TooHeavy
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
		TooHeavy:       phrase.TooHeavy,
	}[r]
}

// ID is how scripts know the reason: the id of its phrase, or "".
func (r Refusal) ID() string { return r.Phrase().ID }

// Perceives reports whether the session's client can rightly know of e. Any other serial that it names is a guess.
func (w *World) Perceives(s *Session, e Entity) bool {
	if e.Deleted() || !InView(s.mobile.Position()).Contains(e.Position()) {
		return false
	}
	staff := s.Role().IsStaff()
	if m, ok := e.(*Mobile); ok {
		return m.InWorld() && m.VisibleTo(s.mobile)
	}
	switch it := e.(*Item); {
	case it.Is(Invisible) && !staff || it.Is(stowedItem):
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
