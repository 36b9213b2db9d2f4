package pack

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"moongate/host/diag"
	"moongate/host/internal/textfile"
)

// entry is one top-level JSON object: a template, a map, and so on.
type entry struct {
	*object
	pack *Pack
	dir  string // the folder of its file, in pack.FS
	kind string // its type, as written
	id   string
}

func (l *loader) addEntry(p *Pack, name string, v *textfile.Value) {
	file := path.Join(p.Dir, name)
	if v.Kind != textfile.Object {
		l.fail(place{file, v.Line}, `A file holds one {"type": ..., "id": ...}, or a [list] of them.`, "expected an object, found %s", v.Describe())
		return
	}
	e := &entry{object: l.newObject(file, v), pack: p, dir: path.Dir(name)}
	if !e.text("type", &e.kind) {
		e.require("type", `Say what it is, such as "type": "item". A file holds one such object, or a [list] of them.`)
		return
	}
	key := textfile.Fold(e.kind)
	l.entries[key] = append(l.entries[key], e)
}

// take claims the entries of one type. It leaves out, and reports, those without an id of their own.
func (l *loader) take(kind string) []*entry {
	key := textfile.Fold(kind)
	all := l.entries[key]
	delete(l.entries, key)
	l.types = append(l.types, kind)

	var taken []*entry
	seen := make(map[string]*entry, len(all))
	for _, e := range all {
		if !e.text("id", &e.id) {
			e.require("id", fmt.Sprintf(`Give it a name for scripts and commands to use, such as "id": "my_%s".`, kind))
			continue
		}
		e.kind, e.id = kind, normalID(e.id)
		if first := seen[e.id]; first != nil {
			l.fail(e.placeOf("id"), "Rename or remove one of them.", "%s %q of pack %q is already defined by pack %q at %s",
				kind, e.id, e.pack.Name, first.pack.Name, first.placeOf("id"))
		} else if e.id == "" || strings.ContainsFunc(e.id, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }) {
			l.fail(e.placeOf("id"), "An id is one word, so that it can be typed in a command. Join words with _.", "%.60q cannot be an id", e.id)
		} else {
			seen[e.id] = e
			taken = append(taken, e)
		}
	}
	return taken
}

func (l *loader) reportUnknownTypes() {
	for _, entries := range l.entries {
		for _, e := range entries {
			hint := cmp.Or(diag.DidYouMean(e.kind, l.types), "The types are "+strings.Join(l.types, ", ")+".")
			l.warn(e.placeOf("type"), lines(hint, "This entry was skipped."), "unknown type %.60q", e.kind)
		}
	}
}

// defaultName makes "healing potion" of healing_potion.
func (e *entry) defaultName() string { return strings.ReplaceAll(e.id, "_", " ") }

// family resolves the inheritance among the templates of one type.
type family[T any] struct {
	l       *loader
	baseKey string
	blank   T
	apply   func(*entry, *T) // must replace, never change, the slices and maps that it inherits
	byID    map[string]*entry
	done    map[*entry]T
	parents map[*entry]bool
	broken  map[*entry]bool // an ancestor is missing, so gaps in the template are no news
	trail   []string
}

// inherit builds each template by applying its ancestors' fields to blank, and then its own.
func inherit[T any](l *loader, entries []*entry, baseKey string, blank T, apply func(*entry, *T)) *family[T] {
	f := &family[T]{
		l: l, baseKey: baseKey, blank: blank, apply: apply,
		byID: map[string]*entry{}, done: map[*entry]T{}, parents: map[*entry]bool{}, broken: map[*entry]bool{},
	}
	for _, e := range entries {
		f.byID[e.id] = e
	}
	for _, e := range entries {
		f.resolve(e)
	}
	return f
}

func (f *family[T]) resolve(e *entry) T {
	if template, ok := f.done[e]; ok {
		return template
	}
	template := f.blank
	f.trail = append(f.trail, e.id)
	if parent := f.parent(e); parent != nil {
		template = f.resolve(parent)
		f.parents[parent], f.broken[e] = true, f.broken[parent]
	}
	f.trail = f.trail[:len(f.trail)-1]
	f.apply(e, &template)
	e.finish()
	f.done[e] = template
	return template
}

func (f *family[T]) parent(e *entry) *entry {
	var id string
	if e.text(f.baseKey, &id); id == "" {
		return nil
	}
	id = normalID(id)
	at := e.placeOf(f.baseKey)
	switch loop := slices.Index(f.trail, id); {
	case f.byID[id] == nil:
		if !f.l.unread {
			f.l.fail(at, cmp.Or(guess(f.l, id, f.byID), "Is the pack that defines it installed and switched on?"),
				"%s %q inherits from %q, which no pack defines", e.kind, e.id, id)
		}
	case loop >= 0:
		f.l.fail(at, "Remove one "+f.baseKey+".", "templates inherit in a circle: %s -> %s", strings.Join(f.trail[loop:], " -> "), id)
	default:
		return f.byID[id]
	}
	f.broken[e] = true
	return nil
}

// mustBeWhole reports whether a gap in e deserves a warning. A parent may leave things to its children.
func (f *family[T]) mustBeWhole(e *entry) bool { return !f.parents[e] && !f.broken[e] }
