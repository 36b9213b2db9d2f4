package transfer

import (
	"errors"

	"moongate/host/internal/save/store"
	"moongate/host/service/phrase"
	"moongate/host/world"
)

func (s *Service) receive(m store.Move, data []byte) error {
	parcel, label, err := store.DecodeParcel(data)
	if err != nil {
		return err
	} else if parcel.Mobile.Character != m.Character {
		return errors.New("the parcel holds another character")
	}
	var earlier []byte
	s.Loop.Call(func() { earlier = s.transfers.Of(m.Character).Parcel })
	asItLeft, itsLabel, _ := store.DecodeParcel(earlier) // nil if it has never left this world
	if itsLabel.Returned {
		asItLeft = nil // its serials are another world's
	}
	s.Loop.Call(func() {
		if outdates(m, s.transfers.Of(m.Character)) {
			err = s.arrive(m, parcel, label, asItLeft)
		}
	})
	return err
}

// arrive is one piece of work on the world's goroutine, so the save has either all of it or none.
func (s *Service) arrive(m store.Move, parcel *world.Parcel, label store.Label, asItLeft *world.Parcel) error {
	if !s.hasRoomFor(m.Account, m.Character) {
		return phrase.NoFreeSlot
	}
	held := s.character(m.Account, m.Character)
	if held != nil {
		asItLeft = s.World.Accounts().CopyCharacter(held)
	}
	if mismatch := s.packMismatch(label.Packs); mismatch.ID != "" {
		if held == nil && !label.Returned {
			s.sendBack(m, parcel, label, mismatch.Error())
			return nil
		}
		s.Log.Warn("a character arrives with data that no migration has seen, since no world can take it as it is", "account", m.Account, "this_world", mismatch.Error())
	}
	tags, err := s.renumber(parcel, label.Tags, asItLeft)
	if err != nil {
		return err
	}
	if held != nil {
		s.dropOldCopy(held)
	}
	s.transfers.Set(transferOf(m, tags))
	s.transfers.Crossed(parcel, m.Epoch, label.From, false)
	at, _ := s.World.Land(label.Place) // the start, if the place has gone since it was asked for
	s.World.Accounts().AddCharacter(parcel, at, label.From)
	s.record.recorded[m.Character] = m.Epoch
	s.saveSoon()
	s.Log.Info("a character has arrived", "account", m.Account, "character", parcel.Mobile.Name, "from", label.From, "items", len(parcel.Items))
	return nil
}

func (s *Service) dropOldCopy(m *world.Mobile) {
	if session := m.Session(); session != nil {
		s.Roster.EndSession(session, s.World.Rules().Text(phrase.OldCopy))
	}
	s.World.Accounts().RemoveCharacter(m, world.Outdated, "")
}

// sendBack is for a character that was on its way while this world's packs changed.
func (s *Service) sendBack(m store.Move, parcel *world.Parcel, label store.Label, why string) {
	home := label.From
	label.From, label.Place, label.Returned = s.Link.World(), label.Origin, true
	back := transferOf(m, s.transfers.Of(m.Character).Tags)
	back.Epoch, back.World, back.Parcel = m.Epoch+1, home, store.EncodeParcel(parcel, label)
	s.transfers.Set(back)
	s.transfers.Crossed(parcel, back.Epoch, home, true)
	s.wakeUp()
	s.Log.Warn("sent a character back", "account", m.Account, "character", parcel.Mobile.Name, "to", home, "this_world", why)
}
