package tests

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"moongate/host/hosttest"
)

func TestBrowserLaunchesABoatAndSteersIt(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, RealClock: true})
	b := openTab(t, s.URL())
	b.login("admin", hosttest.Password)
	b.create("Avery")
	b.counts("#minimap canvas", 1)
	b.say(".time noon")
	s.Eval(`local me = session.all()[1].player; me:move_to{x=141, y=258, z=1}; me:give("skiff_deed")
		require("boats:lib.boats.launching").build("cog", {x=151, y=265, z=0, map=0}, me)`)
	b.sees("#place", "141, 258")
	b.press("Backpack")
	b.click(slot(".backpack", "a deed to a skiff"), 2)
	b.counts("#view.targeting", 1)
	b.clickAt(b.tile(0, 7), proto.InputMouseButtonLeft, 1)
	b.sees("body", "The boat is afloat")
	b.press("Backpack")
	b.picture("boat-launched")
	b.clickAt(b.onGround("plank", -2, 7), proto.InputMouseButtonLeft, 2)
	b.sees("#place", "140, 265")
	b.clickAt(b.onGround("tiller man", 1, 3), proto.InputMouseButtonLeft, 2)
	b.sees("body", "At the helm")

	hold := func(kind string) {
		b.until("the keys for west", `(type) => { for (const code of ["KeyW", "KeyA"]) dispatchEvent(new KeyboardEvent(type, { code })); return true }`, kind)
	}
	hold("keydown")
	b.until("the voyage", `() => parseInt(document.querySelector("#place").textContent) < 136`)
	hold("keyup")
	b.picture("boat-steered")
	b.press("Let go")
	b.sees("body", "You let go of the helm.")
	if got := s.Eval(`return ` + theSkiff + `.footprint.facing`); got != "west" {
		t.Errorf("the boat faces %s", got)
	}
}
