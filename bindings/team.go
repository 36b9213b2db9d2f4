package bindings

import (
	"errors"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"moongate/host/script"
	"moongate/host/world"
)

// teamModule says what mobiles are to each other, which decides name colours, whom monsters fight and what is a crime.
// A standing is one of the notorieties, "aggressor" or "neutral". All of it is saved.
//
//moongate:module team
type teamModule struct{ World *world.World }

// relate says what the members of two teams are to each other, both ways: usually "ally", "enemy" or "neutral".
// Until it is called, two teams are neutral, and the members of one team are allies.
//
//moongate:func relate
func (m *teamModule) relate(c *script.Call, a, b string, standing world.Standing) error {
	c.Charge(len(m.World.Players()))
	return m.World.Relations().Relate(a, b, standing)
}

// relation returns what the members of two teams are to each other.
//
//moongate:func relation
func (m *teamModule) relation(a, b string) world.Standing { return m.World.Relations().Between(a, b) }

// related returns each other team that is not neutral to this one, with its standing.
//
//moongate:func related
func (m *teamModule) related(name string) map[string]world.Standing {
	return m.World.Relations().Related(name)
}

// teams is a copy of the names of its teams. Setting it to nil returns to its template's.
//
//moongate:get Mobile.teams
func (*teamModule) teams(mob *world.Mobile) []string { return mob.Teams() }

//moongate:set Mobile.teams
func (m *teamModule) setTeams(mob *world.Mobile, teams script.Opt[[]string]) error {
	if teams.Set && teams.Value == nil {
		teams.Value = []string{}
	}
	return m.World.Relations().SetTeams(mob, teams.Value)
}

// join adds it to a team, and leaves it in its others.
//
//moongate:method Mobile.join
func (m *teamModule) join(mob *world.Mobile, name string) error {
	return m.World.Relations().SetTeams(mob, append(slices.Clone(mob.Teams()), name))
}

// leave takes it out of a team.
//
//moongate:method Mobile.leave
func (m *teamModule) leave(mob *world.Mobile, name string) error {
	if !slices.Contains(mob.Teams(), name) {
		return nil
	}
	return m.World.Relations().SetTeams(mob, slices.DeleteFunc(slices.Clone(mob.Teams()), func(each string) bool { return each == name }))
}

// inTeam returns whether it is in a team. A pet is also in its master's.
//
//moongate:method Mobile.in_team
func (m *teamModule) inTeam(mob *world.Mobile, name string) bool {
	return m.World.Relations().InTeam(mob, name)
}

// mark makes another mobile something to this one alone, such as an "aggressor", for some seconds from now. 0 removes the mark.
//
//moongate:method Mobile.mark
func (m *teamModule) mark(c *script.Call, mob, other *world.Mobile, standing world.Standing, seconds time.Duration) error {
	if mob == other {
		return errors.New("a mobile cannot mark itself; set its notoriety instead")
	} else if standing == world.Neutral {
		return errors.New(`a mark cannot be "neutral"; to remove one, give its standing and 0 seconds`)
	}
	c.Charge(len(mob.Ties().Marks))
	m.World.Relations().Mark(mob, other, standing, seconds)
	return nil
}

// marked returns the seconds left of its mark on another mobile, or nil if it has none of that standing.
//
//moongate:method Mobile.marked
func (m *teamModule) marked(mob, other *world.Mobile, standing world.Standing) script.Opt[time.Duration] {
	left := m.World.Relations().Marked(mob, other, standing)
	return script.Opt[time.Duration]{Value: left, Set: left > 0}
}

// markedAs lists the mobiles on which it has a mark of that standing.
//
//moongate:method Mobile.marked_as
func (m *teamModule) markedAs(c *script.Call, mob *world.Mobile, standing world.Standing) (marked []*world.Mobile) {
	for _, mark := range mob.Ties().Marks {
		if other := m.World.Mobile(mark.On); other != nil && mark.Kind == standing {
			marked = append(marked, other)
		}
	}
	c.Charge(foundCost * len(marked))
	return marked
}

// notorietyTo returns the notoriety that it has for a viewer, which is the colour that they see. With nil, it is what a stranger sees.
//
//moongate:method Mobile.notoriety_to
func (m *teamModule) notorietyTo(mob *world.Mobile, viewer script.Opt[*world.Mobile]) world.Standing {
	return m.World.Relations().Notoriety(mob, viewer.Value)
}

// relationTo returns the standing that teams, marks and masters give it for a viewer, leaving its own notoriety aside.
//
//moongate:method Mobile.relation_to
func (m *teamModule) relationTo(mob, viewer *world.Mobile) world.Standing {
	return m.World.Relations().Relation(mob, viewer)
}

// prefix is shown before its name, such as "Lady". It is up to 60 characters, and "" for none.
//
//moongate:get Mobile.prefix
func (*teamModule) prefix(mob *world.Mobile) string { return mob.Ties().Prefix }

//moongate:set Mobile.prefix
func (m *teamModule) setPrefix(mob *world.Mobile, text script.Opt[string]) error {
	return m.setAffixes(mob, text.Value, mob.Ties().Suffix)
}

// suffix is shown after its name, such as a guild's "[OAK]". It is up to 60 characters, and "" for none.
//
//moongate:get Mobile.suffix
func (*teamModule) suffix(mob *world.Mobile) string { return mob.Ties().Suffix }

//moongate:set Mobile.suffix
func (m *teamModule) setSuffix(mob *world.Mobile, text script.Opt[string]) error {
	return m.setAffixes(mob, mob.Ties().Prefix, text.Value)
}

const maxAffix = 60

func (m *teamModule) setAffixes(mob *world.Mobile, prefix, suffix string) error {
	if n := max(utf8.RuneCountInString(prefix), utf8.RuneCountInString(suffix)); n > maxAffix {
		return fmt.Errorf("it may have %d characters at most, got %d", maxAffix, n)
	}
	m.World.Relations().SetAffixes(mob, world.Printable(prefix, maxAffix), world.Printable(suffix, maxAffix))
	return nil
}
