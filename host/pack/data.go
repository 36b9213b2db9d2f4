package pack

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

// Data is the entries of a type that only scripts understand, such as recipes.
type Data struct {
	Type    string
	Entries []*DataEntry // in the order of the packs and their files
	byID    map[string]*DataEntry
}

// Entry returns the entry with this id, in any case, or nil.
func (d *Data) Entry(id string) *DataEntry { return d.byID[normalID(id)] }

// DataEntry is one entry, patches included.
type DataEntry struct {
	ID     string
	Pack   string
	File   string // the path to show in messages
	Line   int
	Fields map[string]any // string, float64, bool, []any or map[string]any
	places map[string]place
}

// Where returns the file and line of a field, or of the entry if it has no such field.
func (e *DataEntry) Where(field string) (file string, line int) {
	at := cmp.Or(e.places[textfile.Fold(field)], place{e.File, e.Line})
	return at.file, at.line
}

// DataEntries counts the entries that are for scripts to read, whether or not their types are declared yet.
func (c *Content) DataEntries() (count int) {
	for _, entries := range c.unclaimed {
		count += len(entries)
	}
	return count
}

// TypeKey is the same for every spelling of a type's name.
func TypeKey(name string) string { return textfile.Fold(name) }

// ReadData reads the entries of a type that the host does not know. fields gives the type of each
// field; with none, any field goes. The error is about the arguments, and the list about the entries.
func (c *Content) ReadData(kind string, fields map[string]any) (*Data, diag.List, error) {
	if last, ok := c.dataRead[kind]; ok && reflect.DeepEqual(last.fields, fields) {
		return last.data, last.problems, nil
	}
	l := newLoader(noFiles{}, Options{})
	l.content = c
	data, err := l.readData(kind, fields)
	if err != nil {
		return nil, nil, err
	} else if c.dataRead == nil {
		c.dataRead = map[string]dataReading{}
	}
	c.dataRead[kind] = dataReading{fields, data, slices.Clip(l.problems)}
	return data, c.dataRead[kind].problems, nil
}

// dataReading is the last answer of ReadData for a type, since scripts declare theirs again at every reload.
type dataReading struct {
	fields   map[string]any
	data     *Data
	problems diag.List
}

func (l *loader) readData(kind string, fields map[string]any) (*Data, error) {
	key := TypeKey(kind)
	if key == "" || slices.ContainsFunc(l.content.types, func(own string) bool { return TypeKey(own) == key }) {
		return nil, fmt.Errorf("%q cannot be declared: the host has its own use for that type", kind)
	}
	group, err := ParseFieldType(kind, fields)
	if err != nil {
		return nil, err
	}
	for _, e := range l.content.unclaimed[key] { // copied, since reading marks an entry
		copied := *e
		copied.object = &object{l: l, at: e.at, fields: slices.Clone(e.fields)}
		l.entries[key] = append(l.entries[key], &copied)
	}
	data := &Data{Type: kind, byID: map[string]*DataEntry{}}
	for _, e := range l.take(kind) {
		entry := &DataEntry{ID: e.id, Pack: e.pack.Name, File: e.at.file, Line: e.at.line, Fields: map[string]any{}, places: map[string]place{}}
		for _, f := range e.fields {
			entry.places[f.folded] = e.line(f.Line)
			if len(fields) == 0 && !f.used && !isComment(f.Key) && f.Value.Kind != textfile.Null {
				entry.Fields[f.Key] = textfile.Plain(f.Value)
			}
		}
		maps.Copy(entry.Fields, e.typedFields(group))
		if len(fields) > 0 {
			e.finish()
		}
		data.Entries, data.byID[e.id] = append(data.Entries, entry), entry
	}
	return data, nil
}

// dataType is a type that a pack.toml declares.
type dataType struct {
	name   string
	fields map[string]any
	at     place
}

// readTypes reads tables such as [types.recipe], whose keys are fields.
func (m *manifest) readTypes(o *object) {
	table := o.child("types")
	if table == nil {
		return
	}
	for _, f := range table.fields {
		if fields := table.child(f.Key); fields != nil {
			t := dataType{name: f.Key, fields: map[string]any{}, at: o.line(f.Line)}
			for _, field := range fields.fields {
				t.fields[field.Key] = textfile.Plain(field.Value)
			}
			m.types = append(m.types, t)
		}
	}
}

// loadData comes after the host's loaders, whose leavings it reads.
func (l *loader) loadData() {
	c, declared := l.content, map[string]place{}
	c.types, c.unclaimed, c.Data = slices.Clone(l.types), l.entries, map[string]*Data{}
	l.entries = map[string][]*entry{}
	for _, p := range c.Packs {
		for _, t := range p.types {
			key := TypeKey(t.name)
			if first, taken := declared[key]; taken {
				l.fail(t.at, "Rename or remove one of them.", "the type %q is already declared at %s", t.name, first)
			} else if data, err := l.readData(t.name, t.fields); err != nil {
				problem := diag.ListOf(err)[0]
				l.fail(t.at, problem.Hint, "%s", problem.Message)
			} else {
				c.Data[key], declared[key] = data, t.at
			}
		}
	}
}

// UnknownTypes warns of each entry whose type is not the host's, a pack's, or one of those that scripts declared.
func (c *Content) UnknownTypes(declared []string) diag.List {
	l, known := newLoader(noFiles{}, Options{}), slices.Concat(c.types, declared)
	for _, data := range c.Data {
		known = append(known, data.Type)
	}
	slices.Sort(known)
	for key, entries := range c.unclaimed {
		if slices.ContainsFunc(known, func(name string) bool { return TypeKey(name) == key }) {
			continue
		}
		hint := cmp.Or(diag.DidYouMean(entries[0].kind, known), "The types are "+strings.Join(known, ", ")+".")
		for _, e := range entries {
			l.warn(e.typeAt, lines(hint, "This entry was skipped."), "unknown type %.60q", e.kind)
		}
	}
	l.problems.Sort()
	return l.problems
}
