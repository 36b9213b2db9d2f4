package script

import (
	lua "github.com/yuin/gopher-lua"

	"moongate/host/geo"
	"moongate/host/world"
)

// Place is where a script says: a table {x=, y=, z=, map=} or a handle.
type Place struct {
	At     geo.Point
	Entity world.Entity // if it was given as a handle
}

// ToPlace checks that v is a place. A missing map is the first one, and a
// missing z is the height nearest 0 at which one can stand.
func ToPlace(c *Call, v Value, what string) Place {
	if _, isEntity := unwrap(v).(world.Entity); isEntity {
		e := ToEntity(c, v, what)
		return Place{At: e.Position(), Entity: e}
	}
	if _, ok := unwrap(v).(tableLike); !ok && v.Type() != lua.LTTable {
		c.wrong(v, what, "a handle or a table {x=, y=}")
	}
	w, fields := c.rt.world, OptionTable{c: c, table: ToTable(c, v, what), what: what}
	read := func(key string, required bool, to *int) bool {
		v, given := fields.Field(key, required)
		if given {
			*to = int(ToInt[int32](c, v, what+", field "+key))
		}
		return given
	}
	var at geo.Point
	read("x", true, &at.X)
	read("y", true, &at.Y)
	if maps := w.Terrain().Maps(); !read("map", false, &at.Map) && len(maps) > 0 {
		at.Map = maps[0].ID
	}
	if !read("z", false, &at.Z) && w.CheckPoint(at) == nil {
		at, _ = w.Standing(at)
	}
	return Place{At: at}
}

// FromPlace returns a new table {x=, y=, z=, map=}.
func FromPlace(c *Call, p Place) Value {
	t := c.l.CreateTable(0, 4)
	t.RawSetString("x", lua.LNumber(p.At.X))
	t.RawSetString("y", lua.LNumber(p.At.Y))
	t.RawSetString("z", lua.LNumber(p.At.Z))
	t.RawSetString("map", lua.LNumber(p.At.Map))
	return t
}
