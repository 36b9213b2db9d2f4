package world

import (
	"slices"

	"moongate/host/pack"
)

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

// Text is the refusal in words for the player; "" where there is nothing to say.
func (r Refusal) Text() string {
	return [...]string{
		CannotLift:     "You cannot pick that up.",
		TooFar:         "That is too far away.",
		OutOfSight:     "You cannot see that.",
		NotYours:       "That does not belong to you.",
		AlreadyHolding: "You are already holding something.",
		NoRoom:         "There is no room for that there.",
		CannotWear:     "You cannot wear that now.",
		Declined:       "",
	}[r]
}

// Perceives reports whether the session's client can rightly know of e. Any other serial that it names is a guess.
func (w *World) Perceives(s *Session, e Entity) bool {
	if e.Deleted() || !InView(s.mobile.Position()).Contains(e.Position()) {
		return false
	}
	staff := s.Role() >= RoleGM
	if m, ok := e.(*Mobile); ok {
		return m.InWorld() && (!m.Is(Hidden) || staff || m == s.mobile)
	}
	switch it := e.(*Item); {
	case it.Is(Invisible) && !staff:
		return false
	case it.container != nil:
		return s.SeesInside(it.container) && w.Perceives(s, it.container)
	case it.Dragged():
		return it.mobile == s.mobile
	case it.mobile != nil:
		return w.Perceives(s, it.mobile) && (isBelonging(it.layer) || s.SeesInside(it))
	}
	return true
}

// Reach says whether the player can put a hand on an item: range, sight and ownership.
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

// SeesInside reports whether the session has opened a container. Its own backpack always counts.
func (s *Session) SeesInside(container *Item) bool {
	return container.mobile == s.mobile && container.layer == pack.LayerBackpack || slices.Contains(container.Watchers(), s)
}

// Watchers lists the sessions that have opened the container. They may have walked away since.
func (it *Item) Watchers() []*Session {
	if it.extra == nil {
		return nil
	}
	return it.extra.watchers
}

// maxOpen bounds the containers that a session is kept informed of; the oldest is forgotten first.
const maxOpen = 64

// OpenContainer shows a player what is in a container, and keeps them informed while they can see it.
func (w *World) OpenContainer(s *Session, container *Item) {
	if s == nil || s.Ended() || s.mobile == nil || w.inTradeWindow(container) != nil {
		return
	}
	w.forget(s, container)
	if len(s.open) == maxOpen {
		w.forget(s, s.open[0])
	}
	assign(w, &s.open, append(slices.Clone(s.open), container))
	assign(w, &container.more().watchers, append(slices.Clone(container.Watchers()), s))
	w.Post(s, &Opened{Container: container})
}

// CloseContainer makes everyone open a container again before they reach into it, as after locking it.
func (w *World) CloseContainer(container *Item) {
	for _, s := range container.Watchers() {
		w.forget(s, container)
	}
}

func (w *World) forget(s *Session, container *Item) {
	if slices.Contains(s.open, container) {
		assign(w, &s.open, without(slices.Clone(s.open), container))
		assign(w, &container.extra.watchers, without(slices.Clone(container.extra.watchers), s))
	}
}
