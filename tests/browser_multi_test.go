package tests

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"moongate/host/hosttest"
)

func TestBrowserPreviewsEntersAndSailsMultis(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{RealClock: true, Files: yardFiles()})
	b := openTab(t, s.URL())
	b.login("admin", hosttest.Password)
	b.create("Avery")
	b.counts("#minimap canvas", 1)
	b.say(".time noon")

	// The roof is magenta. Under the cursor the grass shows through it.
	const roof = `(least, most) => { const p = ` + viewPixels + `; let n = 0;
		for (let i = 0; i < p.length; i += 4) n += p[i] > 150 && p[i+2] > 130 && p[i+1] < 90;
		return n >= least && n <= most }`
	b.say(".build")
	b.counts("#view.targeting", 1)
	b.until("the middle", `() => { window.middle = [innerWidth / 2 + 4 * 32, innerHeight / 2 - 4 * 16]; return true }`)
	site := b.found() // four tiles north
	b.page.Mouse.MustMoveTo(site.X, site.Y)
	b.until("the preview", roof, 5000, 1e9)
	b.picture("multi-preview")
	b.clickAt(site, proto.InputMouseButtonLeft, 1)
	b.counts("#view.targeting", 0)
	b.until("the roof", roof, 5000, 1e9)
	b.picture("multi-outside")

	s.Eval(`mobile.near({x=40, y=50}, 0)[1]:move_to{x=40, y=46, z=2}`)
	b.until("the roof to lift", roof, 0, 0)
	b.picture("multi-inside")

	s.Eval(`item.spawn("raft", {x=62, y=50, z=0}); item.spawn("gold", {x=61, y=49, z=1}, 9); mobile.near({x=40, y=46}, 0)[1]:move_to{x=62, y=50, z=1}`)
	b.sees("#place", "62, 50")
	b.say("forward")
	b.sees("#place", "62, 49")
	b.picture("multi-raft")
	// Only a client that knows where the deck is now would take this step.
	b.say("forward")
	b.say("forward")
	b.sees("#place", "62, 47")
	b.walkTo(61, 46)
}
