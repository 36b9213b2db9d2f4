package bindings

import (
	"moongate/host/script"
	"moongate/host/world"
)

// stateModule keeps plain data, such as parties and queues, across reloads but not across restarts.
//
//moongate:module state
type stateModule struct{}

// get returns the table of that name, which starts empty. All files and packs share the names.
//
//moongate:func get
func (*stateModule) get(c *script.Call, name string) *world.Table { return script.StateTable(c, name) }
