package pack

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"moongate/host/internal/load/textfile"
)

// entry is one top-level JSON object: a template, a map, and so on.
type entry struct {
	*object
	pack    *Pack
	dir     string // the folder of its file, in pack.FS
	kind    string // its type, as written
	id      string
	typeAt  place
	removed bool // by a patch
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
	e.typeAt = e.placeOf("type")
	key := textfile.Fold(e.kind)
	l.entries[key] = append(l.entries[key], e)
}

// take claims the entries of one type, with their patches applied. It leaves out, and reports, those without an id of their own.
func (l *loader) take(kind string) []*entry {
	key := textfile.Fold(kind)
	all := l.entries[key]
	delete(l.entries, key)
	l.types = append(l.types, kind)

	var taken, patches []*entry
	seen := make(map[string]*entry, len(all))
	for _, e := range all {
		if !e.text("id", &e.id) {
			e.require("id", fmt.Sprintf(`Give it a name for scripts and commands to use, such as "id": "my_%s".`, kind))
			continue
		}
		e.kind, e.id = kind, normalID(e.id)
		if patch, _ := e.isPatch(); patch {
			patches = append(patches, e)
		} else if first := seen[e.id]; first != nil {
			l.fail(e.placeOf("id"), "Rename or remove one of them.\nTo change the first, give this one \"patch\": true.", "%s %q of pack %q is already defined by pack %q at %s",
				kind, e.id, e.pack.Name, first.pack.Name, first.placeOf("id"))
		} else if e.id == "" || strings.ContainsFunc(e.id, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }) {
			l.fail(e.placeOf("id"), "An id is one word, so that it can be typed in a command. Join words with _.", "%.60q cannot be an id", e.id)
		} else {
			seen[e.id] = e
			taken = append(taken, e)
		}
	}
	for _, patch := range patches {
		l.applyPatch(patch, seen)
	}
	taken = slices.DeleteFunc(taken, func(e *entry) bool { return e.removed })
	if isPlaced(kind) && l.regions == nil {
		for _, e := range taken {
			l.noteWritten(e)
		}
	}
	return taken
}

// defaultName makes "healing potion" of healing_potion.
func (e *entry) defaultName() string { return strings.ReplaceAll(e.id, "_", " ") }
