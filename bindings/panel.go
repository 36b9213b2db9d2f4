package bindings

import (
	"fmt"

	"moongate/host/script"
	"moongate/host/service/window"
	"moongate/host/world"
)

const maxPanel = 256 << 10 // bytes of JSON

// panel sends named state, as JSON, to a player's syncnet client for its own windows. Handles become serials, an empty table is an empty list, and nil clears it.
//
//moongate:method Mobile.panel
func (m *mobileModule) panel(c *script.Call, mob *world.Mobile, name string, state script.Opt[world.Value]) error {
	text, err := encodeJSON(c, state.Value, maxPanel)
	if err != nil {
		return fmt.Errorf("panel %.40q: %w", name, err)
	}
	c.Charge(9 * len(text)) // sending costs more than encoding
	m.World.Post(mob.Session(), &window.Panel{Name: name, JSON: text})
	return nil
}
