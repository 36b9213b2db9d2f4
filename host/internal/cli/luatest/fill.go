package luatest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"moongate/host/service/window"
	"moongate/host/world"
)

// fill makes the reply of a player who changes some rows, by name, and presses a button.
func fill(d *window.Dialog, button string, values map[string]world.Value) (r window.Reply, err error) {
	var buttons []window.Control
	r.Texts = map[uint32]string{}
	for _, row := range d.Rows {
		if row.Kind == window.MenuRow || row.Kind == window.ButtonRow {
			buttons = append(buttons, row.Controls...)
			continue
		}
		if err := fillRow(&r, row, values[row.Name]); err != nil {
			return r, err
		}
		delete(values, row.Name)
	}
	if len(values) > 0 {
		return r, fmt.Errorf("the dialog has nothing to fill in under the names %q", slices.Sorted(maps.Keys(values)))
	}
	r.Button, err = findControl(buttons, button)
	return r, err
}

func fillRow(r *window.Reply, row window.Row, value world.Value) error {
	labels := []world.Value{value}
	if list, ok := value.(*world.Table); ok {
		labels = nil
		for _, key := range list.Keys() {
			labels = append(labels, list.Get(key))
		}
	}
	switch {
	case value == nil || value == true:
		for _, c := range row.Controls {
			if c.Checked || value == true {
				r.Checked = append(r.Checked, c.ID)
			}
		}
	case row.Kind == window.FieldRow:
		r.Texts[row.Controls[0].ID] = fmt.Sprint(value)
	case value != false:
		for _, label := range labels {
			id, err := findControl(row.Controls, fmt.Sprint(label))
			if err != nil {
				return err
			}
			r.Checked = append(r.Checked, id)
		}
	}
	return nil
}

// findControl finds the control with that label, or else the only one whose label contains it.
func findControl(controls []window.Control, label string) (uint32, error) {
	var labels []string
	var near []uint32
	for _, c := range controls {
		if c.Text == label {
			return c.ID, nil
		} else if strings.Contains(c.Text, label) {
			near = append(near, c.ID)
		}
		labels = append(labels, c.Text)
	}
	if len(near) != 1 {
		return 0, fmt.Errorf("%q matches %d of the labels %q", label, len(near), labels)
	}
	return near[0], nil
}
