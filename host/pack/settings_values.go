package pack

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

// Override is the shard owner's value for a setting: one of a pack's, its "enabled", or with no Pack one of the core game's.
type Override struct {
	Pack, Key, Value string
	Source           string // "moongate.toml", "settings.toml", "--set" or "test"
	File             string // where it was written
	Line             int
}

// Name is that of the Setting, as the owner spelt it.
func (o Override) Name() string {
	if o.Pack == "" {
		return o.Key
	}
	return packsGroup + "." + o.Pack + "." + o.Key
}

// override applies the owner's values for one pack, or for "", in order.
func (l *loader) override(pack string, settings map[string]*Setting) {
	for _, set := range l.opts.Overrides {
		if textfile.Fold(set.Pack) != textfile.Fold(pack) {
			continue
		}
		o := l.newObject(set.File, &textfile.Value{Line: set.Line})
		if s := settings[textfile.Fold(set.Name())]; s != nil {
			value := s.read(o, set.Key, &textfile.Value{Kind: textfile.String, Text: set.Value, Line: set.Line})
			s.Values = append(s.Values, SettingValue{Value: value, Source: set.Source, File: set.File, Line: set.Line})
		} else if pack != "" {
			var keys []string
			for _, s := range settings {
				keys = append(keys, s.key)
			}
			slices.Sort(keys)
			l.fail(o.at, cmp.Or(diag.DidYouMean(set.Key, keys), "It has "+strings.Join(keys, ", ")+"."), "pack %q has no setting %.60q", pack, set.Key)
		} else if !l.unread {
			l.fail(o.at, l.content.SettingHint(set.Key), "there is no setting %.60q", set.Key)
		}
	}
}

// SettingHint is for someone who has named a setting that does not exist.
func (c *Content) SettingHint(name string) string {
	var names []string
	for _, s := range c.Settings {
		names = append(names, s.Name)
	}
	return cmp.Or(diag.DidYouMean(name, names), "Settings are declared in lua/settings and in each pack.toml.")
}

// settleSettings comes once it is known which packs are on, and in what order.
func (l *loader) settleSettings(manifests []*manifest) {
	byPack := map[*Pack]*manifest{}
	for _, m := range manifests {
		byPack[m.Pack] = m
		maps.Copy(l.content.Settings, m.settings)
	}
	for _, p := range l.content.Packs { // again, since one that is off may have the same name
		maps.Copy(l.content.Settings, byPack[p].settings)
	}
	for _, p := range l.content.Packs {
		if o := byPack[p].defaults; o != nil {
			l.changeDefaults(p, "", o)
		}
	}
	for _, m := range manifests {
		m.Settings = map[string]any{}
		for _, s := range m.settings {
			if s != m.enabled {
				m.Settings[s.key] = s.Value()
			}
		}
	}
}

// changeDefaults reads a pack's [defaults], whose values give way to the owner's.
func (l *loader) changeDefaults(p *Pack, prefix string, o *object) {
	for _, f := range o.fields {
		name, at := prefix+f.Key, o.line(f.Line)
		switch s := l.content.Setting(name); {
		case f.Value.Kind == textfile.Object:
			l.changeDefaults(p, name+".", l.newObject(o.at.file, f.Value))
		case s == nil: // only a warning, since the shard's lua folder may be older than the pack, or its own
			l.warn(at, lines(l.content.SettingHint(name), "The default was ignored."), "there is no setting %.60q", name)
		case s.key == enabledKey && strings.HasPrefix(s.Name, packsGroup+"."):
			l.fail(at, "Name the pack under dependencies instead.", "only the shard's owner can switch a pack on or off")
		default:
			i := 1
			for i < len(s.Values) && s.Values[i].Pack != "" {
				i++
			}
			value, before := s.read(o, name, f.Value), s.Values[i-1]
			if before.Pack != "" && before.Value != value && i == len(s.Values) && !l.content.DependsOn(p.Name, before.Pack) {
				l.fail(at, "Give the setting a value in moongate.toml, or name the pack that should lose under optional_dependencies in the other's pack.toml.",
					"the packs %q and %q both change the default of %s: here and at %s", p.Name, before.Pack, s.Name, place{before.File, before.Line})
			}
			s.Values = slices.Insert(s.Values, i, SettingValue{Value: value, Source: "pack", Pack: p.Name, File: at.file, Line: at.line})
		}
	}
}

// DependsOn reports whether one pack needs another, directly or through others.
func (c *Content) DependsOn(pack, other string) bool {
	needed := []string{pack}
	for i := 0; i < len(needed); i++ {
		for _, next := range cmp.Or(c.Pack(needed[i]), &Pack{}).Dependencies {
			if !slices.Contains(needed, next) {
				needed = append(needed, next)
			}
		}
	}
	return slices.Contains(needed[1:], other)
}

// reportStrayOverrides only warns, so that a pack can be taken out while the shard runs.
func (l *loader) reportStrayOverrides() {
	known := map[string]bool{"": true}
	for _, p := range l.content.Found {
		known[textfile.Fold(p.Name)] = true
	}
	for _, set := range l.opts.Overrides {
		if !known[textfile.Fold(set.Pack)] && !l.unread {
			l.warn(place{set.File, set.Line}, lines(guess(l, set.Pack, known), "The setting was ignored."), "there is no pack named %.60q", set.Pack)
		}
	}
}
