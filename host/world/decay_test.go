package world

import (
	"testing"
	"time"

	"moongate/host/internal/load/terrain"
)

func TestABurstOfDecayIsSpreadOverTicks(t *testing.T) {
	s := newScene(t)
	before, _ := s.Counts()
	for range maxDecayedPerTick + 7 {
		s.SetDecay(s.spawn("apple", Ground(at(30, 30)), 1), 0)
	}
	for _, want := range []int{7, 0} {
		s.Advance()
		items, _ := s.Counts()
		expect(t, "left", items-before, want)
	}
}

func TestDecayTravelsByTheOtherWorldsClock(t *testing.T) {
	from, to := newScene(t), newScene(t)
	from.SetDecay(from.gold, from.Now()+time.Minute)
	for range 100 {
		to.Advance()
	}
	parcel := from.Accounts().CopyCharacter(from.ann.mobile)
	ann := to.ann.mobile // she has the same serials in both
	to.EndSession(to.ann, "")
	to.Accounts().RemoveCharacter(ann, Destroyed, "")
	to.Accounts().AddCharacter(parcel, at(15, 15), "there")
	expect(t, "time left", to.Item(from.gold.serial).DecaysAt()-to.Now(), time.Minute)
}

func BenchmarkTickWithAMillionItemsNotDue(b *testing.B) {
	ground, err := terrain.Parse(sceneMap)
	if err != nil {
		b.Fatal(err)
	}
	s := New(ground, sceneContent(), 1)
	for i := range 1_000_000 {
		it, _ := s.SpawnItem("apple", Ground(at(i%100, i/100%100)), 1)
		s.SetDecay(it, 1_000_000*time.Hour)
	}
	for b.Loop() {
		s.Advance()
	}
}
