package ai

import "moongate/host/geo"

// place is a tile, packed small.
type place struct {
	x, y  int16
	mapID uint8
}

func placeOf(p geo.Point) place { return place{int16(p.X), int16(p.Y), uint8(p.Map)} }

func (p place) point() geo.Point { return geo.Point{X: int(p.x), Y: int(p.y), Map: int(p.mapID)} }
