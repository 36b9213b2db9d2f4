package pack

import (
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

// object reads the fields of one JSON object or TOML table. It remembers what it was asked for, so
// the code that reads a type is also the list of that type's fields.
//
// Wherever a method takes a name, "a|b" means a, which may also be spelt b. Case and underscores never
// matter. A reader leaves its target alone and returns false when the field is absent, null or wrong.
type object struct {
	l      *loader
	at     place
	fields []field
	asked  []string
	shapes map[string]*shape // kept only for Schemas
}

type field struct {
	textfile.Field
	folded string
	used   bool
}

func (l *loader) newObject(file string, v *textfile.Value) *object {
	o := &object{l: l, at: l.placeIn(file, v.Line)}
	o.setFields(v.Fields)
	if l.probed != nil {
		o.shapes, l.probed[v] = map[string]*shape{}, o
	}
	return o
}

func (o *object) setFields(fields []textfile.Field) {
	o.fields = make([]field, len(fields))
	for i, f := range fields {
		o.fields[i] = field{Field: f, folded: textfile.Fold(f.Key)}
	}
}

// get finds a field and marks it as known.
func (o *object) get(name string) *field {
	var found *field
	unused := false
	for rest, more := name, true; more; {
		var spelling string
		spelling, rest, more = strings.Cut(rest, "|")
		for i := range o.fields {
			f := &o.fields[i]
			if !textfile.FoldsTo(spelling, f.folded) {
				unused = unused || !f.used
				continue
			}
			f.used = true
			if f.Value.Kind == textfile.Null {
				continue
			}
			if found == nil || f.Line < min(found.Line, 0) { // a patch wins, whichever spelling it uses
				found = f
			} else if found.Line < 0 {
				continue
			} else if _, scalar := f.Value.Scalar(); !scalar || f.Value.Text != found.Value.Text {
				o.l.fail(o.line(f.Line), "Keep one of the two.", "%q is also given as %q on line %d", f.Key, found.Key, found.Line)
			}
		}
	}
	if unused || o.shapes != nil { // with every field known, finish needs no names to suggest
		o.asked = append(o.asked, name)
	}
	return found
}

func (o *object) line(n int) place { return o.l.placeIn(o.at.file, n) }

// placeOf returns where a field is, or where the object is if it has no such field.
func (o *object) placeOf(name string) place {
	if f := o.get(name); f != nil {
		return o.line(f.Line)
	}
	return o.at
}

// allow accepts fields that are only there for people, or for other servers.
func (o *object) allow(names ...string) {
	for _, name := range names {
		o.get(name)
	}
}

// require reports a field that is absent, and points at a misspelling of it if there is one.
func (o *object) require(name, hint string) {
	if o.get(name) != nil {
		return
	}
	name, _, _ = strings.Cut(name, "|")
	at := o.at
	for _, f := range o.fields {
		if !f.used && diag.Suggest(f.Key, []string{name}) != "" {
			at, hint = o.line(f.Line), "Should \""+f.Key+"\" be \""+name+"\"?"
		}
	}
	o.l.fail(at, hint, "%q is missing", name)
}

// wrong reports a value that a field cannot take. It returns false, for the reader to pass on.
func (o *object) wrong(f *field, v *textfile.Value, wanted, hint string) bool {
	o.l.fail(o.line(v.Line), hint, "%q should be %s, not %s", f.Key, wanted, v.Describe())
	return false
}

// finish warns of the fields that nobody asked for.
func (o *object) finish() {
	for _, f := range o.fields {
		if f.used || isComment(f.Key) {
			continue
		}
		names := strings.Split(strings.Join(o.asked, "|"), "|")
		hint := diag.DidYouMean(f.Key, names)
		if hint == "" && slices.Contains(names, "params") {
			hint = `Values for your own scripts go inside "params".`
		}
		o.l.warn(o.line(f.Line), lines(hint, "The field was ignored."), "unknown field %.60q", f.Key)
	}
}

// isComment recognises the keys that people and editors use in place of comments.
func isComment(key string) bool {
	return strings.HasPrefix(key, "_") || strings.HasPrefix(key, "//") || strings.HasPrefix(key, "$")
}

// child returns a field that is itself an object, or nil.
func (o *object) child(name string) *object {
	f := o.get(name)
	if f == nil {
		return nil
	}
	if f.Value.Kind != textfile.Object {
		o.wrong(f, f.Value, "an object in { }", "")
		return nil
	}
	return o.l.newObject(o.at.file, f.Value)
}
