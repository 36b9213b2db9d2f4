package world

import "slices"

// Audience picks out some mobiles, one by one or by their teams.
type Audience struct {
	Mobiles []Serial `json:"mobiles,omitempty"`
	Teams   []string `json:"teams,omitempty"`
}

// IsZero reports whether it is nobody.
func (a Audience) IsZero() bool { return len(a.Mobiles)+len(a.Teams) == 0 }

func (a *Audience) includes(o *Observer) bool {
	return slices.Contains(a.Mobiles, o.Serial) || slices.ContainsFunc(a.Teams, func(team string) bool { return slices.Contains(o.Teams, team) })
}

// Observer is all about a mobile that decides whom it can make out. Like Secrecy it is a copy, so the sender can ask about the last tick.
type Observer struct {
	Serial Serial
	Staff  bool
	Teams  []string
}

// Observer describes the mobile as it is now.
func (m *Mobile) Observer() Observer {
	return Observer{Serial: m.serial, Staff: m.isStaff(), Teams: m.Teams()}
}

// Secrecy says who can make out a mobile, besides itself and staff. nil is everyone.
type Secrecy = *Audience

// Secrecy describes the mobile as it is now.
func (m *Mobile) Secrecy() Secrecy {
	switch {
	case !m.Is(Hidden | Concealed):
		return nil
	case m.Is(Hidden):
		return &noTies.RevealedTo
	}
	return &m.Ties().RevealedTo
}

// Secrecy describes the item as it is now.
func (it *Item) Secrecy() Secrecy {
	if it.Is(Invisible) {
		return &noTies.RevealedTo
	}
	return nil
}

// Sees reports whether the observer makes out something that has this secrecy.
func (o *Observer) Sees(s Secrecy) bool { return s == nil || o.Staff || s.includes(o) }

// VisibleTo reports whether a viewer can make out the mobile, leaving distance and walls aside.
func (m *Mobile) VisibleTo(viewer *Mobile) bool {
	if !m.Is(Hidden|Concealed) || m == viewer {
		return true
	}
	o := viewer.Observer()
	return o.Sees(m.Secrecy())
}

// concealedIn is the concealed mobile that e is or is carried by, or nil. Its speech, sounds and effects would give it away.
// Those of hidden staff are meant to be noticed.
func concealedIn(e Entity) *Mobile {
	m, _ := e.(*Mobile)
	if it, ok := e.(*Item); ok {
		m = it.Holder()
	}
	if m == nil || !m.Is(Concealed) {
		return nil
	}
	return m
}

// Conceal hides a mobile from all but staff, or brings it out. Either way it forgets whom it was revealed to.
func (r *Relations) Conceal(m *Mobile, on bool) {
	if !m.Ties().RevealedTo.IsZero() {
		r.w.touchMobile(m, LookChanged)
		r.edit(m, func(t *Ties) { t.RevealedTo = Audience{} })
	}
	r.w.SetMobileFlag(m, Concealed, on)
}

// Reveal lets some see a concealed mobile, or stops them again.
func (r *Relations) Reveal(m *Mobile, to Audience, on bool) {
	if !m.Is(Concealed) {
		return
	}
	old := m.Ties().RevealedTo
	now := Audience{Mobiles: withMembers(old.Mobiles, to.Mobiles, on), Teams: withMembers(old.Teams, to.Teams, on)}
	if len(now.Mobiles) != len(old.Mobiles) || len(now.Teams) != len(old.Teams) {
		r.w.touchMobile(m, LookChanged)
		r.edit(m, func(t *Ties) { t.RevealedTo = now })
	}
}

// withMembers returns a sorted copy of a set, with some members added or removed.
func withMembers[T Serial | string](set, members []T, in bool) []T {
	if in {
		return slices.Compact(slices.Sorted(slices.Values(slices.Concat(set, members))))
	}
	return slices.DeleteFunc(slices.Clone(set), func(member T) bool { return slices.Contains(members, member) })
}
