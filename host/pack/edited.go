package pack

import (
	"maps"
	"path"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

// Edited returns the content as it is with an edit, and the warnings about it. It shares with c its templates, and the
// decorations and spawners that the edit cannot have changed.
// An edit that would bring any problem is refused. The world's goroutine must call RedeclareParams before using it.
func (c *Content) Edited(e Edit) (*Content, diag.List, error) {
	p, err := c.packToEdit(e.Pack)
	if err != nil {
		return nil, nil, err
	} else if text, _ := c.Built(e.Pack); text != e.Seen {
		return nil, nil, ErrStale
	}
	file := path.Join(p.Dir, BuiltFile)
	text, err := e.text()
	if err != nil {
		return nil, nil, textfile.Problem(file, err)
	}
	rereads := c.rereads(e)
	next := c.without(rereads)
	next.Packs = putIn(slices.Clone(c.Packs), p, func(old *Pack) bool { return old.Name == p.Name })
	isEdited := func(f placedFile) bool { return f.name == BuiltFile && f.pack.Name == p.Name }

	l := newLoader(noFiles{}, Options{})
	l.content, l.named = next, map[string]bool{}
	for _, f := range putIn(slices.Clone(c.placed), placedFile{pack: p, name: BuiltFile, text: text}, isEdited) {
		if isEdited(f) {
			values, _ := textfile.ParseJSON(f.text) // it has parsed before
			l.addEntries(f.pack, f.name, f.text, values)
		} else {
			next.placed = append(next.placed, f)
			l.addAgain(f, rereads)
		}
	}
	for _, load := range []func(*loader){loadMaps, loadRegions, loadLocations, loadSpawners, loadTeleporters, loadDecorations} {
		load(l)
	}
	next.problems = slices.DeleteFunc(slices.Clone(c.problems), func(p diag.Problem) bool { return p.File == file || l.reported[p] })
	next.problems = append(next.problems, l.problems...)
	return next, l.problems, Refusal(l.problems, c.problems)
}

// rereads says, by Key, which entries are read again. A large world is nearly all decorations and spawners, so of
// those it is only the ones that the edited file names, or every spawner if a region may have changed under it.
func (c *Content) rereads(e Edit) func(key string) bool {
	_, built := c.Built(e.Pack)
	touched, regions := map[string]bool{}, false
	for _, fields := range slices.Concat(e.Put, e.Remove) {
		touched[fields.Key()] = true
		regions = regions || TypeKey(fields.Ref("type")) == "region"
	}
	return func(key string) bool {
		kind, _, _ := strings.Cut(key, "/")
		if kind == "decoration" || kind == "spawner" && !regions {
			return touched[key] || built[key] != nil
		}
		return slices.Contains(placedTypes, kind)
	}
}

func (l *loader) addAgain(f placedFile, rereads func(key string) bool) {
	if !slices.ContainsFunc(f.keys, rereads) {
		return
	}
	values, _ := textfile.ParseJSON(f.text)
	for _, list := range values {
		for _, v := range textfile.Elements(list) {
			if rereads(placedKey(v)) {
				l.addEntry(f.pack, f.name, v)
			}
		}
	}
}

func putIn[T any](list []T, value T, replaces func(T) bool) []T {
	if i := slices.IndexFunc(list, replaces); i >= 0 {
		list[i] = value
		return list
	}
	return append(list, value)
}

// without returns a copy that lacks some of the placed entries.
func (c *Content) without(gone func(key string) bool) *Content {
	next := *c
	next.Maps, next.Teleporters, next.placed = nil, nil, nil
	next.Spawners = slices.DeleteFunc(slices.Clone(c.Spawners), func(s *Spawner) bool { return gone("spawner/" + s.ID) })
	next.Decorations = slices.DeleteFunc(slices.Clone(c.Decorations), func(d *Decoration) bool { return gone("decoration/" + d.ID) })
	next.Written, next.Patches = maps.Clone(c.Written), maps.Clone(c.Patches)
	maps.DeleteFunc(next.Written, func(key string, _ Written) bool { return gone(key) })
	maps.DeleteFunc(next.Patches, func(key string, _ []string) bool { return gone(key) })
	next.params.uses, next.dataRead = nil, nil
	next.params.sets = slices.DeleteFunc(slices.Clone(c.params.sets), func(set paramSet) bool { return gone(set.entry) })
	return &next
}
