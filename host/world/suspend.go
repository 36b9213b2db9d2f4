package world

// Suspend makes exactly these entities inert, whatever their templates. It is not saved: each load works it out again.
// Monsters start or stop acting when the scripts next load.
func (w *World) Suspend(entities []Entity) {
	for _, e := range w.suspended {
		w.setSuspended(e, false)
	}
	for _, e := range entities {
		w.setSuspended(e, true)
	}
	assign(w, &w.suspended, entities)
}

func (w *World) setSuspended(e Entity, to bool) {
	switch e := e.(type) {
	case *Item:
		assign(w, &e.suspended, to)
	case *Mobile:
		assign(w, &e.suspended, to)
	}
}
