package pack

import (
	"cmp"
	"slices"
	"strings"

	"moongate/host/internal/load/textfile"
)

const patchKey = "patch"

// origin is where a value that a patch brought in was written. Such a value sits among those of another
// file, so its Line is negative: -1 is the first of loader.origins, and later patches have lower lines.
type origin struct {
	place
	patch *entry
}

// placeIn finds a line that may be a patch's.
func (l *loader) placeIn(file string, line int) place {
	if line < 0 {
		return l.origins[-line-1].place
	}
	return place{file, line}
}

// author returns the entry or the patch that gave a field.
func (e *entry) author(name string) *entry {
	if f := e.get(name); f != nil && f.Line < 0 {
		return e.l.origins[-f.Line-1].patch
	}
	return e
}

// isPatch reports whether the entry changes another, and whether that one may be absent.
func (e *entry) isPatch() (patch, optional bool) {
	f := e.want(patchKey, &shape{Type: []string{"boolean", "string"}, Enum: []any{true, false, "optional", "remove"}})
	if f == nil {
		return false, false
	}
	patch, ok := f.Value.Bool()
	if optional = textfile.Fold(f.Value.Text) == "optional" || e.removes(); !ok && !optional {
		e.wrong(f, f.Value, `true, "optional" or "remove"`, `The entry to change is named by "id".`)
	}
	return patch || !ok, optional
}

// removes reports whether the entry is a patch that takes another away.
func (e *entry) removes() bool { return textfile.Fold(e.get(patchKey).Value.Text) == "remove" }

// applyPatch merges a patch's fields into the entry that has its id.
func (l *loader) applyPatch(patch *entry, targets map[string]*entry) {
	target := targets[patch.id]
	if target == nil {
		if _, optional := patch.isPatch(); !optional && !l.unread {
			l.fail(patch.placeOf("id"), cmp.Or(guess(l, patch.id, targets), `If its pack may be absent, write "patch": "optional".`),
				"this patches the %s %q, which no pack defines", patch.kind, patch.id)
		}
		return
	}
	key := Key(patch.kind, patch.id)
	target.removed = target.removed || patch.removes()
	l.content.Patches[key] = append(l.content.Patches[key], patch.at.file)
	var fields, changes []textfile.Field
	for _, f := range target.fields {
		fields = append(fields, f.Field)
	}
	for _, f := range patch.fields {
		if !f.used {
			changes = append(changes, f.Field)
		}
	}
	changes = l.relocate(patch, &textfile.Value{Fields: changes}).Fields
	old := target.fields
	target.setFields(merge(fields, changes, textfile.Fold))
	for i := range old {
		target.fields[i].used = old[i].used
	}
}

// relocate copies a patch's value with lines that lead back to its file.
func (l *loader) relocate(patch *entry, v *textfile.Value) *textfile.Value {
	line := func(n int) int {
		l.origins = append(l.origins, origin{patch.line(n), patch})
		return -len(l.origins)
	}
	moved := &textfile.Value{Kind: v.Kind, Text: v.Text, Line: line(v.Line)}
	for _, item := range v.Items {
		moved.Items = append(moved.Items, l.relocate(patch, item))
	}
	for _, f := range v.Fields {
		moved.Fields = append(moved.Fields, textfile.Field{Key: f.Key, Line: line(f.Line), Value: l.relocate(patch, f.Value)})
	}
	return moved
}

// merge lays changes over fields, which keep their positions. Objects merge, and "+key" adds to a list.
func merge(fields, changes []textfile.Field, fold func(string) string) []textfile.Field {
	fields = slices.Clone(fields)
	index := make(map[string]int, len(fields))
	for i, f := range fields {
		index[fold(f.Key)] = i
	}
	for _, change := range changes {
		var adds bool
		change.Key, adds = strings.CutPrefix(change.Key, "+")
		i, found := index[fold(change.Key)]
		if !found {
			index[fold(change.Key)], fields = len(fields), append(fields, change)
			continue
		}
		old, merged := fields[i].Value, *change.Value
		switch {
		case adds && old.Kind != textfile.Null:
			merged = textfile.Value{Kind: textfile.List, Line: merged.Line, Items: slices.Concat(textfile.Elements(old), textfile.Elements(change.Value))}
		case old.Kind == textfile.Object && merged.Kind == textfile.Object && textfile.Fold(change.Key) == "params":
			merged.Fields = merge(old.Fields, merged.Fields, strings.Clone)
		case old.Kind == textfile.Object && merged.Kind == textfile.Object:
			merged.Fields = merge(old.Fields, merged.Fields, fold)
		}
		if change.Value = &merged; merged.Kind == textfile.List && adds || merged.Kind == textfile.Object {
			merged.Line = old.Line // the values that were there before take their file from it
		}
		fields[i] = change
	}
	return fields
}
