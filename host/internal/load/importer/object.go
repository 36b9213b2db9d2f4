package importer

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"moongate/host/internal/load/textfile"
	"moongate/host/service/casing"
)

// fields is a JSON object on its way into the pack.
type fields = map[string]any

// object reads one object of a source. Reading a field uses it up, so that the rest can be kept.
// Most values are copied unexamined, since the pack loader has the last word on them.
type object struct {
	*source
	line int
	left []textfile.Field
}

func (s *source) object(v *textfile.Value) *object {
	if v == nil {
		return &object{source: s}
	}
	return &object{source: s, line: v.Line, left: slices.Clone(v.Fields)}
}

func (o *object) index(key string) int {
	key = textfile.Fold(key)
	return slices.IndexFunc(o.left, func(f textfile.Field) bool { return f.Value.Kind != textfile.Null && textfile.Fold(f.Key) == key })
}

func (o *object) has(key string) bool { return o.index(key) >= 0 }

func (o *object) peek(key string) *textfile.Value {
	if i := o.index(key); i >= 0 {
		return o.left[i].Value
	}
	return nil
}

// take returns nil for a field that is absent or null. Of repeats the last wins, as on the source's server.
func (o *object) take(key string) (v *textfile.Value) {
	for i := o.index(key); i >= 0; i = o.index(key) {
		if v != nil {
			o.warn(o.left[i].Line, "The last one was used.", "%q is given twice", o.left[i].Key)
		}
		v = o.left[i].Value
		o.left = slices.Delete(o.left, i, i+1)
	}
	return v
}

// takeAll returns the elements of a field that may be a list, or may be repeated as in XML.
func (o *object) takeAll(key string) (all []*textfile.Value) {
	key = textfile.Fold(key)
	o.left = slices.DeleteFunc(o.left, func(f textfile.Field) bool {
		if textfile.Fold(f.Key) != key {
			return false
		}
		if f.Value.Kind != textfile.Null {
			all = append(all, textfile.Elements(f.Value)...)
		}
		return true
	})
	return all
}

// put adds a field, unless the value is nil.
func (o *object) put(key string, v *textfile.Value) {
	if v != nil {
		o.left = append(o.left, textfile.Field{Key: key, Line: v.Line, Value: v})
	}
}

// rename gives fields the names that they are read by. Each is "older>newer".
func (o *object) rename(pairs ...string) {
	for _, pair := range pairs {
		if older, newer, _ := strings.Cut(pair, ">"); !o.has(newer) {
			o.put(newer, o.take(older))
		}
	}
}

// lists reports whether a field holds an object that has one of the inner fields.
func (o *object) lists(key string, inner ...string) bool {
	return slices.ContainsFunc(textfile.Elements(o.peek(key)), func(v *textfile.Value) bool { return slices.ContainsFunc(inner, o.object(v).has) })
}

// number uses a field up only if it is a whole number.
func (o *object) number(key string) (n int64, ok bool) {
	if v := o.peek(key); v != nil {
		if n, ok = v.Int(); ok {
			o.take(key)
		}
	}
	return n, ok
}

func (o *object) text(key string) string {
	v := o.take(key)
	if v == nil {
		return ""
	}
	if n, whole := v.Int(); whole && v.Kind == textfile.Number {
		return fmt.Sprint(n) // so that 3.0 names the same list as 3
	}
	return norm.NFC.String(strings.TrimSpace(v.Text))
}

func (o *object) flag(key string) bool {
	set, _ := (&textfile.Value{Text: o.text(key)}).Bool()
	return set
}

func (o *object) child(key string) *object { return o.object(o.take(key)) }

// copy moves fields to a record. A key is "name", or "theirs>ours".
func (o *object) copy(to fields, keys ...string) {
	for _, key := range keys {
		theirs, ours, renamed := strings.Cut(key, ">")
		if !renamed {
			ours = theirs
		}
		if v := o.take(theirs); v != nil {
			to[ours] = textfile.Plain(v)
		}
	}
}

// keepRest puts the fields that Moongate has no use for where scripts can find them.
func (o *object) keepRest(to fields) {
	for _, f := range o.left {
		if f.Value.Kind != textfile.Null {
			setParam(to, idOf(f.Key), textfile.Plain(f.Value))
		}
	}
	o.left = nil
}

// reportRest is for the parts of an entry that have no params.
func (o *object) reportRest() {
	for _, f := range o.left {
		if f.Value.Kind != textfile.Null {
			o.warn(f.Line, "", "%q has no counterpart in Moongate, and was not imported", f.Key)
		}
	}
}

func setParam(to fields, key string, value any) {
	params, ok := to["params"].(fields)
	if !ok {
		params = fields{}
		to["params"] = params
	}
	params[key] = value
}

// at reads the point in a field, or else the object's own x, y and z.
func (o *object) at(key string) ([]int64, error) {
	if o.has(key) || !o.has("x") {
		return o.point(o.take(key))
	}
	axes := &object{source: o.source}
	for _, axis := range []string{"x", "y", "z"} {
		axes.put(axis, o.take(axis))
	}
	return o.point(&textfile.Value{Kind: textfile.Object, Fields: axes.left})
}

// point reads [x, y, z], {"x": , "y": , "z": } or "(x, y, z)". The height may be missing.
func (s *source) point(v *textfile.Value) ([]int64, error) {
	if v == nil {
		return nil, fmt.Errorf("it does not say where it is")
	}
	parts := v.Items
	for _, word := range strings.FieldsFunc(v.Text, func(r rune) bool { return strings.ContainsRune("(), \t", r) }) {
		parts = append(parts, &textfile.Value{Text: word})
	}
	named := s.object(v)
	for _, axis := range []string{"x", "y", "z"} {
		if !named.has(axis) {
			break
		}
		parts = append(parts, named.take(axis))
	}
	var point []int64
	for _, part := range parts {
		n, ok := part.Int()
		if !ok {
			return nil, fmt.Errorf("a place should be x, y and z in whole numbers, not %.60q", part.Text)
		}
		point = append(point, n)
	}
	if len(point) < 2 || len(point) > 3 {
		return nil, fmt.Errorf("a place should be x, y and z in whole numbers, not %s", v.Describe())
	}
	return point, nil
}

// idOf makes earth_elemental of "EarthElemental", and lord_britishs_castle of "Lord British's castle".
func idOf(name string) string {
	name = strings.NewReplacer("'", "", "’", "").Replace(norm.NFC.String(name))
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return casing.Snake(strings.Join(words, "_"))
}
