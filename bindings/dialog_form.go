package bindings

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/script"
	"moongate/host/service/window"
)

const (
	usualPerPage = 8
	maxPerPage   = 20
	maxDigits    = 11 // with a sign
)

// form is a dialog with what its controls mean to the script. The Lua values are
// only ever handed back to the call that gave them, which sleeps meanwhile.
type form struct {
	window.Dialog
	meanings []meaning // one for each row
	timeout  script.Opt[time.Duration]
}

type meaning struct {
	name   string
	values []script.Value // of each control; nil for a lone checkbox
	bounds *bounds        // of a field for a whole number
}

type bounds struct{ low, high int }

// read gives nil for anything but a whole number within the bounds.
func (b *bounds) read(text string) script.Value {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < b.low || n > b.high {
		return lua.LNil
	}
	return lua.LNumber(n)
}

func newForm(title, text, id string) *form {
	f := &form{Dialog: window.Dialog{Title: title, Key: id}}
	if text != "" {
		f.Rows, f.meanings = []window.Row{{Label: text}}, []meaning{{}}
	}
	return f
}

// field converts a key of a definition table, or gives the zero value.
func field[T any](c *script.Call, o script.OptionTable, key string, to func(*script.Call, script.Value, string) T) script.Opt[T] {
	return optionOf(c, o, "the dialog's ", key, to)
}

// optionOf is field for a table that messages call something else.
func optionOf[T any](c *script.Call, o script.OptionTable, whose, key string, to func(*script.Call, script.Value, string) T) (result script.Opt[T]) {
	if v, ok := o.Field(key, false); ok {
		return script.Some(to(c, v, whose+key))
	}
	return result
}

func toValues(c *script.Call, v script.Value, what string) []script.Value {
	return script.ToSlice(c, v, what, script.ToValue)
}

// splitTable parts a table's list from its named keys.
func splitTable(t *script.Table) (list []script.Value, keyed *script.Table) {
	keyed = &script.Table{Metatable: lua.LNil}
	t.ForEach(func(key, value script.Value) {
		if key.Type() != lua.LTNumber {
			keyed.RawSet(key, value)
		}
	})
	for i := 1; i <= t.MaxN(); i++ {
		list = append(list, t.RawGetInt(i))
	}
	return list, keyed
}

func readForm(c *script.Call, t *script.Table, defaultButton string) (*form, error) {
	rows, keyed := splitTable(t)
	o := script.ToOptions(c, keyed, "the dialog", "title", "text", "id", "rows", "buttons", "timeout")
	text := func(key string) string { return field(c, o, key, script.ToString[string]).Value }
	f := newForm(text("title"), text("text"), text("id"))
	f.timeout = field(c, o, "timeout", script.ToSeconds)
	for i, row := range append(rows, field(c, o, "rows", toValues).Value...) {
		if !lua.LVAsBool(row) {
			continue // as from `is_staff and {...}`
		}
		if err := f.addRow(c, row, fmt.Sprint("row ", i+1)); err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
	}
	buttons := field(c, o, "buttons", toValues)
	if !buttons.Set && !slices.ContainsFunc(f.Rows, func(r window.Row) bool { return r.Kind == window.MenuRow }) {
		buttons.Value = []script.Value{lua.LString(defaultButton)}
	}
	return f, f.addOptions(c, "", window.Row{Kind: window.ButtonRow}, buttons.Value)
}

func (f *form) addRow(c *script.Call, v script.Value, what string) error {
	if v.Type() == lua.LTString {
		return f.add(window.Row{Label: v.String()}, meaning{})
	}
	t := script.ToTable(c, v, what)
	is := func(kind string) bool { return t.RawGetString(kind) != lua.LNil }
	var o script.OptionTable
	text := func(key string) string { return field(c, o, key, script.ToString[string]).Value }
	switch {
	case is("checkbox"):
		o = script.ToOptions(c, t, what, "checkbox", "label", "checked")
		box := window.Control{Text: cmp.Or(text("label"), text("checkbox")), Checked: field(c, o, "checked", script.ToBool[bool]).Value}
		return f.add(window.Row{Kind: window.CheckboxRow, Controls: []window.Control{box}}, meaning{name: text("checkbox")})
	case is("field"):
		o = script.ToOptions(c, t, what, "field", "label", "value", "max")
		row := window.Row{Kind: window.FieldRow, Label: cmp.Or(text("label"), text("field")), Controls: []window.Control{{}}}
		if value, ok := o.Field("value", false); ok {
			row.Controls[0].Text = c.Text(value)
		}
		if row.Max = field(c, o, "max", script.ToInt[int]).Or(window.MaxFieldLength); row.Max < 1 || row.Max > window.MaxFieldLength {
			return fmt.Errorf("max must be from 1 to %d, got %d", window.MaxFieldLength, row.Max)
		}
		return f.add(row, meaning{name: text("field")})
	case is("integer"):
		o = script.ToOptions(c, t, what, "integer", "label", "value", "min", "max")
		row := window.Row{Kind: window.FieldRow, Label: cmp.Or(text("label"), text("integer")), Max: maxDigits, Controls: []window.Control{{}}}
		if value := field(c, o, "value", script.ToInt[int32]); value.Set {
			row.Controls[0].Text = fmt.Sprint(value.Value)
		}
		b := bounds{int(field(c, o, "min", script.ToInt[int32]).Value), int(field(c, o, "max", script.ToInt[int32]).Or(math.MaxInt32))}
		if b.low > b.high {
			return fmt.Errorf("min is %d, which is above max", b.low)
		}
		return f.add(row, meaning{name: text("integer"), bounds: &b})
	case is("list"):
		o = script.ToOptions(c, t, what, "list", "label", "options", "per_page", "selected", "multiple")
		row := window.Row{Kind: window.RadioRow, Label: text("label")}
		if field(c, o, "multiple", script.ToBool[bool]).Value {
			row.Kind = window.CheckboxRow
		}
		if err := f.addList(c, text("list"), row, field(c, o, "options", toValues).Value, field(c, o, "per_page", script.ToInt[int])); err != nil {
			return err
		}
		return f.preselect(field(c, o, "selected", script.ToInt[int]))
	case is("menu"):
		o = script.ToOptions(c, t, what, "menu", "label", "options", "per_page")
		row := window.Row{Kind: window.MenuRow, Label: text("label")}
		return f.addList(c, text("menu"), row, field(c, o, "options", toValues).Value, field(c, o, "per_page", script.ToInt[int]))
	case is("text"):
		o = script.ToOptions(c, t, what, "text")
		return f.add(window.Row{Label: text("text")}, meaning{})
	}
	return errors.New(`it must be a string, or have one of the keys "text", "checkbox", "field", "integer", "list" and "menu"`)
}

func (f *form) preselect(index script.Opt[int]) error {
	controls := f.Rows[len(f.Rows)-1].Controls
	if !index.Set {
		return nil
	} else if index.Value < 1 || index.Value > len(controls) {
		return fmt.Errorf("selected must be from 1 to %d, got %d", len(controls), index.Value)
	}
	controls[index.Value-1].Checked = true
	return nil
}

func (f *form) addList(c *script.Call, name string, row window.Row, options []script.Value, perPage script.Opt[int]) error {
	if row.PerPage = perPage.Or(usualPerPage); row.PerPage < 1 || row.PerPage > maxPerPage {
		return fmt.Errorf("per_page must be from 1 to %d, got %d", maxPerPage, row.PerPage)
	}
	return f.addOptions(c, name, row, options)
}

func (f *form) addOptions(c *script.Call, name string, row window.Row, options []script.Value) error {
	values := make([]script.Value, len(options))
	for i, option := range options {
		label, what := option, fmt.Sprint("option ", i+1)
		values[i] = option
		if option.Type() != lua.LTString && option.Type() != lua.LTNumber {
			t := script.ToTable(c, option, what)
			if label = t.RawGetString("label"); label == lua.LNil {
				return fmt.Errorf("%s needs a label", what)
			}
			if value := t.RawGetString("value"); value != lua.LNil {
				values[i] = value
			}
		}
		row.Controls = append(row.Controls, window.Control{Text: c.Text(label)})
	}
	return f.add(row, meaning{name: name, values: values})
}

func (f *form) add(row window.Row, m meaning) error {
	if m.name == "button" || m.name != "" && slices.ContainsFunc(f.meanings, func(other meaning) bool { return other.name == m.name }) {
		return fmt.Errorf("the name %q is taken", m.name)
	}
	row.Name = m.name
	f.Rows, f.meanings = append(f.Rows, row), append(f.meanings, m)
	return nil
}

// answer puts a reply in the script's terms.
func (f *form) answer(r *window.Reply) map[string]script.Value {
	answer := map[string]script.Value{}
	for i, row := range f.Rows {
		m := f.meanings[i]
		picks := &script.Table{Metatable: lua.LNil}
		for j, control := range row.Controls {
			on := control.ID == r.Button || slices.Contains(r.Checked, control.ID)
			switch {
			case m.bounds != nil:
				answer[m.name] = m.bounds.read(r.Texts[control.ID])
			case row.Kind == window.FieldRow:
				answer[m.name] = lua.LString(r.Texts[control.ID])
			case m.values == nil:
				answer[m.name] = lua.LBool(on)
			case on && row.Kind == window.CheckboxRow:
				picks.Append(m.values[j])
			case on:
				answer[cmp.Or(m.name, "button")] = m.values[j]
			}
		}
		if row.Kind == window.CheckboxRow && m.values != nil {
			answer[m.name] = picks
		}
	}
	return answer
}
