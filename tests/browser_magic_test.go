package tests

import (
	"testing"

	"github.com/go-rod/rod/lib/input"

	"moongate/host/hosttest"
)

func TestBrowserFillsABookAndRecallsFromARunebook(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, RealClock: true})
	b := openTab(t, s.URL())
	b.login("admin", hosttest.Password)
	b.create("Avery")
	b.counts("#view", 1)
	s.Eval("local m = session.all()[1].player\n" + equipMage + `
		local rune = m:give("recall_rune")
		require("classic:lib.spells.runes").mark(rune, region.location("farmhouse").place)
		rune.name = "the farm"`)
	packed := func(name string) string { return slot("", name) }

	b.page.Keyboard.MustType(input.KeyB)
	b.drag(b.middle(packed("a scroll of Recall"), ""), b.middle(packed("a spellbook"), ""))
	b.sees("#journal", "You copy Recall into the book.")
	b.drag(b.middle(packed("the farm"), ""), b.middle(packed("a runebook"), ""))
	b.sees("#journal", "to the runebook.")
	b.click(packed("a runebook"), 2)
	b.sees(".dialog", "(default)")
	b.picture("runebook")
	b.press("Recall")
	b.sees("#place", "206, 178")

	s.Eval(`session.all()[1].player:give("full_spellbook")`)
	b.say(".spells")
	b.page.Keyboard.MustType(input.KeyV)
	b.counts("#spells .list .entry", 64)
	b.picture("spellbook")
	b.click(`[aria-label="Circle 7"]`, 1)
	b.counts("#spells .list .entry", 8)
	b.sees("#spells", "spider's silk, sulfurous ash")
}
