package bindings

import (
	"moongate/host/ai"
	"moongate/host/script"
	"moongate/host/world"
)

// spawn happens when a monster has been made, but not when one is loaded from the save.
//
//moongate:event spawn
type spawn struct{ Mobile *world.Mobile }

// aggro happens when a monster has taken a new target.
//
//moongate:event aggro
type aggro struct{ Mobile, Target *world.Mobile }

// attack happens when a monster makes one of its temperament's attacks, for the rules to resolve.
//
//moongate:event attack
type attack struct {
	Mobile, Target *world.Mobile
	Name           string
	Cancelled      bool

	data map[string]world.Value
}

// attackData is a copy of the attack's table in the temperament.
//
//moongate:get AttackEvent.attack
func (*aiModule) attackData(c *script.Call, e *attack) script.Value {
	return script.FromMap(c, e.data, script.CopyPlain)
}

// phase happens when a monster has entered another phase.
//
//moongate:event phase
type phase struct {
	Mobile *world.Mobile
	Number int // of the phase, from 1
	Name   string
}

// slain is what on_death gets.
type slain struct{ Mobile, Killer *world.Mobile }

// died runs the on_death of a monster's temperament. The rules of combat call it, since they decide what a death is.
//
//moongate:func died
func (m *aiModule) died(monster *world.Mobile, killer script.Opt[*world.Mobile]) {
	if t := m.temperamentOf(monster); t != nil && t.OnDeath != nil {
		t.OnDeath.Call(slain{monster, killer.Value})
	}
}

func (m *aiModule) temperamentOf(monster *world.Mobile) *temperament {
	return m.findTemperament(m.Monsters.TemperamentOf(monster))
}

// announce gives an event to the temperament's hook and then, unless that has removed one of those involved, to the handlers.
func announce[E any](m *aiModule, e *E, hook func(*temperament) *script.Func, monster, other *world.Mobile) {
	if t := m.temperamentOf(monster); t != nil && hook(t) != nil {
		own := *e
		refused := hook(t).Call(&own).Refused()
		if a, cancellable := any(&own).(*attack); cancellable && (refused || a.Cancelled) {
			return
		}
	}
	if !monster.Deleted() && (other == nil || !other.Deleted()) {
		world.Emit(m.World.Bus(), e)
	}
}

//moongate:listener
func (m *aiModule) spawned(e *ai.Spawned) {
	announce(m, &spawn{e.Mobile}, func(t *temperament) *script.Func { return t.OnSpawn }, e.Mobile, nil)
}

//moongate:listener
func (m *aiModule) tookTarget(e *ai.Aggro) {
	announce(m, &aggro{e.Mobile, e.Target}, func(t *temperament) *script.Func { return t.OnAggro }, e.Mobile, e.Target)
}

//moongate:listener
func (m *aiModule) attacked(e *ai.Attacked) {
	event := &attack{Mobile: e.Mobile, Target: e.Target, Name: e.Name}
	if t := m.findTemperament(e.Temperament); t != nil && t.attacks[e.Name] != nil {
		event.data = t.attacks[e.Name].data
	}
	announce(m, event, func(t *temperament) *script.Func { return t.OnAttack }, e.Mobile, e.Target)
}

//moongate:listener
func (m *aiModule) changedPhase(e *ai.PhaseChanged) {
	announce(m, &phase{e.Mobile, e.Index + 1, e.Phase}, func(t *temperament) *script.Func { return t.OnPhase }, e.Mobile, nil)
}
