package world

// Windows is what the world needs of whoever keeps players' windows. Mutators call it midway, so it
// may post notices and record how to undo its own changes, but must change no entity and emit no event.
type Windows interface {
	// SeesInside reports whether the session may know what is in a container.
	SeesInside(s *Session, container *Item) bool
	// CloseContainer makes everyone open a container again.
	CloseContainer(container *Item)
	// RefreshTooltip is called just before an entity's name, look or place changes.
	RefreshTooltip(e Entity)
	// ItemMoving is called just before an item leaves its place.
	ItemMoving(it *Item)
	// ItemChanged is called for any change to an item, its vars included, and when it comes to a new place.
	ItemChanged(it *Item)
}

// SetWindows names what manages players' windows. A world that has no players needs none.
func (w *World) SetWindows(windows Windows) { w.windows = windows }

type noWindows struct{}

func (noWindows) SeesInside(*Session, *Item) bool { return false }
func (noWindows) CloseContainer(*Item)            {}
func (noWindows) RefreshTooltip(Entity)           {}
func (noWindows) ItemMoving(*Item)                {}
func (noWindows) ItemChanged(*Item)               {}
