package window

import (
	"slices"

	"moongate/host/world"
)

// MaxDialogs is how many windows a session may have open, besides one prompt and one context menu.
const MaxDialogs = 8

// openDialog is a dialog that a session has yet to answer.
type openDialog struct {
	*Dialog
	answer func(*Reply)
}

// OpenDialog shows d, and keeps it. answer is called once, outside any transaction: with a reply
// that fits d, or with nil if the player cancels or leaves, or another dialog takes its place.
func (wm *Manager) OpenDialog(s *world.Session, d *Dialog, answer func(*Reply)) error {
	sc := wm.open(s)
	if sc == nil {
		return errOffline
	}
	if err := d.number(); err != nil {
		return err
	}
	if old, ok := sc.displacedBy(d); ok {
		wm.forgetDialog(s, old)
		wm.world.Post(s, &DialogClosed{ID: old.ID, Slot: old.Slot})
		// Not at once: two scripts that each ask until they are answered would never let the tick end.
		wm.world.OnCommit(func() { wm.world.After(world.TickLength, func() { old.answer(nil) }) })
	}
	sc.lastDialog++
	d.ID, d.Slot = sc.lastDialog, sc.slotFor(d.Style)
	if d.Gump != nil {
		d.Slot = gumpSlot(d.Key)
	}
	assign(wm.world, &sc.dialogs, append(slices.Clone(sc.dialogs), openDialog{d, answer}))
	wm.world.Post(s, d)
	return nil
}

func (sc *screen) slotFor(style DialogStyle) Slot {
	switch style {
	case PromptDialog:
		return PromptSlot
	case ContextDialog:
		return MenuSlot
	}
	slot := sc.freedSlot
	for slices.ContainsFunc(sc.dialogs, func(q openDialog) bool { return q.Slot == slot }) {
		slot = (slot + 1) % MaxDialogs
	}
	return slot
}

func (sc *screen) displacedBy(d *Dialog) (openDialog, bool) {
	var alike []openDialog
	for _, q := range sc.dialogs {
		if q.Style != d.Style {
			continue
		}
		if d.Style != WindowDialog || d.Key != "" && q.Key == d.Key {
			return q, true
		}
		alike = append(alike, q)
	}
	if len(alike) < MaxDialogs {
		return openDialog{}, false
	}
	return alike[0], true
}

func (sc *screen) dialog(id uint32) (openDialog, bool) {
	for _, q := range sc.dialogs {
		if q.ID == id {
			return q, true
		}
	}
	return openDialog{}, false
}

func (wm *Manager) forgetDialog(s *world.Session, q openDialog) {
	sc := wm.screen(s)
	if q.Slot < MaxDialogs {
		assign(wm.world, &sc.freedSlot, q.Slot)
	}
	assign(wm.world, &sc.dialogs, slices.DeleteFunc(slices.Clone(sc.dialogs), func(other openDialog) bool { return other.Dialog == q.Dialog }))
}

// CloseDialog takes a dialog away, as if the player had cancelled it.
func (wm *Manager) CloseDialog(s *world.Session, id uint32) {
	if q, ok := wm.screen(s).dialog(id); ok {
		wm.world.Post(s, &DialogClosed{ID: id, Slot: q.Slot})
		wm.AnswerDialog(s, id, Reply{})
	}
}

// CloseKeyed is CloseDialog for the window that has a Key.
func (wm *Manager) CloseKeyed(s *world.Session, key string) {
	for _, q := range wm.screen(s).dialogs {
		if key != "" && q.Key == key {
			wm.CloseDialog(s, q.ID)
		}
	}
}

// AnswerDialog takes a player's reply. One to a dialog that the session does not
// have open is ignored, and one that uses what was not offered is a cancel.
func (wm *Manager) AnswerDialog(s *world.Session, id uint32, r Reply) {
	if q, ok := wm.screen(s).dialog(id); ok {
		wm.forgetDialog(s, q)
		vetted := q.vet(r)
		wm.world.OnCommit(func() { q.answer(vetted) })
	}
}
