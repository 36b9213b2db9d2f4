package bindings

import (
	"moongate/host/world"
)

// stow takes a monster or an item off the map, with all that it holds. It is saved and keeps its handle, and move_to
// brings it back. Meanwhile nobody sees or reaches it, and its place is where it last was.
//
//moongate:method Entity.stow
func (m *entityModule) stow(e world.Entity) error { return m.World.Stow(e) }

// stowed is true while it, or whatever holds it, is stowed.
//
//moongate:get Entity.stowed
func (*entityModule) stowed(e world.Entity) bool { return e.Stowed() }
