package textfile

import (
	"maps"
	"slices"
	"strconv"
)

// Elements returns a list's values. A lone value counts as a list of one, and nil as an empty list.
func Elements(v *Value) []*Value {
	switch {
	case v == nil:
		return nil
	case v.Kind == List:
		return v.Items
	}
	return []*Value{v}
}

// Plain copies a value as encoding/json would decode it.
func Plain(v *Value) any {
	switch v.Kind {
	case Null:
		return nil
	case Bool:
		set, _ := v.Bool()
		return set
	case Number:
		if n, ok := v.Float(); ok {
			return n
		}
	case List:
		list := make([]any, len(v.Items))
		for i, item := range v.Items {
			list[i] = Plain(item)
		}
		return list
	case Object:
		table := make(map[string]any, len(v.Fields))
		for _, f := range v.Fields {
			table[f.Key] = Plain(f.Value)
		}
		return table
	}
	return v.Text
}

// FromPlain is the inverse of Plain. Every part of the value is on the one line.
func FromPlain(plain any, line int) *Value {
	v := &Value{Line: line}
	switch plain := plain.(type) {
	case bool:
		v.Kind, v.Text = Bool, strconv.FormatBool(plain)
	case float64:
		v.Kind, v.Text = Number, strconv.FormatFloat(plain, 'f', -1, 64)
	case string:
		v.Kind, v.Text = String, plain
	case []any:
		v.Kind = List
		for _, item := range plain {
			v.Items = append(v.Items, FromPlain(item, line))
		}
	case map[string]any:
		v.Kind = Object
		for _, key := range slices.Sorted(maps.Keys(plain)) {
			v.Fields = append(v.Fields, Field{Key: key, Line: line, Value: FromPlain(plain[key], line)})
		}
	}
	return v
}
