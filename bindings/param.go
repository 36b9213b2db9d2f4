package bindings

import (
	"moongate/host/script"
	"moongate/host/world"
)

// param returns one of its params, or nil: its own, that of the decoration or teleporter which placed it, or else its template's.
// A table is a copy.
//
//moongate:method Entity.param
func (*entityModule) param(e world.Entity, name string) any { return e.Param(name) }

// setParam gives it a param of its own, which is saved and wins over its template's; nil returns to the template's.
// An item's "weight" is that of one of the stack.
//
//moongate:method Entity.set_param
func (m *entityModule) setParam(c *script.Call, e world.Entity, name string, value script.Value) error {
	c.Charge(len(e.OwnParams()))
	return m.World.SetParam(e, name, script.ToParam(c, value, "the param "+name))
}

// ownParams is a copy of the params that set_param has given it.
//
//moongate:get Entity.own_params
func (*entityModule) ownParams(e world.Entity) map[string]any { return e.OwnParams() }
