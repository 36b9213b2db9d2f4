package bot

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"moongate/host/internal/net/intent"
	"moongate/host/service/window"
	"moongate/host/wire/uo"
	"moongate/host/world"
)

// receiveWindow reports whether the packet was one of those of dialogs and tooltips.
func (d *uoDriver) receiveWindow(v *View, frame []byte) (bool, error) {
	switch id := frame[0]; {
	case id == 0xDD:
		var p uo.Gump
		if err := d.codec.Decode(frame, &p); err != nil {
			return true, err
		}
		dialog, err := readGump(&p)
		v.show(dialog, p.Type == uo.FirstGumpType+uint32(window.MenuSlot))
		return true, err
	case id == 0xC2:
		return true, on(d, frame, func(p *uo.Prompt) { v.Prompt = p.Prompt })
	case id == 0xDC:
		return true, on(d, frame, func(p *uo.TooltipRevision) { delete(v.Tooltips, world.Serial(p.Serial)) })
	case id == 0xD6:
		return true, on(d, frame, func(p *uo.Tooltip) {
			var lines []string
			for _, line := range p.Lines {
				lines = append(lines, strings.Split(line.Arguments, "\n")...)
			}
			keep(&v.Tooltips, world.Serial(p.Serial), lines)
		})
	case id == 0xBF && uo.Subcommand(frame) == 0x04:
		return true, on(d, frame, func(p *uo.CloseGump) { v.closeGump(p.Type) })
	case id == 0xBF && uo.Subcommand(frame) == 0x14:
		return true, on(d, frame, func(p *uo.Menu) { v.show(readMenu(p), true) })
	}
	return false, nil
}

// closeGump closes every gump of a type, as ClassicUO does.
func (w *Windows) closeGump(gumpType uint32) {
	w.Dialogs = slices.DeleteFunc(w.Dialogs, func(d *Dialog) bool { return d.GumpType == gumpType })
	if w.Menu != nil && w.Menu.GumpType == gumpType {
		w.Menu = nil
	}
	if gumpType == uo.FirstGumpType+uint32(window.PromptSlot) {
		w.Prompt = 0
	}
}

// RestOfMenu is the last entry of an Ultima Online client's context menu, when it has no words for some.
const RestOfMenu = "OPTIONS"

func readMenu(p *uo.Menu) *Dialog {
	d := &Dialog{subject: world.Serial(p.Serial)}
	for _, entry := range p.Entries {
		label := fmt.Sprintf("#%d", entry.Cliloc)
		if entry.Tag == window.RestOfMenu {
			label = RestOfMenu
		}
		for text, cliloc := range uo.MenuWords() {
			if cliloc == entry.Cliloc {
				label = text
			}
		}
		d.Controls = append(d.Controls, Control{window.Control{ID: uint32(entry.Tag), Text: label}, window.ButtonRow})
	}
	return d
}

// readGump reads a gump as a player would: text to the right of a control is its label.
// It refuses markup, and what ClassicUO would crash on.
func readGump(p *uo.Gump) (*Dialog, error) {
	d := &Dialog{ID: p.Serial &^ uo.DialogSerial, GumpType: p.Type, Layout: p.Layout}
	arity := map[string]int{
		"page": 1, "group": 1, "resizepic": 5, "croppedtext": 6, "button": 7, "checkbox": 6, "radio": 6, "textentrylimited": 8,
		"text": 4, "gumppic": 3, "gumppictiled": 5, "tilepichue": 4, "checkertrans": 4,
	}
	label, left := new(string), 1<<16
	add := func(kind window.RowKind, x int, c window.Control) {
		d.Controls = append(d.Controls, Control{c, kind})
		label, left = &d.Controls[len(d.Controls)-1].Text, x
	}
	for command := range strings.SplitSeq(strings.Trim(p.Layout, "{ }"), " }{ ") {
		name, rest, _ := strings.Cut(command, " ")
		var n []int
		for word := range strings.FieldsSeq(rest) {
			if number, err := strconv.Atoi(word); err == nil {
				n = append(n, number)
			}
		}
		if arity[name] == 0 || len(n) != arity[name] {
			return d, fmt.Errorf("the bot does not know the gump command %q", command)
		}
		if name == "text" {
			name, n = "croppedtext", []int{n[0], n[1], 0, 0, n[2], n[3]}
		}
		switch {
		case name == "button" && n[4] == 0: // it turns the page
			label, left = new(string), n[0]
		case name == "button":
			add(window.ButtonRow, n[0], window.Control{ID: uint32(n[6])})
		case name == "checkbox":
			add(window.CheckboxRow, n[0], window.Control{ID: uint32(n[5]), Checked: n[4] == 1})
		case name == "radio":
			add(window.RadioRow, n[0], window.Control{ID: uint32(n[5]), Checked: n[4] == 1})
		case name == "textentrylimited":
			add(window.FieldRow, n[0], window.Control{ID: uint32(n[5]), Text: p.Lines[n[6]]})
		case name != "croppedtext":
		case n[0] > left:
			*label = strings.TrimSpace(*label + " " + p.Lines[n[5]])
		case n[4] != 0 && d.Title == "":
			d.Title = p.Lines[n[5]]
		default:
			d.Text += " " + p.Lines[n[5]]
		}
	}
	return d, nil
}

func uoAnswer(in intent.Answer) *uo.GumpReply {
	p := &uo.GumpReply{Serial: uo.DialogSerial | in.Dialog, Type: uo.FirstGumpType, Button: in.Button, Switches: in.Checked}
	for id, text := range in.Texts {
		p.Texts = append(p.Texts, uo.GumpText{Entry: uint16(id), Text: text})
	}
	return p
}
