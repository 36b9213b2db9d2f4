package bindings

import (
	"time"

	"moongate/host/script"
	"moongate/host/world"
)

// itemDrop happens when a player is about to drop any item, on the ground, in a container or on someone, before its hook.
// The host has found that it can go there. Cancelling puts it back.
//
//moongate:event item_drop
type itemDrop = world.ItemDrop

// dropTarget is the item or mobile that it is dropped on, or nil for the ground.
//
//moongate:get ItemDropEvent.target
func (*itemModule) dropTarget(e *itemDrop) script.Opt[world.Entity] {
	return script.Opt[world.Entity]{Value: e.Target, Set: e.Target != nil}
}

// dropContainer is the container that it will be in, or nil.
//
//moongate:get ItemDropEvent.container
func (*itemModule) dropContainer(e *itemDrop) script.Opt[*world.Item] { return orNil(e.To.Container) }

// dropPlace is where on the map it will be, or else what takes it is.
//
//moongate:get ItemDropEvent.place
func (*itemModule) dropPlace(e *itemDrop) script.Place {
	switch {
	case e.To.Container != nil:
		return script.Place{At: e.To.Container.Position()}
	case e.To.Mobile != nil:
		return script.Place{At: e.To.Mobile.Position()}
	}
	return script.Place{At: e.To.At}
}

// itemDropped happens when a player has put an item on the ground or in a container, or it has fallen to their feet
// because it could not go back.
//
//moongate:event item_dropped
type itemDropped = world.ItemDropped

// itemDecay happens when an item's decays_at has come, before its delete hook. Cancelling keeps it, with no decays_at.
//
//moongate:event item_decay
type itemDecay = world.ItemDecay

// decaysAt is when it will be deleted with all inside it, by timer.now, or nil for never. It is saved. Taking the item off the ground makes it nil.
//
//moongate:get Item.decays_at
func (*itemModule) decaysAt(it *world.Item) script.Opt[time.Duration] {
	return script.Opt[time.Duration]{Value: it.DecaysAt(), Set: it.DecaysAt() != 0}
}

//moongate:set Item.decays_at
func (m *itemModule) setDecaysAt(it *world.Item, at script.Opt[time.Duration]) {
	if at.Set {
		m.World.SetDecay(it, at.Value)
	} else {
		m.World.StopDecay(it)
	}
}
