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
// An item's "weight" is that of one of the stack. A param that is declared is converted to its type, or refused.
//
//moongate:method Entity.set_param
func (m *entityModule) setParam(c *script.Call, e world.Entity, name string, value script.Value) error {
	c.Charge(len(e.OwnParams()))
	kind := "mobile"
	if e.Serial().IsItem() {
		kind = "item"
	}
	converted, err := script.CheckParam(c, kind, name, script.ToParam(c, value, "the param "+name))
	if err != nil {
		return err
	}
	return m.World.SetParam(e, name, converted)
}

// ownParams is a copy of the params that set_param has given it.
//
//moongate:get Entity.own_params
func (*entityModule) ownParams(e world.Entity) map[string]any { return e.OwnParams() }

// paramOptions says how params are declared.
type paramOptions struct {
	Override bool // Replaces the types that another script gives them.
}

// declareParams gives types to the params that a rule reads, at a file's top level, as in
// `data.declare_params("item", { charges = "integer: how often it works" })`. Values in packs and in set_param are then converted, or refused.
//
//moongate:func declare_params
func (*dataModule) declareParams(c *script.Call, kind string, params map[string]script.Value, options script.Opt[paramOptions]) error {
	return script.DeclareParams(c, kind, typeSpecs(c, params), options.Value.Override)
}

func typeSpecs(c *script.Call, fields map[string]script.Value) map[string]any {
	specs := map[string]any{}
	for name, spec := range fields {
		specs[name] = script.ToParam(c, spec, "the type of "+name)
	}
	return specs
}
