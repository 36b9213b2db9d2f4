package world

import (
	"testing"

	"moongate/host/geo"
	"moongate/host/pack"
)

func (s *scene) wear(p *Session, it *Item) {
	s.Lift(p, it.serial, 1)
	s.Equip(p, it.serial, p.mobile.serial)
}

// ended is how the last drag ended.
func (s *scene) ended(want Refusal) {
	s.t.Helper()
	var last *DragEnded
	for _, n := range s.notices() {
		if ended, ok := n.(*DragEnded); ok {
			last = ended
		}
	}
	if last == nil || last.Refusal != want {
		s.t.Errorf("the drag ended with %+v, want refusal %d", last, want)
	}
}

func TestRefusedLifts(t *testing.T) {
	lying := func(x, y int) func(*scene) *Item {
		return func(s *scene) *Item { return s.spawn("apple", Ground(at(x, y)), 1) }
	}
	for name, c := range map[string]struct {
		item func(*scene) *Item
		want Refusal
	}{
		"far":             {lying(11, 15), TooFar},
		"behind a wall":   {lying(18, 15), OutOfSight},
		"behind a door":   {lying(15, 18), OutOfSight},
		"fixed":           {func(s *scene) *Item { return s.door }, CannotLift},
		"own backpack":    {func(s *scene) *Item { return s.pack }, CannotLift},
		"deleted":         {func(s *scene) *Item { s.DeleteItem(s.gold); return s.gold }, CannotLift},
		"in a shut bag":   {func(s *scene) *Item { return s.apple }, OutOfSight},
		"in a locked bag": {func(s *scene) *Item { s.OpenContainer(s.ann, s.bag); s.CloseContainer(s.bag); return s.apple }, OutOfSight},
		"invisible":       {func(s *scene) *Item { s.SetItemFlag(s.bag, Invisible, true); return s.bag }, OutOfSight},
		"another's":       {func(s *scene) *Item { return s.orc.Wearing(pack.LayerHelm) }, NotYours},
		"being dragged":   {func(s *scene) *Item { s.Lift(s.bob, s.bag.serial, 1); return s.bag }, NotYours},
		"lift hook":       {func(s *scene) *Item { s.hook(s.gold, HookLift, refuse); return s.gold }, Declined},
		"unequip hook":    {func(s *scene) *Item { s.hook(s.hat, HookUnequip, refuse); return s.hat }, Declined},
		"in the bank after a step": {func(s *scene) *Item {
			bank := s.spawn("bag", WornBy(s.ann.mobile, pack.LayerBank), 1)
			s.OpenContainer(s.ann, bank)
			s.Walk(s.ann, geo.South, false)
			return s.spawn("gold", Inside(bank), 5)
		}, OutOfSight},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			it := c.item(s)
			before := s.state()
			s.Lift(s.ann, it.serial, 1)
			s.ended(c.want)
			expect(t, "state", s.state(), before)
		})
	}
}

func TestLiftedAmounts(t *testing.T) {
	for asked, want := range map[int]int{-5: 1, 0: 1, 30: 30, 100: 100, 70000: 100} {
		s := newScene(t)
		s.Lift(s.ann, s.gold.serial, asked)
		expect(t, "on the cursor", s.ann.Dragging(), s.gold)
		expect(t, "lifted", s.gold.Amount(), want)
		expect(t, "left", s.ann.mobile.count("gold"), 100-want)
	}
}

func TestAFailedDragPutsAllBack(t *testing.T) {
	drop := func(s *scene, target Serial, p geo.Point) { s.Drop(s.ann, s.gold.serial, target, p) }
	for name, c := range map[string]struct {
		try  func(*scene)
		want Refusal
	}{
		"far":            {func(s *scene) { drop(s, 0, at(11, 15)) }, TooFar},
		"in a wall":      {func(s *scene) { drop(s, 0, at(17, 15)) }, NoRoom},
		"behind a wall":  {func(s *scene) { drop(s, 0, at(18, 15)) }, OutOfSight},
		"on itself":      {func(s *scene) { drop(s, s.gold.serial, at(0, 0)) }, OutOfSight},
		"on nothing":     {func(s *scene) { drop(s, 12345, at(0, 0)) }, OutOfSight},
		"on another":     {func(s *scene) { drop(s, s.bob.mobile.serial, at(0, 0)) }, Declined},
		"another item":   {func(s *scene) { s.Drop(s.ann, s.hat.serial, 0, at(15, 15)) }, Declined},
		"a second lift":  {func(s *scene) { s.Lift(s.ann, s.hat.serial, 1) }, AlreadyHolding},
		"not clothing":   {func(s *scene) { s.Equip(s.ann, s.gold.serial, s.ann.mobile.serial) }, CannotWear},
		"dressing other": {func(s *scene) { s.Equip(s.ann, s.gold.serial, s.orc.serial) }, NotYours},
		"drop hook":      {func(s *scene) { s.hook(s.gold, HookDrop, refuse); drop(s, 0, at(15, 15)) }, Declined},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			s.must(s.SetVar(Vars(s.gold), "minted", 1.0))
			before := s.state()
			s.Lift(s.ann, s.gold.serial, 30)
			c.try(s)
			s.ended(c.want)
			expect(t, "state", s.state(), before)
		})
	}
}

func TestOnlyTheLifterCanDrop(t *testing.T) {
	s := newScene(t)
	s.Lift(s.ann, s.gold.serial, 100)
	before := s.state()
	s.Drop(s.bob, s.gold.serial, 0, at(15, 15))
	s.ended(Declined)
	expect(t, "state", s.state(), before)
}

func TestDrops(t *testing.T) {
	s := newScene(t)
	move := func(it *Item, amount int, target Serial, p geo.Point, want Refusal) {
		t.Helper()
		s.Lift(s.ann, it.serial, amount)
		s.Drop(s.ann, it.serial, target, p)
		s.ended(want)
	}
	move(s.gold, 30, 0, geo.Point{X: 14, Y: 16, Z: 99}, Allowed)
	expect(t, "on the ground", s.gold.Location(), Ground(at(14, 16)))
	rest := s.pack.Contents()[0]
	move(rest, 20, s.gold.serial, at(0, 0), Allowed)
	expect(t, "stacked", s.gold.Amount(), 50)
	move(s.gold, 50, s.ann.mobile.serial, at(0, 0), Allowed)
	expect(t, "one stack of 100 again", len(s.pack.Contents()) == 1 && s.ann.mobile.count("gold") == 100, true)

	move(s.hat, 1, s.bag.serial, at(60, 70), Allowed)
	expect(t, "in the bag", s.hat.Location(), Location{Container: s.bag, At: at(60, 70)})
	inner := s.spawn("bag", Inside(s.bag), 1)
	s.OpenContainer(s.ann, s.bag)
	move(s.pack.Contents()[0], 100, inner.serial, at(1, 1), NoRoom) // the outer bag is full
	move(s.bag, 1, inner.serial, at(1, 1), OutOfSight)
	s.wear(s.ann, s.hat)
	expect(t, "worn", s.ann.mobile.Wearing(pack.LayerHelm), s.hat)
	s.wear(s.ann, s.spawn("hat", Inside(s.pack), 1))
	s.ended(CannotWear)
}

func TestADisconnectPutsTheItemBack(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile func(*scene)
		want      func(*scene) *Item
	}{
		"where it was":   {func(*scene) {}, func(s *scene) *Item { return s.bag }},
		"bag deleted":    {func(s *scene) { s.DeleteItem(s.bag) }, func(s *scene) *Item { return s.pack }},
		"bag taken":      {func(s *scene) { s.Lift(s.bob, s.bag.serial, 1) }, func(s *scene) *Item { return s.pack }},
		"no pack either": {func(s *scene) { s.DeleteItem(s.bag); s.DeleteItem(s.pack) }, func(*scene) *Item { return nil }},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			s.OpenContainer(s.ann, s.bag)
			s.Lift(s.ann, s.apple.serial, 1)
			c.meanwhile(s)
			s.EndSession(s.ann, "")
			expect(t, "container", s.apple.container, c.want(s))
			expect(t, "lost", s.apple.Deleted() || s.apple.Dragged(), false)
			expect(t, "watchers", len(s.Watchers(s.bag)), 0)
		})
	}
}

func TestScriptsMayTakeTheItemInMidDrag(t *testing.T) {
	for _, hook := range []Hook{HookLift, HookUnequip, HookDrop, HookEquip} {
		for _, deletes := range []bool{false, true} {
			s := newScene(t)
			s.hook(s.hat, hook, func(*ItemHook) {
				if deletes {
					s.DeleteItem(s.hat)
				} else {
					s.must(s.Move(s.hat, Ground(at(90, 90))))
				}
			})
			if s.Lift(s.ann, s.hat.serial, 1); hook == HookEquip {
				s.Equip(s.ann, s.hat.serial, s.ann.mobile.serial)
			} else {
				s.Drop(s.ann, s.hat.serial, s.bag.serial, at(1, 1))
			}
			s.ended(Declined)
			expect(t, string(hook)+" has its way", s.hat.Deleted() == deletes && (deletes || s.hat.Position() == at(90, 90)), true)
		}
	}
}

func TestAnOfferIsTakenByMovingTheItem(t *testing.T) {
	s := newScene(t)
	On(s.Bus(), func(e *Offer) { s.must(s.Move(e.Item, Inside(s.bag))) })
	s.Lift(s.ann, s.gold.serial, 10)
	s.Drop(s.ann, s.gold.serial, s.orc.serial, at(0, 0))
	expect(t, "taken", s.gold.container, s.bag)
	expect(t, "left", s.ann.mobile.count("gold"), 90)
}
