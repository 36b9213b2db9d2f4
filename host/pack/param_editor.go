package pack

import (
	"encoding/json"
	"fmt"
	"go/token"
	"maps"
	"slices"
	"strings"
)

// ParamSchemaFile is where the other schemas look for ParamSchema.
const ParamSchemaFile = "params.schema.json"

// ParamSchema returns a JSON Schema with a definition for each kind of params.
func (c *Content) ParamSchema() []byte {
	definitions := map[string]*shape{}
	for _, kind := range paramKinds {
		definitions[kind] = (&FieldType{kind: groupKind, fields: c.params.types[kind]}).shape()
	}
	text, _ := json.MarshalIndent(map[string]any{"$schema": schemaDialect, "definitions": definitions}, "", "  ") // plain data cannot fail
	return append(text, '\n')
}

// shape leaves lists and choices open, since a lone value passes for a list.
func (t *FieldType) shape() *shape {
	s := &shape{Description: strings.TrimSuffix(t.String()+": "+t.description, ": ")}
	switch t.kind {
	case "integer", "number", "boolean":
		s.Type = []string{t.kind, "string", "object", "null"} // an object is the typed form
	case listKind:
		s.Items = t.parts[0].shape()
	case eitherKind:
		s.Properties = map[string]*shape{}
		for _, part := range t.parts {
			maps.Copy(s.Properties, part.shape().Properties)
		}
	case groupKind:
		s.Description, s.Properties = t.description, map[string]*shape{}
		for name, field := range t.fields {
			s.Properties[name] = field.shape()
		}
	}
	return s
}

// ParamStubs returns LuaLS annotations, which add the declared params to the classes of the host's stubs.
func (c *Content) ParamStubs() []byte {
	luaNames := map[string]string{"item": "string", "mobile": "string", "loot": "string", "dice": "(string|integer)"}
	out := []byte("---@meta\n---@diagnostic disable\n-- The params that this shard's rules declare. \"moongate pack schemas\" writes this file.\n")
	for _, class := range []struct{ kind, holder, entity string }{
		{"item", "ItemTemplate", "Item"}, {"mobile", "MobileTemplate", "Mobile"}, {"region", "Region", ""}, {"spawner", "SpawnerInfo", ""},
	} {
		var fields, names string
		declared := c.params.types[class.kind]
		for _, name := range slices.Sorted(maps.Keys(declared)) {
			t, key := declared[name], name
			if !token.IsIdentifier(name) {
				key = fmt.Sprintf("[%q]", name)
			}
			fields += fmt.Sprintf("---@field %s %s? %s\n", key, t.format(luaNames), t.description)
			names += fmt.Sprintf("---| %q # %s\n", name, t.shape().Description)
		}
		out = fmt.Appendf(out, "\n---@class %sParams\n%s---@field [string] any\n\n---@class %[1]s\n---@field params %[1]sParams\n", class.holder, fields)
		if class.entity != "" {
			out = fmt.Appendf(out, entityStubs, class.entity, names)
		}
	}
	return out
}

const entityStubs = `
---@alias %[1]sParamName string
%[2]s
---@class %[1]s
local %[1]s = {}

---Returns its own value for a param, or else its template's.
---@param name %[1]sParamName
---@return any
function %[1]s:param(name) end

---Gives it a param of its own, which is saved; nil returns to the template's.
---@param name %[1]sParamName
---@param value any
function %[1]s:set_param(name, value) end
`
