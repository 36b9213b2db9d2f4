package pack

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
	"moongate/host/service/dice"
)

// FieldType is what a script or a pack.toml allows a field of a data type, or a param, to be.
type FieldType struct {
	kind        string                // one of fieldTypes, or a constant below
	parts       []*FieldType          // the choices of an either, or what a list or a lookup holds
	fields      map[string]*FieldType // of a group
	names       []string              // of those fields, sorted
	optional    bool
	description string
}

const (
	eitherKind = "either"
	listKind   = "list"
	lookupKind = "lookup" // any names, with values of one type
	groupKind  = "group"  // certain names, each with a type
)

var fieldTypes = append([]string{"any", "item", "mobile", "loot", "dice", "place"}, settingTypes...)

var placeFields = map[string]any{"x": "integer", "y": "integer", "z": "integer?", "map": "integer?"}

// ParseFieldType reads text such as "integer[]?: what it is for", a table of fields, or a list that has one such table.
func ParseFieldType(name string, spec any) (t *FieldType, err error) {
	switch spec := spec.(type) {
	case string:
		text, description, _ := strings.Cut(spec, ":")
		text, optional := strings.CutSuffix(textfile.Fold(text), "?")
		if t, err = parseTypeText(name, text); err == nil {
			t.optional, t.description = optional, strings.Join(strings.Fields(description), " ")
		}
		return t, err
	case map[string]any:
		t = &FieldType{kind: groupKind, fields: map[string]*FieldType{}, names: slices.Sorted(maps.Keys(spec))}
		for _, key := range t.names {
			if t.fields[key], err = ParseFieldType(key, spec[key]); err != nil {
				return nil, err
			}
		}
		return t, nil
	case []any:
		if len(spec) == 1 {
			t, err = ParseFieldType(name, spec[0])
			return &FieldType{kind: listKind, parts: []*FieldType{t}}, err
		}
	}
	return parseTypeText(name, fmt.Sprint(spec))
}

func parseTypeText(name, text string) (*FieldType, error) {
	t, parts := &FieldType{kind: eitherKind}, strings.Split(text, "|")
	switch inner := text[:max(len(text)-2, 0)]; {
	case len(text) > 200: // refused below, which bounds the nesting
		parts = nil
	case len(parts) > 1:
	case strings.HasSuffix(text, "[]"):
		t.kind, parts = listKind, []string{inner}
	case strings.HasSuffix(text, "{}"):
		t.kind, parts = lookupKind, []string{inner}
	case text == "place":
		return ParseFieldType(name, placeFields)
	case slices.Contains(fieldTypes, text):
		return &FieldType{kind: text}, nil
	default:
		parts = nil
	}
	for _, part := range parts {
		inner, err := parseTypeText(name, part)
		if err != nil {
			return nil, err
		}
		t.parts = append(t.parts, inner)
	}
	if parts == nil {
		return nil, diag.Problem{
			Message: fmt.Sprintf("the field %q cannot be of type %.60q", name, text),
			Hint:    cmp.Or(diag.DidYouMean(text, fieldTypes), "The types are "+strings.Join(fieldTypes, ", ")+"."),
		}
	}
	return t, nil
}

// String is the same for two types that take the same values.
func (t *FieldType) String() string { return t.format(nil) }

// format writes the type as LuaLS does, with other names for some kinds.
func (t *FieldType) format(names map[string]string) string {
	var parts []string
	for _, part := range t.parts {
		parts = append(parts, part.format(names))
	}
	for _, key := range slices.Sorted(maps.Keys(t.fields)) {
		if parts = append(parts, key+": "+t.fields[key].format(names)); t.fields[key].optional {
			parts[len(parts)-1] += "?"
		}
	}
	switch t.kind {
	case eitherKind:
		return "(" + strings.Join(parts, "|") + ")"
	case listKind:
		return parts[0] + "[]"
	case lookupKind:
		return "table<string, " + parts[0] + ">"
	case groupKind:
		return "{ " + strings.Join(parts, ", ") + " }"
	}
	return cmp.Or(names[t.kind], t.kind)
}

// typedFields reads the fields that are declared.
func (o *object) typedFields(group *FieldType) map[string]any {
	values, fields := map[string]any{}, group.fields
	for _, name := range group.names {
		if f := o.get(name); f == nil && !fields[name].optional {
			o.require(name, "")
		} else if f != nil {
			if value := o.typed(f, f.Value, fields[name]); value != nil {
				values[name] = value
			}
		}
	}
	return values
}

// typed converts a value of a field. It reports each part that is wrong, and leaves it out.
func (o *object) typed(f *field, v *textfile.Value, t *FieldType) any {
	switch t.kind {
	case "any":
		return textfile.Plain(v)
	case eitherKind:
		return o.typedEither(f, v, t.parts)
	case listKind:
		list := []any{}
		for _, element := range textfile.Elements(v) {
			if value := o.typed(f, element, t.parts[0]); value != nil {
				list = append(list, value)
			}
		}
		return list
	case lookupKind, groupKind:
		return o.typedTable(f, v, t)
	case "dice":
		if _, err := dice.Parse(v.Text); err != nil {
			o.wrong(f, v, `a roll such as "2d6+1", "5:55" or 7`, "")
			return nil
		}
		return textfile.Plain(v)
	}
	value := o.convert(f, v, t.kind)
	id, isText := value.(string)
	switch c := o.l.content; {
	case isText && t.kind == "item":
		return refer(o.l, o.line(v.Line), "item", id, c.Items)
	case isText && t.kind == "mobile":
		return refer(o.l, o.line(v.Line), "mobile", id, c.Mobiles)
	case isText && t.kind == "loot":
		return refer(o.l, o.line(v.Line), "loot table", id, c.LootTables)
	}
	return value
}

// typedEither takes the first choice that fits. If none does, it explains by the first.
func (o *object) typedEither(f *field, v *textfile.Value, choices []*FieldType) any {
	for _, choice := range choices {
		trial := &object{l: o.l.content.reader(), at: o.at}
		trial.l.origins = o.l.origins
		if value := trial.typed(f, v, choice); !trial.l.problems.HasErrors() {
			return value
		}
	}
	return o.typed(f, v, choices[0])
}

// typedTable keeps the fields that a group does not declare, as they were written.
func (o *object) typedTable(f *field, v *textfile.Value, t *FieldType) any {
	if empty := v.Kind == textfile.List && len(v.Items) == 0; v.Kind != textfile.Object && !empty { // Lua has one empty table
		o.wrong(f, v, "an object in { }", "Its type is "+t.String()+".")
		return nil
	}
	inner := o.l.newObject(o.at.file, v)
	values := inner.typedFields(t)
	for _, other := range inner.fields {
		if other.used || other.Value.Kind == textfile.Null {
			continue
		} else if t.kind == groupKind || isComment(other.Key) {
			values[other.Key] = textfile.Plain(other.Value)
			o.l.warnOfNearMiss(inner.line(other.Line), "field", other.Key, t.fields)
		} else if value := inner.typed(&other, other.Value, t.parts[0]); value != nil {
			values[other.Key] = value
		}
	}
	return values
}

// warnOfNearMiss is for a name that need not be declared.
func (l *loader) warnOfNearMiss(at place, noun, name string, declared map[string]*FieldType) {
	if meant := nearMiss(name, declared); meant != "" {
		l.warn(at, fmt.Sprintf("Did you mean %q? If not, declare it.", meant), "no rule declares the %s %.60q", noun, name)
	}
}

// nearMiss returns what was probably meant, or "". The game declares hundreds, so only a slip of one letter counts, or of two in a long name.
func nearMiss(name string, declared map[string]*FieldType) string {
	// An imported world asks thousands of times, so names of quite another length are not compared.
	alike := slices.DeleteFunc(slices.Collect(maps.Keys(declared)), func(other string) bool { return len(other) < len(name)-2 || len(other) > len(name)+2 })
	if meant := diag.Suggest(name, alike); meant != "" && diag.Distance(name, meant) <= min(1+len(name)/8, 2) && len(meant) <= len(name)+1 && !isComment(name) {
		return meant
	}
	return ""
}

func refer[T any](l *loader, at place, noun, id string, known map[string]*T) string {
	if known[normalID(id)] == nil && !l.unread {
		l.fail(at, guess(l, id, known), "no pack defines the %s %.60q", noun, id)
	}
	return normalID(id)
}

// reader returns a loader that reads values against content which has loaded.
func (c *Content) reader() *loader { return &loader{content: c, reported: map[diag.Problem]bool{}} }
