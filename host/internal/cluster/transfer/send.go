package transfer

import (
	"cmp"
	"errors"
	"fmt"

	"moongate/host/internal/cluster/link"
	"moongate/host/internal/save/store"
	"moongate/host/service/phrase"
	"moongate/host/world"
)

// maxParcel is the most that a packed character may weigh.
const maxParcel = 16 << 20

// pendingTransfer is a transfer that has been asked for.
type pendingTransfer struct {
	who     *world.Mobile
	to      link.World
	request admitRequest
	last    store.Move // the login node's
}

// Send moves a character to another world. It is called on the world's goroutine, and calls done there,
// later: with a phrase for the player if nothing has changed, or with nil once the character has left.
func (s *Service) Send(m *world.Mobile, to string, place world.Landing, done func(error)) {
	t := &pendingTransfer{who: m}
	if err := s.plan(t, to, place); err != nil {
		s.World.After(0, func() { done(err) }) // a tick later, so that a script which tries again at once cannot spin
		return
	}
	s.asking[m] = true
	s.tasks.Go(func() {
		err := s.ask(t)
		s.Loop.Post(func() {
			if delete(s.asking, m); err == nil {
				err = s.lastCheck(t)
			}
			if err == nil {
				s.depart(t, done)
			} else {
				done(err)
			}
		})
	})
}

func (s *Service) plan(t *pendingTransfer, to string, place world.Landing) error {
	var known bool
	switch t.to, known = s.Link.Find(to); {
	case t.who.Deleted() || s.asking[t.who]:
		return phrase.AlreadyTravelling
	case to == s.Link.World():
		return phrase.AlreadyThere.With(t.to.Name)
	case !s.Link.Connected() || s.ctx.Err() != nil:
		return phrase.TravelClosed
	case !known:
		return phrase.NoSuchWorld.With(fmt.Sprintf("%.60q", to))
	case !t.to.Live:
		return phrase.WorldUnreachable.With(t.to.Name)
	}
	t.request = admitRequest{
		Version: store.ParcelVersion, Account: t.who.Account().Name(), Character: t.who.CharacterID(),
		Templates: templatesOf(t.who), Packs: s.packVersions(), Place: place,
	}
	return nil
}

// ask runs off the world's goroutine, while the player plays on.
func (s *Service) ask(t *pendingTransfer) (err error) {
	if t.last, err = link.Call[string, store.Move](s.ctx, s.Link, subjectLookUp, t.request.Character); err != nil {
		return phrase.TravelClosed
	}
	whyNot, err := link.Call[admitRequest, string](s.ctx, s.Link, subjectAdmit+t.to.ID, t.request)
	if err != nil {
		return phrase.WorldUnreachable.With(t.to.Name)
	}
	if whyNot != "" {
		return phrase.WorldObjects.With(t.to.Name, whyNot)
	}
	return nil
}

// lastCheck is the last chance to refuse. It undoes what the rules did, such as taking a fare, if it does.
func (s *Service) lastCheck(t *pendingTransfer) error {
	w := s.World
	// A record that names this world, and has no parcel, has nothing better than this copy.
	onlyCopy := t.last.World == s.Link.World() && t.last.Size == 0
	switch {
	case t.who.Deleted():
		return phrase.CharacterGone
	case outdates(t.last, s.transfers.Of(t.request.Character)) && !onlyCopy:
		s.wakeUp()
		return phrase.OldCopyCannotTravel
	case s.Saver.Status().Err != nil:
		return phrase.CannotLeaveUnsaved
	}
	if refusal := w.Movement().MayTravel(&world.Travel{Mobile: t.who, To: t.who.Position(), Cause: "transfer", World: t.to.ID}); refusal != "" {
		return errors.New(refusal)
	}
	return w.Try(func() error {
		if e := world.Emit(w.Bus(), &world.Departure{Player: t.who, World: t.to.ID}); e.Cancelled {
			return errors.New(cmp.Or(e.Reason, w.Rules().Text(phrase.CannotLeave)))
		}
		for id := range templatesOf(t.who) {
			if _, agreed := t.request.Templates[id]; !agreed {
				return phrase.BelongingsChanged
			}
		}
		if len(store.EncodeParcel(w.Accounts().CopyCharacter(t.who), store.Label{})) > maxParcel {
			return phrase.TooLargeToTravel.With(maxParcel >> 20)
		}
		return nil
	})
}

// depart is one piece of work on the world's goroutine, so the save has either all of it or none.
func (s *Service) depart(t *pendingTransfer, done func(error)) {
	id, session := t.request.Character, t.who.Session()
	if session != nil {
		s.Sessions.Withdraw(session)
	}
	parcel, stood := s.World.Accounts().CopyCharacter(t.who), t.who.Position()
	label := store.Label{From: s.Link.World(), Place: t.request.Place, Origin: world.Landing{At: &stood}, Packs: s.takeVersions(id), Tags: s.tagsOf(parcel)}
	p := store.Transfer{
		Character: id, Account: t.request.Account, Epoch: max(t.last.Epoch, s.transfers.Of(id).Epoch) + 1, World: t.to.ID,
		Parcel: store.EncodeParcel(parcel, label), Tags: label.Tags,
	}
	s.World.Accounts().RemoveCharacter(t.who, world.Departed, "the world "+p.World)
	s.transfers.Set(p)
	s.transfers.Crossed(parcel, p.Epoch, p.World, true)
	s.Log.Info("a character has left", "account", p.Account, "character", t.who.Name(), "for", p.World, "bytes", len(p.Parcel))
	s.wakeUp()
	s.Saver.Save(func(error) { // a commit that fails is tried again, and the parcel waits for it
		if session != nil {
			s.Sessions.HandOver(session, p.World, id)
		}
		done(nil)
	})
}
