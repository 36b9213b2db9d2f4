package view

import (
	"iter"

	"moongate/host/pack"
	"moongate/host/world"
)

// itemsChanged tells of each item once: its present state to those who can see it, and Hide to those who no longer can.
func (s *Sender) itemsChanged(changes []world.ItemChange) {
	for i := range changes {
		c := &changes[i]
		if _, seen := s.seenItems[c.Item]; !seen {
			s.seenItems[c.Item] = struct{}{}
			s.itemChanged(c)
		}
	}
	if len(s.seenItems) > 1024 {
		s.seenItems = map[*world.Item]struct{}{} // clearing costs as much as the map ever held
	} else {
		clear(s.seenItems)
	}
}

func (s *Sender) itemChanged(c *world.ItemChange) {
	it := c.Item
	s.telling++
	if !it.Deleted() {
		s.once.start(&ShowItem{Item: it})
		for v := range s.audience(it.Location()) {
			if it.OnGround() && (v.staff || !it.Is(world.Invisible)) || !it.OnGround() && s.sees(v, it) {
				s.tellOfItem(v, it.OnGround())
			}
		}
		s.burdened(it.Holder())
	}
	if c.New {
		return
	}
	s.once.start(&Hide{Serial: it.Serial()})
	for v := range s.audience(c.From) {
		if v.staff || !c.WasInvisible {
			s.tellOfItem(v, c.From.OnGround())
		}
	}
	if c.From.Container != nil {
		s.burdened(c.From.Container.Holder())
	} else {
		s.burdened(c.From.Mobile)
	}
}

func (s *Sender) tellOfItem(v *viewer, public bool) {
	if v.told == s.telling {
		return
	}
	v.told = s.telling
	v.news = append(v.news, s.once.in(s.hands[0].encoders, v.protocol)...)
	if !public {
		s.hurry(v)
	}
}

// audience yields the viewers who follow a location, some perhaps twice. Onlookers learn what a mobile wears from ShowMobile.
func (s *Sender) audience(at world.Location) iter.Seq[*viewer] {
	return func(yield func(*viewer) bool) {
		offer := func(session *world.Session) bool {
			v := s.player(session)
			return v == nil || yield(v)
		}
		switch {
		case at.Container != nil:
			if worn := at.Container.Location(); worn.Layer == pack.LayerBackpack && !offer(worn.Mobile.Session()) {
				return
			}
			for _, session := range s.windows.Watchers(at.Container) {
				if !offer(session) {
					return
				}
			}
		case at.Mobile != nil:
			if at.Layer != 0 {
				offer(at.Mobile.Session())
			}
		default:
			for _, v := range s.watched[cellOf(at.At)] {
				if v.sight.Contains(at.At) && !yield(v) {
					return
				}
			}
		}
	}
}

// burdened notes that a mobile's own status must be sent again, if it is a player.
func (s *Sender) burdened(m *world.Mobile) {
	if m == nil {
		return
	}
	if v := s.player(m.Session()); v != nil && !v.unwell {
		v.unwell = true
		s.unwell = append(s.unwell, v)
	}
}
