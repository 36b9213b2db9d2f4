package script

import (
	"fmt"
	"maps"
	"slices"

	"moongate/host/diag"
	"moongate/host/script/internal/vm"
)

// origin is the line that defined something, and the pack on whose behalf.
type origin struct {
	file string
	line int
	pack string
}

func (o origin) String() string { return fmt.Sprintf("%s:%d", o.file, o.line) }

func (o origin) warning(message, hint string) diag.Problem {
	return diag.Problem{File: o.file, Line: o.line, Severity: diag.Warning, Message: message, Hint: hint}
}

// origin blames the file whose top level is running, and not a helper in lib/ that it has called.
func (c *Call) origin() (o origin) {
	o.file, o.line = c.Where()
	if top := c.fn.state.topLevel; top == nil {
		o.pack = c.Pack()
	} else if o.pack = top.Pack; o.file != top.Name {
		o.file, o.line = vm.WhereIn(c.l, top.Name)
	}
	return o
}

// definition is one meaning of a name.
type definition struct {
	origin
	value    any
	override bool
}

// Define enters value in a table that the scripts fill as they load, such as
// the commands. Each kind ("command") is a table of its own, and a reload
// starts them all empty. A name that is taken is an error giving both places.
func Define(c *Call, kind, name string, value any) error {
	return c.fn.state.define(kind, name, definition{c.origin(), value, false}, "Rename or remove one of them.")
}

// DefineOrReplace is Define for what scripts may replace. An override wins whether it loads before the original or after.
func DefineOrReplace(c *Call, kind, name string, value any, override bool) error {
	const hint = "Rename or remove one of them. To replace one on purpose, give the other override = true."
	return c.fn.state.define(kind, name, definition{c.origin(), value, override}, hint)
}

// define keeps a name's meanings in order: the original, and then each that replaces the one before.
func (s *state) define(kind, name string, d definition, hint string) error {
	if s.retired {
		return errRetired
	}
	all := s.definitions[kind][name]
	switch {
	case len(all) == 0, !d.override && all[0].override:
		all = slices.Concat([]definition{d}, all)
	case !d.override:
		return diag.Problem{Message: fmt.Sprintf("the %s %q is already defined at %s", kind, name, all[0].origin), Hint: hint}
	default:
		if last := all[len(all)-1]; last.override && !s.content.DependsOn(d.pack, last.pack) {
			return replacedTwice(fmt.Sprintf("the %s %q", kind, name), d.origin, last.origin)
		}
		all = append(slices.Clone(all), d)
	}
	if s.definitions[kind] == nil {
		s.definitions[kind] = map[string][]definition{}
	}
	setUndoably(s, s.definitions[kind], name, all)
	return nil
}

func setUndoably[T any](s *state, table map[string]T, key string, value T) {
	old, had := table[key]
	table[key] = value
	s.rt.world.OnUndo(func() {
		if table[key] = old; !had {
			delete(table, key)
		}
	})
}

func replacedTwice(what string, second, first origin) diag.Problem {
	p := diag.Problem{Message: fmt.Sprintf("%s is replaced twice: here and at %s", what, first), Hint: "Remove one of them."}
	if first.pack != second.pack && first.pack != "" {
		p.Message = fmt.Sprintf("the packs %q and %q both replace %s: here and at %s", second.pack, first.pack, what, first)
		p.Hint = "Switch one off, or name the one that should lose under dependencies or optional_dependencies in the other's pack.toml."
	} else if first.pack != second.pack {
		p.Hint = fmt.Sprintf("Remove one of them, or move the one in lua/ to a pack that depends on %q, where it wins.", second.pack)
	}
	return p
}

// checkOverrides only warns, since what was to be replaced may be in a pack that is off.
func (s *state) checkOverrides() {
	for kind, table := range s.definitions {
		for name, all := range table {
			if all[0].override {
				originals := slices.DeleteFunc(slices.Collect(maps.Keys(table)), func(other string) bool { return table[other][0].override })
				s.problems = append(s.problems, all[0].warning(fmt.Sprintf("there is no %s %q to replace", kind, name), diag.DidYouMean(name, originals)))
			}
		}
	}
}

// Lookup finds what the loaded scripts gave Define.
func Lookup[T any](rt *Runtime, kind, name string) (value T, ok bool) {
	if rt.live != nil {
		if all := rt.live.definitions[kind][name]; len(all) > 0 {
			value, ok = all[len(all)-1].value.(T)
		}
	}
	return value, ok
}

// Replaced finds the value that an override has replaced, or else the zero value.
func Replaced[T comparable](rt *Runtime, kind, name string, override T) (before T) {
	all := rt.live.definitions[kind][name]
	if i := slices.IndexFunc(all, func(d definition) bool { return d.value == any(override) }); i > 0 {
		before, _ = all[i-1].value.(T)
	}
	return before
}

// Names lists, sorted, the names that the loaded scripts gave Define.
func (rt *Runtime) Names(kind string) []string {
	if rt.live == nil {
		return nil
	}
	return slices.Sorted(maps.Keys(rt.live.definitions[kind]))
}
