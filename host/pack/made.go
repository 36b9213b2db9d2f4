package pack

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

// Fields is an entry that a script has made, as a pack's JSON would hold it. It is never changed, only replaced.
type Fields map[string]any

// Get returns a field, however it is spelt, or nil.
func (f Fields) Get(name string) any {
	for key, value := range f {
		if textfile.Fold(key) == textfile.Fold(name) {
			return value
		}
	}
	return nil
}

// ID returns the id, as it is looked up.
func (f Fields) ID() string { return f.Ref("id") }

// Ref returns a field that is an id, as it is looked up, or "".
func (f Fields) Ref(name string) string {
	id, _ := textfile.FromPlain(f.Get(name), 0).Scalar()
	return normalID(id)
}

// With returns a copy in which some fields are replaced. false removes one.
func (f Fields) With(changes Fields) Fields {
	all := Fields{}
	for key, value := range f {
		if changes.Get(key) == nil {
			all[key] = value
		}
	}
	maps.Copy(all, changes)
	maps.DeleteFunc(all, func(_ string, value any) bool { return value == false })
	return all
}

// readMade has a pack's reader read a script's entry. regions finds one by id, whoever has made it.
func readMade[T any](c *Content, kind string, f Fields, regions func(string) *Region, read func(*entry) *T) (*T, diag.List) {
	l := c.reader()
	l.regions = regions
	e := &entry{object: l.newObject("", textfile.FromPlain(map[string]any(f), 0)), pack: &Pack{}}
	e.allow("type")
	l.entries = map[string][]*entry{kind: {e}}
	if len(l.take(kind)) == 0 {
		return nil, l.problems
	}
	made := read(e)
	return made, l.problems
}

// ReadRegion reads a region that a script has made. Whatever is at fault is left out; it is nil only if the id is.
func (c *Content) ReadRegion(f Fields, regions func(id string) *Region) (*Region, diag.List) {
	return readMade(c, "region", f, regions, func(e *entry) *Region {
		r, parent := blankRegion, (*Region)(nil)
		if id := ""; e.text("parent", &id) && id != "" {
			if parent = regions(normalID(id)); parent == nil {
				e.l.fail(e.at, guess(e.l, id, c.Regions), "there is no region %.60q to be its parent", id)
			} else if parent.Depth >= textfile.MaxDepth {
				parent = nil
				e.l.fail(e.at, "", "region %q has more than the limit of %d ancestors", e.id, textfile.MaxDepth)
			} else {
				r = *parent
			}
		}
		readRegion(e, &r)
		adopt(e, &r, parent)
		e.finish()
		return &r
	})
}

// ReadSpawner is ReadRegion for a spawner.
func (c *Content) ReadSpawner(f Fields, regions func(id string) *Region) (*Spawner, diag.List) {
	return readMade(c, "spawner", f, regions, func(e *entry) *Spawner {
		s, _ := readSpawner(e, &spawnNames{c.spawnNames, map[string]bool{}})
		return s
	})
}

// Refusal is the error for a script whose entry has problems, even those that a pack would only be warned of.
// Those that it had before the change are let pass, so that a missing pack does not lock it.
func Refusal(problems, before diag.List) error {
	for _, p := range problems {
		if !slices.ContainsFunc(before, func(old diag.Problem) bool { return old.Message == p.Message }) {
			hint := p.Hint
			if p.Severity == diag.Warning { // its last line says what became of a pack's entry
				hint = hint[:max(strings.LastIndex(hint, "\n"), 0)]
			}
			return diag.Problem{Message: p.Message, Hint: hint}
		}
	}
	return nil
}

// MadeWarnings words for the log what has gone wrong with a script's entry since it was made. clashes names the file
// of a pack's entry with the same id, or is "".
func MadeWarnings(kind, id string, problems diag.List, clashes string) (warnings diag.List) {
	for _, p := range problems {
		warnings = append(warnings, diag.Problem{
			File: "save", Severity: diag.Warning, Message: fmt.Sprintf("the %s %q, made in the game: %s", kind, id, p.Message),
			Hint: fmt.Sprintf("It is kept, and does without. To change it, use %s.update or %[1]s.remove.", kind),
		})
	}
	if clashes != "" {
		warnings = append(warnings, diag.Problem{
			File: clashes, Severity: diag.Warning, Message: fmt.Sprintf("a %s with the id %q was already made in the game", kind, id),
			Hint: fmt.Sprintf("That one stays in force, and this one waits. Rename this one, or run %s.remove(%q).", kind, id),
		})
	}
	return warnings
}

// TypedParams converts a copy of the params of a script's entry as they are declared now.
func (c *Content) TypedParams(kind string, params map[string]any) map[string]any {
	l, typed := c.reader(), make(map[string]any, len(params))
	for name, value := range params {
		if value = l.typedParam(place{}, name, value, c.params.types[kind][name]); value != nil {
			typed[name] = value
		}
	}
	return typed
}
