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
	s.itemChanges++
	isMulti := it.Multi() != nil // shown by followMultis
	s.multisChanged = s.multisChanged || it.Template().Multi != nil
	if !it.Deleted() && !isMulti {
		s.once.start(&ShowItem{Item: it})
		for v := range s.audience(it.Location()) {
			if it.OnGround() && (v.observer.Staff || !it.Is(world.Invisible)) || !it.OnGround() && s.sees(v, it) {
				s.tellOfItem(v, it.OnGround())
			}
		}
		s.markStatusDirty(it.Holder())
	}
	if c.New || isMulti && c.From.OnGround() {
		return
	}
	s.once.start(&Hide{Serial: it.Serial()})
	for v := range s.audience(c.From) {
		if v.observer.Staff || !c.WasInvisible {
			s.tellOfItem(v, c.From.OnGround())
		}
	}
	if c.From.Container != nil {
		s.markStatusDirty(c.From.Container.Holder())
	} else {
		s.markStatusDirty(c.From.Mobile)
	}
}

func (s *Sender) tellOfItem(v *viewer, public bool) {
	if v.lastItemChange == s.itemChanges {
		return
	}
	v.lastItemChange = s.itemChanges
	v.pending = append(v.pending, s.once.in(s.workers[0].encoders, v.protocol)...)
	if !public {
		s.markUrgent(v)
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
		case at.OnGround():
			for _, v := range s.watched[cellOf(at.At)] {
				if v.sight.Contains(at.At) && !yield(v) {
					return
				}
			}
		}
	}
}

// markStatusDirty notes that a mobile's own status must be sent again, if it is a player.
func (s *Sender) markStatusDirty(m *world.Mobile) {
	if m == nil {
		return
	}
	if v := s.player(m.Session()); v != nil && !v.statusDirty {
		v.statusDirty = true
		s.statusDirty = append(s.statusDirty, v)
	}
}
