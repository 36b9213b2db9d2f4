package terrain

import (
	"math/rand/v2"
	"testing"

	"moongate/host/geo"
)

func TestWalkingRules(t *testing.T) {
	// The walker stands where four blocks meet, so corners come from all of them.
	here, next := xy{7, 7}, xy{8, 7}
	ahead := func(p ...geo.Piece) scene { return scene{pieces: map[xy][]geo.Piece{next: p}} }
	on := func(under geo.Piece, p ...geo.Piece) scene {
		return scene{pieces: map[xy][]geo.Piece{here: {under}, next: p}}
	}
	sea := func(p ...geo.Piece) scene {
		return scene{land: map[xy]uint16{next: water}, heights: map[xy]int8{next: -5}, pieces: map[xy][]geo.Piece{next: p}}
	}
	for _, c := range []struct {
		name  string
		scene scene
		z     int
		want  []int
	}{
		{"1 and 16 low step", ahead(surface(0, 2)), 0, []int{2}},
		{"2 high step", ahead(surface(0, 3)), 0, []int{blocked}},
		{"3 wall", ahead(blocker(0, 20)), 0, []int{blocked}},
		{"4 exact headroom", ahead(blocker(16, 4)), 0, []int{0}},
		{"5 low ceiling", ahead(blocker(15, 4)), 0, []int{blocked}},
		{"6 onto a stair", ahead(stair(0, 5)), 0, []int{2}},
		{"7 up stairs", on(stair(0, 5), surface(0, 5), stair(5, 5)), 2, []int{7}},
		{"8 off a stair", on(stair(0, 5), surface(0, 7)), 2, []int{7}},
		{"8 too high from a stair", on(stair(0, 5), surface(0, 8)), 2, []int{blocked}},
		{"9 under a floor", ahead(surface(20, 0)), 0, []int{0}},
		{"9 along a floor", on(surface(20, 0), surface(20, 0)), 20, []int{20}},
		{"10 drop", on(surface(20, 0)), 20, []int{0}},
		{"11 head is measured from the footing", on(surface(0, 10), blocker(20, 5)), 10, []int{blocked}},
		{"12 water", sea(), 0, []int{blocked}},
		{"12 dock", sea(surface(0, 1)), 0, []int{1}},
		{"13 slope", scene{heights: map[xy]int8{{9, 7}: 10, {9, 8}: 10, {10, 7}: 10, {10, 8}: 10}}, 0, []int{5, 10}},
		{"14 reach comes from the side being left",
			scene{heights: map[xy]int8{here: 10, {7, 8}: 10}, pieces: ahead(surface(0, 10)).pieces}, 5, []int{blocked}},
		{"15 rounding below zero", scene{level: -3, heights: map[xy]int8{{9, 7}: -6, {9, 8}: -4}}, -3, []int{-4}},
		{"17 hole", scene{land: map[xy]uint16{next: 0x0002}}, 0, []int{blocked}},
		{"floor in a hole", scene{land: map[xy]uint16{next: 0x01AE}, pieces: ahead(surface(-20, 0)).pieces}, 0, []int{-20}},
		{"untextured land is level", scene{land: map[xy]uint16{next: untextured}, heights: map[xy]int8{{9, 7}: 10, {9, 8}: 10}}, 0, []int{0}},
		{"highest ground", scene{level: 112}, 112, []int{112}},
		{"head above the sky", scene{level: 113}, 113, []int{blocked}},
		{"no physical flag", ahead(geo.Piece{Flags: geo.Wall | geo.NoShoot, Height: 20}), 0, []int{0}},
		{"a table is no floor", ahead(geo.Piece{Flags: geo.Surface | geo.Impassable, Height: 2}), 0, []int{blocked}},
		{"a tie goes to the lower floor", on(surface(1, 0), geo.Piece{Flags: geo.Bridge, Height: 4}), 1, []int{0}},
	} {
		c.scene.eachForm(t, c.name, func(t *testing.T, w *Terrain, o geo.Obstacles) {
			checkWalk(t, w, o, geo.Point{X: 7, Y: 7, Z: c.z}, geo.East, c.want...)
		})
	}
}

func TestDiagonalNeedsBothNeighbours(t *testing.T) {
	from := geo.Point{X: 7, Y: 7}
	for wall := range geo.Direction(8) {
		at := from.Next(wall)
		s := scene{pieces: map[xy][]geo.Piece{{at.X, at.Y}: {blocker(0, 20)}}}
		s.eachForm(t, "18 wall to the "+wall.String(), func(t *testing.T, w *Terrain, o geo.Obstacles) {
			for d := range geo.Direction(8) {
				want := 0
				if d == wall || !wall.Diagonal() && (d == wall.Turn(1) || d == wall.Turn(-1)) {
					want = blocked
				}
				checkWalk(t, w, o, from, d, want)
			}
		})
	}
}

func TestExitHeightInEachDirection(t *testing.T) {
	s := stack{corners: [4]int{0, 10, 30, 71}, land: piece{flags: geo.Surface}}
	for d, want := range []int{5, 10, 20, 30, 50, 71, 35, 0} {
		if footing, reach := s.leave(0, geo.Direction(d)); footing != want || reach != want+climb {
			t.Errorf("%v: footing %d and reach %d, want footing %d", geo.Direction(d), footing, reach, want)
		}
	}
}

func TestOffTheMap(t *testing.T) {
	w := Flat(10, 3)
	checkWalk(t, w, nil, geo.Point{X: 8}, geo.East, 0, blocked)
	checkWalk(t, w, nil, geo.Point{Y: 1}, geo.South, 0, blocked)
	checkWalk(t, w, nil, geo.Point{}, geo.NorthWest, blocked)
	for _, p := range []geo.Point{{X: -5}, {Y: 1 << 30}, {Map: 1}, {Map: -1}} {
		_, step := w.Step(p, geo.East, geo.Walk, nil)
		_, stand := w.Stand(p, geo.Walk, nil)
		_, rest := w.Rest(p, 1, nil)
		_, land := w.Land(p.Map, p.X, p.Y)
		if step || stand || rest || land || w.Sight(geo.Point{Z: 14}, p, nil) || w.AppendStatics(nil, p.Map, p.X, p.Y) != nil {
			t.Errorf("something was found at %v", p)
		}
	}
}

func TestShortcutAgreesWithTheFullRules(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, level := range []int8{-100, 0, 105, 111} {
		s := scene{level: level, heights: map[xy]int8{}, land: map[xy]uint16{}, pieces: map[xy][]geo.Piece{}}
		for range 30 {
			at := func() xy { return xy{r.IntN(16), r.IntN(16)} }
			z := level + int8(r.IntN(24)-8)
			s.heights[at()], s.land[at()] = z, uint16(2+r.IntN(4))
			s.pieces[at()] = []geo.Piece{[]geo.Piece{surface(z, 3), stair(z, 5), blocker(z, 9)}[r.IntN(3)]}
		}
		s.eachForm(t, "random", func(t *testing.T, w *Terrain, o geo.Obstacles) {
			for range 20000 {
				from := geo.Point{X: 1 + r.IntN(14), Y: 1 + r.IntN(14), Z: int(level) + r.IntN(20) - 5}
				to := from.Next(geo.Direction(r.IntN(8)))
				if got, want := orBlocked(w.enter(&from, to.X, to.Y, geo.Walk, o)), orBlocked(w.fullStep(from, to, geo.Walk, o)); got != want {
					t.Fatalf("%v to %v: got %d, want %d", from, to, got, want)
				}
			}
		})
	}
}

func TestStandAndRest(t *testing.T) {
	table := geo.Piece{Flags: geo.Surface | geo.Impassable, Height: 6}
	for _, c := range []struct {
		name                   string
		pieces                 []geo.Piece
		z, height, stand, rest int
	}{
		{"from the air", nil, 50, 1, 0, 0},
		{"from under the ground", nil, -50, 1, 0, blocked},
		{"near an upper floor", []geo.Piece{surface(20, 0)}, 15, 1, 20, 0},
		{"near the ground floor", []geo.Piece{surface(20, 0)}, 10, 1, 0, 0},
		{"above a table", []geo.Piece{table}, 16, 1, blocked, 6},
		{"inside a table", []geo.Piece{table}, 3, 1, blocked, blocked},
		{"inside a wall", []geo.Piece{blocker(0, 20)}, 0, 0, blocked, blocked},
		{"under a shelf", []geo.Piece{blocker(5, 1)}, 0, 5, blocked, 0},
		{"too tall for under a shelf", []geo.Piece{blocker(5, 1)}, 0, 6, blocked, blocked},
		{"on a stair", []geo.Piece{stair(0, 5)}, 9, 1, 2, 2},
	} {
		scene{pieces: map[xy][]geo.Piece{{3, 3}: c.pieces}}.eachForm(t, c.name, func(t *testing.T, w *Terrain, o geo.Obstacles) {
			p := geo.Point{X: 3, Y: 3, Z: c.z}
			if stand, rest := orBlocked(w.Stand(p, geo.Walk, o)), orBlocked(w.Rest(p, c.height, o)); stand != c.stand || rest != c.rest {
				t.Errorf("stand %d, rest %d; want %d, %d", stand, rest, c.stand, c.rest)
			}
		})
	}
}

func TestStepAndSightAllocateNothing(t *testing.T) {
	scene{pieces: map[xy][]geo.Piece{{8, 8}: {stair(0, 5)}}}.eachForm(t, "stair", func(t *testing.T, w *Terrain, o geo.Obstacles) {
		if n := testing.AllocsPerRun(10, func() {
			w.Step(geo.Point{X: 7, Y: 7}, geo.SouthEast, geo.Walk, o)
			w.Sight(geo.Point{X: 1, Y: 1, Z: 14}, geo.Point{X: 12, Y: 12, Z: 14}, o)
		}); n != 0 {
			t.Errorf("%v allocations", n)
		}
	})
}
