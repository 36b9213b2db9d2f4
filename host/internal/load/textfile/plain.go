package textfile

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
