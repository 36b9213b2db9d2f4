package window

import (
	"fmt"
	"slices"
	"testing"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
	"moongate/host/pack"
	"moongate/host/world"
)

// scene has two players at 15, 15. Each wears a trade box, and a bag with an apple lies beside them.
type scene struct {
	*Manager
	ann, bob   *world.Session
	bag, apple *world.Item
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newScene() *scene {
	w := world.New(must(terrain.Parse("land grass 3\nsize 64 64 grass\nstart 15 15")), &pack.Content{
		Items: map[string]*pack.Item{"bag": {ID: "bag", Container: true}, "apple": {ID: "apple"}},
	}, 1)
	join := func(id world.SessionID, name string) *world.Session {
		s := world.NewSession(id, "test")
		s.HoldAccount(w.Accounts().Admit(name, world.RolePlayer))
		w.AddPlayer(s, must(w.Accounts().CreateCharacter(s.Account(), world.Choices{Name: name})))
		must(w.SpawnItem("bag", world.WornBy(s.Mobile(), pack.LayerTrade), 1))
		return s
	}
	s := &scene{Manager: NewManager(w), ann: join(1, "Ann"), bob: join(2, "Bob")}
	s.bag = must(w.SpawnItem("bag", world.Ground(geo.Point{X: 14, Y: 14}), 1))
	s.apple = must(w.SpawnItem("apple", world.Inside(s.bag), 1))
	return s
}

func (s *scene) state() string {
	text := fmt.Sprint(s.watchers, len(s.traders), s.described)
	for _, player := range s.world.Players() {
		sc := s.screen(player)
		text += fmt.Sprint(sc.containers, len(sc.dialogs), sc.cursor.id, sc.shop != nil, sc.trade)
	}
	return text
}

var openings = map[string]func(*scene){
	"container": func(s *scene) { s.OpenContainer(s.ann, s.bag) },
	"dialog":    func(s *scene) { s.OpenDialog(s.ann, &Dialog{}, func(*Reply) {}) },
	"cursor":    func(s *scene) { s.AskTarget(s.ann, Cursor{Ground: true}, func(*Target) {}) },
	"shop":      func(s *scene) { s.OpenShop(s.ann, &Shop{Wares: []Ware{{Amount: 1}}}, func([]Pick) {}) },
	"trade":     func(s *scene) { s.OpenTrade(s.ann.Mobile(), s.bob.Mobile()) },
}

func TestEveryOpeningIsUndone(t *testing.T) {
	for name, open := range openings {
		s := newScene()
		before, p := s.state(), s.world.Begin()
		if open(s); s.state() == before {
			t.Errorf("%s: nothing changed", name)
		}
		if s.world.Rollback(p); s.state() != before {
			t.Errorf("%s: got %s, want %s", name, s.state(), before)
		}
	}
}

func TestAPlayerWhoLeavesIsForgotten(t *testing.T) {
	s := newScene()
	before := s.state()
	for _, open := range openings {
		open(s)
	}
	s.CancelPending(s.ann)
	if s.Forget(s.ann); s.state() != before || s.screens[s.ann] != nil {
		t.Errorf("got %s, want %s", s.state(), before)
	}
}

func TestTargetsAreChecked(t *testing.T) {
	s := newScene()
	for name, c := range map[string]struct {
		target     Target
		ground, ok bool
	}{
		"a mobile":        {Target{Entity: s.bob.Mobile()}, false, true},
		"in a shut bag":   {Target{Entity: s.apple}, false, false},
		"ground":          {Target{At: geo.Point{X: 33, Y: 15}}, true, true},
		"ground, unasked": {Target{At: geo.Point{X: 33, Y: 15}}, false, false},
		"out of view":     {Target{At: geo.Point{X: 34, Y: 15}}, true, false},
	} {
		var answers []bool
		if err := s.AskTarget(s.ann, Cursor{Ground: c.ground}, func(picked *Target) { answers = append(answers, picked != nil) }); err != nil {
			t.Fatal(err)
		}
		id := s.screen(s.ann).cursor.id
		s.AnswerTarget(s.ann, id-1, nil)
		s.AnswerTarget(s.ann, id, &c.target)
		s.AnswerTarget(s.ann, id, &c.target)
		if !slices.Equal(answers, []bool{c.ok}) {
			t.Errorf("%s: the answers were %v", name, answers)
		}
	}
}
