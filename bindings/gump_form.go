package bindings

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script"
	"moongate/host/service/window"
)

// A gump's text and controls are also the rows of a dialog. Those check its reply, and are what the browser shows.

// sameLine is how far apart, in pixels, the tops of two things can be that read as one line.
const sameLine = 10

func (p *gumpPart) beside(other *gumpPart) bool {
	return p.Page == other.Page && max(int(p.Y)-int(other.Y), int(other.Y)-int(p.Y)) <= sameLine
}

func (p *gumpPart) isField() bool { return p.key == "field" || p.key == "integer" }

// readingOrder puts the pages one after another. What is on every page goes before them if it is above them all, and otherwise after.
func readingOrder(all []*gumpPart) []*gumpPart {
	parts := slices.DeleteFunc(slices.Clone(all), func(p *gumpPart) bool { return p.Kind < window.Label })
	top := int16(math.MaxInt16)
	for _, p := range parts {
		if p.Page > 0 {
			top = min(top, p.Y)
		}
	}
	page := func(p *gumpPart) int {
		if p.Page == 0 && p.Y >= top {
			return math.MaxInt
		}
		return int(p.Page)
	}
	slices.SortStableFunc(parts, func(a, b *gumpPart) int { return cmp.Or(cmp.Compare(page(a), page(b)), cmp.Compare(a.Y, b.Y)) })
	for rest := parts; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[0].beside(rest[n]) {
			n++
		}
		slices.SortStableFunc(rest[:n], func(a, b *gumpPart) int { return cmp.Compare(a.X, b.X) })
		rest = rest[n:]
	}
	return parts
}

func (f *form) addParts(c *script.Call, all []*gumpPart) error {
	parts := readingOrder(all)
	for i := 0; i < len(parts); i++ {
		p := parts[i]
		// As a player would, it takes the text to the left of a field, or to the right of another control, for its label.
		if p.caption = p.Text; i+1 < len(parts) && p.beside(parts[i+1]) {
			switch next := parts[i+1]; {
			case p.Kind == window.Label && next.isField() && next.Text == "":
				next.caption, p, i = p.Text, next, i+1
			case p.Kind != window.Label && !p.isField() && p.Text == "" && next.Kind == window.Label:
				p.caption, i = next.Text, i+1
			}
		}
		var err error
		switch last := len(f.Rows) - 1; {
		case p.Kind == window.PageTurn && !hasPage(all, p.Turn):
			err = fmt.Errorf("there is nothing on page %d to turn to", p.Turn)
		case p.Kind == window.Input:
			err = f.addInput(c, p)
		case p.Kind != window.Label:
		case last < 0 || f.Rows[last].Kind != window.TextRow:
			err = f.add(window.Row{Label: p.Text}, meaning{})
		case p.beside(parts[i-1]):
			f.Rows[last].Label += " " + p.Text
		default:
			f.Rows[last].Label += "\n" + p.Text
		}
		if err != nil {
			return fmt.Errorf("element %d: %w", p.number, err)
		}
	}
	return nil
}

func (f *form) addInput(c *script.Call, p *gumpPart) error {
	what, named := fmt.Sprint("element ", p.number), p.table.RawGetString(p.key)
	switch p.Row = len(f.Rows); p.key {
	case "button":
		if p.Row > 0 && f.Rows[p.Row-1].Kind == window.ButtonRow {
			p.Row--
		}
		return f.join(c, p, window.ButtonRow, "", named)
	case "radio":
		name := script.ToString[string](c, named, what+": radio")
		if i := slices.IndexFunc(f.Rows, func(r window.Row) bool { return r.Kind == window.RadioRow && r.Name == name }); i >= 0 {
			p.Row = i
		}
		value := p.table.RawGetString("value")
		if value == lua.LNil {
			return fmt.Errorf("a radio button needs a value, which %q has when it is chosen", name)
		}
		return f.join(c, p, window.RadioRow, name, value)
	}
	row := &script.Table{Metatable: lua.LNil}
	for _, key := range []string{p.key, "checked", "value", "min", "max"} {
		row.RawSetString(key, p.table.RawGetString(key))
	}
	row.RawSetString("label", lua.LString(p.caption))
	return f.addRow(c, row, what)
}

// join adds a control to the row p.Row, which may be the next.
func (f *form) join(c *script.Call, p *gumpPart, kind window.RowKind, name string, value script.Value) error {
	if p.Row == len(f.Rows) {
		if err := f.add(window.Row{Kind: kind}, meaning{name: name}); err != nil {
			return err
		}
	}
	row, m := &f.Rows[p.Row], &f.meanings[p.Row]
	checked := lua.LVAsBool(p.table.RawGetString("checked"))
	if checked && slices.ContainsFunc(row.Controls, func(other window.Control) bool { return other.Checked }) {
		return fmt.Errorf("another radio button of %q is checked already", name)
	}
	p.Index = len(row.Controls)
	row.Controls = append(row.Controls, window.Control{Text: cmp.Or(p.caption, c.Text(value)), Checked: checked})
	m.values = append(m.values, value)
	return nil
}
