package transfer

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"moongate/host/internal/save/store"
	"moongate/host/pack"
	"moongate/host/service/phrase"
	"moongate/host/world"
)

// admitRequest asks a world whether it would take a character. It reserves nothing.
type admitRequest struct {
	Version            int // of the parcel
	Account, Character string
	Templates          map[string]string // the pack of each item's template
	Packs              map[string]string // the version of each
	Place              world.Landing
}

// templatesOf covers what is on the cursor, which goes back to the backpack as the character leaves.
// It leaves out the templates that are missing here too, since their items are inert already.
func templatesOf(m *world.Mobile) map[string]string {
	templates := map[string]string{}
	var add func(...*world.Item)
	add = func(items ...*world.Item) {
		for _, it := range items {
			if !it.Inert() {
				templates[it.Template().ID] = it.Template().Pack
			}
			add(it.Contents()...)
		}
	}
	add(m.Equipment()...)
	if s := m.Session(); s != nil && s.Dragging() != nil {
		add(s.Dragging())
	}
	return templates
}

// admit answers "", or why not, to follow the world's name.
func (s *Service) admit(a admitRequest) (whyNot string, err error) {
	err = errors.New("this world is shutting down")
	s.Loop.Call(func() { whyNot, err = s.World.Rules().Text(s.whyNot(a)), nil })
	return whyNot, err
}

func (s *Service) whyNot(a admitRequest) phrase.Phrase {
	content := s.World.Content()
	for _, id := range slices.Sorted(maps.Keys(a.Templates)) {
		if name := a.Templates[id]; !slices.ContainsFunc(content.Packs, func(p *pack.Pack) bool { return p.Name == name }) {
			return phrase.LacksPack.With(strconv.Quote(name), strconv.Quote(id))
		} else if content.Items[id] == nil && content.FormerItems[id] == nil {
			return phrase.LacksItem.With(strconv.Quote(id), strconv.Quote(name))
		}
	}
	if mismatch := s.packMismatch(a.Packs); mismatch.ID != "" {
		return mismatch
	}
	switch _, err := s.World.Land(a.Place); {
	case err != nil:
		return phrase.LacksPlace.With(err)
	case a.Version > store.ParcelVersion:
		return phrase.RunsOlder
	case !s.hasRoomFor(a.Account, a.Character):
		return phrase.LacksSlot
	case s.Saver.Status().Err != nil:
		return phrase.CannotSave
	}
	return phrase.Phrase{}
}

// character finds an account's character by its id, or returns nil.
func (s *Service) character(account, id string) *world.Mobile {
	if a := s.World.Accounts().Get(account); a != nil {
		for _, m := range a.Characters() {
			if m.CharacterID() == id {
				return m
			}
		}
	}
	return nil
}

// hasRoomFor reports whether a character could arrive, in place of any copy of it.
func (s *Service) hasRoomFor(account, id string) bool {
	a := s.World.Accounts().Get(account)
	return a == nil || len(a.Characters()) < s.World.Rules().CharacterSlots || s.character(account, id) != nil
}
