package world

import (
	"fmt"
	"slices"
	"strings"

	"moongate/host/pack"
)

// maxTeams is how many teams one mobile may be in. Each pair of mobiles compares every team with every team.
const maxTeams = 32

// teamNotes saves how teams are related, under their two names with a line break between.
const teamNotes = "team"

// Relations answers "what is A to B?" for name colours, monsters and the rules, from what scripts have written.
// Its queries only read, so the sender's workers may share it.
type Relations struct {
	w         *World
	teams     map[[2]string]Standing // by teamPair
	followers map[*Mobile][]*Mobile
	waiting   map[Serial][]*Mobile // pets whose master is not in this world, and some that have been freed since
}

// Relations returns the world's teams and marks.
func (w *World) Relations() *Relations { return &w.relations }

// Ties is what sets one mobile apart in the eyes of others. It is never changed, only replaced, so saves and the sender can keep one.
type Ties struct {
	Teams      []string `json:"teams,omitzero"` // sorted; nil follows the template
	Marks      []Mark   `json:"marks,omitempty"`
	RevealedTo Audience `json:"revealed_to,omitzero"`
	Prefix     string   `json:"prefix,omitempty"`
	Suffix     string   `json:"suffix,omitempty"`
}

var noTies Ties

// Ties returns the mobile's ties, for reading.
func (m *Mobile) Ties() *Ties {
	if m.extra == nil || m.extra.ties == nil {
		return &noTies
	}
	return m.extra.ties
}

// forTransfer is what travels to another world: all but the ties to mobiles that stay behind.
func (t *Ties) forTransfer() *Ties {
	if t == nil {
		return nil
	}
	return &Ties{Teams: t.Teams, RevealedTo: Audience{Teams: t.RevealedTo.Teams}, Prefix: t.Prefix, Suffix: t.Suffix}
}

func (r *Relations) edit(m *Mobile, change func(*Ties)) {
	ties := new(*m.Ties())
	change(ties)
	if ties.Teams == nil && len(ties.Marks) == 0 && ties.RevealedTo.IsZero() && ties.Prefix+ties.Suffix == "" {
		ties = nil
	}
	r.w.markUnsaved(m)
	assign(r.w, &m.more().ties, ties)
}

// Teams lists the mobile's own teams, or else its template's. The list must not be changed.
func (m *Mobile) Teams() []string {
	if own := m.Ties().Teams; own != nil {
		return own
	}
	return m.kind.template.Teams
}

// InTeam reports whether the mobile, or the master whose standing it shares, is in a team.
func (r *Relations) InTeam(m *Mobile, team string) bool {
	master := r.principal(m)
	return slices.Contains(m.Teams(), team) || master != nil && slices.Contains(master.Teams(), team)
}

// SetTeams replaces a mobile's teams; nil returns to its template's.
func (r *Relations) SetTeams(m *Mobile, teams []string) error {
	if teams != nil {
		teams = slices.Clone(teams)
		slices.Sort(teams)
		teams = slices.Compact(teams)
	}
	if len(teams) > maxTeams {
		return fmt.Errorf("a mobile may be in %d teams at most, got %d", maxTeams, len(teams))
	} else if err := pack.CheckTeams(teams...); err != nil {
		return err
	}
	if own := m.Ties().Teams; (own == nil) != (teams == nil) || !slices.Equal(own, teams) {
		r.restyle(m)
		r.edit(m, func(t *Ties) { t.Teams = teams })
	}
	return nil
}

func teamPair(a, b string) [2]string { return [2]string{min(a, b), max(a, b)} }

// Between is what the members of two teams are to each other. Unless Relate has said otherwise, those of one team are allies.
func (r *Relations) Between(a, b string) Standing {
	s, related := r.teams[teamPair(a, b)]
	if !related && a == b {
		return Ally
	}
	return s
}

// Relate says what the members of two teams are to each other, both ways.
func (r *Relations) Relate(a, b string, s Standing) error {
	old := r.Between(a, b)
	if err := pack.CheckTeams(a, b); err != nil || s == old {
		return err
	}
	pair := teamPair(a, b)
	r.w.Notes(teamNotes).Set(pair[0]+"\n"+pair[1], r.store(pair, s))
	r.w.OnUndo(func() { r.store(pair, old) })
	for _, player := range r.w.players {
		if r.InTeam(player.mobile, a) || r.InTeam(player.mobile, b) {
			r.w.Post(player, &ColourChanged{})
		}
	}
	return nil
}

// store returns the note to save: none for what goes without saying.
func (r *Relations) store(pair [2]string, s Standing) string {
	if delete(r.teams, pair); r.Between(pair[0], pair[1]) == s {
		return ""
	}
	r.teams[pair] = s
	return s.String()
}

// Related lists what each other team is to this one, leaving out the neutral.
func (r *Relations) Related(team string) map[string]Standing {
	all := map[string]Standing{}
	for pair, s := range r.teams {
		if i := slices.Index(pair[:], team); i >= 0 && pair[0] != pair[1] {
			all[pair[1-i]] = s
		}
	}
	return all
}

func (r *Relations) restore() error {
	notes := r.w.Notes(teamNotes)
	for _, key := range notes.Keys() {
		var s Standing
		a, b, _ := strings.Cut(key, "\n")
		if err := s.UnmarshalText([]byte(notes.Get(key))); err != nil {
			return fmt.Errorf("between the teams %q and %q: %w", a, b, err)
		}
		r.store(teamPair(a, b), s)
	}
	return nil
}

// ColourChanged says that a mobile, or with nil any mobile, may now have another colour for this player.
type ColourChanged struct{ Mobile *Mobile }

// restyle is called just before a change to what a mobile is to others, which its pets share.
func (r *Relations) restyle(m *Mobile) {
	r.w.touchMobile(m, LookChanged)
	for _, pet := range r.followers[m] {
		r.w.logMobile(pet, LookChanged, pet.at)
	}
}

// SetAffixes changes what is shown before and after a mobile's name.
func (r *Relations) SetAffixes(m *Mobile, prefix, suffix string) {
	if t := m.Ties(); t.Prefix != prefix || t.Suffix != suffix {
		r.w.touchMobile(m, LookChanged)
		r.edit(m, func(t *Ties) { t.Prefix, t.Suffix = prefix, suffix })
	}
}

// FullName is the mobile's name between its prefix and its suffix.
func (m *Mobile) FullName() string {
	t := m.Ties()
	if t.Prefix == "" && t.Suffix == "" {
		return m.Name()
	}
	return strings.TrimSpace(t.Prefix + " " + m.Name() + " " + t.Suffix)
}
