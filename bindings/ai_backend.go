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
// or else its template's, or else the one named like its temperament. nil undoes the choice.
//
//moongate:func set_backend
func (m *aiModule) setBackend(monster *world.Mobile, backend, brainName script.Opt[string]) error {
	if !backend.Set {
		return m.Monsters.ResetBackend(monster)
	}
	b, err := ai.ParseBackend(backend.Value)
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
	m.World.OnCommit(func() { m.dropBrain(monster) }) // so that the same brain starts afresh
	return m.Monsters.SetBackend(monster, b, name)
}

// templateBrain names the brain of a monster's template, if that is defined.
func (m *aiModule) templateBrain(monster *world.Mobile) string {
	if name := monster.Template().Brain; name != "" && m.findBrain(name) != nil {
		return strings.ToLower(name)
	}
	return ""
}

// hasBrain gives a monster the brain that a script has chosen, or else its template's, and reports whether that can run.
func (m *aiModule) hasBrain(monster *world.Mobile) bool {
	name := monster.Instructions().Brain
	if monster.Instructions().Backend == "" {
		name = m.templateBrain(monster)
	}
	if b := m.brains[monster]; b != nil && b.name == name {
		return !b.failed
	}
	if m.dropBrain(monster); m.findBrain(name) == nil {
		return false
	}
	m.brains[monster] = &brain{monster: monster, name: name}
	return true
}

func (m *aiModule) dropBrain(monster *world.Mobile) {
	if b := m.brains[monster]; b != nil {
		m.stopJob(b)
		delete(m.brains, monster)
	}
}

//moongate:listener
func (m *aiModule) removed(e *world.MobileRemoved) { m.dropBrain(e.Mobile) }

// dropBrains follows a load, which may have changed any brain or template.
func (m *aiModule) dropBrains() {
	for monster := range maps.Clone(m.brains) {
		m.dropBrain(monster)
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
