package bindings

import (
	"fmt"

	"moongate/host/world"
)

// reaches returns whether an online player could put a hand on an item: it is near, in sight, nobody else's,
// and not inside a container that they have yet to open.
//
//moongate:method Mobile.reaches
func (m *mobileModule) reaches(mob *world.Mobile, item *world.Item) bool {
	s := mob.Session()
	return s != nil && m.World.Reach(s, item) == world.Allowed
}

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
