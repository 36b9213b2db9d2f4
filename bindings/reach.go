package bindings

import (
	"fmt"

	"moongate/host/script"
	"moongate/host/world"
)

// reaches returns whether it could put a hand on an item, a mobile or a place: that is near, on its floor, in sight and
// not hidden from it. An item must also be nobody else's, and not in a container that a player has yet to open; handlers of
// item_access have the last word. tiles and height replace the rules' reach_range and reach_height, and with
// more than 3 tiles any height will do. If not, the second result is "too_far", "out_of_sight", "not_yours", or nil for a handler's refusal.
//
//moongate:method Mobile.reaches
func (m *mobileModule) reaches(mob *world.Mobile, target script.Place, tiles, height script.Opt[uint16]) (bool, script.Opt[string]) {
	span := m.World.Rules().HandReach()
	if tiles.Set {
		span = m.World.Rules().Span(int(tiles.Value))
	}
	if height.Set {
		span.Height = int(height.Value)
	}
	switch e := target.Entity.(type) {
	case *world.Item:
		return verdict(m.World.Access(mob, e, world.ToTouch, span))
	case *world.Mobile:
		return verdict(m.World.Reach(mob, e, span))
	}
	return verdict(m.World.ReachPoint(mob, target.At, span))
}

func verdict(r world.Refusal) (bool, script.Opt[string]) {
	return r == world.Allowed, script.Opt[string]{Value: r.ID(), Set: r.ID() != ""}
}

// itemAccess happens when a player wants to handle an item that they can see, whether or not the host would let them.
// Setting allowed to true grants it. Setting it to false refuses, unless a later handler grants; cancelling refuses for good, and silently.
//
//moongate:event item_access allowed
type itemAccess = world.ItemAccess

// open shows a player what is in a container that they can see or wear. A bank box shuts again when they move.
//
//moongate:method Mobile.open
func (m *mobileModule) open(mob *world.Mobile, container *world.Item) error {
	if !container.Template().Container {
		return fmt.Errorf("%s is not a container", container.Name())
	}
	m.Windows.OpenContainer(mob.Session(), container)
	return nil
}

// shut makes everyone open a container again before they can reach into it, as after locking it.
//
//moongate:method Item.close
func (m *itemModule) shut(item *world.Item) { m.Windows.CloseContainer(item) }
