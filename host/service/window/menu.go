package window

import "moongate/host/world"

// MenuRequest is emitted when a player asks what can be done with something. Listeners add entries.
type MenuRequest struct {
	Entity  world.Entity
	Player  *world.Mobile
	Entries []MenuEntry `lua:"-"`
}

// MenuEntry is a line of a context menu. Run is called outside any transaction.
type MenuEntry struct {
	Label  string
	Phrase uint32 // as in Control
	Run    func()
}

// ShowMenu offers the context menu of e to a player who perceives it, if the rules give it any entries.
func (wm *Manager) ShowMenu(s *world.Session, e world.Entity) error {
	entries := world.Emit(wm.world.Bus(), &MenuRequest{Entity: e, Player: s.Mobile()}).Entries
	if len(entries) == 0 || s.Ended() {
		return nil
	}
	row := Row{Kind: MenuRow, PerPage: len(entries)}
	for _, entry := range entries {
		row.Controls = append(row.Controls, Control{Text: entry.Label, Phrase: entry.Phrase})
	}
	return wm.OpenDialog(s, &Dialog{Style: ContextDialog, Subject: e.Serial(), Title: e.Name(), Rows: []Row{row}}, func(r *Reply) {
		if r != nil && wm.world.Perceives(s, e) {
			entries[r.Button-1].Run()
		}
	})
}

// RestOfMenu is the pick by which a client that could show only part of a context menu asks for all of it.
const RestOfMenu = 0xFFFF

// PickMenu answers the session's context menu, if that is about subject.
func (wm *Manager) PickMenu(s *world.Session, subject world.Serial, button uint32) {
	for _, q := range wm.screen(s).dialogs {
		switch {
		case q.Style != ContextDialog || q.Subject != subject:
		case button == RestOfMenu:
			whole := *q.Dialog
			whole.Whole = true
			wm.world.Post(s, &whole)
		default:
			wm.AnswerDialog(s, q.ID, Reply{Button: button})
		}
	}
}
