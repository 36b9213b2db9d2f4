package tests

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"moongate/host/hosttest"
)

func TestBrowserTamesAndRidesAHorse(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, RealClock: true, Set: []string{"packs.pets.taming_seconds=0.3"}})
	b := openTab(t, s.URL())
	b.login("avery", hosttest.Password)
	b.create("Avery")
	b.sees("#place", "140")
	s.Eval(greyHorse)
	b.choose("a horse", "Tame")
	b.sees("#chat", "You have tamed a horse.")
	b.talk("a horse")
	b.counts("#nearby button", 0)
	b.walkTo(143, 190)
	b.clickAt(proto.Point{X: 550, Y: 320}, proto.InputMouseButtonLeft, 2) // the rider
	b.sees("#nearby button", "a horse")
}
