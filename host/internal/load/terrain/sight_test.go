package terrain

import (
	"testing"

	"moongate/host/geo"
)

func TestSight(t *testing.T) {
	middle := xy{6, 5}
	between := func(p ...geo.Piece) scene { return scene{pieces: map[xy][]geo.Piece{middle: p}} }
	for _, c := range []struct {
		name  string
		scene scene
		want  bool
	}{
		{"open ground", scene{}, true},
		{"high wall", between(opaque(0, 20)), false},
		{"low wall", between(opaque(0, 10)), true},
		{"wall up to the eyes", between(opaque(0, 14)), false},
		{"beam overhead", between(opaque(16, 4)), true},
		{"only impassable", between(blocker(0, 20)), true},
		{"window", between(geo.Piece{Flags: geo.Window, Height: 20}), false},
		{"hill", scene{heights: map[xy]int8{middle: 20}}, false},
		{"mound", scene{heights: map[xy]int8{middle: 13}}, true},
		{"hole in a hill", scene{heights: map[xy]int8{middle: 20}, land: map[xy]uint16{middle: 2, {5, 5}: 2}}, true},
		{"void", scene{land: map[xy]uint16{middle: blackLand}}, false},
		{"floor over the void", scene{land: map[xy]uint16{middle: blackLand}, pieces: between(surface(0, 0)).pieces}, true},
	} {
		c.scene.eachForm(t, c.name, func(t *testing.T, w *Terrain, o geo.Obstacles) {
			a, b := geo.Point{X: 2, Y: 5, Z: 14}, geo.Point{X: 10, Y: 5, Z: 14}
			if there, back := w.Sight(a, b, o), w.Sight(b, a, o); there != c.want || back != c.want {
				t.Errorf("got %t one way and %t the other, want %t", there, back, c.want)
			}
		})
	}
}

func TestADoorIsSeenButNotSeenThrough(t *testing.T) {
	scene{pieces: map[xy][]geo.Piece{{6, 5}: {opaque(0, 20)}}}.eachForm(t, "door", func(t *testing.T, w *Terrain, o geo.Obstacles) {
		eye := geo.Point{X: 8, Y: 5, Z: 14}
		if !w.Sight(eye, geo.Point{X: 6, Y: 5, Z: 11}, o) {
			t.Error("the door hides itself")
		}
		if w.Sight(eye, geo.Point{X: 5, Y: 5, Z: 1}, o) {
			t.Error("an item behind the door is seen")
		}
	})
}

func TestSightIsMutual(t *testing.T) {
	w, _ := scene{pieces: map[xy][]geo.Piece{{7, 7}: {opaque(0, 20)}, {4, 9}: {opaque(0, 20)}}}.build(t, false)
	var eyes []geo.Point
	for i := range 16 * 16 {
		if p := (geo.Point{X: i % 16, Y: i / 16, Z: 14 + i%3}); orBlocked(w.Stand(p, geo.Walk, nil)) == 0 {
			eyes = append(eyes, p)
		}
	}
	for i, a := range eyes {
		for _, b := range eyes[:i] {
			if w.Sight(a, b, nil) != w.Sight(b, a, nil) {
				t.Fatalf("only one of %v and %v sees the other", a, b)
			}
		}
	}
}

func TestSightRange(t *testing.T) {
	w, eye := Flat(40, 40), geo.Point{Z: 14}
	for to, want := range map[geo.Point]bool{
		eye: true, {X: 25, Y: 25, Z: 1}: true, {X: 26, Z: 14}: false, {X: 1, Z: 1 << 30}: false, {X: 1, Z: -10}: false,
	} {
		if got := w.Sight(eye, to, nil); got != want {
			t.Errorf("to %v: got %t", to, got)
		}
	}
}
