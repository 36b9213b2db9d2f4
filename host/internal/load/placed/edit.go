package placed

import (
	"slices"
	"strconv"
	"strings"

	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/world"
)

// NoteEdit picks out, in a new plan, the fixtures of the entries that an edit has touched.
func (p *Plan) NoteEdit(e pack.Edit) {
	touched := map[string]bool{}
	for _, fields := range slices.Concat(e.Put, e.Remove) {
		touched[fields.Key()] = true
	}
	for _, m := range p.content.Maps {
		touched[mapSource(m.Index)] = touched[pack.Key("map", m.ID)]
	}
	for _, f := range p.fixtures {
		if touched[fixtureSource(f.ID)] {
			p.edited = append(p.edited, f)
		}
	}
}

// FollowEdit is Follow for a plan that differs only by an edit, which so shows at once in the largest world.
func (s *System) FollowEdit(plan *Plan) {
	settled := len(s.fixtures) == 0
	if s.Follow(plan); settled {
		s.fixtures = plan.edited
	}
}

// PlacedBy returns the type and id of the entry that has placed an item, and where. The type is "" if none has.
func (s *System) PlacedBy(it *world.Item) (kind, id string, at geo.Point) {
	fixture := s.world.Fixtures().IDOf(it)
	if !s.plan.wanted[fixture] {
		return "", "", at
	}
	source := fixtureSource(fixture)
	kind, id, _ = strings.Cut(source, "/")
	numbers := strings.FieldsFunc(strings.TrimPrefix(fixture, source), func(r rune) bool { return r == '/' || r == ',' })
	if kind == "map" {
		numbers = slices.Insert(numbers, 0, id)
	}
	for i, n := range []*int{&at.Map, &at.X, &at.Y, &at.Z} {
		*n, _ = strconv.Atoi(numbers[i])
	}
	for _, m := range s.plan.content.Maps {
		if kind == "map" && m.Index == at.Map {
			id = m.ID
		}
	}
	return kind, id, at
}

// leaveOut keeps what an entry's "without" names from being placed. owner is what its fixtures' ids begin with.
func (p *planner) leaveOut(owner, file string, without []pack.Omission) {
	for _, o := range without {
		if at, ok := p.locate(`a "without"`, file, o.At); ok && o.Item != "" {
			p.leftOut[fixtureID(owner, at)+"/"+o.Item] = true
		} else if ok {
			p.leftOut[fixtureID(owner, at)] = true
		}
	}
}
