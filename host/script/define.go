package script

import (
	"fmt"
	"maps"
	"slices"

	"moongate/host/diag"
)

type definition struct {
	value any
	where string
}

// Define enters value in a table that the scripts fill as they load, such as
// the commands. Each kind ("command") is a table of its own, and a reload
// starts them all empty. A name that is taken is an error giving both places.
func Define(c *Call, kind, name string, value any) error {
	s := c.fn.state
	if s.retired {
		return errRetired
	}
	if first, taken := s.definitions[kind][name]; taken {
		return diag.Problem{
			Message: fmt.Sprintf("the %s %q is already defined at %s", kind, name, first.where),
			Hint:    "Rename or remove one of them.",
		}
	}
	if s.definitions[kind] == nil {
		s.definitions[kind] = map[string]definition{}
	}
	table := s.definitions[kind]
	file, line := c.Where()
	table[name] = definition{value, fmt.Sprintf("%s:%d", file, line)}
	c.rt.world.OnUndo(func() { delete(table, name) })
	return nil
}

// Lookup finds what the loaded scripts gave Define.
func Lookup[T any](rt *Runtime, kind, name string) (value T, ok bool) {
	if rt.live != nil {
		value, ok = rt.live.definitions[kind][name].value.(T)
	}
	return value, ok
}

// Names lists, sorted, the names that the loaded scripts gave Define.
func (rt *Runtime) Names(kind string) []string {
	if rt.live == nil {
		return nil
	}
	return slices.Sorted(maps.Keys(rt.live.definitions[kind]))
}
