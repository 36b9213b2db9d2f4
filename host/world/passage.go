package world

import (
	"errors"
	"iter"
	"maps"
	"slices"
	"time"

	"moongate/host/geo"
)

// Passage is the last move between worlds that this world has had a part in, for one character.
// It is saved in the same commit as the character's coming or going, and outlives the character.
type Passage struct {
	Character, Account string
	Epoch              uint64 // rises by one with each move
	World              string // where the character went; "" if it was deleted
	Parcel             []byte // as it left, if it was from here
}

type passage struct {
	Passage
	unsaved bool
}

func (p *passage) unsavedMark() *bool { return &p.unsaved }
func (p *passage) varsSlot() **Table  { return new(*Table) }

type passages struct {
	byCharacter map[string]*passage
	changes     uint64
}

// Departure is emitted when a character is about to leave for another world, which has agreed to take it.
type Departure struct {
	Player    *Mobile
	World     string
	Reason    string // for whoever asked, if it is cancelled
	Cancelled bool
}

// Arrival is emitted when a character has come from another world, before its player has.
type Arrival struct {
	Player     *Mobile
	World      string
	ClockShift time.Duration // this world's clock now, less the other's when the character left
}

// Passage returns a character's. Its Epoch is 0 if it has never come or gone.
func (w *World) Passage(character string) Passage {
	if p := w.passages.byCharacter[character]; p != nil {
		return p.Passage
	}
	return Passage{}
}

// Passages yields them all, in no order.
func (w *World) Passages() iter.Seq[Passage] {
	return func(yield func(Passage) bool) {
		for p := range maps.Values(w.passages.byCharacter) {
			if !yield(p.Passage) {
				return
			}
		}
	}
}

// PassageChanges rises whenever a passage changes.
func (w *World) PassageChanges() uint64 { return w.passages.changes }

// Passage restores a passage.
func (r *Restorer) Passage(p Passage) { r.w.passages.byCharacter[p.Character] = &passage{Passage: p} }

func (w *World) setPassage(next Passage) {
	p := w.passages.byCharacter[next.Character]
	if p == nil {
		p = new(passage)
		w.passages.byCharacter[next.Character] = p
	}
	assign(w, &p.Passage, next)
	w.passages.changes++
	w.markUnsaved(p)
}

// Character finds an account's character by its id, or returns nil.
func (w *World) Character(account, id string) *Mobile {
	if a := w.Account(account); a != nil {
		if i := slices.IndexFunc(a.characters, func(m *Mobile) bool { return m.character.id == id }); i >= 0 {
			return a.characters[i]
		}
	}
	return nil
}

// HasRoomFor reports whether a character could arrive, in place of any copy of it.
func (w *World) HasRoomFor(account, id string) bool {
	a := w.Account(account)
	return a == nil || len(a.characters) < MaxCharacters || w.Character(account, id) != nil
}

// Depart takes a character out of this world, and keeps it as encode has packed it.
// Like Arrive and Disown, it is called outside any transaction.
func (w *World) Depart(m *Mobile, to string, epoch uint64, encode func(*Parcel) []byte) Passage {
	if s := m.Session(); s != nil {
		w.EndSession(s, "")
	}
	p := Passage{Character: m.character.id, Account: m.Account().name, Epoch: epoch, World: to, Parcel: encode(w.Pack(m))}
	w.withdraw(m, Departed, "the world "+to)
	w.setPassage(p)
	return p
}

// Arrive takes a character in from a world, in place of any older copy of it.
func (w *World) Arrive(p Passage, parcel *Parcel, from string, at geo.Point) (*Mobile, error) {
	switch {
	case !w.HasRoomFor(p.Account, p.Character):
		return nil, ErrNoFreeSlot
	case w.lastMobile == firstItemSerial-1 || int(lastItemSerial-w.lastItem) < len(parcel.Items):
		return nil, errNoSerials
	case parcel.Mobile.Character != p.Character:
		return nil, errors.New("the parcel holds another character")
	}
	w.Disown(p)
	m := w.unpack(parcel, w.admit(p.Account, parcel.Role), at, from)
	Emit(&w.bus, &Arrival{Player: m, World: from, ClockShift: w.Now() - lengthOf(parcel.Tick)})
	return m, nil
}

// Disown records a later passage than this world knew of, and drops the copy of the character that it outdates.
func (w *World) Disown(p Passage) {
	if m := w.Character(p.Account, p.Character); m != nil {
		if s := m.Session(); s != nil {
			w.EndSession(s, "This was an old copy of your character, from a backup. Please log in again.")
		}
		w.withdraw(m, Outdated, "")
	}
	w.setPassage(p)
}
