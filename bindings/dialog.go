package bindings

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"moongate/host/script"
	"moongate/host/service/phrase"
	"moongate/host/service/window"
	"moongate/host/world"
)

// deadline calls withdraw when the timeout, if there is one, has passed, unless stop is called first.
func deadline(w *world.World, timeout script.Opt[time.Duration], withdraw func()) (stop func()) {
	cancel := func() {}
	if timeout.Set {
		w.OnCommit(func() {
			t := w.After(timeout.Value, withdraw)
			cancel = func() { w.Cancel(t) }
		})
	}
	return func() { cancel() }
}

// awaitAnswer puts the script to sleep until the player has answered d, or never will.
func awaitAnswer[T any](m *mobileModule, c *script.Call, mob *world.Mobile, d *window.Dialog, timeout script.Opt[time.Duration], read func(*window.Reply) T) (*script.Wait[script.Opt[T]], error) {
	s := mob.Session()
	if s == nil || s.Ended() {
		return nil, nil
	}
	wait := script.Suspend[script.Opt[T]](c)
	withdraw := func() { m.Windows.CloseDialog(s, d.ID) }
	wait.OnAbandon(withdraw)
	answered := deadline(m.World, timeout, withdraw)
	return wait, m.Windows.OpenDialog(s, d, func(r *window.Reply) {
		if answered(); r == nil {
			wait.Resume(script.Opt[T]{})
		} else {
			wait.Resume(script.Some(read(r)))
		}
	})
}

// ask shows a player a dialog and waits for the answer: its button, and a value under the name of each row.
// It returns nil if they cancel or leave. The keys are title, text, buttons, id and timeout, and the rows are its list part or rows.
//
//moongate:method Mobile.ask
func (m *mobileModule) ask(c *script.Call, mob *world.Mobile, dialog *script.Table) (*script.Wait[script.Opt[map[string]script.Value]], error) {
	f, err := readForm(c, dialog, m.World.Rules().Text(phrase.OK))
	if err != nil {
		return nil, err
	}
	return awaitAnswer(m, c, mob, &f.Dialog, f.timeout, f.answer)
}

// closeDialog takes away a player's dialog of that id, if it is open, as if they had cancelled it.
//
//moongate:method Mobile.close_dialog
func (m *mobileModule) closeDialog(mob *world.Mobile, id string) {
	m.Windows.CloseKeyed(mob.Session(), id)
}

// chooseOptions describe a menu.
type chooseOptions struct {
	Title   string
	Text    string
	Options []script.Value `lua:",required"` // Each is a string, or a table with a label and perhaps a value.
	PerPage script.Opt[int]
	ID      string                    // It replaces an open dialog with the same id.
	Timeout script.Opt[time.Duration] // The seconds after which it is cancelled.
}

// choose shows a player a menu, and returns the option that they pick, or its value if it has one. It returns nil if they cancel or leave.
//
//moongate:method Mobile.choose
func (m *mobileModule) choose(c *script.Call, mob *world.Mobile, menu chooseOptions) (*script.Wait[script.Opt[script.Value]], error) {
	f := newForm(menu.Title, menu.Text, menu.ID)
	if err := f.addList(c, "pick", window.Row{Kind: window.MenuRow}, menu.Options, menu.PerPage); err != nil {
		return nil, err
	}
	if len(menu.Options) == 0 { // or there would be nothing to press
		if err := f.addOptions(c, "", window.Row{Kind: window.ButtonRow}, []script.Value{script.FromString(c, m.World.Rules().Text(phrase.OK))}); err != nil {
			return nil, err
		}
	}
	return awaitAnswer(m, c, mob, &f.Dialog, menu.Timeout, func(r *window.Reply) script.Value { return f.answer(r)["pick"] })
}

// prompt asks a player for a line of text. It returns nil if they cancel, send an empty line, leave or get another prompt.
//
//moongate:method Mobile.prompt
func (m *mobileModule) prompt(c *script.Call, mob *world.Mobile, text string) (*script.Wait[script.Opt[script.Value]], error) {
	d := &window.Dialog{Style: window.PromptDialog, Title: text, Rows: []window.Row{
		{Kind: window.FieldRow, Max: window.MaxFieldLength, Controls: []window.Control{{}}},
		{Kind: window.ButtonRow, Controls: []window.Control{{Text: m.World.Rules().Text(phrase.OK)}}},
	}}
	return awaitAnswer(m, c, mob, d, script.Opt[time.Duration]{}, func(r *window.Reply) script.Value {
		line := strings.TrimSpace(r.Texts[1])
		if line == "" {
			return script.FromNothing(nil, script.Nothing{})
		}
		return script.FromString(nil, line)
	})
}

// tooltip happens when a player's client wants to describe an item or a mobile. Its lines start with the name.
//
//moongate:event tooltip
type tooltip = window.TooltipRequest

// addLine adds a line at the end.
//
//moongate:method TooltipEvent.add
func (m *eventsModule) addLine(e *tooltip, line string) error {
	return m.World.SetVar(e.Lines, float64(e.Lines.Len()+1), line)
}

// refreshTooltip has clients ask for its tooltip again. They do so by themselves when its name, look or place changes.
//
//moongate:method Entity.refresh_tooltip
func (m *entityModule) refreshTooltip(e world.Entity) { m.Windows.RefreshTooltip(e) }

// contextMenu happens when a player asks what can be done with an item or a mobile in view.
//
//moongate:event context_menu
type contextMenu = window.MenuRequest

// addEntry offers an entry. If it is picked while the entity is still in view, fn is called with the player and the entity.
// cliloc is the number of a phrase in an Ultima Online client's files, which that client shows in place of the label.
//
//moongate:method ContextMenuEvent.add
func (*eventsModule) addEntry(e *contextMenu, label string, fn *script.Func, cliloc script.Opt[int]) error {
	if label == "" {
		return errors.New("the label is empty")
	} else if cliloc.Set && (cliloc.Value < 500_000 || cliloc.Value > 9_999_999) {
		return fmt.Errorf("%d is no cliloc: give the whole number, such as 3006135", cliloc.Value)
	}
	player, entity := e.Player, e.Entity
	e.Entries = append(e.Entries, window.MenuEntry{Label: label, Phrase: uint32(cliloc.Value), Run: func() { fn.Call(player, entity) }})
	return nil
}
