package pack

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"moongate/host/internal/load/textfile"
)

// Override is the shard owner's value for one of a pack's settings, or for "enabled".
type Override struct {
	Pack, Key, Value string
	File             string // where it was written
	Line             int
}

const enabledKey = "enabled"

// setting is what a pack.toml allows a setting to be.
type setting struct {
	name, kind, description string
	choices                 []string
	low, high               any // float64, or nil for no bound
}

var settingTypes = []string{"string", "integer", "number", "boolean"}

// readSettings reads the [settings] table, where each is a bare default or a table that has one.
func (m *manifest) readSettings(o *object) {
	m.Settings, m.settings = map[string]any{}, map[string]*setting{}
	table := o.child("settings")
	if table == nil {
		return
	}
	for i := range table.fields {
		f := &table.fields[i]
		s, value := &setting{name: f.Key}, f
		if f.folded == enabledKey || m.settings[f.folded] != nil {
			o.l.fail(o.line(f.Line), `Rename it. The pack's own "enabled" goes above any [section].`, "the name %q is taken", f.Key)
			continue
		}
		if f.Value.Kind == textfile.Object {
			if value = s.readRules(o.l.newObject(o.at.file, f.Value)); value == nil {
				continue
			}
		}
		s.kind = cmp.Or(s.kind, typeOf(value.Value))
		m.settings[f.folded], m.Settings[s.name] = s, s.read(table, &field{Field: textfile.Field{Key: f.Key, Line: f.Line, Value: value.Value}})
	}
}

func (s *setting) readRules(o *object) (value *field) {
	o.choice("type", &s.kind, settingTypes...)
	o.text("description", &s.description)
	o.texts("choices", &s.choices)
	if f := o.get("min"); f != nil {
		s.low = o.convert(f, f.Value, "number")
	}
	if f := o.get("max"); f != nil {
		s.high = o.convert(f, f.Value, "number")
	}
	o.require("default", "Every setting needs one.")
	o.finish()
	return o.get("default")
}

// typeOf calls 5 a number and not an integer, since an owner may well want 5.5.
func typeOf(v *textfile.Value) string {
	return cmp.Or(map[textfile.Kind]string{textfile.Bool: "boolean", textfile.Number: "number"}[v.Kind], "string")
}

func (s *setting) read(o *object, f *field) any {
	value := o.convert(f, f.Value, s.kind)
	if text, ok := value.(string); ok && len(s.choices) > 0 {
		o.chooseField(f, &text, s.choices)
		return text
	}
	if n, ok := value.(float64); ok {
		if low, ok := s.low.(float64); ok && n < low {
			o.wrong(f, f.Value, fmt.Sprint("at least ", low), s.description)
		} else if high, ok := s.high.(float64); ok && n > high {
			o.wrong(f, f.Value, fmt.Sprint("at most ", high), s.description)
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
	default:
		if text, ok := v.Scalar(); ok {
			return text
		}
		o.wrong(f, v, "text in quotes", "")
	}
	return nil
}

// override applies the owner's values for this pack, in order.
func (l *loader) override(m *manifest) {
	for _, set := range l.opts.Overrides {
		if textfile.Fold(set.Pack) != textfile.Fold(m.Name) {
			continue
		}
		o := l.newObject(set.File, &textfile.Value{Line: set.Line, Fields: []textfile.Field{
			{Key: set.Key, Line: set.Line, Value: &textfile.Value{Kind: textfile.String, Text: set.Value, Line: set.Line}},
		}})
		f := &o.fields[0]
		if s := m.settings[f.folded]; s != nil {
			m.Settings[s.name] = s.read(o, f)
		} else if on := true; f.folded != enabledKey {
			known := maps.Clone(m.Settings)
			known[enabledKey] = on
			l.fail(o.at, cmp.Or(guess(l, set.Key, known), "It has "+strings.Join(slices.Sorted(maps.Keys(known)), ", ")+"."),
				"pack %q has no setting %.60q", m.Name, set.Key)
		} else if o.flag(enabledKey, &on) && on {
			m.Off = ""
		} else if !on {
			m.Off = set.File + " switches it off"
		}
	}
}

// reportStrayOverrides only warns, so that a pack can be taken out while the shard runs.
func (l *loader) reportStrayOverrides() {
	known := map[string]bool{}
	for _, p := range l.content.Found {
		known[textfile.Fold(p.Name)] = true
	}
	for _, set := range l.opts.Overrides {
		if !known[textfile.Fold(set.Pack)] && !l.unread {
			l.warn(place{set.File, set.Line}, lines(guess(l, set.Pack, known), "The setting was ignored."), "there is no pack named %.60q", set.Pack)
		}
	}
}
