package bindings

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"moongate/host/ai"
	"moongate/host/diag"
	"moongate/host/script"
	"moongate/host/world"
)

// setBackend chooses what makes a monster's decisions: "ecs", "tree" or "lua". For "lua" the brain is the one named,
// or else its template's, or else the one named like its temperament. The choice is not saved.
//
//moongate:func set_backend
func (m *aiModule) setBackend(monster *world.Mobile, backend string, brainName script.Opt[string]) error {
	b, err := ai.ParseBackend(backend)
	if err != nil {
		return err
	}
	name := strings.ToLower(brainName.Value)
	if b == ai.External && !monster.IsPlayer() {
		if name = cmp.Or(name, m.templateBrain(monster), m.Monsters.TemperamentOf(monster)); m.findBrain(name) == nil {
			return diag.Problem{Message: fmt.Sprintf("there is no brain %q", name), Hint: oneOf(name, m.brainNames())}
		}
	} else if name != "" {
		return errors.New("only the lua backend of a monster takes a brain")
	}
	if err := m.Monsters.SetBackend(monster, b); err != nil {
		return err
	}
	m.World.OnCommit(func() {
		if m.dropBrain(monster); !monster.Deleted() {
			m.brains[monster] = &brain{monster: monster, name: name, chosen: true}
		}
	})
	return nil
}

// templateBrain names the brain of a monster's template, if that is defined.
func (m *aiModule) templateBrain(monster *world.Mobile) string {
	if name := monster.Template().Brain; name != "" && m.findBrain(name) != nil {
		return strings.ToLower(name)
	}
	return ""
}

// followTemplate gives a monster its template's brain, unless a script has chosen for it.
func (m *aiModule) followTemplate(monster *world.Mobile) {
	if monster.IsPlayer() || monster.Deleted() {
		return
	}
	if name := m.templateBrain(monster); name != "" && m.brains[monster] == nil {
		m.giveBrain(&brain{monster: monster, name: name})
	}
}

func (m *aiModule) giveBrain(b *brain) {
	m.brains[b.monster] = b
	_ = m.Monsters.SetBackend(b.monster, ai.External) // only a player is refused
}

func (m *aiModule) dropBrain(monster *world.Mobile) {
	if b := m.brains[monster]; b != nil {
		m.stopJob(b)
		delete(m.brains, monster)
	}
}

// useTree leaves a monster to its temperament.
func (m *aiModule) useTree(monster *world.Mobile) {
	backend := ai.ECS
	if t := m.temperamentOf(monster); t != nil {
		backend = t.rules.Backend
	}
	_ = m.Monsters.SetBackend(monster, backend) // only a player is refused
}

//moongate:listener
func (m *aiModule) removed(e *world.MobileRemoved) { m.dropBrain(e.Mobile) }

// restartBrains follows a load, which may have changed any brain or template.
func (m *aiModule) restartBrains() {
	for monster, b := range maps.Clone(m.brains) {
		if b.name == "" {
			continue
		}
		if m.dropBrain(monster); b.chosen && m.findBrain(b.name) != nil {
			m.giveBrain(&brain{monster: monster, name: b.name, chosen: true})
		} else {
			m.useTree(monster)
		}
	}
	for _, template := range m.World.Content().Mobiles {
		if template.Brain != "" { // most shards can be spared the sweep
			for monster := range m.World.Mobiles() {
				m.followTemplate(monster)
			}
			return
		}
	}
}

func (m *aiModule) checkBrains() (problems diag.List) {
	templates := m.World.Content().Mobiles
	for _, id := range slices.Sorted(maps.Keys(templates)) {
		if t := templates[id]; t.Brain != "" && m.findBrain(t.Brain) == nil {
			problems = append(problems, diag.Problem{
				File: t.File, Line: t.Line, Severity: diag.Warning,
				Message: fmt.Sprintf("mobile %q has an unknown brain, %q", t.ID, t.Brain),
				Hint:    strings.TrimSpace(diag.DidYouMean(t.Brain, m.brainNames()) + "\nIt follows its temperament until ai.brain defines that."),
			})
		}
	}
	return problems
}
