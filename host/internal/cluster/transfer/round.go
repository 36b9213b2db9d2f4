package transfer

import (
	"context"
	"errors"

	"moongate/host/internal/cluster/link"
	"moongate/host/internal/save/store"
	"moongate/host/service/phrase"
)

// recordView is what this world has learnt from one run of the login node.
type recordView struct {
	cursor
	due      map[string]store.Move // by character: parcels to take in
	recorded map[string]uint64     // by character: the epoch up to which the record lacks nothing
	checked  uint64                // one more than the count of changed transfers when all had been recorded
}

// round brings this world and the record into agreement.
func (s *Service) round(ctx context.Context) error {
	if err := s.readChanges(ctx); err != nil {
		return err
	}
	return errors.Join(s.uploadMoves(ctx), s.fetchArrivals(ctx))
}

// outdates reports whether the record overrules a world. Two moves have one epoch only after the login node was restored.
func outdates(m store.Move, own store.Transfer) bool {
	return m.Epoch > own.Epoch || m.Epoch == own.Epoch && m.World != own.World
}

func transferOf(m store.Move, tags store.Tags) store.Transfer {
	return store.Transfer{Character: m.Character, Account: m.Account, Epoch: m.Epoch, World: m.World, Tags: tags}
}

func (s *Service) readChanges(ctx context.Context) error {
	for {
		page, err := link.Call[cursor, changes](ctx, s.Link, subjectChanges, s.record.cursor)
		if err != nil {
			return err
		}
		if page.Run != s.record.Run {
			s.record = recordView{cursor: cursor{Run: page.Run}, due: map[string]store.Move{}, recorded: map[string]uint64{}}
		}
		if len(page.Moves) > 0 {
			s.Loop.Call(func() {
				for _, m := range page.Moves {
					s.apply(m)
				}
			})
			s.record.Revision = page.Moves[len(page.Moves)-1].Revision
		}
		if len(page.Moves) < pageSize {
			return nil
		}
	}
}

// apply runs on the world's goroutine. A world that only sent the character on keeps its parcel, for a restored login node.
func (s *Service) apply(m store.Move) {
	own, held := s.transfers.Of(m.Character), s.character(m.Account, m.Character)
	delete(s.record.due, m.Character)
	if own.Epoch > 0 && (m.Size > 0 || own.Parcel == nil || outdates(m, own)) {
		s.record.recorded[m.Character] = m.Epoch
	}
	switch {
	case !outdates(m, own):
	case m.World == s.Link.World():
		if m.Size > 0 { // otherwise its sender has yet to supply it
			s.record.due[m.Character] = m
		}
	case held != nil:
		s.Log.Warn("dropped an old copy of a character that has since left or been deleted", "account", m.Account, "character", held.Name(), "world", m.World)
		tags := s.tagsOf(s.World.Accounts().CopyCharacter(held))
		s.dropOldCopy(held)
		s.transfers.Set(transferOf(m, tags))
		s.saveSoon()
	case m.World == "" && own.Parcel != nil:
		// A parcel that was only sent back has another world's serials.
		if asItLeft, label, err := store.DecodeParcel(own.Parcel); err == nil && !label.Returned {
			s.World.Accounts().DeleteTraveller(asItLeft)
		}
		s.transfers.Set(transferOf(m, nil))
	}
}

// saveSoon is not needed for safety, since a round that a crash undoes is done again. It keeps backups and queries current.
func (s *Service) saveSoon() { s.Saver.Save(func(error) {}) }

// uploadMoves gives the login node the transfers that it lacks, once they are on this world's disk.
func (s *Service) uploadMoves(ctx context.Context) error {
	var unrecorded []store.Transfer
	var checked uint64
	saved := make(chan error, 1)
	s.Loop.Call(func() {
		if checked = s.transfers.Changes() + 1; checked == s.record.checked {
			return
		}
		for p := range s.transfers.All() {
			// What it has only read in the record is not passed on: it could outdate the only copy, with no parcel to replace it.
			firstHand := p.Parcel != nil || p.World == s.Link.World() || p.World == ""
			if firstHand && p.Epoch > s.record.recorded[p.Character] {
				unrecorded = append(unrecorded, p)
			}
		}
		if len(unrecorded) > 0 {
			s.Saver.Save(func(err error) { saved <- err })
		}
	})
	if len(unrecorded) > 0 {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case err := <-saved:
			if err != nil {
				return err
			}
		}
	}
	for _, p := range unrecorded {
		if err := upload(ctx, s.Link, p); err != nil {
			return err
		}
		s.record.recorded[p.Character] = p.Epoch
	}
	s.record.checked = checked
	return nil
}

// fetchArrivals takes in the parcels that are due. One whose account is full waits for a free slot.
func (s *Service) fetchArrivals(ctx context.Context) error {
	for id, m := range s.record.due {
		var room bool
		if s.Loop.Call(func() { room = s.hasRoomFor(m.Account, id) }); !room {
			continue
		}
		data, err := download(ctx, s.Link, m)
		if err != nil {
			return err
		}
		if data != nil {
			err = s.receive(m, data)
		}
		if errors.Is(err, phrase.NoFreeSlot) {
			continue
		} else if err != nil {
			s.Log.Error("a character cannot arrive; its parcel is kept, and tried again at the next start", "account", m.Account, "id", id, "error", err)
		}
		delete(s.record.due, id)
	}
	return nil
}
