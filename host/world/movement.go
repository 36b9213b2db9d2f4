package world

import (
	"moongate/host/geo"
	"moongate/host/pack"
)

// Step turns a monster and moves it one tile, if the ground allows.
// A player's own steps arrive through Walk; moving one from here places them anew.
func (w *World) Step(m *Mobile, d geo.Direction, running bool) bool {
	if !w.tryStep(m, d, running) {
		return false
	}
	w.Place(m.Session())
	w.queueRegionEvents(m)
	return true
}

func (w *World) tryStep(m *Mobile, d geo.Direction, running bool) bool {
	if m.Is(Frozen) || !m.InWorld() {
		return false
	}
	to, ok := w.CanStep(m.Position(), d)
	if ok {
		w.shift(m, spotOf(to), d, running, Stepped)
	}
	return ok
}

// Face turns a mobile on the spot.
func (w *World) Face(m *Mobile, d geo.Direction) {
	if m.facing != d {
		w.shift(m, m.at, d, false, Stepped)
		w.Place(m.Session())
	}
}

// Teleport puts a mobile at p, whether or not it can stand there.
func (w *World) Teleport(m *Mobile, p geo.Point) error {
	if m.deleted {
		return errDeleted(m)
	}
	if err := w.CheckPoint(p); err != nil {
		return err
	}
	w.shift(m, spotOf(p), m.facing, false, Teleported)
	w.Place(m.Session())
	w.queueRegionEvents(m)
	return nil
}

// shift is the one mutator of a mobile's position and facing.
func (w *World) shift(m *Mobile, to spot, d geo.Direction, running bool, aspect Aspect) {
	from := m.at
	if w.recording() {
		facing, ran := m.facing, m.running
		w.OnUndo(func() {
			w.grid.moveMobile(m, from)
			m.facing, m.running = facing, ran
		})
	}
	w.grid.moveMobile(m, to)
	m.facing, m.running = d, running
	w.logMobile(m, aspect, from)
	// The monster loop runs outside any transaction. Its steps are not worth a write to the disk each.
	if m.IsPlayer() || aspect == Teleported || w.recording() {
		w.markUnsaved(m)
	}
	if m.IsPlayer() && to != from && w.rules.BankShutsOnStep {
		if bank := m.Wearing(pack.LayerBank); bank != nil {
			w.windows.CloseContainer(bank) // as clients do at the first step
		}
	}
}

// Walk applies a player's request to go in a direction: a turn if they face
// another way, or else a step. It reports whether the client's guess was right.
// If not, either the step was refused or a hook has placed the player elsewhere.
func (w *World) Walk(s *Session, d geo.Direction, running bool) bool {
	m, from, placedCount := s.mobile, s.mobile.at, s.placedCount
	if d != m.facing && !m.Is(Frozen) {
		w.shift(m, from, d, running, Stepped)
		return true
	}
	if !w.tryStep(m, d, running) {
		return false
	}
	for _, it := range w.itemsUnder(m) {
		refused := !it.deleted && !w.RunHook(HookStepOn, it, m, nil)
		if s.placedCount != placedCount {
			w.queueRegionEvents(m)
			return false
		}
		if refused {
			w.shift(m, from, d, false, Teleported)
			return false
		}
	}
	w.queueRegionEvents(m)
	return s.placedCount == placedCount
}

// itemsUnder lists the ground items that a mobile's body touches.
func (w *World) itemsUnder(m *Mobile) []*Item {
	const personHeight = 16
	var found []*Item
	for it := range w.ItemsIn(geo.Around(m.Position(), 0)) {
		z, feet := int(it.at.z), int(m.at.z)
		if z < feet+personHeight && z+int(w.terrain.Tile(it.Graphic()).Height) >= feet {
			found = append(found, it)
		}
	}
	return found
}

// Place tells a player where they really are, which voids the steps that their client has guessed.
func (w *World) Place(s *Session) {
	if s != nil && s.mobile != nil {
		assign(w, &s.placedCount, s.placedCount+1)
		w.Post(s, &Placed{Mobile: s.mobile})
	}
}

// PlacedCount counts the times that Place has voided the session's pending steps.
func (s *Session) PlacedCount() int { return s.placedCount }
