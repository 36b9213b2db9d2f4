package bindings

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"moongate/host/diag"
	"moongate/host/script"
	"moongate/host/service/window"
	"moongate/host/world"
)

const (
	maxPanel   = 256 << 10 // bytes of JSON
	actionKind = "panel action"
	usualCost  = 10
)

// panelModule gives panels their actions: what a player can do in a window, in either client.
//
//moongate:module panel
type panelModule struct {
	World      *world.World
	Scripts    *script.Runtime
	Windows    *window.Manager
	presenting bool // a presenter is running
}

// show sends named state to a player's window of that name, and nil closes it. The state travels as JSON: handles become
// serials, and an empty table is an empty list. The browser draws it, and a presenter shows it to an Ultima Online client.
//
//moongate:method Mobile.panel
func (m *panelModule) show(c *script.Call, mob *world.Mobile, name string, state script.Opt[world.Value]) error {
	text, err := encodeJSON(c, state.Value, maxPanel)
	if err != nil {
		return fmt.Errorf("panel %.40q: %w", name, err)
	}
	c.Charge(9 * len(text)) // sending costs more than encoding
	table, _ := state.Value.(*world.Table)
	return m.set(mob, &window.Panel{Name: name, JSON: text}, table != nil && table.Get("title") != nil)
}

func (m *panelModule) set(player *world.Mobile, p *window.Panel, titled bool) error {
	open, err := m.Windows.SetPanel(player.Session(), p)
	if open != nil && takesPackets(player) {
		m.presentSoon(player, open, titled)
	}
	return err
}

// plain reads JSON that the host wrote.
func plain(text string) (data any) {
	_ = json.Unmarshal([]byte(text), &data)
	return data
}

// state returns a copy of what a player's panel shows, as the browser got it, or nil if it is closed.
//
//moongate:func state
func (m *panelModule) state(c *script.Call, player *world.Mobile, name string) script.Value {
	text := m.Windows.PanelState(player.Session(), name)
	c.Charge(len(text))
	return script.FromData(c, plain(text))
}

// panelAction is something that a player can do in a panel.
type panelAction struct {
	Panel string `lua:",required"`
	Name  string `lua:",required"`
	// Args gives each argument's type: "integer", "number", "boolean", "string" (one line), "text", "mobile", "item" or "any".
	// Add "[]" for a list, and then "?" if it may be left out.
	Args     map[string]string
	Always   bool            // Whether it is taken while the panel is closed too.
	Cost     script.Opt[int] // How many requests it counts as against the client's rate; 10 by default.
	Override bool            // Whether it replaces the action of that name.
	Run      *script.Func    `lua:",required" type:"fun(player: Mobile, args: table, state: any)"`
}

// action adds an action, until the next reload. A request whose arguments do not fit is ignored.
// Every panel has the action "close", which clears it, and then runs an action of that name if there is one.
//
//moongate:func action
func (m *panelModule) action(c *script.Call, action panelAction) error {
	for _, name := range slices.Sorted(maps.Keys(action.Args)) {
		if err := checkArgType(action.Args[name]); err != nil {
			return fmt.Errorf("the argument %q: %w", name, err)
		}
	}
	if err := checkCost(action.Cost); err != nil {
		return err
	}
	name := action.Panel + "." + action.Name
	action.Run.SetLabel("panel action " + name)
	return script.DefineOrReplace(c, actionKind, name, &action, action.Override)
}

func checkCost(cost script.Opt[int]) error {
	if n := cost.Or(usualCost); n < 1 || n > 1000 {
		return fmt.Errorf("the cost must be from 1 to 1000, got %d", n)
	}
	return nil
}

// act does an action for a player, with the checks that the browser's requests pass. Presenters call it.
// It returns true, or false and the reason.
//
//moongate:func act
func (m *panelModule) act(c *script.Call, player *world.Mobile, name, action string, args script.Opt[world.Value]) (bool, script.Opt[string], error) {
	text, err := encodeJSON(c, args.Value, maxPanel)
	if err != nil {
		return false, script.Opt[string]{}, err
	}
	e := window.PanelAction{Request: window.Request{Player: player}, Panel: name, Action: action, Args: text}
	m.perform(&e)
	if unknown, ok := errors.AsType[diag.Problem](e.Ignored); ok {
		return false, script.Opt[string]{}, unknown
	} else if e.Ignored != nil {
		return false, script.Some(e.Ignored.Error()), nil
	}
	return true, script.Opt[string]{}, nil
}

//moongate:listener
func (m *panelModule) perform(e *window.PanelAction) {
	name, s := e.Panel+"."+e.Action, e.Player.Session()
	action, known := script.Lookup[*panelAction](m.Scripts, actionKind, name)
	state := m.Windows.PanelState(s, e.Panel)
	if e.Cost = usualCost; e.Action == "close" && state != window.Cleared {
		_ = m.set(e.Player, &window.Panel{Name: e.Panel, JSON: window.Cleared}, false) // only a new panel can be one too many
	}
	if !known {
		if e.Action != "close" {
			e.Ignored = diag.Problem{Message: fmt.Sprintf("there is no panel action %.80q", name), Hint: diag.DidYouMean(name, m.Scripts.Names(actionKind))}
		}
		return
	}
	e.Cost = action.Cost.Or(usualCost)
	if s == nil || state == window.Cleared && !action.Always {
		e.Ignored = fmt.Errorf("%s: the panel is not open", name)
	} else if args, err := readArgs(m.World, s, action.Args, e.Args); err != nil {
		e.Ignored = fmt.Errorf("%s: %w", name, err)
	} else if action.Run.Call(e.Player, args, plain(state)).Err != nil {
		e.Ignored = fmt.Errorf("%s failed", name)
	}
}
