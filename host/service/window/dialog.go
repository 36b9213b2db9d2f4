package window

import (
	"fmt"
	"slices"

	"moongate/host/world"
)

// The bounds of a dialog, which keep it within one packet of every protocol.
const (
	MaxFieldLength = 239 // characters; an Ultima Online client sends no more
	MaxControls    = 500
	maxRows        = 200
	maxDialogText  = 20_000 // bytes
)

// DialogStyle is how a dialog is shown.
type DialogStyle uint8

// The styles of dialog. A prompt has a field and a button, and a context menu one MenuRow.
const (
	WindowDialog DialogStyle = iota
	PromptDialog
	ContextDialog
)

// RowKind is what a row of a dialog holds.
type RowKind uint8

// The kinds of row.
const (
	TextRow     RowKind = iota // its label alone
	CheckboxRow                // options that are each on or off
	FieldRow                   // one control, which takes a line of text
	RadioRow                   // options of which at most one is on
	MenuRow                    // options that each answer the dialog, one below the other
	ButtonRow                  // likewise, side by side
)

// Dialog asks a player something, in no protocol's terms. It is also the notice that shows it.
type Dialog struct {
	ID      uint32 // set by OpenDialog
	Slot    Slot   // set by OpenDialog
	Style   DialogStyle
	Key     string       // if not empty, it replaces an open dialog with the same key
	Subject world.Serial // of a context menu
	Whole   bool         // a context menu has been asked for with all its entries
	Title   string
	Rows    []Row
	Gump    *Gump // nil for the usual layout
}

// Slot is a place on the screen. No two open dialogs share one, and a window that follows
// another takes its slot, so that a client can show it where the player left the last.
type Slot uint32

// Windows have the slots below these, and gumps slots far above.
const (
	PromptSlot Slot = MaxDialogs + iota
	MenuSlot
)

// Row is one part of a dialog. Clients lay rows out from top to bottom.
type Row struct {
	Kind     RowKind
	Name     string // what the rules call it; clients are not told
	Label    string
	Controls []Control
	PerPage  int // 0 if it is not a list
	Max      int // the most characters in a field
}

// Control is an option, a button or a field.
type Control struct {
	ID      uint32 // set by OpenDialog: from 1, through the whole dialog
	Text    string // the label, or what a field starts with
	Checked bool
	Phrase  uint32 // in a context menu: the number of the client's own words for it, or 0
}

// DialogClosed takes an unanswered dialog off the screen.
type DialogClosed struct {
	ID   uint32
	Slot Slot
}

// Reply answers a dialog, by the ids of its controls. Button 0 cancels.
type Reply struct {
	Button  uint32
	Checked []uint32
	Texts   map[uint32]string
}

// number gives the controls their ids, and checks the dialog's size.
func (d *Dialog) number() error {
	count, size := 0, len(d.Title)
	for _, row := range d.Rows {
		size += len(row.Label)
		for i := range row.Controls {
			count++
			row.Controls[i].ID = uint32(count)
			size += len(row.Controls[i].Text)
		}
	}
	if d.Gump != nil {
		drawn := 0
		for _, e := range d.Gump.Elements {
			drawn += len(e.Text)
		}
		size = max(size, drawn)
	}
	if len(d.Rows) > maxRows || count > MaxControls || size > maxDialogText {
		return fmt.Errorf("a dialog holds at most %d rows, %d options and %d bytes of text, but this has %d, %d and %d",
			maxRows, MaxControls, maxDialogText, len(d.Rows), count, size)
	}
	return nil
}

// vet returns a reply with every field filled in and cut to its length, or nil if it uses what was not offered.
func (d *Dialog) vet(r Reply) *Reply {
	pressed, checked, typed := false, 0, 0
	texts := map[uint32]string{}
	for _, row := range d.Rows {
		before := checked
		for _, c := range row.Controls {
			switch row.Kind {
			case MenuRow, ButtonRow:
				pressed = pressed || c.ID == r.Button
			case CheckboxRow, RadioRow:
				if slices.Contains(r.Checked, c.ID) {
					checked++
				}
			case FieldRow:
				texts[c.ID] = c.Text
				if text, ok := r.Texts[c.ID]; ok {
					runes := []rune(text)
					texts[c.ID] = string(runes[:min(len(runes), row.Max)])
					typed++
				}
			}
		}
		if row.Kind == RadioRow && checked > before+1 {
			return nil
		}
	}
	if !pressed || checked != len(r.Checked) || typed != len(r.Texts) {
		return nil
	}
	return &Reply{Button: r.Button, Checked: r.Checked, Texts: texts}
}
