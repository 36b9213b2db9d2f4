package tests

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"moongate/host/hosttest"
)

func TestBrowserNewcomerRegistersAndFinishesTheFirstQuest(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, RealClock: true, Wildlife: true, Set: []string{"network.allow_debug_commands=false"}})
	b := openTab(t, s.URL())
	b.page.MustSetViewport(1280, 720, 1, false)
	b.expectErrors("status of 409")
	b.press("New here")
	b.fill("account", "admin")
	b.fill("password", hosttest.Password)
	b.fill("again", "something else")
	b.press("Register")
	b.sees(".problem", "The two passwords differ.")
	b.fill("again", hosttest.Password)
	b.press("Register")
	b.sees(".problem", "of that name")
	b.picture("register")
	b.fill("account", "wren")
	b.press("Register")
	b.create("Wren")
	b.sees("#journal", "Maren the guide")

	b.walkTo(142, 178)
	b.talk("Maren", "Quest: A Stranger Ashore")
	b.sees(".dialog", "Nobody exists on this isle")
	b.playerShows()
	b.picture("offer")
	b.press("I will do it.")
	b.sees("#tracker", "Talk to Quill the banker 0/1")
	b.walkTo(150, 177)
	b.walkTo(150, 171)
	b.talk("Quill", "Go on.", "Open my bank box")

	// Seven coins go into the bank.
	b.page.Keyboard.MustType(input.KeyB)
	gold := b.middle(`.backpack .slot[aria-label*="gold"]`, "")
	b.page.Mouse.MustMoveTo(gold.X, gold.Y)
	b.sees(`[role="tooltip"]`, "gold")
	if err := b.page.Keyboard.Press(input.ShiftLeft); err != nil {
		t.Fatal(err)
	}
	b.drag(gold, b.middle(".container .socket", ""))
	if err := b.page.Keyboard.Release(input.ShiftLeft); err != nil {
		t.Fatal(err)
	}
	b.fill("amount", "7")
	b.picture("bank")
	b.press("Move")
	b.sees(".container .slot", "7")
	b.choose("Quill", "Tell me my balance")
	b.sees("#journal", "You have 7 gold in the bank.")

	b.walkTo(150, 177)
	b.counts(".container", 0)
	b.walkTo(143, 177)
	b.talk("Maren", "Glad to help.", "Farewell.")
	b.sees("#journal", "Quest complete: A Stranger Ashore")
	b.counts("#tracker", 0)

	// Maren says to drag the tunic onto oneself.
	b.drag(b.middle(slot(".backpack", "a leather tunic"), ""), proto.Point{X: 640, Y: 335})
	b.page.Keyboard.MustType(input.KeyC, input.KeyJ)
	b.counts(slot(".paperdoll", "a leather tunic"), 1)
	b.sees("#stats", "Experience 50")
	b.sees("#quests .done", "A Stranger Ashore")
	b.playerShows()
	b.picture("done")

	title := b.middle("#quests header", "")
	b.drag(title, proto.Point{X: title.X + 30, Y: title.Y + 100})
	shown(t, "the moved window", b.middle("#quests header", ""), proto.Point{X: title.X + 30, Y: title.Y + 100})
}
