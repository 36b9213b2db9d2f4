package tests

import (
	"testing"

	"github.com/go-rod/rod/lib/input"

	"moongate/host/hosttest"
)

func TestBrowserSewsAHatInTheCraftingWindow(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, RealClock: true})
	b := openTab(t, s.URL())
	b.login("admin", hosttest.Password)
	b.create("Avery")
	b.counts("#view", 1)
	s.Eval(`local m = session.all()[1].player
		m.vars.skills = { tailoring = 1000 }
		m:give("sewing_kit")
		m:give("cloth", 20)
		m:move_to { x = 166, y = 212 }`)

	b.page.Keyboard.MustType(input.KeyB)
	b.click(slot("", "a sewing kit"), 2)
	b.sees(".dialog", "Tailoring: Shirts")
	b.picture("crafting")
	b.press("Categories")
	b.press("Hats")
	b.press("a bandana")
	b.sees("#journal", "It is exceptional, and you put your mark on it.")
	b.sees(".dialog", "Make last")
}
