package pack

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

// paramKinds gives, for each type of entry that has params, the one whose declarations it follows.
var paramKinds = map[string]string{
	"item": "item", "decoration": "item", "teleporter": "item",
	"mobile": "mobile", "region": "region", "spawner": "spawner", "location": "location", "weather": "weather",
}

// ParamKind returns the kind under which the params of a type of entry are declared.
func ParamKind(entryType string) (string, error) {
	if kind := paramKinds[TypeKey(entryType)]; kind != "" {
		return kind, nil
	}
	return "", diag.Problem{
		Message: fmt.Sprintf("a %.60q has no params", entryType),
		Hint:    "These have: " + strings.Join(slices.Sorted(maps.Keys(paramKinds)), ", ") + ".",
	}
}

// declaredParams is the one part of Content that changes once it has loaded, since scripts declare
// params after that. So only the world's goroutine may read an entry's Params.
type declaredParams struct {
	types map[string]map[string]*FieldType // by kind and name
	sets  []paramSet
	uses  map[[2]string][]paramUse // by kind and name; nil until a declaration needs it
}

// paramSet is the params of an entry, and of those that inherit them unchanged.
type paramSet struct {
	kind    string
	written map[string]any
	inForce map[string]any   // the entry's own map
	places  map[string]place // of those that it does not inherit
	entry   string           // its Key, since an Edit reads some entries again
}

// paramUse is one entry's value for a param.
type paramUse struct {
	written any
	inForce map[string]any
}

func (p *declaredParams) usesOf(kind, name string) []paramUse {
	if p.uses == nil {
		p.uses = map[[2]string][]paramUse{}
		for _, set := range p.sets {
			for name, value := range set.written {
				key := [2]string{set.kind, name}
				p.uses[key] = append(p.uses[key], paramUse{value, set.inForce})
			}
		}
	}
	return p.uses[[2]string{kind, name}]
}

// TrackParams has declarations convert a map of params, such as a copy of an entry's. No script may have loaded yet.
func (c *Content) TrackParams(entryType string, params map[string]any) {
	c.trackParams(entryType, "", params, nil)
}

func (c *Content) trackParams(entryType, id string, params map[string]any, places map[string]place) {
	c.params.uses = nil
	c.params.sets = append(c.params.sets, paramSet{paramKinds[entryType], maps.Clone(params), params, places, Key(entryType, id)})
}

// DeclareParams converts these params in every entry of a kind, and leaves out those that CheckParams will refuse.
// A nil type withdraws a declaration.
func (c *Content) DeclareParams(kind string, types map[string]*FieldType) (undo func()) {
	if c.params.types == nil {
		c.params.types = map[string]map[string]*FieldType{}
	}
	declared, former := map[string]*FieldType{}, map[string]*FieldType{}
	maps.Copy(declared, c.params.types[kind])
	for name, t := range types {
		if former[name], declared[name] = declared[name], t; t == nil {
			delete(declared, name)
		}
	}
	c.params.types[kind] = declared
	l := c.reader()
	for name, t := range types {
		for _, use := range c.params.usesOf(kind, name) {
			if value := l.typedParam(place{}, name, use.written, t); value != nil {
				use.inForce[name] = value
			} else {
				delete(use.inForce, name)
			}
		}
	}
	return func() { c.DeclareParams(kind, former) }
}

// WithdrawParams withdraws every declaration, for scripts that are about to load afresh.
func (c *Content) WithdrawParams(onUndo func(undo func())) {
	for kind, declared := range c.params.types {
		none := map[string]*FieldType{}
		for name := range declared {
			none[name] = nil
		}
		onUndo(c.DeclareParams(kind, none))
	}
}

// CheckParams reports the entries' params that do not fit their declarations and, if all are declared by now, the near misses.
func (c *Content) CheckParams(allDeclared bool) diag.List {
	l := c.reader()
	harmless := map[[2]string]bool{} // undeclared, and like no name that is
	for _, set := range c.params.sets {
		for name, at := range set.places {
			if t, key := c.params.types[set.kind][name], [2]string{set.kind, name}; t != nil || allDeclared && !harmless[key] {
				before := len(l.problems)
				if l.checkParam(at, set.kind, name, set.written[name]); t == nil && set.written[name] != nil && before == len(l.problems) {
					harmless[key] = nearMiss(name, c.params.types[set.kind]) == ""
				} else if t != nil && len(l.problems) > before {
					p := &l.problems[before]
					p.Hint = lines(p.Hint, fmt.Sprintf("A rule reads this param (%s). If yours means something else, rename it.", t.shape().Description))
				}
			}
			if set.kind == "item" && name == "weight" && c.params.types[set.kind][name] != nil {
				l.warn(at, `Write "weight" in the item's template, beside "params". If it means something else, rename it.`,
					`a "weight" under "params" does not change what the item weighs`)
			}
		}
	}
	slices.SortFunc(l.problems, func(a, b diag.Problem) int { return cmp.Compare(a.Message, b.Message) }) // a line may have several
	return l.problems
}

// CheckParam converts a value for one entity, as a pack's would be. Its problems have no file.
func (c *Content) CheckParam(kind, name string, value any) (any, diag.List) {
	l := c.reader()
	return l.checkParam(place{}, kind, name, value), l.problems
}

func (l *loader) checkParam(at place, kind, name string, value any) any {
	declared := l.content.params.types[kind]
	if declared[name] == nil && value != nil {
		l.warnOfNearMiss(at, "param", name, declared)
	}
	return l.typedParam(at, name, value, declared[name])
}

// typedParam lets false stand for any type, since it is how one thing goes without what it would inherit.
func (l *loader) typedParam(at place, name string, value any, t *FieldType) any {
	if t == nil || value == nil || value == false {
		return value
	}
	v := textfile.FromPlain(value, at.line)
	return (&object{l: l, at: at}).typed(&field{Field: textfile.Field{Key: name}}, v, t)
}
