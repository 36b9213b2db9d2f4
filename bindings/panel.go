package bindings

import (
	"encoding/json"
	"fmt"

	"moongate/host/script"
	"moongate/host/world"
)

const maxPanel = 256 << 10 // bytes of JSON

// panel sends named state, as JSON, to a player's syncnet client for its own windows. Handles become serials, an empty table is an empty list, and nil clears it.
//
//moongate:method Mobile.panel
func (m *mobileModule) panel(c *script.Call, mob *world.Mobile, name string, state script.Opt[world.Value]) error {
	text, err := json.Marshal(panelData(state.Value))
	c.Charge(10 * len(text))
	if err != nil {
		return err
	} else if len(text) > maxPanel {
		return fmt.Errorf("a panel holds at most %d bytes of JSON, but this has %d", maxPanel, len(text))
	}
	m.World.Post(mob.Session(), &world.Panel{Name: name, JSON: string(text)})
	return nil
}

func panelData(v world.Value) any {
	t, ok := v.(*world.Table)
	if !ok {
		return v
	}
	if t.Len() == t.Size() {
		list := make([]any, t.Len())
		for i := range list {
			list[i] = panelData(t.Get(float64(i + 1)))
		}
		return list
	}
	object := map[string]any{}
	for _, key := range t.Keys() {
		object[fmt.Sprint(key)] = panelData(t.Get(key))
	}
	return object
}
