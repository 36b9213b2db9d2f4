package script

import (
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/diag"
	"moongate/host/world"
)

// Opt is a parameter, field or result that may be nil in Lua.
type Opt[T any] struct {
	Value T
	Set   bool
}

// Some returns an Opt that is set.
func Some[T any](value T) Opt[T] { return Opt[T]{value, true} }

// Or returns the value, or fallback if there is none.
func (o Opt[T]) Or(fallback T) T {
	if o.Set {
		return o.Value
	}
	return fallback
}

func (o Opt[T]) optional() (any, bool) { return o.Value, o.Set }

// ToOpt accepts nil, or what to accepts.
func ToOpt[T any](c *Call, v Value, what string, to func(*Call, Value, string) T) Opt[T] {
	if v == lua.LNil {
		return Opt[T]{}
	}
	return Some(to(c, v, what))
}

// FromOpt returns o's value, or nil.
func FromOpt[T any](c *Call, o Opt[T], from func(*Call, T) Value) Value {
	if !o.Set {
		return lua.LNil
	}
	return from(c, o.Value)
}

// Rest converts the arguments from first on.
func Rest[T any](c *Call, first int, what string, to func(*Call, Value, string) T) []T {
	out := make([]T, max(c.l.GetTop()-first+1, 0))
	for i := range out {
		out[i] = to(c, c.Arg(first+i), what)
	}
	return out
}

// ToTable checks that v is a table. Of a vars table, one that was stored in vars, or plain data, it gives a shallow copy.
func ToTable(c *Call, v Value, what string) *Table {
	if s := storedOf(v); s != nil {
		t := c.l.CreateTable(0, 0)
		for key, value := s.contents.Next(lua.LNil); key != lua.LNil; key, value = s.contents.Next(key) {
			c.Charge(entryCost)
			t.RawSet(key, value)
		}
		return t
	}
	if t, ok := v.(*Table); ok {
		return t
	}
	source, ok := unwrap(v).(tableLike)
	if !ok {
		c.wrong(v, what, "a table")
	}
	t := c.l.CreateTable(0, 0)
	for key, value := source.next(c, lua.LNil); key != lua.LNil; key, value = source.next(c, key) {
		c.Charge(entryCost)
		t.RawSet(key, value)
	}
	return t
}

// entryCost is about how many instructions it takes to convert one entry of a table.
const entryCost = 10

// FromTable returns t itself, or nil.
func FromTable(_ *Call, t *Table) Value {
	if t == nil {
		return lua.LNil
	}
	return t
}

// ToSlice checks that v is a list of what to accepts.
func ToSlice[T any](c *Call, v Value, what string, to func(*Call, Value, string) T) []T {
	t := ToTable(c, v, what)
	out := make([]T, t.Len())
	t.ForEach(func(key, _ Value) {
		if i, ok := key.(lua.LNumber); !ok || i < 1 || int(i) > len(out) || i != lua.LNumber(int(i)) {
			c.fail("", "%s must be a list, but has %s as a key", what, describe(key))
		}
	})
	for i := range out {
		c.Charge(entryCost)
		out[i] = to(c, t.RawGetInt(i+1), c.within(what, fmt.Sprint("entry ", i+1)))
	}
	return out
}

// within names a part of what.
func (c *Call) within(what, part string) string {
	c.checkNesting(what)
	return what + ", " + part
}

// checkNesting ends a table that holds itself, by the length of the name of its part.
func (c *Call) checkNesting(what string) {
	if len(what) > 2000 {
		c.fail("Does a table hold itself?", "%.100s... is nested too deeply", what)
	}
}

// FromSlice returns a new list.
func FromSlice[T any](c *Call, list []T, from func(*Call, T) Value) Value {
	t := c.l.CreateTable(len(list), 0)
	for i, x := range list {
		t.RawSetInt(i+1, from(c, x))
	}
	return t
}

// ToMap checks that v is a table from strings to what to accepts.
func ToMap[T any](c *Call, v Value, what string, to func(*Call, Value, string) T) map[string]T {
	out := map[string]T{}
	ToTable(c, v, what).ForEach(func(key, value Value) {
		c.Charge(entryCost)
		if key.Type() != lua.LTString {
			c.wrong(key, what+": each key", "a string")
		}
		out[key.String()] = to(c, value, c.within(what, "field "+key.String()))
	})
	return out
}

// FromMap returns a new table. It is filled in order of key, so that pairs is repeatable.
func FromMap[T any](c *Call, m map[string]T, from func(*Call, T) Value) Value {
	t := c.l.CreateTable(0, len(m))
	for _, key := range slices.Sorted(maps.Keys(m)) {
		t.RawSetString(key, from(c, m[key]))
	}
	return t
}

// OptionTable is a definition table whose keys have been checked.
type OptionTable struct {
	c     *Call
	table *Table
	what  string

	snakeCase bool // no key has the other spelling
}

// ToOptions checks that v is a table with no keys but these.
func ToOptions(c *Call, v Value, what string, keys ...string) OptionTable {
	t := ToTable(c, v, what)
	c.checkNesting(what)
	o := OptionTable{c, t, what, true}
	for key, _ := t.Next(lua.LNil); key != lua.LNil; key, _ = t.Next(key) {
		name := key.String()
		if slices.Contains(keys, name) {
			continue
		}
		if o.snakeCase = false; !slices.ContainsFunc(keys, func(k string) bool { return pascal(k) == name }) {
			c.fail(diag.Choose(name, keys), "%s has the unknown key %q", what, name)
		}
	}
	return o
}

// Field returns the value of a key, if it has one.
func (o OptionTable) Field(key string, required bool) (Value, bool) {
	v := o.table.RawGetString(key)
	if v == lua.LNil && !o.snakeCase {
		v = o.table.RawGetString(pascal(key))
	}
	if v == lua.LNil && required {
		o.c.fail("", "%s needs the key %q", o.what, key)
	}
	return v, v != lua.LNil
}

// Iterate returns a function for a for loop. It skips what is deleted before its turn.
// Unlike a list, it has no limit on its length, and makes each handle only when asked.
func Iterate[T world.Entity](c *Call, list []T) Value {
	return c.rt.native(func(c *Call) int {
		for len(list) > 0 {
			e := list[0]
			if list = list[1:]; !e.Deleted() {
				return c.Return(FromEntity(c, e))
			}
		}
		return c.Return(lua.LNil)
	})
}
