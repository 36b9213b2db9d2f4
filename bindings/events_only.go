package bindings

import (
	"errors"

	"moongate/host/script"
	"moongate/host/world"
)

// readOnly turns a handler's option "only" into a test of one mobile.
func readOnly(c *script.Call, v script.Value, what string) func(*world.Mobile) bool {
	var (
		table   = script.ToOptions(c, v, what, "players", "var", "state")
		players bool
		key     world.Value
		listed  *world.Table
	)
	if v, ok := table.Field("players", false); ok {
		players = script.ToBool[bool](c, v, what+", field players")
	}
	if v, ok := table.Field("var", false); ok {
		key = script.ToString[string](c, v, what+", field var")
	}
	if v, ok := table.Field("state", false); ok {
		listed = script.StateTable(c, script.ToString[string](c, v, what+", field state"))
	}
	if !players && key == nil && listed == nil {
		c.Check(what, errors.New("it needs players = true, var or state, or the handler would never run"))
	}
	return func(m *world.Mobile) bool {
		return players && playerBehind(m) != nil ||
			key != nil && world.Vars(m).Get(key) != nil ||
			listed != nil && listed.Size() > 0 && listed.Get(float64(m.Serial())) != nil
	}
}

// heard is whether a handler would run for an event from events.define whose only mobiles are a and b.
// If not, a rule that runs often can do without building the event's table.
//
//moongate:func heard
func (*eventsModule) heard(c *script.Call, name string, a, b script.Opt[script.Value]) (bool, error) {
	return script.Heard(c, name, a.Value, b.Value)
}
