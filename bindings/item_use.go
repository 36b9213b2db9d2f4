package bindings

import (
	"moongate/host/script"
	"moongate/host/world"
)

// itemUsed happens when a player's double click has worked: the item's hook has ended, after any waits, and has not refused.
// The item may be used up by then, so its template's id is given too.
//
//moongate:event item_used
type itemUsed = script.ItemUsed

// refuse does what returning false does, and tells the player why if it is given a text. After a wait it is too late
// to undo the action, but a double click then does not count as a use.
//
//moongate:method ItemContext.refuse
func (m *itemModule) refuse(ctx *world.ItemHook, text script.Opt[string]) {
	if ctx.Cancelled = true; text.Set {
		m.reply(ctx, text.Value)
	}
}

// use has a player double-click an item at the next tick, with all the checks of their own click.
// If its hook then asks for a target, and one is given here, that is the answer.
//
//moongate:method Mobile.use
func (m *mobileModule) use(mob *world.Mobile, it *world.Item, target script.Opt[world.Entity]) {
	s := mob.Session()
	click := func() {
		switch {
		case s == nil || s.Ended() || it.Deleted() || !m.World.Perceives(s, it):
		case target.Set:
			m.Windows.UseOn(s, it, target.Value)
		default:
			m.Windows.Use(s, it)
		}
	}
	m.World.OnCommit(func() { m.World.After(world.TickLength, click) }) // not at once, or a hook that uses its own item would never let the tick end
}
