package tests

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"moongate/host/hosttest"
)

func TestBrowserPreviewsAndDrawsWhatIsBuilt(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, RealClock: true, Files: map[string]string{
		"content/built/pack.toml": "name = \"built\"\nversion = \"1\"",
		builtFile:                 `[{"type": "decoration", "id": "hall", "graphic": "0x0080", "name": "stone wall", "points": [[165, 160], [165, 161], [165, 162], [166, 160], [167, 160]]}]`,
	}})
	b := openTab(t, s.URL())
	b.login("admin", hosttest.Password)
	b.create("Avery")
	b.counts("#minimap canvas", 1)
	b.say(".time noon")
	b.say(".tp 168 164")
	b.sees("#place", "168, 164")
	pick := func(dx, dy int) proto.Point {
		b.counts("#view.targeting", 1)
		at := b.tile(dx, dy)
		b.page.Mouse.MustMoveTo(at.X, at.Y)
		return at
	}

	// Nothing but an altar is violet.
	const violet = `(least, most) => { const p = ` + viewPixels + `; let n = 0;
		for (let i = 0; i < p.length; i += 4) n += p[i+2] > p[i+1] + 4 && p[i] > p[i+1] - 14 && p[i+2] > p[i] + 4 && p[i+2] > 90;
		window.seen ??= n; return n - window.seen >= least && n - window.seen <= most }`
	b.until("a first count", violet, 0, 0)
	b.say(".add altar")
	at := pick(0, -3)
	b.until("the preview", violet, 300, 1e9)
	b.picture("build-preview")
	b.clickAt(at, proto.InputMouseButtonLeft, 1)
	b.sees("#journal", "Done: add altar at 168, 161")
	b.until("the altar", violet, 300, 1e9)

	for _, edit := range []struct {
		line, done string
		picks      [][2]int
	}{{".tile planks", "add 12 x planks", [][2]int{{-2, -2}, {1, 0}}}, {".sign Hall", "add Hall", [][2]int{{3, 0}}}, {".door", "add a wooden door", [][2]int{{-3, -1}}}} {
		b.say(edit.line)
		for i, tile := range edit.picks {
			if i > 0 {
				b.sees("#journal", "opposite corner")
			}
			b.clickAt(pick(tile[0], tile[1]), proto.InputMouseButtonLeft, 1)
		}
		b.sees("#journal", "Done: "+edit.done)
	}
	b.walkTo(167, 163) // by a click on the new floor
	b.say(".add longsword")
	pick(3, 2)
	b.picture("build-room")
}
