package script

import (
	"fmt"
	"reflect"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/service/casing"
	"moongate/host/world"
)

// declareHandles makes the types that the runtime itself hands to scripts. Modules give them their members.
func (r *Registry) declareHandles() {
	r.entity = r.declare("Entity", reflect.TypeFor[world.Entity]())
	r.item = r.declare("Item", reflect.TypeFor[*world.Item]())
	r.mobile = r.declare("Mobile", reflect.TypeFor[*world.Mobile]())
	r.itemContext = r.declare("ItemContext", reflect.TypeFor[*world.ItemHook]())
	r.declare("Session", reflect.TypeFor[*world.Session]())
	r.goneMeta = r.rt.metatable("deleted entity", map[string]func(*Call) int{
		"__index":    indexGone,
		"__newindex": failGone,
		"__tostring": func(c *Call) int { return c.Return(lua.LString(label("deleted entity", unwrap(c.Arg(1))))) },
	})
}

// indexGone serves a handle that was kept in vars or state, of whose entity only the serial is left.
func indexGone(c *Call) int {
	switch casing.Snake(c.Arg(2).String()) {
	case "id":
		return c.Return(lua.LNumber(unwrap(c.Arg(1)).(world.Serial)))
	case "deleted":
		return c.Return(lua.LTrue)
	case "in_play":
		return c.Return(lua.LFalse)
	case "player_behind":
		return c.Return(lua.LNil)
	}
	return failGone(c)
}

func failGone(c *Call) int {
	c.fail(deletedHint, "%v has been deleted", unwrap(c.Arg(1)))
	return 0
}

const deletedHint = "Check its deleted field first, above all after a wait."

// label is what tostring gives for an object.
func label(class string, object any) string {
	switch o := object.(type) {
	case world.Entity:
		return fmt.Sprintf("%s (%s)", o.Name(), o.Serial())
	case fmt.Stringer:
		return fmt.Sprintf("%s %s", class, o)
	}
	return class
}

func (c *Call) checkAlive(object any, what string) {
	if e, ok := object.(world.Entity); ok && e.Deleted() {
		c.fail(deletedHint, "%s: %s has been deleted", what, label("", e))
	}
}

// ToEntity checks that v is an item or a mobile that still exists.
func ToEntity(c *Call, v Value, what string) world.Entity {
	e, ok := unwrap(v).(world.Entity)
	if !ok {
		c.wrong(v, what, "an Item or a Mobile")
	}
	c.checkAlive(e, what)
	return e
}

// FromEntity returns the handle of an item or a mobile, or nil.
func FromEntity(c *Call, e world.Entity) Value {
	switch e := e.(type) {
	case *world.Item:
		return FromObject(c, e)
	case *world.Mobile:
		return FromObject(c, e)
	}
	return lua.LNil
}

func fromSerial(c *Call, s world.Serial) Value {
	if e := c.rt.world.Entity(s); e != nil {
		return FromEntity(c, e)
	}
	return c.rt.handles.intern(s, c.rt.registry.goneMeta)
}
