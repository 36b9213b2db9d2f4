package world

import (
	"testing"

	"moongate/host/pack"
)

func fixture(id, template string, x int) *Fixture {
	return &Fixture{ID: id, Look: pack.Look{Template: template}, At: at(x, x)}
}

func (s *scene) placed(f *Fixture) *Item {
	_, err := s.fixtures.Place(f)
	s.must(err)
	return s.fixtures.item(f.ID)
}

func TestFixtures(t *testing.T) {
	s := newScene(t)
	_, err := s.fixtures.Place(fixture("c", "dor", 3))
	s.mustFail(err, `at 3, 3, 0 on map 0: there is no item template "dor"`)
	a := s.placed(fixture("a", "apple", 1))
	expect(t, "movable", a.Movable(), false)
	expect(t, "kept", s.placed(fixture("a", "apple", 1)) == a, true)
	s.DeleteItem(a)
	a = s.placed(fixture("a", "apple", 1))
	expect(t, "made again", a.Deleted(), false)
	door := s.placed(fixture("a", "door", 1))
	expect(t, "replaced", a.Deleted() && door.Template().ID == "door", true)
	s.fixtures.Remove("a")
	expect(t, "removed", door.Deleted() && len(s.fixtures.byID) == 0, true)
}

func TestAnUnwantedFixtureKeepsWhatPlayersOwn(t *testing.T) {
	s := newScene(t)
	chest, prize := s.placed(fixture("chest", "bag", 1)), s.placed(fixture("prize", "apple", 2))
	s.must(s.Move(s.gold, Inside(chest)))
	s.must(s.Move(prize, Inside(s.pack)))
	s.must(s.Move(prize, Ground(at(5, 5))))
	s.fixtures.Remove("chest")
	s.fixtures.Remove("prize")
	expect(t, "the stored gold is deleted", s.gold.Deleted(), false)
	expect(t, "the prize that was carried off is deleted", prize.Deleted(), false)
	expect(t, "the same ones when the map is back", s.placed(fixture("chest", "bag", 1)) == chest && s.placed(fixture("prize", "apple", 2)) == prize, true)
	s.must(s.Move(s.gold, Inside(s.pack)))
	s.fixtures.Remove("chest")
	expect(t, "the emptied chest is deleted", chest.Deleted(), true)
}
