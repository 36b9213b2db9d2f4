package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/world"
)

// varsView lets a script use one of the world's tables as if it were Lua's.
// Writes go through the world, so they are undone and saved like any other change.
type varsView struct {
	table *world.Table
	keys  []world.Value // as they were when the last traversal began
	at    int           // the index in keys that next last returned
}

func (v *varsView) length() int { return v.table.Len() }

func (v *varsView) get(c *Call, key Value) Value {
	if k, ok := plainScalar(key); ok {
		return FromPlain(c, v.table.Get(k))
	}
	return lua.LNil
}

func (v *varsView) set(c *Call, key, value Value) { c.setVar(v.table, key, value) }

func (c *Call) setVar(t *world.Table, key, value Value) {
	what := "the field " + key.String()
	k, ok := plainScalar(key)
	if !ok || k == nil {
		c.wrong(key, "a key of vars or state", "a string, a number, a boolean or a handle")
	}
	c.Check(what, c.rt.world.SetVar(t, k, ToPlain(c, value, what)))
	c.tie(value, t.Get(k))
}

func (v *varsView) next(c *Call, key Value) (Value, Value) {
	k, _ := plainScalar(key)
	if k == nil || v.at < 0 || v.at >= len(v.keys) || v.keys[v.at] != k {
		v.seek(c, k)
	}
	for v.at++; v.at < len(v.keys); v.at++ {
		if value := v.table.Get(v.keys[v.at]); value != nil {
			return FromPlain(c, v.keys[v.at]), FromPlain(c, value)
		}
	}
	return lua.LNil, lua.LNil
}

// seek puts the traversal at a key, or at the start for nil. All loops over a table share its view, so another may
// have moved it since, or listed the keys anew after this loop removed its own.
func (v *varsView) seek(c *Call, key world.Value) {
	found := false
	if key != nil {
		v.at, found = slices.BinarySearchFunc(v.keys, key, world.CompareKeys)
	}
	if found {
		return
	}
	v.keys, v.at = v.table.Keys(), -1
	c.Charge(entryCost * len(v.keys))
	if key != nil {
		if v.at, found = slices.BinarySearchFunc(v.keys, key, world.CompareKeys); !found {
			v.at--
		}
	}
}

// plainScalar converts any plain value but a table.
func plainScalar(v Value) (world.Value, bool) {
	switch v := v.(type) {
	case *lua.LNilType:
		return nil, true
	case lua.LBool:
		return bool(v), true
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		return string(v), true
	}
	switch object := unwrap(v).(type) {
	case world.Entity:
		return object.Serial(), true
	case world.Serial:
		return object, true
	}
	return nil, false
}

// ToPlain checks that v is plain data: no function, and no table that holds itself. It copies Lua's tables.
func ToPlain(c *Call, v Value, what string) world.Value { return toPlain(c, v, what, 0) }

func toPlain(c *Call, v Value, what string, depth int) world.Value {
	if value, ok := plainScalar(v); ok {
		return value
	}
	switch object := unwrap(v).(type) {
	case *varsView:
		return object.table
	case tableLike:
	default:
		if v.Type() != lua.LTTable {
			c.fail("Plain data is nil, booleans, numbers, strings, items, mobiles, and tables of those.",
				"%s must be plain data, but has %s", what, describe(v))
		}
	}
	if depth >= world.MaxDepth {
		c.fail("Does a table hold itself?", "%s is nested more than %d deep", what, world.MaxDepth)
	}
	t := world.NewTable()
	ToTable(c, v, what).ForEach(func(key, value Value) {
		c.Charge(entryCost)
		c.Check(what, t.Put(toPlain(c, key, what, depth+1), toPlain(c, value, what, depth+1)))
	})
	return t
}

// FromPlain returns plain data, with a table as FromVars does.
func FromPlain(c *Call, v world.Value) Value {
	switch v := v.(type) {
	case bool:
		return lua.LBool(v)
	case float64:
		return lua.LNumber(v)
	case string:
		return lua.LString(v)
	case world.Serial:
		return fromSerial(c, v)
	case *world.Table:
		return FromVars(c, v)
	}
	return lua.LNil
}

// StateTable returns the table of a name, which starts empty and outlasts reloads.
func StateTable(c *Call, name string) *world.Table {
	if c.rt.tables[name] == nil {
		c.rt.tables[name] = world.NewTable()
	}
	return c.rt.tables[name]
}

// ToVars checks that v is a table of plain data.
func ToVars(c *Call, v Value, what string) *world.Table {
	t, ok := ToPlain(c, v, what).(*world.Table)
	if !ok {
		c.wrong(v, what, "a table")
	}
	return t
}

// FromVars returns the live view of t, or nil. There is only one, so it works as a table key.
func FromVars(c *Call, t *world.Table) Value {
	if t == nil {
		return lua.LNil
	}
	return c.rt.handles.intern(t, c.rt.tableMeta)
}
