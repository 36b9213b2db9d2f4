package terrain

import (
	"testing"

	"moongate/host/geo"
)

func TestWaysOfMoving(t *testing.T) {
	const walk, swim, fly, ghost = geo.Walk, geo.Swim, geo.Fly, geo.Walk | geo.Ghost
	door := geo.Piece{Flags: geo.Impassable | geo.Door | geo.NoShoot, Height: 20, Light: true}
	pool := geo.Piece{Flags: geo.Impassable | geo.Wet, Z: 1}
	for name, c := range map[string]struct {
		land   uint16
		pieces []geo.Piece
		want   map[geo.Moves]int
	}{
		"grass":       {grass, nil, map[geo.Moves]int{walk: 0, swim: blocked, walk | swim: 0, fly: 0}},
		"water":       {water, nil, map[geo.Moves]int{walk: blocked, ghost: blocked, swim: 0, fly: 0}},
		"a wet tile":  {grass, []geo.Piece{pool}, map[geo.Moves]int{walk: blocked, swim: 1, fly: 1}},
		"a sea rock":  {water, []geo.Piece{blocker(0, 10)}, map[geo.Moves]int{swim: blocked, fly: 0}},
		"a fence":     {grass, []geo.Piece{blocker(0, 10)}, map[geo.Moves]int{walk: blocked, ghost: blocked, fly: 0}},
		"a tree":      {grass, []geo.Piece{blocker(0, 20)}, map[geo.Moves]int{fly: blocked}},
		"a low wall":  {grass, []geo.Piece{opaque(0, 5)}, map[geo.Moves]int{fly: blocked}},
		"a door":      {grass, []geo.Piece{door}, map[geo.Moves]int{walk: blocked, fly: blocked, ghost: 0, walk | geo.Opens: 0}},
		"a crate":     {grass, []geo.Piece{{Flags: geo.Impassable, Height: 5, Light: true}}, map[geo.Moves]int{walk: blocked, ghost: 0}},
		"a stool":     {grass, []geo.Piece{{Flags: geo.Surface, Height: 5, Light: true}}, map[geo.Moves]int{walk: blocked, ghost: 0}},
		"door + wall": {grass, []geo.Piece{door, opaque(0, 20)}, map[geo.Moves]int{ghost: blocked}},
	} {
		w, o := scene{land: map[xy]uint16{{6, 5}: c.land}, pieces: map[xy][]geo.Piece{{6, 5}: c.pieces}}.build(t, true)
		for moves, want := range c.want {
			if to, ok := w.Step(geo.Point{X: 5, Y: 5}, geo.East, moves, o); orBlocked(to.Z, ok) != want {
				t.Errorf("%s, moving by %05b: got %d, want %d", name, moves, orBlocked(to.Z, ok), want)
			}
		}
	}
}

func TestASwimmerClimbsTheBank(t *testing.T) {
	w, o := scene{land: map[xy]uint16{{5, 5}: water, {6, 5}: untextured}, heights: map[xy]int8{{5, 5}: -5}}.build(t, true)
	if to, ok := w.Step(geo.Point{X: 5, Y: 5, Z: -5}, geo.East, geo.Walk|geo.Swim, o); !ok || to.Z != 0 {
		t.Errorf("got %v, %t", to, ok)
	}
}
