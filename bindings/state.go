package bindings

import "moongate/host/world"

// stateModule keeps plain data, such as parties and queues, across reloads but not across restarts.
//
//moongate:module state
type stateModule struct{ tables map[string]*world.Table }

// get returns the table of that name, which starts empty. All files and packs share the names.
//
//moongate:func get
func (m *stateModule) get(name string) *world.Table {
	if m.tables == nil {
		m.tables = map[string]*world.Table{}
	}
	if m.tables[name] == nil {
		m.tables[name] = world.NewTable()
	}
	return m.tables[name]
}
