package bot

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"moongate/host/internal/net/intent"
	"moongate/host/service/window"
	"moongate/host/wire/syncnet"
	"moongate/host/world"
)

// Windows is what scripts have put on a client's screen.
type Windows struct {
	Dialogs  []*Dialog    // open ones, oldest first
	Prompt   uint32       // the id of the prompt on show, or 0; its text is in Lines
	Menu     *Dialog      // the context menu on show
	Shop     *window.Shop // over UO, it has no currency or templates
	Tooltips map[world.Serial][]string
	Packets  [][]byte          // whole, over Ultima Online only: those that the bot does not understand, as from presenters
	Panels   map[string]string // JSON, over syncnet only
}

// Dialog is a dialog as a player reads it, on all its pages.
type Dialog struct {
	ID       uint32
	Layout   string // of a gump
	GumpType uint32 // over UO, by which the client remembers its place
	Title    string // over UO, its first line
	Text     string // its text and the labels of its rows, with single spaces between words
	Controls []Control
	subject  world.Serial // of a UO client's own popup, which has no id
}

// Control is a button, an option or a field. A menu's options are of the kind window.ButtonRow.
type Control struct {
	window.Control
	Kind window.RowKind
}

// Control finds the control with that label, or else the first whose label contains it. Its ID is 0 if there is none.
func (d *Dialog) Control(label string) Control {
	i := slices.IndexFunc(d.Controls, func(c Control) bool { return c.Text == label })
	if i < 0 {
		i = slices.IndexFunc(d.Controls, func(c Control) bool { return strings.Contains(c.Text, label) })
	}
	if i < 0 {
		return Control{}
	}
	return d.Controls[i]
}

// Dialog is the newest open dialog, or nil.
func (w *Windows) Dialog() *Dialog {
	if len(w.Dialogs) == 0 {
		return nil
	}
	return w.Dialogs[len(w.Dialogs)-1]
}

// Answer presses a button or a menu option of the newest dialog, with just these options checked.
func (b *Bot) Answer(label string, checked ...string) error {
	d := b.Dialog()
	if d == nil {
		return errors.New("no dialog is open")
	}
	var ids []uint32
	for _, label := range append([]string{label}, checked...) {
		if ids = append(ids, d.Control(label).ID); slices.Contains(ids, 0) {
			return fmt.Errorf("there is no %q in %+v", label, *d)
		}
	}
	return b.Reply(d.ID, window.Reply{Button: ids[0], Checked: ids[1:]})
}

// Reply sends any reply to any dialog, offered or not.
func (b *Bot) Reply(dialog uint32, r window.Reply) error {
	b.dismiss(dialog)
	return b.do(intent.Answer{Dialog: dialog, Reply: r})
}

// typed is the answer to a prompt, for which UO has a packet of its own.
type typed struct{ intent.Answer }

// Type answers the prompt. An empty text cancels it.
func (b *Bot) Type(text string) error {
	id := b.Prompt
	b.Prompt = 0
	return b.do(typed{intent.AnswerPrompt(id, text)})
}

// Hover asks for a tooltip, which arrives in Tooltips.
func (b *Bot) Hover(serial world.Serial) error { return b.do(intent.AskTooltip{Serial: serial}) }

// OpenMenu asks for a context menu, which arrives in Menu.
func (b *Bot) OpenMenu(serial world.Serial) error {
	b.Menu = nil
	return b.do(intent.AskMenu{Serial: serial})
}

// Pick picks an entry of the context menu.
func (b *Bot) Pick(label string) error {
	menu := b.Menu
	if menu == nil || menu.Control(label).ID == 0 {
		return fmt.Errorf("there is no %q in the menu %+v", label, menu)
	}
	b.Menu = nil
	if menu.subject != 0 {
		return b.do(intent.PickMenu{Serial: menu.subject, Button: menu.Control(label).ID})
	}
	return b.Reply(menu.ID, window.Reply{Button: menu.Control(label).ID})
}

func (w *Windows) dismiss(id uint32) {
	w.Dialogs = slices.DeleteFunc(w.Dialogs, func(d *Dialog) bool { return d.ID == id })
	if w.Prompt == id {
		w.Prompt = 0
	}
	if w.Menu != nil && w.Menu.ID == id {
		w.Menu = nil
	}
}

func (w *Windows) show(d *Dialog, isMenu bool) {
	if d.Text = strings.Join(strings.Fields(d.Text), " "); isMenu {
		w.Menu = d
	} else {
		w.Dialogs = append(w.Dialogs, d)
	}
}

func keep[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

func (v *View) syncWindow(notice any) {
	switch n := notice.(type) {
	case *syncnet.DialogT:
		if n.Style == syncnet.DialogStylePrompt {
			v.Prompt, v.Lines = n.Id, append(v.Lines, Line{Text: n.Title})
			return
		}
		d := &Dialog{ID: n.Id, Title: n.Title}
		for _, row := range n.Rows {
			d.Text += " " + row.Label
			kind := window.RowKind(row.Kind)
			if kind == window.MenuRow {
				kind = window.ButtonRow
			}
			for _, c := range row.Controls {
				d.Controls = append(d.Controls, Control{window.Control{ID: c.Id, Text: c.Text, Checked: c.Checked}, kind})
			}
		}
		v.show(d, n.Style == syncnet.DialogStyleContext)
	case *syncnet.DialogClosedT:
		v.dismiss(n.Id)
	case *syncnet.ShopT:
		v.Shop = syncShop(n)
	case *syncnet.ShopClosedT:
		v.Shop = nil
	case *syncnet.TooltipT:
		keep(&v.Tooltips, world.Serial(n.Serial), n.Lines)
	case *syncnet.TooltipChangedT:
		delete(v.Tooltips, world.Serial(n.Serial))
	case *syncnet.PanelT:
		keep(&v.Panels, n.Name, n.Json)
	}
}

func syncAnswer(in intent.Answer) *syncnet.AnswerT {
	answer := &syncnet.AnswerT{Dialog: in.Dialog, Button: in.Button, Checked: in.Checked}
	for id, text := range in.Texts {
		answer.Texts = append(answer.Texts, &syncnet.FieldTextT{Id: id, Text: text})
	}
	return answer
}
