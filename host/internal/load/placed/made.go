package placed

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/pack"
)

// madeNotes saves the fields of each spawner that a script has made as JSON, by id. It hides a pack's with that id.
const madeNotes = "made spawner"

func (s *System) isMade(id string) bool { return s.world.Notes(madeNotes).Get(id) != "" }

// SpawnerFields returns those of a spawner that a script has made, or nil.
func (s *System) SpawnerFields(id string) (fields pack.Fields) {
	if text := s.world.Notes(madeNotes).Get(strings.ToLower(id)); text != "" {
		if err := json.Unmarshal([]byte(text), &fields); err != nil {
			s.failed(fmt.Errorf("the saved spawner %q cannot be read: %w", id, err))
		}
	}
	return fields
}

// SetSpawner makes a spawner, or replaces the one that a script has made with its id. It returns the id. Ticks fill it.
func (s *System) SetSpawner(fields pack.Fields) (string, error) {
	w, id, before := s.world, fields.ID(), diag.List(nil)
	old := s.byID[id]
	if old != nil && s.isMade(id) {
		before = old.problems
	} else if w.Spawners().Get(id) != nil || s.plan.origins[spawnerSource(id)] != nil {
		return "", diag.Problem{Message: fmt.Sprintf("the spawner %q belongs to a pack", id), Hint: "Change it in its file, or use another id."}
	}
	made := s.read(fields)
	if err := pack.Refusal(made.problems, before); err != nil {
		return "", err
	}
	// By number, since the pack that names it may go missing.
	fields = fields.With(pack.Fields{"map": float64(made.rules.At.Map)})
	text, err := json.Marshal(fields)
	if err == nil {
		w.Notes(madeNotes).Set(id, string(text))
		s.start(s.read(fields), false)
	}
	return id, err
}

// RemoveSpawner takes away a spawner that a script has made, with its members, and reports whether there was one.
func (s *System) RemoveSpawner(id string) bool {
	w, id := s.world, strings.ToLower(id)
	if !s.isMade(id) {
		return false
	}
	w.Notes(madeNotes).Set(id, "")
	w.Notes(spawnerNotes).Set(id, "")
	s.put(id, nil)
	if state := w.Spawners().Get(id); state != nil {
		w.Spawners().Remove(state)
	}
	if hidden := s.plan.spawner(id); hidden != nil {
		s.start(hidden, false)
	}
	return true
}

func (p *Plan) spawner(id string) *spawner {
	if _, ok := p.stamps[id]; !ok {
		return nil
	}
	return &p.spawners[slices.IndexFunc(p.spawners, func(s spawner) bool { return s.rules.ID == id })]
}

// read fits a script's spawner to the world as it is, so the floor of a house is ground too.
func (s *System) read(fields pack.Fields) *spawner {
	w, p := s.world, newPlanner(s.plan.terrain, s.plan.content)
	made := &spawner{}
	rules, problems := p.content.ReadSpawner(fields, w.Regions().Get)
	if rules != nil {
		var onMap bool
		*made, onMap = p.fit(rules, w.StandingFor)
		rules.Incomplete = rules.Incomplete || !onMap
	}
	made.problems, made.regionID = append(problems, p.problems...), fields.Ref("region")
	made.region = w.Regions().Get(made.regionID)
	return made
}

// startMade reads a saved spawner again, and runs it.
func (s *System) startMade(id string) {
	if made := s.read(s.SpawnerFields(id)); made.rules != nil {
		s.start(made, false)
	}
}

// madeWarnings lists what the scripts' regions and spawners lack, and those of the packs that they hide.
func (s *System) madeWarnings() diag.List {
	warnings := s.world.Regions().Warnings()
	for _, id := range s.world.Notes(madeNotes).Keys() {
		var clash string
		if hidden := s.plan.spawner(id); hidden != nil {
			clash = hidden.rules.File
		}
		if r := s.byID[id]; r != nil {
			warnings = append(warnings, pack.MadeWarnings("spawner", id, r.problems, clash)...)
		}
	}
	return warnings
}
