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
