package world

// journal remembers how to undo the changes made since the outermost Begin.
type journal struct {
	depth int
	undo  []func()
	held  []func()
	start Savepoint // of the outermost Begin
}

// Savepoint marks the state that Rollback returns to.
type Savepoint struct {
	undo, held, ledger      int
	mobiles, items, notices int
}

// Begin starts recording changes. Calls nest, and each must be closed by Commit or Rollback.
func (w *World) Begin() Savepoint {
	p := Savepoint{
		undo: len(w.journal.undo), held: len(w.journal.held), ledger: len(w.ledger.pending),
		mobiles: len(w.changes.Mobiles), items: len(w.changes.Items), notices: len(w.changes.Notices),
	}
	if w.journal.depth++; w.journal.depth == 1 {
		w.journal.start = p
	}
	return p
}

// Commit keeps the changes since the matching Begin. The outermost one runs the held effects.
func (w *World) Commit() {
	j := &w.journal
	if j.depth--; j.depth > 0 {
		return
	}
	j.undo = truncate(j.undo, 0)
	if len(j.held) == 0 {
		return
	}
	held := j.held
	j.held = nil // an effect may begin a transaction of its own
	for _, effect := range held {
		effect()
	}
}

// Rollback undoes the changes since Begin returned p, and drops their notices and held effects.
func (w *World) Rollback(p Savepoint) {
	j := &w.journal
	for i := len(j.undo) - 1; i >= p.undo; i-- {
		j.undo[i]()
	}
	j.undo = truncate(j.undo, p.undo)
	j.held = truncate(j.held, p.held)
	w.ledger.pending = truncate(w.ledger.pending, p.ledger)
	w.changes.Mobiles = truncate(w.changes.Mobiles, p.mobiles)
	w.changes.Items = truncate(w.changes.Items, p.items)
	w.changes.Notices = truncate(w.changes.Notices, p.notices)
	j.depth--
}

// Try runs fn as a transaction that is rolled back if it returns an error or panics.
func (w *World) Try(fn func() error) error {
	p, open := w.Begin(), true
	defer func() {
		if open {
			w.Rollback(p)
		}
	}()
	if err := fn(); err != nil {
		return err
	}
	open = false
	w.Commit()
	return nil
}

// RollbackAll abandons every open transaction. It is for recovering from a panic.
func (w *World) RollbackAll() {
	w.ledger.actor = nil
	if w.journal.depth > 0 {
		w.Rollback(w.journal.start)
		w.journal.depth = 0
	}
}

// OnUndo registers how to take back a change to state kept outside the world.
// Outside a transaction it does nothing. undo must not call mutators.
func (w *World) OnUndo(undo func()) {
	if w.recording() {
		w.journal.undo = append(w.journal.undo, undo)
	}
}

// OnCommit holds an effect that cannot be undone until the outermost Commit.
// Outside a transaction it runs at once.
func (w *World) OnCommit(effect func()) {
	if w.recording() {
		w.journal.held = append(w.journal.held, effect)
	} else {
		effect()
	}
}

// recording lets hot paths skip building an undo closure that nobody would keep.
func (w *World) recording() bool { return w.journal.depth > 0 }

// assign is an undoable *field = value.
func assign[T any](w *World, field *T, value T) {
	if w.recording() {
		old := *field
		w.OnUndo(func() { *field = old })
	}
	*field = value
}

// truncate shortens s and lets go of what the tail pointed at.
func truncate[T any](s []T, n int) []T {
	clear(s[n:])
	return s[:n]
}
