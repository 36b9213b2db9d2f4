package luatest

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/diag"
	"moongate/host/internal/net/intent"
	"moongate/host/script"
	"moongate/host/service/window"
	"moongate/host/world"
)

// windows is the part of a screen that scripts ask through.
type windows struct {
	dialogs []*window.Dialog // oldest first
	shop    *window.Shop
	tip     []string
	panels  map[string]string
	packets [][]byte // from presenters
}

func (p *player) seeWindow(notice world.Notice) {
	switch n := notice.(type) {
	case *window.Dialog:
		p.dialogs = append(p.dialogs, n)
		if n.Style == window.PromptDialog {
			p.read(n.Title)
		} else {
			p.run.note(fmt.Sprintf("%s is shown: %+v", p.account, describe(n)))
		}
	case *window.DialogClosed:
		p.dismiss(n.ID)
	case *world.Closed:
		p.dialogs, p.shop = nil, nil
	case *window.Shop:
		p.shop = n
	case *window.ShopClosed:
		p.shop = nil
	case *window.Tooltip:
		p.tip = n.Lines
	case *window.Packet:
		p.packets = append(p.packets, n.Frame)
	case *window.Panel:
		if p.panels == nil {
			p.panels = map[string]string{}
		}
		p.panels[n.Name] = n.JSON
	}
}

func (p *player) dismiss(id uint32) {
	p.dialogs = slices.DeleteFunc(p.dialogs, func(d *window.Dialog) bool { return d.ID == id })
}

func (p *player) newest(style window.DialogStyle) *window.Dialog {
	for _, d := range slices.Backward(p.dialogs) {
		if d.Style == style {
			return d
		}
	}
	return nil
}

// shownDialog is a dialog as a player reads it.
type shownDialog struct {
	Title   string
	Text    string   // Its text and the labels of its rows, a line each.
	Buttons []string // Their labels.
	Options []string // The labels of its checkboxes, lists and menus, on all pages.
	Art     []uint16 // Of a gump: the numbers of its backgrounds, images and items, in order.
}

func describe(d *window.Dialog) shownDialog {
	shown := shownDialog{Title: d.Title}
	for _, row := range d.Rows {
		if row.Label != "" {
			shown.Text += row.Label + "\n"
		}
		for _, c := range row.Controls {
			if row.Kind == window.ButtonRow {
				shown.Buttons = append(shown.Buttons, c.Text)
			} else if row.Kind != window.FieldRow {
				shown.Options = append(shown.Options, c.Text)
			}
		}
	}
	if d.Gump != nil {
		for _, e := range d.Gump.Elements {
			if e.Kind <= window.ItemImage {
				shown.Art = append(shown.Art, e.Art)
			}
		}
	}
	shown.Text = strings.TrimSuffix(shown.Text, "\n")
	return shown
}

// dialog is the newest dialog that it has open, or nil.
//
//moongate:get TestPlayer.dialog
func (p *player) dialog() script.Opt[shownDialog] {
	if d := p.newest(window.WindowDialog); d != nil {
		return script.Some(describe(d))
	}
	return script.Opt[shownDialog]{}
}

// answer presses a button or a menu option of its newest dialog, or cancels it with nil, and returns the lines that it then reads.
// Labels may be cut to a part that only one has. Values go by the rows' names: a boolean, a text, a label or a list of labels.
//
//moongate:method TestPlayer.answer
func (p *player) answer(c *script.Call, label script.Opt[string], values script.Opt[map[string]world.Value]) (*script.Wait[[]string], error) {
	d := p.newest(window.WindowDialog)
	if d == nil {
		return nil, fmt.Errorf("%s has no dialog open", p.account)
	}
	var r window.Reply
	if label.Set {
		var err error
		if r, err = fill(d, label.Value, values.Value); err != nil {
			return nil, err
		}
	}
	p.dismiss(d.ID)
	return p.act(c, intent.Answer{Dialog: d.ID, Reply: r})
}

// choose picks an option of its newest dialog, as answer does.
//
//moongate:method TestPlayer.choose
func (p *player) choose(c *script.Call, label script.Opt[string]) (*script.Wait[[]string], error) {
	return p.answer(c, label, script.Opt[map[string]world.Value]{})
}

// prompting is true while it is asked for a line of text.
//
//moongate:get TestPlayer.prompting
func (p *player) prompting() bool { return p.newest(window.PromptDialog) != nil }

// reply answers its prompt, or cancels it with nil, and returns the lines that it then reads.
//
//moongate:method TestPlayer.reply
func (p *player) reply(c *script.Call, text script.Opt[string]) (*script.Wait[[]string], error) {
	d := p.newest(window.PromptDialog)
	if d == nil {
		return nil, fmt.Errorf("%s has no prompt", p.account)
	}
	p.dismiss(d.ID)
	return p.act(c, intent.AnswerPrompt(d.ID, text.Value))
}

// tooltip returns the lines that it reads when it points at something.
//
//moongate:method TestPlayer.tooltip
func (p *player) tooltip(c *script.Call, what world.Entity) (*script.Wait[[]string], error) {
	return perform(p, c, func() []string {
		p.uncover(what)
		p.tip = nil
		p.send(intent.AskTooltip{Serial: what.Serial()})
		return p.tip
	})
}

// menu returns the labels of a context menu. With a label it picks that entry, and returns the lines that it then reads.
//
//moongate:method TestPlayer.menu
func (p *player) menu(c *script.Call, what world.Entity, label script.Opt[string]) (*script.Wait[[]string], error) {
	file, line := c.Where()
	return perform(p, c, func() []string {
		p.uncover(what)
		p.send(intent.AskMenu{Serial: what.Serial()})
		d := p.newest(window.ContextDialog)
		if d == nil {
			d = new(window.Dialog)
		}
		p.dismiss(d.ID)
		if !label.Set {
			return describe(d).Options
		}
		r, err := fill(d, label.Value, nil)
		if err != nil {
			p.run.fail(diag.Problem{File: file, Line: line, Message: "menu: " + err.Error()})
		}
		return p.reading(func() { p.send(intent.Answer{Dialog: d.ID, Reply: r}) })
	})
}

// panel returns the state last sent under that name, or nil.
//
//moongate:method TestPlayer.panel
func (p *player) panel(c *script.Call, name string) *script.Wait[script.Value] {
	return request(p.run, c, func() script.Value {
		var state any
		_ = json.Unmarshal([]byte(p.panels[name]), &state) // it fails only if there is none
		return luaData(state)
	})
}

func luaData(v any) script.Value {
	t := &script.Table{Metatable: lua.LNil}
	switch v := v.(type) {
	case bool:
		return lua.LBool(v)
	case float64:
		return lua.LNumber(v)
	case string:
		return lua.LString(v)
	case []any:
		for _, entry := range v {
			t.Append(luaData(entry))
		}
		return t
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			t.RawSetString(key, luaData(v[key]))
		}
		return t
	}
	return lua.LNil
}
