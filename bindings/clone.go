package bindings

import (
	"moongate/host/script"
	"moongate/host/world"
)

// cloneItem makes a copy of it and all inside it, with their names, looks, params and vars: inside place if that is a
// container, or else on the ground there. With no place, the copy is beside the original. No hook runs, and no timer is copied.
//
//moongate:method Item.clone
func (m *itemModule) cloneItem(c *script.Call, it *world.Item, place script.Opt[script.Place]) (*world.Item, error) {
	to := world.Ground(it.Position())
	if place.Set {
		to = m.locate(place.Value)
	} else if it.Location().Stowed {
		to = it.Location()
	} else if box := it.Location().Container; box != nil {
		to = world.Inside(box)
	} else if holder := it.Holder(); holder != nil {
		if backpack, err := m.World.Backpack(holder); err == nil {
			to = world.Inside(backpack)
		}
	}
	defer chargeForNewItems(c, m.World)()
	return m.World.CloneItem(it, to)
}

// cloneMobile makes a copy of a monster, with its stats, params, vars and belongings, at a place or else where it stands.
// The copy has no spawner, master or order. A player's character cannot be cloned.
//
//moongate:method Mobile.clone
func (m *mobileModule) cloneMobile(c *script.Call, mob *world.Mobile, place script.Opt[script.Place]) (*world.Mobile, error) {
	defer chargeForNewItems(c, m.World)()
	return m.World.CloneMobile(mob, place.Or(script.Place{At: mob.Position()}).At)
}

// chargeForNewItems keeps a bag that is cloned into itself in a loop within the script's budget.
func chargeForNewItems(c *script.Call, w *world.World) (charge func()) {
	before, _ := w.Counts()
	return func() {
		after, _ := w.Counts()
		c.Charge(lootCost * max(after-before, 0))
	}
}
