package tests

import (
	"testing"

	"moongate/host/hosttest"
)

func TestBrowserAttacksAndBecomesAGhost(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{RealClock: true})
	b := openTab(t, s.URL())
	b.login("admin", hosttest.Password)
	b.create("Avery")
	b.click("#war", 1)
	b.counts(`#war[aria-pressed="true"]`, 1)
	s.Eval(`events.on("attack_request", function(e)
			e.player:tell("You go for " .. e.target.name)
			e.player.dead = true
		end, -1000)
		mobile.spawn("orc", terrain.start()).name = "Grub"`)
	b.sees("#nearby", "Grub")
	b.until("a double click on Grub", `() => [...document.querySelectorAll("#nearby button")]
		.find((b) => b.textContent.includes("Grub")).dispatchEvent(new MouseEvent("dblclick"))`)
	b.sees("#play", "You go for Grub")
	b.sees("#play.dead .banner", "You are a ghost.")
}
