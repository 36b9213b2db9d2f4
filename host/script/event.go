package script

import (
	"fmt"
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/diag"
	"moongate/host/world"
)

const eventKind = "event"

// DefineEvent lets scripts Emit a new event. Names are declared so that a
// misspelt one, in a handler or in an Emit, is noticed.
func DefineEvent(c *Call, event string) error {
	if c.rt.registry.events[event] && !c.Loading() {
		return diag.Problem{Message: fmt.Sprintf("%q is one of the host's events", event), Hint: "Choose another name."}
	}
	return Define(c, eventKind, event, Nothing{})
}

// checkOwnEvents lets a script's event hide one of the host's, since any release may add one of its name.
// That would switch off a shipped rule that listens, which is known by its id, so then it is an error.
func (s *state) checkOwnEvents() {
	for event, all := range s.definitions[eventKind] {
		if !s.rt.registry.events[event] {
			continue
		}
		p := all[0].warning(fmt.Sprintf("%q is one of the host's events", event), "Choose another name. Until then, handlers hear only your event.")
		if i := slices.IndexFunc(s.handlers[event], func(h *Handler) bool { return h.id != "" }); i >= 0 {
			p.Severity, p.Hint = diag.Error, fmt.Sprintf("Choose another name, since the handler %q needs the host's.", s.handlers[event][i].id)
		}
		s.problems = append(s.problems, p)
	}
}

func (rt *Runtime) isOwnEvent(event string) bool {
	return len(rt.live.definitions[eventKind][event]) > 0
}

// Emit runs the handlers of an event from DefineEvent, each as a savepoint, and
// reports whether none cancelled it. They all get fields, and may change it.
func Emit(c *Call, event string, fields Value) (bool, error) {
	rt := c.rt
	if rt.registry.events[event] && !rt.isOwnEvent(event) {
		return false, fmt.Errorf("only the host can emit %q", event)
	}
	if !rt.knowsEvent(event) {
		return false, rt.unknownEvent(event)
	}
	if fields == nil {
		fields = c.l.CreateTable(0, 0)
	}
	own, isOwn := fields.(*Table)
	if !isOwn {
		own = ToTable(c, fields, "events.emit: fields") // only a check: a rollback restores vars
	}
	var room [16]Value
	before, stale := room[:0], true // keys and values
	for _, h := range rt.live.handlers[event] {
		if stale {
			before = appendPairs(before[:0], contentsOf(own))
		}
		if stale = h.hears(before); !stale {
			continue
		}
		result := h.fn.call(fields)
		if result.Refused() {
			return false, nil
		}
		if result.Err != nil {
			restore(contentsOf(own), before)
		}
	}
	return true, nil
}

// Heard reports whether Emit would run a handler for an event about these mobiles.
func Heard(c *Call, event string, a, b Value) (bool, error) {
	handlers := c.rt.live.handlers[event]
	if len(handlers) == 0 && !c.rt.knowsEvent(event) {
		return false, c.rt.unknownEvent(event)
	}
	about := [...]Value{a, b}
	for _, h := range handlers {
		if h.hears(about[:]) {
			return true, nil
		}
	}
	return false, nil
}

// appendPairs does without ForEach, which boxes each key anew.
func appendPairs(pairs []Value, t *Table) []Value {
	for k, v := t.Next(lua.LNil); k != lua.LNil; k, v = t.Next(k) {
		pairs = append(pairs, k, v)
	}
	return pairs
}

func restore(t *Table, pairs []Value) {
	var keys []Value
	t.ForEach(func(k, _ Value) { keys = append(keys, k) })
	for _, k := range keys {
		t.RawSet(k, lua.LNil)
	}
	for i := 0; i < len(pairs); i += 2 {
		t.RawSet(pairs[i], pairs[i+1])
	}
}

// Event shows the world's events of type E to scripts. cancelled points at the
// field that cancels one, and is nil if there is none.
func Event[E any](r *Registry, name string, cancelled func(*E) *bool) {
	if r.events[name] {
		r.fail("the event %q is declared twice", name)
	}
	r.events[name] = true
	rt, class := r.rt, classOf[*E](r)
	world.On(r.Bus(), func(e *E) {
		if rt.live == nil || len(rt.live.handlers[name]) == 0 || rt.isOwnEvent(name) {
			return
		}
		for _, h := range rt.live.handlers[name] {
			if cancelled != nil && *cancelled(e) {
				return
			}
			if h.removed || h.only != nil && !holdsMobile(reflect.ValueOf(e).Elem(), h.only) {
				continue
			}
			// Each gets a copy, which it may keep across a wait.
			view := *e
			result := h.fn.call(class.wrap(&view))
			if result.Err == nil {
				*e = view
			}
			if result.Refused() && cancelled != nil {
				*cancelled(e) = true
			}
		}
	})
}

// holdsMobile reports whether a field of an event is a mobile that passes a test.
func holdsMobile(event reflect.Value, passes func(*world.Mobile) bool) bool {
	for i := range event.NumField() {
		if field := event.Field(i); field.CanInterface() {
			if m, _ := field.Interface().(*world.Mobile); m != nil && passes(m) {
				return true
			}
		}
	}
	return false
}

func (rt *Runtime) knowsEvent(event string) bool {
	_, defined := Lookup[Nothing](rt, eventKind, event)
	return defined || rt.registry.events[event]
}

func (rt *Runtime) unknownEvent(event string) diag.Problem {
	return diag.Problem{Message: fmt.Sprintf("there is no event %q", event), Hint: diag.Choose(event, rt.Events())}
}
