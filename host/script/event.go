package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"moongate/host/diag"
	"moongate/host/world"
)

const eventKind = "event"

// Handler is a Lua function that listens to an event.
type Handler struct {
	fn       *Func
	event    string
	priority int
	removed  bool
}

// On adds a handler. Those of higher priority run first, and equals in the
// order added. One that returns false cancels the event, if it can be
// cancelled, and the rest do not run. One that fails is undone, with its
// changes to the event, and the rest go on.
func On(c *Call, event string, priority int, fn *Func) (*Handler, error) {
	s := c.fn.state
	if !s.retired && !s.loading && !c.rt.knowsEvent(event) { // during a load, a later file may yet define it
		return nil, c.rt.unknownEvent(event)
	}
	return s.addHandler(event, "event "+event, priority, fn)
}

func (s *state) addHandler(event, label string, priority int, fn *Func) (*Handler, error) {
	if s.retired {
		return nil, errRetired
	}
	fn.label = label
	h := &Handler{fn: fn, event: event, priority: priority}
	list := s.handlers[event]
	at := len(list)
	for at > 0 && list[at-1].priority < priority {
		at--
	}
	s.setHandlers(event, slices.Insert(slices.Clone(list), at, h))
	return h, nil
}

func (s *state) setHandlers(event string, list []*Handler) {
	handlers, old := s.handlers, s.handlers[event]
	handlers[event] = list
	s.rt.world.OnUndo(func() { handlers[event] = old })
}

// Remove stops the handler, and reports whether it was listening.
func (h *Handler) Remove() bool {
	s := h.fn.state
	at := slices.Index(s.handlers[h.event], h)
	if at < 0 {
		return false
	}
	s.setHandlers(h.event, slices.Delete(slices.Clone(s.handlers[h.event]), at, at+1))
	h.removed = true
	s.rt.world.OnUndo(func() { h.removed = false })
	return true
}

// DefineEvent lets scripts Emit a new event. Names are declared so that a
// misspelt one, in a handler or in an Emit, is noticed.
func DefineEvent(c *Call, event string) error {
	if c.rt.registry.events[event] {
		return diag.Problem{Message: fmt.Sprintf("%q is one of the host's events", event), Hint: "Choose another name."}
	}
	return Define(c, eventKind, event, Nothing{})
}

// Emit runs the handlers of an event from DefineEvent, each as a savepoint, and
// reports whether none cancelled it. They all get fields, and may change it.
func Emit(c *Call, event string, fields Value) (bool, error) {
	rt := c.rt
	if rt.registry.events[event] {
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
	var before []Value // keys and values
	for _, h := range rt.live.handlers[event] {
		if h.removed {
			continue
		}
		before = before[:0]
		contentsOf(own).ForEach(func(k, v Value) { before = append(before, k, v) })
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
		if rt.live == nil {
			return
		}
		for _, h := range rt.live.handlers[name] {
			if cancelled != nil && *cancelled(e) {
				return
			}
			if h.removed {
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

func (rt *Runtime) knowsEvent(event string) bool {
	_, defined := Lookup[Nothing](rt, eventKind, event)
	return defined || rt.registry.events[event]
}

func (rt *Runtime) unknownEvent(event string) diag.Problem {
	return diag.Problem{Message: fmt.Sprintf("there is no event %q", event), Hint: choices(event, rt.Events())}
}

func (s *state) checkHandlers() {
	for _, event := range slices.Sorted(maps.Keys(s.handlers)) {
		for _, h := range s.handlers[event] {
			if !s.rt.knowsEvent(event) && !isTopic(event) {
				p := s.rt.unknownEvent(event)
				s.warn(h.fn, p.Message, p.Hint+"\nThe rest of the file was loaded; this handler will never be called.")
			}
		}
	}
}

// choices suggests the nearest of a few names, or else lists them.
func choices(word string, names []string) string {
	if hint := diag.DidYouMean(word, names); hint != "" || len(names) == 0 {
		return hint
	}
	return "Choose from: " + strings.Join(slices.Sorted(slices.Values(names)), ", ") + "."
}
