package window

import "moongate/host/world"

// Use is a player's double click on an item that they perceive.
func (wm *Manager) Use(s *world.Session, it *world.Item) {
	if wm.InspectOffer(s, it) {
		return
	}
	action := world.ToUse
	if wm.world.IsContainer(it) {
		action = world.ToOpen
	}
	if refusal := wm.world.Access(s.Mobile(), it, action, wm.world.Rules().HandReach()); refusal != world.Allowed {
		if refusal != world.Declined {
			wm.world.Tell(s.Mobile(), wm.world.Rules().Text(refusal.Phrase()))
		}
		return
	}
	if world.Emit(wm.world.Bus(), &world.ItemUse{Player: s.Mobile(), Item: it}).Cancelled || it.Deleted() {
		return
	}
	if wm.world.RunHook(world.HookDoubleClick, it, s.Mobile(), nil) && !it.Deleted() && wm.world.IsContainer(it) {
		wm.OpenContainer(s, it)
	}
}

// UseOn is Use for a player who has picked beforehand what the item's cursor will ask for.
func (wm *Manager) UseOn(s *world.Session, it *world.Item, target world.Entity) {
	before := wm.screen(s).lastCursor
	wm.aimed = s
	wm.Use(s, it)
	wm.aimed = nil
	if asked := wm.screen(s).cursor; asked.id > before && !target.Deleted() {
		wm.world.Post(s, &Cursor{ID: asked.id, Intent: Withdrawn})
		wm.AnswerTarget(s, asked.id, &Target{Entity: target, At: target.Position()})
	}
}

// Aimed reports whether a cursor shown now is answered already, and so needs no prompt.
func (wm *Manager) Aimed(s *world.Session) bool { return wm.aimed == s }
