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

func TestBrowserOpensAnothersBackpackAndFollowsTheReachRule(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{RealClock: true, Files: map[string]string{"lua/grant.lua": `
		shard.set_rules { reach_range = 6 }
		events.on("item_access", function(e) e.allowed = e.allowed or e.refusal == "not_yours" end)`}})
	b := openTab(t, s.URL())
	b.login("admin", hosttest.Password)
	b.create("Avery")
	b.counts("#minimap canvas", 1)
	b.say(`.lua me:open(item.spawn("chest", me.place))`)
	b.counts(".container", 1)
	b.say(`.lua me:move_to { x = me.x + 5, y = me.y }; me:say("five away")`)
	b.sees("body", "five away")
	b.counts(".container", 1)
	b.say(`.lua me:move_to { x = me.x + 2, y = me.y }`)
	b.counts(".container", 0)
	b.say(`.lua local mule = mobile.spawn("banker", me.place); mule:give("cheese"); me:open(mule.backpack)`)
	b.counts(`.container [aria-label*="cheese"]`, 1)
}
