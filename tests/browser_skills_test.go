package tests

import (
	"testing"

	"github.com/go-rod/rod/lib/input"

	"moongate/host/hosttest"
)

func TestBrowserHidesTracksAndDigsUpATreasure(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, RealClock: true, Set: []string{"packs.classic.skill_delay=0", "packs.classic.digging_seconds=1"}})
	b := openTab(t, s.URL())
	b.login("admin", hosttest.Password)
	b.create("Avery")
	b.counts("#view", 1)
	const self = "local m = session.all()[1].player\n"
	s.Eval(self + equipHunter + `m.vars.skills.tracking = 1000
		mobile.spawn("hind", terrain.standing { x = m.x, y = m.y - 20 })
		for i, id in ipairs { "lute", "harp", "drums", "tambourine", "bamboo_flute", "bedroll", "kindling", "message_in_a_bottle",
			"sos", "treasure_map_2", "campfire", "champion_altar", "treasure_chest_level_1" } do
			item.spawn(id, { x = m.x + i % 5 - 2, y = m.y + 1 + math.floor(i / 5), z = m.z })
		end`)

	b.page.Keyboard.MustType(input.KeyK)
	b.click(`[aria-label="Use Hiding"]`, 1)
	b.sees("#journal", "You are hidden.")
	b.click(`[aria-label="Use Tracking"]`, 1)
	b.press("Animals")
	b.sees(".dialog", "a hind")
	b.picture("skills")
	b.page.Keyboard.MustType(input.KeyK, input.KeyB)

	treasureMap := slot("", "a plain treasure map")
	b.click(treasureMap, 2)
	b.sees("#journal", "You decode the map.")
	b.picture("treasure-map")
	s.Eval(self + goToTreasure)
	b.click(treasureMap, 2)
	b.sees("#journal", "You dig up a chest")
	b.picture("treasure")
}
