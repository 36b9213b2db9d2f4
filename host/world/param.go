package world

import (
	"fmt"
	"maps"
	"reflect"

	"moongate/host/pack"
)

// Params is the values that one entity has in place of its template's, in the forms that JSON has: string, float64, bool,
// []any and map[string]any. It is replaced and never changed, so split stacks and snapshots share it. Nil is none.
type Params = map[string]any

// WeightParam is the param that holds the weight of one of a stack.
const WeightParam = "weight"

// OwnParams returns what SetParam has given the item. It must not be changed.
func (it *Item) OwnParams() Params {
	if it.extra == nil {
		return nil
	}
	return it.extra.params
}

// OwnParams returns what SetParam has given the mobile. It must not be changed.
func (m *Mobile) OwnParams() Params {
	if m.extra == nil {
		return nil
	}
	return m.extra.params
}

// Param returns a value for scripts: the item's own, that of the fixture which it is, or else its template's.
func (it *Item) Param(name string) any {
	if x := it.extra; x != nil && x.params[name] != nil {
		return x.params[name]
	} else if x != nil && x.fixtureParams[name] != nil {
		return x.fixtureParams[name]
	}
	value := it.kind.template.Params[name]
	if value == nil && name == WeightParam {
		return it.kind.template.Weight
	}
	return value
}

// Param returns a value for scripts: the mobile's own, or else its template's.
func (m *Mobile) Param(name string) any {
	if value := m.OwnParams()[name]; value != nil {
		return value
	}
	return m.kind.template.Params[name]
}

// UnitWeight is the weight of one of the stack, without what is inside.
func (it *Item) UnitWeight() float64 {
	if weight, ok := it.OwnParams()[WeightParam].(float64); ok {
		return weight
	}
	return it.kind.template.Weight
}

// SetParam gives an entity a value of its own, which the caller must not change afterwards. Nil returns to the template's.
func (w *World) SetParam(e Entity, name string, value any) error {
	if e.Deleted() {
		return errDeleted(e)
	} else if reflect.DeepEqual(e.OwnParams()[name], value) {
		return nil
	}
	params := Params{}
	maps.Copy(params, e.OwnParams())
	if params[name] = value; value == nil {
		delete(params, name)
	}
	if len(params) == 0 {
		params = nil
	}
	switch e := e.(type) {
	case *Item:
		if weight, ok := value.(float64); name == WeightParam && value != nil && !(ok && weight >= 0 && weight <= pack.MaxUnitWeight) {
			return fmt.Errorf("the weight must be a number from 0 to %d, got %.60v", pack.MaxUnitWeight, value)
		}
		w.touchItem(e)
		w.noteWorn(e)
		assign(w, &e.more().params, params)
	case *Mobile:
		w.touchMobile(e, StatsChanged)
		w.windows.RefreshTooltip(e)
		w.noteEquipment(e)
		assign(w, &e.more().params, params)
	}
	return nil
}

func sameParams(a, b Params) bool { return maps.EqualFunc(a, b, reflect.DeepEqual) }
