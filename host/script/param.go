package script

import (
	"errors"
	"fmt"
	"math"
	"unicode/utf8"

	"moongate/host/world"
)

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
