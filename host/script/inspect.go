package script

import (
	"maps"
	"slices"
)

// Binding is a function that an item hook or an event calls.
type Binding struct {
	Name     string // of the hook or the event
	ID       string // of a handler, or ""
	File     string
	Line     int
	Priority int
	Off      bool // switched off for running over its budget
}

func (f *Func) binding(name, id string, priority int) Binding {
	file, line := f.Where()
	return Binding{name, id, file, line, priority, f.unusable() != nil}
}

// ItemHooks lists the hooks that a script id has.
func (rt *Runtime) ItemHooks(scriptID string) (list []Binding) {
	if rt.live == nil || scriptID == "" {
		return nil
	}
	for _, name := range hookNames() {
		if fn := rt.live.hooks[hookName(scriptID, name)].Func; fn != nil {
			list = append(list, fn.binding(name, "", 0))
		}
	}
	return list
}

// Handlers lists the handlers of an event in the order in which they run.
func (rt *Runtime) Handlers(event string) (list []Binding) {
	if rt.live == nil {
		return nil
	}
	for _, h := range rt.live.handlers[event] {
		list = append(list, h.fn.binding(event, h.id, h.priority))
	}
	return list
}

// Events lists, sorted, the host's events and the scripts' own.
func (rt *Runtime) Events() []string {
	names := slices.AppendSeq(rt.Names(eventKind), maps.Keys(rt.registry.events))
	slices.Sort(names)
	return slices.Compact(names)
}

// Inventory names what the loaded scripts have registered, by the kinds of Counts other than "file".
// An event is named once for each of its handlers.
func (rt *Runtime) Inventory() map[string][]string {
	all := map[string][]string{}
	if s := rt.live; s != nil {
		all["item hook"] = slices.Collect(maps.Keys(s.hooks))
		for event, list := range s.handlers {
			all["event handler"] = append(all["event handler"], slices.Repeat([]string{event}, len(list))...)
		}
		for kind, definitions := range s.definitions {
			all[kind] = slices.Collect(maps.Keys(definitions))
		}
	}
	return all
}
