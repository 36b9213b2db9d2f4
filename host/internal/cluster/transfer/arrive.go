package transfer

import (
	"errors"
	"fmt"

	"moongate/host/geo"
	"moongate/host/internal/save/store"
	"moongate/host/service/phrase"
	"moongate/host/world"
)

var errUnfit = errors.New("its data does not suit this world")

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
		if !outdates(m, s.transfers.Of(m.Character)) {
			return
		}
		if err = s.arrive(m, parcel, label, asItLeft); errors.Is(err, errUnfit) && !label.Returned {
			parcel, _, _ = store.DecodeParcel(data) // as it came, with its own serials
			s.sendBack(m, parcel, label, err.Error())
			err = nil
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
	if name := s.newerPack(label.Packs); name != "" {
		if held == nil && !label.Returned {
			return fmt.Errorf("%w: it is from version %s of the pack %s", errUnfit, label.Packs[name], name)
		}
		s.Log.Warn("a character arrives with data from a later version of a pack, since it has nowhere else to go", "account", m.Account, "pack", name)
	}
	tags, err := s.renumber(parcel, label.Tags, asItLeft)
	if err != nil {
		return err
	}
	if held != nil {
		own := s.transfers.Of(m.Character)
		s.dropOldCopy(held)
		s.transfers.Set(own) // or it would count as deleted, should it not arrive after all
	}
	at, _ := s.World.Land(label.Place) // the start, if the place has gone since it was asked for
	if parcel, err = s.Scripts.MigrateTraveller(parcel, at, label.Packs); err != nil {
		return fmt.Errorf("%w: %w", errUnfit, err)
	}
	s.keepVersions(m.Character, label.Packs)
	s.transfers.Set(transferOf(m, tags))
	s.transfers.Crossed(parcel, m.Epoch, label.From, false)
	who := s.World.Accounts().AddCharacter(parcel, at, label.From)
	if barred := s.World.Movement().Barred; barred != nil && barred(who, geo.Point{Map: -1}, at) {
		_ = s.World.Teleport(who, s.World.Terrain().Start()) // which is on the map
	}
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

// sendBack is for a character whose data cannot be brought to the versions of this world's packs.
func (s *Service) sendBack(m store.Move, parcel *world.Parcel, label store.Label, why string) {
	home := label.From
	label.From, label.Place, label.Returned = s.Link.World(), label.Origin, true
	back := transferOf(m, s.transfers.Of(m.Character).Tags)
	back.Epoch, back.World, back.Parcel = m.Epoch+1, home, store.EncodeParcel(parcel, label)
	s.transfers.Set(back)
	s.transfers.Crossed(parcel, back.Epoch, home, true)
	s.wakeUp()
	s.Log.Warn("sent a character back", "account", m.Account, "character", parcel.Mobile.Name, "to", home, "why", why)
}
