package tests

import (
	"testing"

	"moongate/host/hosttest"
)

func TestBrowserFollowsTheSeasonAndTheBanksRule(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{RealClock: true})
	b := openTab(t, s.URL())
	b.login("admin", hosttest.Password)
	b.create("Avery")
	b.counts("#minimap canvas", 1)
	b.say(".time noon")
	b.say(".goto orchard")
	b.sees("body", "169, 139")

	// It goes by hue, since the weather changes the brightness.
	const green = `(want) => { const p = ` + viewPixels + `; let n = 0;
		for (let i = 0; i < p.length; i += 4) n += p[i+1] > 1.2 * p[i] && p[i+1] > 1.5 * p[i+2];
		return want ? 4 * n / p.length > 0.4 : 4 * n / p.length < 0.1 }`
	b.until("summer", green, true)
	b.say(`.lua shard.set_rules { season = "winter", bank_shuts_on_step = false }`)
	b.until("snow", green, false)
	b.picture("winter")

	b.say(`.lua me:open(me:wear("bank_box"))`)
	b.counts(".container", 1)
	b.say(".goto stone_circle")
	b.sees("body", "124, 116")
	b.counts(".container", 1)
	s.Reload()
	b.until("summer again", green, true)
	b.say(".goto orchard")
	b.counts(".container", 0)
}
