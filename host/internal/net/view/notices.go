package view

import (
	"math"
	"slices"

	"moongate/host/geo"
	"moongate/host/internal/net/intent"
	"moongate/host/service/roster"
	"moongate/host/service/window"
	"moongate/host/world"
)

// deliver passes on a private notice, with all that the client needs to make sense of it.
func (s *Sender) deliver(v *viewer, notice world.Notice) {
	switch n := notice.(type) {
	case *world.Entered:
		v.mobile = n.Mobile
		s.playing = append(s.playing, v)
		s.tell(v, n)
		s.place(v, &world.Placed{Mobile: n.Mobile})
		s.showStatus(v)
		if !s.world.Rules().AsClientsAssume() {
			s.tell(v, &world.RulesChanged{Mobile: n.Mobile})
		}
		s.tell(v, &Ready{})
		if n.Mobile.Is(world.WarMode) {
			s.tell(v, &world.WarModeChanged{War: true})
		}
	case *world.RulesChanged:
		s.tell(v, n)
		s.showStatus(v)
	case *world.Spoken:
		s.tellLine(v, n)
	case *world.Died:
		s.tell(v, n)
		v.pending = s.appendGhost(v.pending, v, n.Mobile)
	case *world.Placed:
		s.place(v, n)
	case *intent.Resynced:
		s.refresh(v)
	case *intent.StatusAsked:
		if n.Mobile == v.mobile {
			s.showStatus(v)
		} else {
			s.tell(v, &Health{Mobile: n.Mobile, Percent: healthOf(n.Mobile), Asked: true, Commanded: n.Mobile.Master() == v.mobile})
		}
	case *window.Opened:
		s.showContainer(v, n.Container)
	case *world.SpellbookShown:
		if v.books = slices.DeleteFunc(v.books, (*world.Item).Deleted); !slices.Contains(v.books, n.Book) {
			v.books = append(v.books, n.Book)
		}
		s.tell(v, n)
	case *window.TradeOpened:
		s.showTrade(v, false)
	case *world.DragEnded:
		s.tell(v, n)
		if it := s.world.Item(n.Item); it != nil && s.sees(v, it) {
			s.tell(v, &ShowItem{Item: it})
		} else if n.Item.IsItem() {
			s.tell(v, &Hide{Serial: n.Item})
		}
	case *world.ColourChanged:
		if n.Mobile == nil {
			v.kept = geo.Nowhere()
		} else if n.Mobile != v.mobile {
			v.recoloured = append(v.recoloured, n.Mobile)
		}
	case *roster.SteppedOut:
		s.stopShowing(v)
	case *world.Closed:
		v.pending = append(v.pending, v.nearby...)
		s.tell(v, n)
		s.detach(v)
	default:
		s.tell(v, n)
	}
}

// line names the bytes of one line of speech in one protocol.
type line struct {
	words    *world.Spoken
	protocol int
}

// tellLine encodes once what only some may hear, such as a ghost's words, since those may still be a whole crowd.
func (s *Sender) tellLine(v *viewer, words *world.Spoken) {
	key := line{words, v.protocol}
	encoded, done := s.lines[key]
	if !done {
		encoded = s.workers[0].encoders[v.protocol].Append(nil, words)
		s.lines[key] = encoded
	}
	v.pending = append(v.pending, encoded...)
	s.markUrgent(v)
}

// broadcast encodes a notice once for each protocol, and copies it to those in its area.
func (s *Sender) broadcast(posted world.Posted, actor *viewer) {
	s.once.start(posted.Notice)
	for m := range s.world.PlayersIn(posted.Area) {
		v := s.player(m.Session())
		if v == nil {
			continue
		}
		out := &v.nearby
		if v == actor {
			out = &v.pending
		}
		*out = append(*out, s.once.in(s.workers[0].encoders, v.protocol)...)
		if died, ok := posted.Notice.(*world.Died); ok {
			*out = s.appendGhost(*out, v, died.Mobile)
		}
	}
}

// appendGhost shows one who lingers again after their death, since a UO client gives up the mobile to the animation.
func (s *Sender) appendGhost(dst []byte, v *viewer, m *world.Mobile) []byte {
	if lingers := m.Is(world.Dead) || m.Stat(world.Hits) > 0; !lingers || v.session.Mobile() == nil || !s.world.Perceives(v.session, m) {
		return dst
	}
	return s.workers[0].encoders[v.protocol].Append(dst, &ShowMobile{Mobile: m, Notoriety: s.world.Relations().Notoriety(m, v.mobile)})
}

func (s *Sender) place(v *viewer, placed *world.Placed) {
	id := placed.Mobile.Position().Map
	if id == v.mapID {
		s.tell(v, placed)
		return
	}
	info, _ := s.world.Map(id)
	v.mapID, v.sight, v.kept = id, geo.Nowhere(), geo.Nowhere()
	s.tell(v, &ShowMap{Map: info, Mobile: placed.Mobile})
	s.tell(v, placed)
	s.showSelf(v)
	if light := v.session.Ambience().Light; light.Darkness > 0 {
		s.tell(v, &light) // a new map starts in daylight
	}
}

// refresh has everything that the client knows sent again.
func (s *Sender) refresh(v *viewer) {
	v.kept = geo.Nowhere()
	s.showSelf(v)
	s.showStatus(v)
}

// contentChanged follows a reload, after which anything may look different.
func (s *Sender) contentChanged(e *world.ContentChanged) {
	for _, v := range s.playing {
		if v.session.Ended() {
			continue
		}
		s.refresh(v)
		for it := range v.mobile.Packed() {
			// ClassicUO closes the window of a container or a spellbook that it is shown again.
			if s.sees(v, it) && !s.windows.SeesInside(v.session, it) && !slices.Contains(v.books, it) {
				s.tell(v, &ShowItem{Item: it})
			}
		}
		if e.Terrain {
			v.mapID = noMap
			s.world.Place(v.session)
		}
	}
}

func (s *Sender) showContainer(v *viewer, container *world.Item) {
	if !s.sees(v, container) {
		return
	}
	// The client may not have it yet: it has just come into view, or is worn out of sight, like a bank box.
	if container.OnGround() && !v.kept.Contains(container.Position()) || container.Worn() && !container.Holder().Carries(container) {
		s.tell(v, &ShowItem{Item: container})
	}
	items := slices.DeleteFunc(slices.Clone(container.Contents()), func(it *world.Item) bool { return !s.sees(v, it) })
	s.tell(v, &ShowContainer{Container: container, Items: items})
}

// sees reports whether the client should have an item on show. One on its cursor is its own business.
func (s *Sender) sees(v *viewer, it *world.Item) bool {
	return v.session.Mobile() != nil && !it.Dragged() && s.world.Perceives(v.session, it)
}

func (s *Sender) showStatus(v *viewer) {
	m := v.mobile
	status := &Status{Mobile: m, GaitChanged: m.Gait() != v.gait, Weight: int(math.Ceil(m.Load()))}
	for it := range m.Packed() {
		if s.world.Rules().IsGold(it) {
			status.Gold += it.Amount()
		}
	}
	v.gait = m.Gait()
	s.tell(v, status)
}

// healthOf rounds up, so that only the dead show an empty bar.
func healthOf(m *world.Mobile) int {
	most := max(m.Stat(world.MaxHits), 1)
	return min((100*m.Stat(world.Hits)+most-1)/most, 100)
}
