package world

import (
	"cmp"

	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/service/phrase"
)

// Movement decides whether a mobile may go somewhere, by a step or by travel.
type Movement struct {
	world        *World
	heard        StepEvents
	pendingSteps []pendingStep
	walkers      []walker // the longest waiting first
	// Barred, if set, keeps a mobile from going from one place to another. It is asked about every step, path node and
	// travel, so it must be quick, and must change nothing.
	Barred func(m *Mobile, from, to geo.Point) bool
}

// Movement returns the world's.
func (w *World) Movement() *Movement { return &w.movement }

// Listen says which step events have listeners.
func (v *Movement) Listen(heard StepEvents) { assign(v.world, &v.heard, heard) }

// CanStep returns where a step from p would take m, if it moves so.
func (v *Movement) CanStep(m *Mobile, p geo.Point, d geo.Direction, moves geo.Moves) (geo.Point, bool) {
	to, ok := v.world.terrain.Step(p, d, moves, (*obstacles)(v.world))
	return to, ok && (v.Barred == nil || !v.Barred(m, p, to))
}

// Travel is emitted before a mobile goes anywhere by other means than a step.
type Travel struct {
	Mobile    *Mobile
	From      geo.Point `lua:"-"`
	To        geo.Point `lua:"-"`
	Cause     string    // such as "teleporter", "gate", "recall", "staff", "follow" or "transfer"; "script" if none was given
	World     string    // the id of the world that a transfer leads to, or else ""
	Reason    string    // why not, as a sentence for the player
	Cancelled bool
}

// Travelled is emitted once a mobile has travelled within this world.
type Travelled struct {
	Mobile   *Mobile
	From, To geo.Point `lua:"-"`
	Cause    string
}

// MayTravel asks the rules about a journey, and returns why not, or "". They may change where it leads.
func (v *Movement) MayTravel(t *Travel) (refusal string) {
	w := v.world
	t.From = t.Mobile.Position()
	barred := func() bool { return v.Barred != nil && t.World == "" && v.Barred(t.Mobile, t.From, t.To) }
	// It is asked first so that no rule takes a fare in vain, and again for where the rules have sent it.
	if barred() || Emit(&w.bus, t).Cancelled || t.Mobile.deleted || barred() {
		return cmp.Or(t.Reason, w.rules.Text(phrase.CannotGoThere))
	}
	return ""
}

// Travel teleports a mobile if the rules allow it, and lets them send others along. Otherwise it returns why not.
func (v *Movement) Travel(m *Mobile, to geo.Point, cause string) (refusal string, err error) {
	w, t := v.world, &Travel{Mobile: m, To: to, Cause: cause}
	if err := w.CheckPoint(to); err != nil {
		return "", err
	}
	if refusal := v.MayTravel(t); refusal != "" {
		return refusal, nil
	}
	if err := w.Teleport(m, t.To); err != nil {
		return "", err
	}
	Emit(&w.bus, &Travelled{Mobile: m, From: t.From, To: t.To, Cause: cause})
	return "", nil
}

// Face turns a mobile on the spot.
func (w *World) Face(m *Mobile, d geo.Direction) {
	if m.facing != d {
		w.shift(m, m.at, d, false, Stepped)
		w.Place(m.Session())
	}
}

// Teleport puts a mobile at p, whether or not it can stand there, and asks nobody. The game uses Movement.Travel.
func (w *World) Teleport(m *Mobile, p geo.Point) error {
	if m.deleted {
		return errDeleted(m)
	}
	if err := w.CheckPoint(p); err != nil {
		return err
	}
	w.shift(m, spotOf(p), m.facing, false, Teleported)
	if m.Stowed() {
		w.markStowed(m, false)
		w.appear(m)
	}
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
	if !m.InWorld() {
		w.multis.noteAbsent(m)
	}
	// The monster loop runs outside any transaction. Its steps are not worth a write to the disk each.
	if aspect != Stepped || w.recording() {
		w.markUnsaved(m)
	} else if m.IsPlayer() {
		w.movement.walked(m, from)
	}
	if m.IsPlayer() && to != from && w.rules.BankShutsOnStep {
		if bank := m.Wearing(pack.LayerBank); bank != nil {
			w.windows.CloseContainer(bank) // as clients do at the first step
		}
	}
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
