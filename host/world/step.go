package world

import (
	"moongate/host/geo"
)

// personHeight is how far a mobile's body reaches above its feet.
const personHeight = 16

// maxShoved bounds the work of one step into a crowd that stands on a single tile.
const maxShoved = 8

// PlayerStep is emitted after each step of a player.
type PlayerStep struct {
	Player  *Mobile
	Running bool
}

// Shove is emitted when a player is about to step where others stand.
type Shove struct {
	Player    *Mobile
	Others    []*Mobile // at most 8 of those in the way
	Cancelled bool
}

// Overloaded is emitted when a player who carries more than their max_weight is about to take a step.
type Overloaded struct {
	Player    *Mobile
	Excess    float64 // in stones
	Running   bool
	Cancelled bool
}

// StepEvents is a set of the things that are too frequent to look for unless somebody listens.
type StepEvents uint8

// The step events.
const (
	OnPlayerStep StepEvents = 1 << iota
	OnShove
	OnOverloaded
	OnMonsterStepOn
)

// Step turns a monster and moves it one tile, if the ground allows. The hooks of what it treads on wait for RunMonsterHooks.
// A player's own steps arrive through Walk; moving one from here places them anew.
func (w *World) Step(m *Mobile, d geo.Direction, running bool) bool {
	from := m.at
	to, ok := w.movement.nextTile(m, d)
	if !ok {
		return false
	}
	w.shift(m, spotOf(to), d, running, Stepped)
	if m.IsPlayer() {
		w.Place(m.Session())
		w.queueRegionEvents(m)
	} else if v := &w.movement; v.heard&OnMonsterStepOn != 0 && w.littered(to) {
		v.pendingSteps = append(v.pendingSteps, pendingStep{m, from, m.at})
	}
	return true
}

// pendingStep is a monster's step whose hooks are yet to run.
type pendingStep struct {
	monster  *Mobile
	from, to spot
}

// RunMonsterHooks tells items of the monsters that have stepped on them. It is called where a script may run.
func (v *Movement) RunMonsterHooks() {
	treads := v.pendingSteps
	v.pendingSteps = nil
	for _, t := range treads {
		if t.monster.InWorld() && t.monster.at == t.to {
			v.stepOn(HookMonsterStepOn, t.monster, t.from)
		}
	}
	v.pendingSteps = recycle(treads)
}

// Walk applies a player's request to go in a direction: a turn if they face
// another way, or else a step. It reports whether the client's guess was right.
// If not, either the step was refused or a hook has placed the player elsewhere.
func (w *World) Walk(s *Session, d geo.Direction, running bool) bool {
	v, m, from, placedCount := &w.movement, s.mobile, s.mobile.at, s.placedCount
	if d != m.facing && !m.Is(Frozen) {
		w.shift(m, from, d, running, Stepped)
		return true
	}
	to, ok := v.nextTile(m, d)
	if !ok {
		return false
	}
	running = running && !m.Gait().NoRun
	if v.heard&(OnShove|OnOverloaded) != 0 && (!v.rulesAllow(m, to, running) || s.placedCount != placedCount || m.Is(Frozen)) {
		return false
	}
	w.shift(m, spotOf(to), d, running, Stepped)
	if w.littered(to) && !v.stepOn(HookStepOn, m, from) {
		return false
	}
	w.queueRegionEvents(m)
	if v.heard&OnPlayerStep != 0 {
		Emit(&w.bus, &PlayerStep{Player: m, Running: running})
	}
	return s.placedCount == placedCount
}

func (v *Movement) nextTile(m *Mobile, d geo.Direction) (geo.Point, bool) {
	if m.Is(Frozen) || !m.InWorld() {
		return geo.Point{}, false
	}
	return v.CanStep(m, m.Position(), d, m.Moves())
}

// rulesAllow asks listeners about a player's load, and about those in the way. Ghosts and hidden staff weigh and meet nothing.
func (v *Movement) rulesAllow(m *Mobile, to geo.Point, running bool) bool {
	w := v.world
	if m.Is(Dead | Hidden) {
		return true
	}
	if v.heard&OnOverloaded != 0 {
		const slack = 1e-6 // fifty coins of 0.02 are one stone
		excess := m.Load() - float64(m.Stat(MaxWeight))
		if excess > slack && Emit(&w.bus, &Overloaded{Player: m, Excess: excess, Running: running}).Cancelled {
			return false
		}
	}
	if v.heard&OnShove == 0 {
		return true
	}
	var others []*Mobile
	at := spotOf(to)
	for _, other := range w.grid.sector(at).mobiles {
		if other.at.x != at.x || other.at.y != at.y {
			continue
		}
		if dz := int(other.at.z) - to.Z; max(dz, -dz) < personHeight && other != m && !other.Is(Dead|Hidden) && len(others) < maxShoved {
			others = append(others, other)
		}
	}
	return others == nil || !Emit(&w.bus, &Shove{Player: m, Others: others}).Cancelled
}

// stepOn runs the hooks of the items that a mobile's body touches, until one of them moves it.
// If one refuses, the mobile is put back and the result is false.
func (v *Movement) stepOn(hook Hook, m *Mobile, from spot) bool {
	w, here := v.world, m.at
	var under []*Item
	for it := range w.ItemsIn(geo.Around(m.Position(), 0)) {
		if z, feet := int(it.at.z), int(here.z); z < feet+personHeight && z+int(w.terrain.Tile(it.Graphic()).Height) >= feet {
			under = append(under, it)
		}
	}
	for _, it := range under {
		refused := !it.deleted && !w.RunHook(hook, it, m, nil)
		if m.at != here || !m.InWorld() {
			break
		}
		if refused {
			w.shift(m, from, m.facing, false, Teleported)
			return false
		}
	}
	return true
}

// littered is a cheap first test: when false, no item lies at p.
func (w *World) littered(p geo.Point) bool {
	plane, i := w.grid.locate(p.Map, p.X, p.Y)
	return plane.littered[i]
}
