package bindings

import (
	"errors"
	"fmt"

	"moongate/host/script"
	"moongate/host/world"
)

// hasRoomFor returns whether a list of items would fit in it as well, by the limits that hold for a player's drop: its own,
// those of the containers around it, and that of the player who carries it.
//
//moongate:method Item.has_room_for
func (m *itemModule) hasRoomFor(it *world.Item, items []*world.Item) bool {
	return m.World.Fits(world.Inside(it), items...) == world.Allowed
}

// overfull is true if it holds more than its limits allow, as a script or a cancelled trade can leave it.
//
//moongate:get Item.overfull
func (m *itemModule) overfull(it *world.Item) bool { return m.World.Overfull(it) }

// ifFits calls change, which may not wait, and undoes all that it did if that leaves the container, one around it or its
// carrier past a limit and fuller than before. It then returns false and "no_room" or "too_heavy". It also undoes a change that
// returns false or fails, and then returns false alone.
//
//moongate:method Item.if_fits
func (m *itemModule) ifFits(it *world.Item, change *script.Func) (fits bool, why script.Opt[string], err error) {
	if !m.World.IsContainer(it) {
		return false, why, fmt.Errorf("%s is not a container", it.Name())
	}
	fits, why = verdict(m.World.IfFits(it, func() bool {
		result := change.Call()
		if result.Waiting {
			err = errors.New("the function may not wait, since it could not be undone afterwards")
		}
		return result.Err == nil && !result.Waiting && !result.Refused()
	}))
	return fits, why, err
}
