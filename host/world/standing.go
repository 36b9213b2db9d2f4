package world

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"moongate/host/pack"
)

// Standing is one thing that a mobile can be to another. Innocent to Invulnerable are the notorieties, numbered as clients know them.
type Standing uint8

// The standings.
const (
	Neutral Standing = iota // nothing in particular
	Innocent
	Ally
	Attackable
	Criminal
	Enemy
	Murderer
	Invulnerable
	Aggressor // has struck first, and is shown as Attackable
)

var standingNames = slices.Concat([]string{"neutral"}, pack.NotorietyNames(), []string{"aggressor"})

// usualPrecedence decides among standings that the rules' own precedence leaves out.
var usualPrecedence = []Standing{Invulnerable, Murderer, Criminal, Ally, Enemy, Aggressor, Attackable, Innocent}

func (s Standing) String() string { return standingNames[s] }

// MarshalText gives the name that scripts and saves know the standing by.
func (s Standing) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText is the inverse of MarshalText.
func (s *Standing) UnmarshalText(text []byte) error {
	i := slices.Index(standingNames, string(text))
	if i < 0 {
		return fmt.Errorf("%.60q is not one of: %s", text, strings.Join(standingNames, ", "))
	}
	*s = Standing(i)
	return nil
}

// standings has a bit for each Standing that holds.
type standings uint16

// first picks the one that counts.
func (set standings) first(precedence []Standing) Standing {
	for _, order := range [...][]Standing{precedence, usualPrecedence} {
		for _, s := range order {
			if s != Neutral && set&(1<<s) != 0 {
				return s
			}
		}
	}
	return Neutral
}

// Notoriety is the colour of m's name for a viewer, or for a stranger if that is nil. It is what the law goes by too.
func (r *Relations) Notoriety(m, viewer *Mobile) Standing {
	own := Standing(m.Stat(Notoriety))
	if master := r.principal(m); master != nil && own != Invulnerable {
		if theirs := Standing(master.Stat(Notoriety)); theirs != Invulnerable {
			own = theirs
		}
	}
	if viewer == nil {
		return own
	}
	set := r.between(m, viewer)
	if set == 0 {
		return own
	}
	if s := (set | 1<<own).first(r.w.rules.Precedence); s != Aggressor {
		return s
	}
	return Attackable
}

// Relation is what teams, marks and masters make m to a viewer, whatever its own notoriety.
func (r *Relations) Relation(m, viewer *Mobile) Standing {
	if set := r.between(m, viewer); set != 0 {
		return set.first(r.w.rules.Precedence)
	}
	return Neutral
}

// Foe reports whether a team or a mark makes m the enemy of another.
func (r *Relations) Foe(m, of *Mobile) bool { return r.Relation(m, of) == Enemy }

// Partial is a cheap first test: when false, everyone is to this viewer what they are to a stranger.
func (r *Relations) Partial(viewer *Mobile) bool {
	return len(viewer.Teams()) > 0 || len(viewer.Ties().Marks) > 0 || r.principal(viewer) != nil ||
		r.w.rules.PetsAsMasters && len(r.followers[viewer]) > 0
}

func (r *Relations) between(m, viewer *Mobile) (set standings) {
	if m == viewer {
		return 0
	}
	master, viewersMaster := r.principal(m), r.principal(viewer)
	if master == nil && viewersMaster == nil {
		return r.direct(m, viewer)
	}
	for _, a := range [...]*Mobile{m, master} {
		for _, b := range [...]*Mobile{viewer, viewersMaster} {
			if a != nil && a == b {
				return 1 << Ally
			} else if a != nil && b != nil {
				set |= r.direct(a, b)
			}
		}
	}
	return set
}

func (r *Relations) direct(m, viewer *Mobile) (set standings) {
	for _, a := range viewer.Teams() {
		for _, b := range m.Teams() {
			set |= 1 << r.Between(a, b)
		}
	}
	for _, mark := range viewer.Ties().marksOn(m.serial) {
		set |= 1 << mark.Kind
	}
	return set &^ (1 << Neutral)
}

// AnyPets is a cheap first test: when false, no monster shares a master's standing.
func (r *Relations) AnyPets() bool { return r.w.rules.PetsAsMasters && len(r.followers) > 0 }

// OfPlayer reports whether m is a player, or shares the standing of one.
func (r *Relations) OfPlayer(m *Mobile) bool { return cmp.Or(r.principal(m), m).IsPlayer() }

// principal is the master whose standing a pet shares, or nil.
func (r *Relations) principal(m *Mobile) *Mobile {
	if master := m.Master(); master != nil && r.w.rules.PetsAsMasters && !master.deleted {
		return master
	}
	return nil
}

// ColourGroup is equal for mobiles that have the same colour for any viewer who has not marked them. It is zero if that is a stranger's colour.
type ColourGroup struct {
	pet   *Mobile
	teams string
	own   Standing
}

// ColourGroup lets the sender ask once for a whole team.
func (r *Relations) ColourGroup(m *Mobile) ColourGroup {
	if r.principal(m) != nil {
		return ColourGroup{pet: m}
	} else if teams := m.Teams(); len(teams) > 0 {
		return ColourGroup{teams: strings.Join(teams, "\n"), own: Standing(m.Stat(Notoriety))}
	}
	return ColourGroup{}
}
