package bindings

import (
	"moongate/host/script"
	"moongate/host/world"
)

// multiModule finds and moves multis: items with a footprint, such as houses and boats.
//
//moongate:module multi
type multiModule struct{ World *world.World }

// at returns the multi that a place is in or on, or nil.
//
//moongate:func at
func (m *multiModule) at(place script.Place) script.Opt[*world.Item] {
	if found := m.World.Multis().At(place.At); found != nil {
		return script.Some(found.Item())
	}
	return script.Opt[*world.Item]{}
}
