package pack

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"moongate/host/internal/load/textfile"
)

const schemaDialect = "http://json-schema.org/draft-07/schema#"

// shape is the part of JSON Schema that describes a field.
type shape struct {
	Ref         string            `json:"$ref,omitempty"`
	Description string            `json:"description,omitempty"`
	Type        []string          `json:"type,omitempty"`
	Enum        []any             `json:"enum,omitempty"`
	Examples    []string          `json:"examples,omitempty"` // editors offer them, and other spellings still pass
	Minimum     *int              `json:"minimum,omitempty"`
	Maximum     *int              `json:"maximum,omitempty"`
	Items       *shape            `json:"items,omitempty"`
	Properties  map[string]*shape `json:"properties,omitempty"`
	Alias       bool              `json:"doNotSuggest,omitempty"`
}

// want is get for a reader that knows the field's shape.
func (o *object) want(name string, s *shape) *field {
	if o.shapes != nil && o.shapes[name] == nil {
		kept := *s
		o.shapes[name] = &kept
	}
	return o.get(name)
}

// maxProbeDepth ends the description of a type that holds itself.
const maxProbeDepth = 3

// probe runs the loaders on one entry, and returns the objects that they read, by the value that each came from.
func probe(root *textfile.Value) *loader {
	l := newLoader(noFiles{}, Options{})
	l.probed = map[*textfile.Value]*object{}
	l.addEntry(&Pack{FS: noFiles{}}, "", root)
	for _, step := range loaders() {
		step.load(l)
	}
	return l
}

// Types lists the types of entry that the host itself reads.
func Types() []string { return slices.Sorted(slices.Values(probe(&textfile.Value{}).types)) }

// describe finds an object's fields by watching a loader read an empty one. A field
// of unknown shape is given an object, and then a list of one, to see if the loader looks inside.
func describe(root, v *textfile.Value, depth int) map[string]*shape {
	o := probe(root).probed[v]
	if o == nil {
		return nil
	}
	properties := map[string]*shape{}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(o.asked))) {
		spellings, s := strings.Split(name, "|"), o.shapes[name]
		if s == nil && properties[spellings[0]] != nil {
			continue
		} else if s == nil {
			s = describeField(root, v, spellings[0], depth)
		}
		for i, spelling := range spellings {
			copied := *s
			copied.Alias = i > 0
			properties[spelling] = &copied
		}
	}
	return properties
}

func describeField(root, v *textfile.Value, key string, depth int) *shape {
	s, fields := &shape{}, v.Fields
	if depth < maxProbeDepth {
		inner := &textfile.Value{Kind: textfile.Object}
		v.Fields = append(slices.Clone(fields), textfile.Field{Key: key, Value: inner})
		s.Properties = describe(root, inner, depth+1)
		v.Fields[len(fields)].Value = &textfile.Value{Kind: textfile.List, Items: []*textfile.Value{inner}}
		if properties := describe(root, inner, depth+1); properties != nil {
			s.Items, s.Properties = &shape{Properties: properties}, nil
		}
	}
	v.Fields = fields
	return s
}

// Schemas returns JSON Schemas by file name: one for each type, and "content.schema.json" for a
// pack's JSON files. They are derived from the loaders, so they list just the fields that are read.
func Schemas() map[string][]byte {
	type schema = map[string]any
	files, types := map[string][]byte{}, Types()
	add := func(name string, s schema) {
		s = maps.Clone(s)
		s["$schema"] = schemaDialect
		text, _ := json.MarshalIndent(s, "", "  ") // plain data cannot fail
		files[name+".schema.json"] = append(text, '\n')
	}
	text := func(s string) *textfile.Value { return &textfile.Value{Kind: textfile.String, Text: s} }
	var cases []schema
	for _, kind := range types {
		root := &textfile.Value{Kind: textfile.Object, Fields: []textfile.Field{{Key: "type", Value: text(kind)}, {Key: "id", Value: text("probe")}}}
		properties := describe(root, root, 0)
		if paramKinds[kind] != "" {
			properties["params"] = &shape{Ref: ParamSchemaFile + "#/definitions/" + paramKinds[kind]}
		}
		add(kind, schema{"title": kind, "type": "object", "properties": properties})
		cases = append(cases, schema{
			"if":   schema{"properties": schema{"type": schema{"const": kind}}, "required": []string{"type"}},
			"then": schema{"$ref": kind + ".schema.json"},
		})
	}
	entry := schema{"$ref": "#/definitions/entry"}
	add("content", schema{
		"title": "A file of a Moongate pack", "if": schema{"type": "array"}, "then": schema{"items": entry}, "else": entry,
		"definitions": schema{"entry": schema{
			"type": "object", "required": []string{"type", "id"}, "allOf": cases,
			"properties": schema{"type": shape{Type: []string{"string"}, Examples: types}, "id": shape{}},
		}},
	})
	return files
}
