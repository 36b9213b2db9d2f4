package script

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"unicode/utf8"

	"moongate/host/diag"
	"moongate/host/pack"
	"moongate/host/world"
)

// DeclareParams gives types to params of a type of entry, for the load that is under way. Rules may repeat each other.
func DeclareParams(c *Call, entryType string, specs map[string]any, override bool) error {
	kind, err := pack.ParamKind(entryType)
	if err != nil {
		return err
	} else if !c.Loading() {
		return diag.Problem{Message: "params must be declared at a file's top level"}
	}
	s, noun, types := c.fn.state, kind+" param", map[string]*pack.FieldType{}
	for _, name := range slices.Sorted(maps.Keys(specs)) {
		t, err := pack.ParseFieldType(name, specs[name])
		if err != nil {
			return err
		}
		if all := s.definitions[noun][name]; len(all) > 0 && !override && !all[0].override && fmt.Sprint(all[0].value) == t.String() {
			continue
		}
		hint := "Give both one type, or rename one. To change its type on purpose, declare it with { override = true }."
		if err := s.define(noun, name, definition{c.origin(), t, override}, hint); err != nil {
			return err
		}
		types[name], _ = Lookup[*pack.FieldType](c.rt, noun, name)
	}
	c.rt.world.OnUndo(s.content.DeclareParams(kind, types))
	return nil
}

// CheckParam converts a value for an "item" or a "mobile" as its param is declared, and warns of a near miss.
func CheckParam(c *Call, kind, name string, value any) (any, error) {
	value, problems := c.rt.live.content.CheckParam(kind, name, value)
	for _, p := range problems {
		if p.Severity == diag.Error {
			return nil, p
		}
		p.File, p.Line = c.Where()
		c.fn.state.report(Failure{Problem: p, Advice: true})
	}
	return value, nil
}

// maxParamBytes is roughly how large one value that a script gives an entity may be.
const maxParamBytes = 64 << 10

// ToParam copies v into the form of a param, which is what a JSON file could hold.
func ToParam(c *Call, v Value, what string) any {
	room := maxParamBytes
	value, err := jsonForm(ToPlain(c, v, what), &room)
	c.Charge((maxParamBytes - room) / 4)
	if err != nil {
		c.fail("A param holds what a pack's JSON could. Keep anything else in vars.", "%s %s", what, err)
	}
	return value
}

func jsonForm(v world.Value, room *int) (_ any, err error) {
	text, _ := v.(string)
	if *room -= 8 + len(text); *room < 0 {
		return nil, fmt.Errorf("is larger than the limit of %d KiB", maxParamBytes>>10)
	} else if !utf8.ValidString(text) {
		return nil, errors.New("has text that is not UTF-8")
	}
	switch v := v.(type) {
	case world.Serial:
		return nil, errors.New("cannot hold an item or a mobile")
	case float64:
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return nil, fmt.Errorf("cannot hold %v", v)
		}
	case *world.Table:
		list, object := []any{}, map[string]any{}
		for _, key := range v.Keys() {
			var inner any
			if inner, err = jsonForm(v.Get(key), room); err != nil {
				return nil, err
			} else if v.Len() == v.Size() {
				list = append(list, inner)
			} else if name, ok := key.(string); !ok {
				return nil, errors.New("has a table that is neither a list nor keyed by names")
			} else if _, err = jsonForm(name, room); err != nil {
				return nil, err
			} else {
				object[name] = inner
			}
		}
		if len(object) > 0 {
			return object, nil
		}
		return list, nil
	}
	return v, nil
}
