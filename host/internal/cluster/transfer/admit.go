package transfer

import (
	"fmt"
	"maps"
	"slices"

	"moongate/host/internal/save/store"
	"moongate/host/pack"
	"moongate/host/world"
)

// application asks a world whether it would take a character. It reserves nothing.
type application struct {
	Version            int // of the parcel
	Account, Character string
	Templates          map[string]string // the pack of each item's template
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
func (s *Service) admit(a application) (objection string, _ error) {
	objection = "is shutting down"
	s.Loop.Call(func() { objection = s.objectTo(a) })
	return objection, nil
}

func (s *Service) objectTo(a application) string {
	content := s.World.Content()
	for _, id := range slices.Sorted(maps.Keys(a.Templates)) {
		if name := a.Templates[id]; !slices.ContainsFunc(content.Packs, func(p *pack.Pack) bool { return p.Name == name }) {
			return fmt.Sprintf("lacks the pack %q, which your item %q is from", name, id)
		} else if content.Items[id] == nil && content.FormerItems[id] == nil {
			return fmt.Sprintf("has no item %q in its pack %q, and you have one", id, name)
		}
	}
	switch _, err := s.World.Land(a.Place); {
	case err != nil:
		return "has no such place: " + err.Error()
	case a.Version > store.ParcelVersion:
		return "runs an older Moongate"
	case !s.World.HasRoomFor(a.Account, a.Character):
		return "has no room for another of your characters"
	case s.Saver.Status().Err != nil:
		return "cannot save just now"
	}
	return ""
}
