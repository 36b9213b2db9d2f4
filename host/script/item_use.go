package script

import "moongate/host/world"

// ItemUsed is emitted once a player's double click has been carried out to its end.
type ItemUsed struct {
	Player   *world.Mobile
	Item     *world.Item
	Template string
}

// runHook calls the function, if there is one, that an item's script has for this moment.
//
//moongate:listener
func (rt *Runtime) runHook(e *world.ItemHook) {
	if rt.live == nil || e.Item.Inert() || e.Cancelled {
		return
	}
	var fn *Func
	if id := e.Item.Template().ScriptID; id != "" {
		fn = rt.live.hookFor(id, string(e.Hook))
	}
	if e.Hook == world.HookDoubleClick && e.Player != nil && e.Player.IsPlayer() {
		rt.use(e, fn)
	} else if fn != nil {
		settleHook(e, fn.call(rt.registry.itemContext.wrap(e)))
	}
}

// settleHook sees that a broken guard does not let through what it guards, nor make an item impossible to delete.
func settleHook(e *world.ItemHook, result Result) {
	e.Cancelled = result.Refused() || result.Err == nil && e.Cancelled || result.Err != nil && e.Hook != world.HookDelete
}

func (rt *Runtime) use(e *world.ItemHook, fn *Func) {
	template, waiting := e.Item.Template().ID, false
	ended := func() {
		if !e.Cancelled && !e.Player.Deleted() {
			world.Emit(rt.world.Bus(), &ItemUsed{e.Player, e.Item, template})
		}
	}
	if fn != nil {
		result := fn.Start(func(err error) {
			if waiting && err == nil {
				ended()
			}
		}, rt.registry.itemContext.wrap(e))
		settleHook(e, result)
		waiting = result.Waiting
	}
	if !waiting {
		ended()
	}
}
