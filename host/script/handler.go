package script

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"moongate/host/diag"
	"moongate/host/world"
)

// Handler is a Lua function that listens to an event.
type Handler struct {
	fn        *Func
	event, id string
	priority  int
	order     int // among those of one priority
	removed   bool
	only      func(*world.Mobile) bool
}

// HandlerOptions are all optional.
type HandlerOptions struct {
	ID       string
	Priority Opt[int]
	// Override replaces the handler of that id, and takes its place in the order unless it has a priority.
	Override bool
	// Only keeps the handler from the events in which no mobile passes it.
	Only func(*world.Mobile) bool
}

// handlerID is what has been done with one id.
type handlerID struct {
	handler  *Handler // nil if it has only been switched off
	at       origin   // of the last thing done
	original bool     // a handler has had it that replaced none
	replaced bool     // the handler took the place of another
	inherits bool     // it did, or will, and gave no priority
}

// On adds a handler. Those of higher priority run first, and equals in the
// order added. One that returns false cancels the event, if it can be
// cancelled, and the rest do not run. One that fails is undone, with its
// changes to the event, and the rest go on.
func On(c *Call, event string, fn *Func, options HandlerOptions) (*Handler, error) {
	if s := c.fn.state; !s.retired && !s.loading && !c.rt.knowsEvent(event) { // during a load, a later file may yet define it
		return nil, c.rt.unknownEvent(event)
	}
	fn.label = "event " + event
	return addHandler(c, event, fn, options)
}

func addHandler(c *Call, event string, fn *Func, options HandlerOptions) (*Handler, error) {
	s := c.fn.state
	switch {
	case s.retired:
		return nil, errRetired
	case options.Only != nil && isTopic(event):
		return nil, diag.Problem{Message: "the option only is for events, since a topic's messages hold no mobiles"}
	case options.Override && options.ID == "":
		return nil, diag.Problem{Message: "override needs the id of the handler to replace", Hint: fmt.Sprintf("Type .hooks %s to see the ids.", event)}
	}
	s.begun++
	h := &Handler{fn: fn, event: event, id: options.ID, priority: options.Priority.Value, order: s.begun, only: options.Only}
	if h.id == "" {
		s.listen(h)
		return h, nil
	}
	return h, s.listenAs(h, options, c.origin())
}

// listenAs settles which handler has an id. It comes out the same whether the original loads first or last.
func (s *state) listenAs(h *Handler, options HandlerOptions, at origin) error {
	id, known := s.handlerIDs[h.id]
	old, listening := id.handler, id.handler != nil && !id.handler.removed
	switch {
	case known && !id.original && !options.Override && s.loading && id.at.file != at.file:
		if id.original, h.removed = true, true; listening && id.inherits && old.Remove() {
			old.removed, old.priority, old.order = false, h.priority, h.order
			s.listen(old)
		}
		setUndoably(s, s.handlerIDs, h.id, id)
		return nil
	case listening && !options.Override:
		return diag.Problem{
			Message: fmt.Sprintf("the handler id %q is already used at %s", h.id, id.at),
			Hint:    "Choose another. To replace that handler on purpose, add override = true.",
		}
	case s.loading && (id.replaced || known && !listening && id.at.pack != at.pack) && s.conflictsWith(id.at, at):
		return replacedTwice(fmt.Sprintf("the handler %q", h.id), at, id.at)
	}
	inherits := options.Override && !options.Priority.Set
	if old != nil && old.Remove() && inherits {
		h.priority, h.order = old.priority, old.order
	}
	s.listen(h)
	setUndoably(s, s.handlerIDs, h.id, handlerID{h, at, id.original || !known && !options.Override, known || options.Override, inherits})
	return nil
}

// conflictsWith reports whether nothing says that the second change is meant to win over the first.
func (s *state) conflictsWith(first, second origin) bool {
	return !s.content.DependsOn(second.pack, first.pack)
}

// Off stops the handler of an id, and reports whether it was listening. During a load, it also stops one that is yet to come.
func Off(c *Call, name string) (bool, error) {
	s, at := c.fn.state, c.origin()
	if s.retired {
		return false, errRetired
	}
	id, known := s.handlerIDs[name]
	listening := id.handler != nil && !id.handler.removed
	if listening && s.loading && id.replaced && id.at.pack != at.pack && s.conflictsWith(id.at, at) {
		return false, replacedTwice(fmt.Sprintf("the handler %q", name), at, id.at)
	}
	if listening || !known && s.loading {
		id.at, id.replaced = at, false
		setUndoably(s, s.handlerIDs, name, id)
	}
	return listening && id.handler.Remove(), nil
}

func (s *state) listen(h *Handler) {
	list := s.handlers[h.event]
	at, _ := slices.BinarySearchFunc(list, h, func(a, b *Handler) int { return cmp.Or(cmp.Compare(b.priority, a.priority), a.order-b.order) })
	setUndoably(s, s.handlers, h.event, slices.Insert(slices.Clone(list), at, h))
	s.rt.noteListeners(h.event)
}

// hears reports whether the handler is for an event that holds these values.
func (h *Handler) hears(values []Value) bool {
	if h.removed || h.only == nil {
		return !h.removed
	}
	for _, v := range values {
		if m, ok := unwrap(v).(*world.Mobile); ok && h.only(m) {
			return true
		}
	}
	return false
}

// Remove stops the handler, and reports whether it was listening.
func (h *Handler) Remove() bool {
	s := h.fn.state
	at := slices.Index(s.handlers[h.event], h)
	if at < 0 {
		return false
	}
	setUndoably(s, s.handlers, h.event, slices.Delete(slices.Clone(s.handlers[h.event]), at, at+1))
	h.removed = true
	s.rt.noteListeners(h.event)
	s.rt.world.OnUndo(func() { h.removed = false })
	return true
}

// checkHandlers ends a load.
func (s *state) checkHandlers() {
	s.listenToSteps()
	s.checkOwnEvents()
	for _, event := range slices.Sorted(maps.Keys(s.handlers)) {
		for _, h := range s.handlers[event] {
			if !s.rt.knowsEvent(event) && !isTopic(event) {
				p := s.rt.unknownEvent(event)
				s.warn(h.fn, p.Message, p.Hint+"\nThe rest of the file was loaded; this handler will never be called.")
			}
		}
	}
	for name, id := range s.handlerIDs {
		if !id.original {
			others := slices.DeleteFunc(slices.Collect(maps.Keys(s.handlerIDs)), func(other string) bool { return !s.handlerIDs[other].original })
			hint := cmp.Or(diag.DidYouMean(name, others), "Type .hooks and an event's name to see its handlers' ids.")
			s.problems = append(s.problems, id.at.warning(fmt.Sprintf("there is no handler %q to remove or replace", name), hint))
		}
	}
}
