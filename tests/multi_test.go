package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

func TestAHouseIsPlacedWithAPreviewAndThenBlocksBearsAndHides(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		y := startYard(t)
		p := y.Join(protocol, "alice")
		p.Command(".build")
		if p.Preview == nil || p.Preview.Number != 0x64 && len(p.Preview.Parts) != hutParts {
			t.Fatalf("the preview is %+v", p.Preview)
		}
		p.Must(p.TargetPlace(geo.Point{X: 40, Y: 49}))
		if !p.Heard("No room: mobile") {
			t.Errorf("built over its owner: %v", p.Lines)
		}
		p.Command(".build")
		p.Must(p.TargetPlace(geo.Point{X: 40, Y: 46}))
		y.Tick(1)
		if _, n := parts(p); n != hutParts {
			t.Fatalf("%d parts are shown, want %d", n, hutParts)
		}
		y.agrees(p)

		p.Walk(geo.North, 2)
		if at := y.position(p.Self); at.Y != 49 {
			t.Fatalf("the shut door let the player to %v", at)
		}
		p.Must(p.OpenDoor())
		p.Walk(geo.North, 5)
		if at := y.position(p.Self); at != (geo.Point{X: 40, Y: 45, Z: 2}) {
			t.Fatalf("the player is at %v, want them on the floor at the far wall", at)
		}
		coins := p.Backpack()[0]
		p.Must(p.Lift(coins.Serial, coins.Amount))
		p.Must(p.DropAt(coins.Serial, geo.Point{X: 41, Y: 45}))
		if at := y.position(coins.Serial); at != (geo.Point{X: 41, Y: 45, Z: 2}) {
			t.Errorf("what was dropped lies at %v, want it on the floor", at)
		}
		outside := y.spawn("gold", geo.Point{X: 40, Y: 43}, 1)
		y.Do(func(w *world.World) {
			if w.InSight(w.Mobile(p.Self), w.Item(outside)) {
				t.Error("the wall does not block sight")
			}
		})

		y.Restart()
		y.expect("hut", `return multi.at{x=41, y=45}.template.id`)
		y.expect("nil", `return multi.at{x=43, y=45}`)
		y.expect("nil", `return multi.at{x=41, y=45, z=-30}`)
		p = y.Join(protocol, "alice")
		y.Tick(1)
		y.agrees(p)
		y.Eval(`multi.at{x=41, y=45}:delete()`)
		y.Tick(1)
		if _, n := parts(p); n != 0 || len(p.Multis) != 0 {
			t.Errorf("%d parts and %d multis outlast the house", n, len(p.Multis))
		}
	})
}

func TestFitsSaysWhyNot(t *testing.T) {
	t.Parallel()
	y := startYard(t)
	y.spawn("hut", geo.Point{X: 10, Y: 80}, 1)
	y.spawn("gold", geo.Point{X: 30, Y: 80}, 1)
	for arguments, want := range map[string]string{
		`"hut", {x=10, y=40}`:                     "fits",
		`"hut", {x=1, y=40}`:                      "edge",
		`"hut", {x=500, y=40}`:                    "edge",
		`"hut", {x=58, y=40}`:                     "water 60 38",
		`"hut", {x=21, y=21}`:                     "obstacle 20 20",
		`"hut", {x=28, y=10}`:                     "uneven",
		`"hut", {x=10, y=40, z=20}`:               "uneven",
		`"hut", {x=14, y=80}`:                     "multi 12 78",
		`"hut", {x=15, y=80}`:                     "fits",
		`"hut", {x=15, y=80}, {margin=1}`:         "multi",
		`"hut", {x=31, y=81}`:                     "item 30 80",
		`"raft", {x=61, y=40}`:                    "fits",
		`"raft", {x=61, y=40}, {facing="east"}`:   "land 59 39",
		`"raft", {x=70, y=12}`:                    "obstacle 70 10",
		`"raft", {x=80, y=40, z=10}`:              "uneven",
		`"gold", {x=1, y=1}`:                      "is not a multi",
		`"hutt", {x=1, y=1}`:                      `Did you mean "hut"`,
		`"hut", {x=1, y=1}, {facing="northeast"}`: "faces north, east, south or west",
	} {
		y.expect(want, `local ran, ok, why = pcall(multi.fits, %s)
			return not ran and ok or ok and "fits" or why.reason .. " " .. why.x .. " " .. why.y`, arguments)
	}
	y.expect("only be on the ground", `return select(2, pcall(item.spawn, "hut", item.spawn("backpack", {x=5, y=5})))`)
}

func TestALargeMultiIsSeenByItsEdge(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		y := startYard(t)
		p := y.Join(protocol, "alice")
		y.put(p, geo.Point{X: 59, Y: 62})
		y.spawn("long_wall", geo.Point{X: 20, Y: 60}, 1)
		for step, want := range []int{0, 1, 2, 3} {
			if _, n := parts(p); n != want {
				t.Fatalf("after %d steps %d parts are in view, want %d", step, n, want)
			}
			p.Walk(geo.West, 1)
			y.Tick(1)
			y.agrees(p)
		}
		p.Walk(geo.East, 4)
		y.Tick(1)
		if y.agrees(p); len(p.Multis) != 0 {
			t.Error("the wall was not taken out of view")
		}
	})
}

func TestADesignIsReloadedAndOutlastsItsPack(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		y := startYard(t)
		p := y.Join(protocol, "alice")
		hut := y.spawn("hut", geo.Point{X: 40, Y: 46}, 1)
		reload := func(want int) {
			t.Helper()
			p.Must(y.Reload().Err())
			y.Tick(2)
			if _, n := parts(p); n != want {
				t.Fatalf("%d parts are shown, want %d", n, want)
			}
		}
		roofless, _, _ := strings.Cut(hutDesign, "level 22")
		y.Write("content/yard/hut.multi", roofless)
		reload(hutParts - 25)
		y.agrees(p)

		y.Write("content/yard/hut.multi", roofless+"|??\n")
		if problems := y.Reload().Err(); problems == nil || !strings.Contains(problems.Error(), "hut.multi:16") {
			t.Errorf("a wrong symbol gave %v", problems)
		}
		y.expect("hut", `return multi.at{x=40, y=46}.template.id`)

		p.Must(os.RemoveAll(filepath.Join(y.Dir, "content", "yard")))
		reload(0)
		y.expect("nil", `return multi.at{x=40, y=46}`)
		for name, text := range yardFiles() {
			y.Write(name, text)
		}
		reload(hutParts)
		y.expect("true", `return multi.at{x=40, y=46} == item.get(%d)`, hut)
	})
}
