package tests

import (
	"testing"

	"github.com/go-rod/rod/lib/input"

	"moongate/host/hosttest"
)

// The browser sends only the steps that it thinks possible, so getting past a ring of obstacles shows what it predicts.
func TestBrowserPredictsAFlierAndAGhost(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{RealClock: true, Files: movementFiles})
	b := openTab(t, s.URL())
	b.login("admin", hosttest.Password)
	b.create("Avery")
	b.counts("#minimap canvas", 1)
	s.Eval(`for x = 138, 142 do for y = 188, 192 do
		if math.max(math.abs(x - 140), math.abs(y - 190)) == 2 then item.spawn("cask", {x = x, y = y}) end
	end end`)
	const outside = `^(14[3-9]|1[5-9]\d),`
	for _, change := range []string{
		`me.moves, me.pace = {"fly"}, 200`,
		`me.moves, me.pace, me.dead = {}, 100, true; for keg in item.each("keg") do keg.graphic, keg.movable = 0x0675, false end`,
	} {
		s.Eval(`local me = session.all()[1].player; ` + change + `; me:move_to {x = 140, y = 190}`)
		b.sees("#place", "140, 190")
		b.walk(input.KeyS, outside)
	}
}
