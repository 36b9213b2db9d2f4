package pack

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"moongate/host/internal/load/textfile"
	"moongate/host/service/dice"
)

// SettingsFolder is where, in the lua folder or in a pack, settings are declared.
const SettingsFolder = "settings"

const (
	enabledKey = "enabled"
	packsGroup = "packs"
)

// Setting is a value that the shard's owner may change. It is plain data.
type Setting struct {
	Name        string // "combat.even_chance", or "packs.swamp.leeches"
	Type        string // one of settingTypes
	Description string
	Choices     []string
	Min, Max    any // float64, or nil for no bound
	// Values has each value that it was given. The first is the default, and the last is in force.
	Values []SettingValue

	key string // the last part of Name
}

// SettingValue is one value of a setting, and where it comes from.
type SettingValue struct {
	Value  any    // string, float64 or bool
	Source string // "default", "pack", or an Override's
	Pack   string // which pack changed the default
	File   string
	Line   int
}

// Value returns the value in force.
func (s *Setting) Value() any { return s.Values[len(s.Values)-1].Value }

// Setting returns the one with this name, however it is spelt, or nil.
func (c *Content) Setting(name string) *Setting { return c.Settings[textfile.Fold(name)] }

var settingTypes = []string{"string", "integer", "number", "boolean", "dice"}

// readCoreSettings reads the TOML files in lua/settings, where each [group] is like a pack's [settings].
func (l *loader) readCoreSettings() {
	for _, name := range SettingsFiles(l.opts.Lua) {
		file := path.Join("lua", name)
		root, err := textfile.ReadTOML(l.opts.Lua, name)
		if err != nil {
			l.unreadable(file, err)
			continue
		}
		for _, group := range root.Fields {
			if group.Value.Kind != textfile.Object || textfile.Fold(group.Key) == packsGroup {
				l.fail(place{file, group.Line}, "Declare settings under a heading such as [fishing].", "%.60q cannot be a group of settings", group.Key)
				continue
			}
			l.newObject(file, group.Value).declareSettings(group.Key+".", l.content.Settings)
		}
	}
}

// SettingsFiles lists the files of a lua folder or a pack that declare settings. The folder may be nil.
func SettingsFiles(folder fs.FS) (names []string) {
	if folder == nil {
		return nil
	}
	entries, _ := fs.ReadDir(folder, SettingsFolder) // the folder is optional, and loading the scripts reports one that cannot be read
	for _, entry := range entries {
		if name := entry.Name(); textfile.HasExt(name, ".toml") && !textfile.Ignored(name) {
			names = append(names, path.Join(SettingsFolder, name))
		}
	}
	return names
}

// readSettings reads a pack's [settings] table, and its settings folder. Whether the pack is on is a setting too.
func (m *manifest) readSettings(o *object, enabled bool) {
	prefix := packsGroup + "." + m.Name + "."
	m.enabled = &Setting{
		Name: prefix + enabledKey, key: enabledKey, Type: "boolean", Description: strings.TrimSpace("Whether the pack is on. " + m.Description),
		Values: []SettingValue{{Value: enabled, Source: "default", File: o.at.file, Line: o.placeOf(enabledKey).line}},
	}
	m.settings = map[string]*Setting{textfile.Fold(m.enabled.Name): m.enabled}
	if table := o.child("settings"); table != nil {
		table.declareSettings(prefix, m.settings)
	}
	for _, name := range SettingsFiles(m.FS) {
		if root, err := textfile.ReadTOML(m.FS, name); err != nil {
			o.l.unreadable(path.Join(m.Dir, name), err)
		} else {
			o.l.newObject(path.Join(m.Dir, name), root).declareSettings(prefix, m.settings)
		}
	}
	m.defaults = o.child("defaults")
}

// declareSettings reads a table in which each is a bare default, or a table that has one.
func (o *object) declareSettings(prefix string, into map[string]*Setting) {
	for i := range o.fields {
		f := &o.fields[i]
		s, value := &Setting{Name: prefix + f.Key, key: f.Key}, f
		if taken := into[textfile.Fold(s.Name)]; taken != nil {
			hint := fmt.Sprintf("Rename it, or the one at %s.", place{taken.Values[0].File, taken.Values[0].Line})
			if f.folded == enabledKey && strings.HasPrefix(prefix, packsGroup+".") {
				hint = `Rename it. The pack's own "enabled" goes above any [section].`
			}
			o.l.fail(o.line(f.Line), hint, "the name %q is taken", f.Key)
			continue
		}
		if f.Value.Kind == textfile.Object {
			if value = s.readRules(o.l.newObject(o.at.file, f.Value)); value == nil {
				continue
			}
		}
		s.Type = cmp.Or(s.Type, typeOf(value.Value))
		s.Values = []SettingValue{{Value: s.read(o, f.Key, value.Value), Source: "default", File: o.at.file, Line: f.Line}}
		into[textfile.Fold(s.Name)] = s
	}
}

func (s *Setting) readRules(o *object) (value *field) {
	o.choice("type", &s.Type, settingTypes...)
	o.text("description", &s.Description)
	o.texts("choices", &s.Choices)
	if f := o.get("min"); f != nil {
		s.Min = o.convert(f, f.Value, "number")
	}
	if f := o.get("max"); f != nil {
		s.Max = o.convert(f, f.Value, "number")
	}
	o.require("default", "Every setting needs one.")
	o.finish()
	return o.get("default")
}

// typeOf calls 5 a number and not an integer, since an owner may well want 5.5.
func typeOf(v *textfile.Value) string {
	return cmp.Or(map[textfile.Kind]string{textfile.Bool: "boolean", textfile.Number: "number"}[v.Kind], "string")
}

// read checks a value that was written under a key in o's file.
func (s *Setting) read(o *object, key string, v *textfile.Value) any {
	f := &field{Field: textfile.Field{Key: key, Line: v.Line, Value: v}}
	value := o.convert(f, v, s.Type)
	if text, ok := value.(string); ok && len(s.Choices) > 0 {
		o.chooseField(f, &text, s.Choices)
		return text
	}
	if n, ok := value.(float64); ok {
		if low, ok := s.Min.(float64); ok && n < low {
			o.wrong(f, v, fmt.Sprintf("at least %.14g", low), s.Description)
		} else if high, ok := s.Max.(float64); ok && n > high {
			o.wrong(f, v, fmt.Sprintf("at most %.14g", high), s.Description)
		}
	}
	return value
}

// convert reads a value as one of settingTypes. It returns nil for one that is wrong.
func (o *object) convert(f *field, v *textfile.Value, kind string) any {
	switch kind {
	case "boolean":
		if flag, ok := v.Bool(); ok {
			return flag
		}
		o.wrong(f, v, "true or false", "")
	case "integer":
		if n, ok := v.Int(); ok {
			return float64(n)
		}
		o.wrong(f, v, "a whole number", numberHint(v))
	case "number":
		if n, ok := decimal(v); ok {
			return n
		}
		o.wrong(f, v, "a number", numberHint(v))
	case "dice":
		if _, err := dice.Parse(v.Text); err == nil {
			return v.Text
		}
		o.wrong(f, v, `a number or dice, such as "2d6+8"`, "")
	default:
		if text, ok := v.Scalar(); ok {
			return text
		}
		o.wrong(f, v, "text in quotes", "")
	}
	return nil
}
