package surface

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// object is a decoded JSON object.
type object = map[string]any

// as gives the zero value for what is absent.
func as[T any](v any) T {
	value, _ := v.(T)
	return value
}

// listJSON lists the keys of a sample document, with the types of their values.
func listJSON(l listing, prefix string, v any) {
	switch v := v.(type) {
	case object:
		for key, field := range v {
			listJSON(l, prefix+"."+key, field)
		}
	case []any:
		l.add("%s: list", prefix)
		for _, item := range v {
			listJSON(l, prefix+"[]", item)
		}
	default:
		l.add("%s: %T", prefix, v)
	}
}

// listSchema lists a JSON Schema. What an input requires is one line, since one more would break a caller.
func listSchema(l listing, name string, s, components object, input bool, within ...string) {
	if ref := as[string](s["$ref"]); ref != "" {
		if !slices.Contains(within, ref) {
			listSchema(l, name, as[object](components[path.Base(ref)]), components, input, append(within, ref)...)
		}
		return
	}
	l.add("%s", name)
	for _, key := range []string{"type", "enum"} {
		values := as[[]any](s[key])
		if one := as[string](s[key]); one != "" {
			values = append(values, one)
		}
		for _, value := range values {
			delete(l, name)
			l.add("%s: %s %v", name, key, value)
		}
	}
	for _, key := range []string{"default", "minimum", "maximum", "minLength", "maxLength", "pattern"} {
		if s[key] != nil {
			l.add("%s: %s %v", name, key, s[key])
		}
	}
	var required []string
	for _, key := range as[[]any](s["required"]) {
		required = append(required, fmt.Sprint(key))
	}
	if input && s["properties"] != nil {
		l.add("%s requires %s", name, set(required))
	}
	for key, property := range as[object](s["properties"]) {
		if !input && slices.Contains(required, key) {
			l.add("%s.%s: always sent", name, key)
		}
		listSchema(l, name+"."+key, as[object](property), components, input, within...)
	}
	for key, suffix := range map[string]string{"items": "[]", "additionalProperties": ".*"} {
		if inner := as[object](s[key]); inner != nil {
			listSchema(l, name+suffix, inner, components, input, within...)
		}
	}
}

func set(names []string) string {
	return "(" + strings.Join(slices.Sorted(slices.Values(names)), ", ") + ")"
}
