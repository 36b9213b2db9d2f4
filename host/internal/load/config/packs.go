package config

import (
	"strings"

	"moongate/host/internal/load/textfile"
	"moongate/host/pack"
)

// These sections hold a table for each group of the game's settings, and for each pack. Only the packs' loader knows their keys.
const (
	settingsSection = "settings"
	packsSection    = "packs"
)

// assignSetting takes a name of the form group.key or packs.PACK.key, or the start of one and a table with the rest.
func (l *loader) assignSetting(name string, v *textfile.Value, at origin) {
	if v.Kind == textfile.Object {
		for _, f := range v.Fields {
			at.line = f.Line
			l.assignSetting(name+"."+f.Key, f.Value, at)
		}
		return
	}
	text, scalar := v.Scalar()
	set := pack.Override{Key: name, Value: text, Source: at.source, File: at.file, Line: at.line}
	if section, rest, _ := strings.Cut(name, "."); textfile.Fold(section) == packsSection {
		dot := strings.LastIndex(rest, ".")
		if dot < 1 {
			l.fail(at, "For example, "+name+".enabled = false.", "%s needs the name of a setting", name)
			return
		}
		set.Pack, set.Key = rest[:dot], rest[dot+1:]
	}
	if !scalar {
		l.fail(at, "", "%s should be text, a number, true or false, not %s", name, v.Describe())
	} else if first, twice := findOverride(l.packs, at.source, name); twice && at.line > 0 {
		l.fail(at, "Keep one of the two.", "%s is also set on line %d", name, first.Line)
	} else {
		l.packs = append(l.packs, set)
	}
}

func findOverride(all []pack.Override, source, name string) (pack.Override, bool) {
	name = textfile.Fold(name)
	for _, set := range all {
		if set.Source == source && textfile.Fold(set.Name()) == name {
			return set, true
		}
	}
	return pack.Override{}, false
}
