package pack

import (
	"cmp"
	"slices"
	"strings"

	"moongate/host/internal/load/textfile"
)

// family resolves the inheritance among the templates of one type.
type family[T any] struct {
	l       *loader
	baseKey string
	blank   T
	apply   func(*entry, *T) // must replace, never change, the slices and maps that it inherits
	byID    map[string]*entry
	done    map[*entry]T
	depth   map[*entry]int // how many ancestors
	parents map[*entry]bool
	broken  map[*entry]bool // an ancestor is missing, so gaps in the template are not reported
	trail   []string
}

// inherit builds each template by applying its ancestors' fields to blank, and then its own.
func inherit[T any](l *loader, entries []*entry, baseKey string, blank T, apply func(*entry, *T)) *family[T] {
	f := &family[T]{
		l: l, baseKey: baseKey, blank: blank, apply: apply,
		byID: map[string]*entry{}, done: map[*entry]T{}, depth: map[*entry]int{},
		parents: map[*entry]bool{}, broken: map[*entry]bool{},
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
		if f.depth[e] = f.depth[parent] + 1; f.depth[e] > textfile.MaxDepth {
			f.tooDeep(e)
			template, f.depth[e], f.broken[e] = f.blank, 0, true
		}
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
	case len(f.trail) > textfile.MaxDepth:
		f.tooDeep(f.byID[f.trail[0]])
	default:
		return f.byID[id]
	}
	f.broken[e] = true
	return nil
}

func (f *family[T]) tooDeep(e *entry) {
	f.l.fail(e.placeOf(f.baseKey), "", "%s %q has more than the limit of %d ancestors", e.kind, e.id, textfile.MaxDepth)
}

// mustBeWhole reports whether a gap in e deserves a warning. A parent may leave things to its children.
func (f *family[T]) mustBeWhole(e *entry) bool { return !f.parents[e] && !f.broken[e] }
