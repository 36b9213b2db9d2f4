package bindings

import (
	"cmp"
	"log/slog"

	"moongate/host/ai"
	"moongate/host/diag"
	"moongate/host/script"
	"moongate/host/world"
)

// aiModule says how monsters behave, and steers single ones. What a monster is told is saved with it, and
// it acts on that once the calling script ends or waits.
//
//moongate:module ai
type aiModule struct {
	World    *world.World
	Scripts  *script.Runtime
	Monsters *ai.System
	Log      *slog.Logger

	brains map[*world.Mobile]*brain
	jobs   map[*script.Job]*brain
}

func (m *aiModule) Init() error {
	m.brains, m.jobs = map[*world.Mobile]*brain{}, map[*script.Job]*brain{}
	m.Monsters.SetBrain(m.think, m.hasBrain)
	return nil
}

// Loaded compiles the temperaments only now, so that one may extend another from any file.
func (m *aiModule) Loaded(c *script.Call) {
	profiles, problems := m.compile()
	if !problems.HasErrors() { // or every user of a broken one would be reported too
		problems = append(problems, ai.Check(m.World.Content(), profiles...)...)
	}
	for _, p := range append(problems, m.checkBrains()...) {
		_ = c.Report(p) // it fails only outside a load
	}
	m.World.OnCommit(m.dropBrains) // SetProfiles starts them again
	m.Monsters.SetProfiles(profiles)
}

// provoke wakes a monster and makes attacker its target, unless it has one that is no further away or
// its order rules that out. Given a player, it tells their pets of the attacker.
//
//moongate:func provoke
func (m *aiModule) provoke(monster, attacker *world.Mobile) { m.Monsters.Provoke(monster, attacker) }

// calm makes a monster drop its target and go home. It ends an order to attack.
//
//moongate:func calm
func (m *aiModule) calm(monster *world.Mobile) { m.Monsters.Calm(monster) }

// target is whom a monster is fighting, or nil.
//
//moongate:func target
func (m *aiModule) target(monster *world.Mobile) script.Opt[*world.Mobile] {
	return orNil(m.Monsters.Target(monster))
}

// master is whom a monster serves, or nil.
//
//moongate:func master
func (m *aiModule) master(monster *world.Mobile) script.Opt[*world.Mobile] {
	return orNil(monster.Master())
}

// setMaster gives a monster someone to follow and fight for, if its tree does that; nil frees it.
//
//moongate:func set_master
func (m *aiModule) setMaster(monster *world.Mobile, master script.Opt[*world.Mobile]) error {
	return m.Monsters.SetMaster(monster, master.Value)
}

// setTemperament gives one monster another temperament; nil returns to its template's.
//
//moongate:func set_temperament
func (m *aiModule) setTemperament(monster *world.Mobile, name script.Opt[string]) error {
	return m.Monsters.SetTemperament(monster, name.Value)
}

// phase is the name of a monster's phase, or nil if its temperament has none.
//
//moongate:func phase
func (m *aiModule) phase(monster *world.Mobile) script.Opt[string] {
	name := m.Monsters.Phase(monster)
	return script.Opt[string]{Value: name, Set: name != ""}
}

// temperaments lists the names that a template's ai can have.
//
//moongate:func temperaments
func (m *aiModule) temperaments() []string { return m.Monsters.Temperaments() }

// explanation is why a monster does what it does.
type explanation struct {
	Temperament string
	Backend     string
	Brain       string   // "" unless the backend is lua
	Conditions  []string // all that its tree asks, with "not" before those that are false
	Row         int      // the action of its tree that they choose, counted from 1; 0 for none
	Action      string   // of that row
	Lines       []string // all this in words, with its target and recent decisions
}

// explain evaluates a monster's conditions as they are now. It returns nil for a player or an inert monster.
//
//moongate:func explain
func (m *aiModule) explain(monster *world.Mobile) script.Opt[explanation] {
	e, ok := m.Monsters.Explain(monster)
	if !ok {
		return script.Opt[explanation]{}
	}
	out := explanation{Temperament: e.Temperament, Backend: e.Backend.String(), Row: e.Row, Action: e.Action.String(), Lines: e.Lines()}
	for _, c := range e.Conditions {
		out.Conditions = append(out.Conditions, c.String())
	}
	if b := m.brains[monster]; b != nil {
		out.Lines = append(out.Lines, b.describe())
		if !b.failed {
			out.Brain = b.name
		}
	}
	return script.Some(out)
}

// oneOf suggests the nearest of some names, or else lists them.
func oneOf(word string, names []string) string {
	return cmp.Or(diag.Choose(word, names), "None is defined.")
}
