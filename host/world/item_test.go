package world

import (
	"testing"

	"moongate/host/pack"
)

func TestImpossibleRequestsChangeNothing(t *testing.T) {
	s := newScene(t)
	inner, gone := s.spawn("bag", Inside(s.bag), 1), s.spawn("bag", Inside(s.bag), 1)
	s.DeleteItem(gone)
	before, here := s.state(), Ground(at(1, 1))
	for want, err := range map[string]error{
		`Did you mean "apple"?`:     second(s.SpawnItem("aple", here, 1)),
		`Did you mean "orc"?`:       second(s.SpawnMobile("ork", at(1, 1))),
		"not stackable":             second(s.SpawnItem("apple", here, 2)),
		"from 1 to 60000, got 0":    s.SetAmount(s.gold, 0),
		"got 60001":                 second(s.SpawnItem("gold", here, MaxAmount+1)),
		"from 1 to 1000, got 1001":  second(s.Give(s.bob.mobile, "apple", 1001)),
		"inside itself":             s.Move(s.bag, Inside(inner)),
		"apple is not a container":  s.Move(s.gold, Inside(s.apple)),
		"has been deleted":          s.Move(s.gold, Inside(gone)),
		"apple cannot be worn":      s.Move(s.apple, WornBy(s.orc, 0)),
		"already wears hat":         s.Move(s.hat, WornBy(s.orc, 0)),
		"100, 5 is outside":         s.Move(s.gold, Ground(at(100, 5))),
		"-1, 5 is outside":          s.Teleport(s.orc, at(-1, 5)),
		"only its owner can delete": s.DeleteMobile(s.ann.mobile),
		"being played":              s.Accounts().DeleteCharacter(s.ann.mobile),
	} {
		s.mustFail(err, want)
	}
	expect(t, "state", s.state(), before)
}

func TestNestedContainers(t *testing.T) {
	s := newScene(t)
	ann := s.ann.mobile
	s.must(s.Move(s.bag, Inside(s.pack)))
	s.spawn("gold", Inside(s.spawn("bag", WornBy(ann, pack.LayerBank), 1)), 500)
	s.must(s.Teleport(ann, at(40, 41)))
	expect(t, "position", s.apple.Position(), at(40, 41))
	expect(t, "carried", ann.Carries(s.apple) && !s.bob.mobile.Carries(s.apple), true)
	expect(t, "load, without the bank", ann.Load(), 104)
	expect(t, "gold, without the bank", ann.count("GOLD"), 100)
	s.DeleteItem(s.pack)
	expect(t, "contents deleted", s.apple.Deleted() && s.gold.Deleted(), true)
}

func TestGiveJoinsOnlyLikeStacks(t *testing.T) {
	for name, differ := range map[string]func(*scene){
		"":          func(*scene) {},
		"hue":       func(s *scene) { s.SetItemHue(s.gold, 5) },
		"name":      func(s *scene) { s.SetItemName(s.gold, "fool's gold") },
		"graphic":   func(s *scene) { s.SetGraphic(s.gold, 5) },
		"vars":      func(s *scene) { s.SetVar(Vars(s.gold), "cursed", true) },
		"immovable": func(s *scene) { s.SetMovable(s.gold, false) },
		"full":      func(s *scene) { s.SetAmount(s.gold, MaxAmount-4) },
	} {
		s := newScene(t)
		differ(s)
		had := s.gold.Amount()
		given, err := s.Give(s.ann.mobile, "gold", 5)
		s.must(err)
		expect(t, "joined despite "+name, given == s.gold, name == "")
		expect(t, "gold", s.ann.mobile.count("gold"), had+5)
	}
}

func TestTakeIsAllOrNothing(t *testing.T) {
	s := newScene(t)
	bob := s.bob.mobile
	last, err := s.Give(bob, "gold", 2*MaxAmount+1)
	s.must(err)
	expect(t, "too much", s.Take(bob, "gold", 2*MaxAmount+2), false)
	s.hook(last, HookDelete, refuse)
	expect(t, "with a refusal", s.Take(bob, "gold", 2*MaxAmount+1), false)
	expect(t, "a negative count", s.Take(bob, "gold", -1), false)
	expect(t, "across stacks", s.Take(bob, "gold", MaxAmount+1), true)
	expect(t, "left", bob.count("gold"), MaxAmount)
}

func TestCreateHookCanRefuse(t *testing.T) {
	s := newScene(t)
	On(s.Bus(), refuse)
	before := s.state()
	expect(t, "item", s.spawn("apple", Inside(s.bag), 1), nil)
	s.mustFail(second(s.Give(s.bob.mobile, "gold", 1)), "create hook refused")
	expect(t, "state", s.state(), before)
}

func TestDeleteHooks(t *testing.T) {
	for name, c := range map[string]struct {
		bag, apple         func(*scene, *ItemHook)
		bagGone, appleGone bool
	}{
		"the bag refuses":         {bag: func(_ *scene, e *ItemHook) { refuse(e) }},
		"contents cannot refuse":  {apple: func(_ *scene, e *ItemHook) { refuse(e) }, bagGone: true, appleGone: true},
		"contents are rescued":    {apple: func(s *scene, _ *ItemHook) { s.Move(s.apple, Inside(s.pack)) }, bagGone: true},
		"the bag deletes itself":  {bag: func(s *scene, _ *ItemHook) { s.DeleteItem(s.bag) }, bagGone: true, appleGone: true},
		"contents delete the bag": {apple: func(s *scene, _ *ItemHook) { s.DeleteItem(s.bag) }, bagGone: true, appleGone: true},
		"contents refill the bag": {apple: func(s *scene, _ *ItemHook) { s.spawn("gold", Inside(s.bag), 1) }, bagGone: true, appleGone: true},
	} {
		t.Run(name, func(t *testing.T) {
			s, calls := newScene(t), map[*Item]int{}
			for it, script := range map[*Item]func(*scene, *ItemHook){s.bag: c.bag, s.apple: c.apple} {
				s.hook(it, HookDelete, func(e *ItemHook) {
					if calls[it]++; script != nil {
						script(s, e)
					}
				})
			}
			expect(t, "bag deleted", s.DeleteItem(s.bag), c.bagGone)
			expect(t, "apple deleted", s.apple.Deleted(), c.appleGone)
			expect(t, "most calls of a hook", max(calls[s.bag], calls[s.apple]), 1)
		})
	}
}

func TestADeleteHookRunsOnceThoughASiblingDeletesItsItem(t *testing.T) {
	s, calls := newScene(t), 0
	pear := s.spawn("apple", Inside(s.bag), 1)
	s.hook(s.apple, HookDelete, func(*ItemHook) { calls++ })
	s.hook(pear, HookDelete, func(*ItemHook) { s.DeleteItem(s.apple) })
	s.DeleteItem(s.bag)
	expect(t, "calls", calls, 1)
}

func TestItemsFollowTheirTemplate(t *testing.T) {
	s := newScene(t)
	next := sceneContent()
	next.Items["apple"].Name = "a red apple"
	delete(next.Items, "gold")
	s.SetContent(s.terrain, next)
	expect(t, "name", s.apple.Name(), "a red apple")
	expect(t, "inert, and kept", s.gold.Inert() && s.gold.Name() == "gold", true)
	s.mustFail(s.CheckItemTemplate("gold"), "no item template")
	s.SetContent(s.terrain, sceneContent())
	expect(t, "inert with its template back", s.gold.Inert(), false)
}
