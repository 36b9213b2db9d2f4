package tests

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"moongate/host/hosttest"
)

func TestBrowserPlacesAHouseAndWalksIn(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, RealClock: true})
	b := openTab(t, s.URL())
	b.login("admin", hosttest.Password)
	b.create("Avery")
	b.counts("#minimap canvas", 1)
	b.say(".time noon")
	s.Eval(`local me = session.all()[1].player; me:move_to{x=99, y=204}; me:give("reed_cottage_deed")`)
	b.sees("#place", "99, 204")
	b.press("Backpack")
	b.click(slot(".backpack", "a deed to a reed cottage"), 2)
	b.counts("#view.targeting", 1)
	b.clickAt(b.tile(0, -5), proto.InputMouseButtonLeft, 1)
	b.counts("#view.targeting", 0)

	const thatch = `(least, most) => { const p = ` + viewPixels + `; let n = 0;
		for (let i = 0; i < p.length; i += 4) n += Math.abs(p[i+1] / p[i] - 0.84) < 0.012 && Math.abs(p[i+2] / p[i] - 0.393) < 0.012;
		return n >= least && n <= most }`
	b.until("the roof", thatch, 10000, 1e9)
	b.picture("house-outside")
	b.walkTo(99, 200)
	b.until("the roof to lift", thatch, 0, 2000)
	b.picture("house-inside")
}
