package bindings

import (
	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/world"
)

// giveOptions are those of Mobile:give.
type giveOptions struct {
	Overfill bool // It goes in the backpack whether or not it fits.
}

// give puts count (default 1) of a template in its backpack, topping up stacks, and returns the last item or stack.
// Under the rule gifts_spill, what an online player has no room for is left at their feet.
//
//moongate:method Mobile.give
func (m *mobileModule) give(mob *world.Mobile, template string, count script.Opt[int], options script.Opt[giveOptions]) (*world.Item, error) {
	if options.Value.Overfill {
		backpack, err := m.World.Backpack(mob)
		if err != nil {
			return nil, err
		}
		defer m.World.Overfill(backpack)()
	}
	return m.World.Give(mob, template, count.Or(1))
}

// take removes count (default 1) of a template from those that Mobile:count finds. If there are too few it takes none and returns false.
// It takes empty containers first, and leaves behind what is in any other.
//
//moongate:method Mobile.take
func (m *mobileModule) take(mob *world.Mobile, template string, count script.Opt[int]) (bool, error) {
	if err := m.World.CheckItemTemplate(template); err != nil {
		return false, err
	}
	if err := checkCount(count.Or(1)); err != nil {
		return false, err
	}
	return m.World.Take(mob, template, count.Or(1)), nil
}

// count adds up the items of a template in its backpack, at any depth, but not in a locked container; see item_search.
//
//moongate:method Mobile.count
func (m *mobileModule) count(mob *world.Mobile, template string) (int, error) {
	total := 0
	for _, it := range m.World.AtHand(mob, template) {
		total += it.Amount()
	}
	return total, m.World.CheckItemTemplate(template)
}

// carries returns whether it wears the item or has it in its backpack.
//
//moongate:method Mobile.carries
func (*mobileModule) carries(mob *world.Mobile, item *world.Item) bool { return mob.Carries(item) }

// cancelDrag puts the item that a player is dragging, if any, back where it came from.
//
//moongate:method Mobile.cancel_drag
func (m *mobileModule) cancelDrag(mob *world.Mobile) { m.World.CancelDrag(mob) }

// backpack is made on first use.
//
//moongate:get Mobile.backpack
func (m *mobileModule) backpack(mob *world.Mobile) (*world.Item, error) { return m.World.Backpack(mob) }

// equipment is a new list of what it wears.
//
//moongate:get Mobile.equipment
func (*mobileModule) equipment(mob *world.Mobile) []*world.Item { return mob.Equipment() }

// wearing returns the item on a layer, such as "helm", or nil.
//
//moongate:method Mobile.wearing
func (*mobileModule) wearing(mob *world.Mobile, layer pack.Layer) script.Opt[*world.Item] {
	return orNil(mob.Wearing(layer))
}

// wear makes an item from a template and puts it on the template's layer, which must be free.
//
//moongate:method Mobile.wear
func (m *mobileModule) wear(mob *world.Mobile, template string) (*world.Item, error) {
	return m.World.SpawnItem(template, world.WornBy(mob, 0), 1)
}

// equip moves an item onto its layer, which must be free. No hook can refuse.
//
//moongate:method Mobile.equip
func (m *mobileModule) equip(mob *world.Mobile, item *world.Item) error {
	return m.World.Move(item, world.WornBy(mob, 0))
}

// revision changes with its params, what it wears and their params, and its stats other than hits, mana and stamina.
// A rule can keep what it has worked out from those for as long as this is the same.
//
//moongate:get Mobile.revision
func (*mobileModule) revision(mob *world.Mobile) int { return int(mob.Revision()) }

// itemSearch happens when Mobile:count or Mobile:take has found something in a container in the backpack, or is after a
// container that holds something. Cancelling leaves out that container and what is in it, as the shipped rules do for a locked one.
//
//moongate:event item_search
type itemSearch = world.ItemSearch

// equipmentChanged happens within a tick of an online player's putting something on or losing it, by anyone's doing.
//
//moongate:event equipment_changed
type equipmentChanged = world.EquipmentChanged
