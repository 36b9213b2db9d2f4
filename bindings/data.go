package bindings

import (
	"errors"

	"moongate/host/diag"
	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/world"
)

// dataModule reads the entries that packs hold for scripts, such as recipes. An entry is a fresh table with its
// `type`, `id`, `pack`, `file` and `line`, and its own values in `fields`.
//
//moongate:module data
type dataModule struct{ World *world.World }

// entryCost is what copying one entry counts for in a script's budget.
const entryCost = 300

// declare makes a type of entry known, at a file's top level. fields gives each field's type, as in
// `{ result = "item", skill = "number?" }`; without it any field goes.
//
//moongate:func declare
func (*dataModule) declare(c *script.Call, kind string, fields script.Opt[map[string]script.Value]) error {
	return script.DeclareData(c, kind, typeSpecs(c, fields.Value))
}

// types lists the declared types, sorted.
//
//moongate:func types
func (*dataModule) types(c *script.Call) []string { return script.DataTypes(c) }

// list returns the entries of a declared type, in the order of the packs and their files.
//
//moongate:func list
func (*dataModule) list(c *script.Call, kind string) ([]script.Value, error) {
	data, err := script.LookupData(c, kind)
	if err != nil {
		return nil, err
	}
	list := make([]script.Value, len(data.Entries))
	for i, e := range data.Entries {
		list[i] = entryTable(c, data, e)
	}
	return list, nil
}

// ids returns only the ids of what data.list would, and costs far less.
//
//moongate:func ids
func (*dataModule) ids(c *script.Call, kind string) ([]string, error) {
	data, err := script.LookupData(c, kind)
	if err != nil {
		return nil, err
	}
	c.Charge(len(data.Entries))
	ids := make([]string, len(data.Entries))
	for i, e := range data.Entries {
		ids[i] = e.ID
	}
	return ids, nil
}

// values returns one field of every entry that has it, by id. It costs far less than data.list.
//
//moongate:func values
func (*dataModule) values(c *script.Call, kind, field string) (map[string]script.Value, error) {
	data, err := script.LookupData(c, kind)
	if err != nil {
		return nil, err
	}
	c.Charge(len(data.Entries))
	values := map[string]script.Value{}
	for _, e := range data.Entries {
		if value, has := e.Fields[field]; has {
			values[e.ID] = script.FromData(c, value)
		}
	}
	return values, nil
}

// audit adds, at a file's top level, a check that is too slow for every load. Only `moongate check` runs it, once
// all the scripts have loaded without an error. It reports with data.warn and data.reject, and may take a minute.
//
//moongate:func audit
func (*dataModule) audit(c *script.Call, fn *script.Func) error { return script.AddAudit(c, fn) }

// get returns the entry with that id, or nil.
//
//moongate:func get
func (*dataModule) get(c *script.Call, kind, id string) (script.Value, error) {
	data, err := script.LookupData(c, kind)
	if err != nil || data.Entry(id) == nil {
		return script.FromData[any](c, nil), err
	}
	return entryTable(c, data, data.Entry(id)), nil
}

func entryTable(c *script.Call, data *pack.Data, e *pack.DataEntry) script.Value {
	c.Charge(entryCost)
	return script.FromData(c, map[string]any{"type": data.Type, "id": e.ID, "pack": e.Pack, "file": e.File, "line": e.Line, "fields": e.Fields})
}

// warn reports, while the scripts load, something doubtful at an entry's line, or at that of one of its fields.
// `{type = "mobile", id = ID}` stands for that template.
//
//moongate:func warn
func (m *dataModule) warn(c *script.Call, entry *script.Table, message string, field script.Opt[string]) error {
	return m.report(c, entry, field.Value, diag.Problem{Severity: diag.Warning, Message: message})
}

// reject reports a mistake, as data.warn does a doubt: the script carries on, so that it can find more, but the load fails.
//
//moongate:func reject
func (m *dataModule) reject(c *script.Call, entry *script.Table, message string, field script.Opt[string]) error {
	return m.report(c, entry, field.Value, diag.Problem{Severity: diag.Error, Message: message})
}

func (m *dataModule) report(c *script.Call, entry *script.Table, field string, p diag.Problem) error {
	id := entry.RawGetString("id").String()
	if entry.RawGetString("type").String() == "mobile" {
		if t := m.World.Content().Mobile(id); t != nil {
			p.File, p.Line = t.File, t.Line
			return c.Report(p)
		}
	}
	data, err := script.LookupData(c, entry.RawGetString("type").String())
	if err != nil || data.Entry(id) == nil {
		return errors.New("argument 1 must be an entry from data.list or data.get")
	}
	c.Charge(entryCost)
	p.File, p.Line = data.Entry(id).Where(field)
	return c.Report(p)
}
