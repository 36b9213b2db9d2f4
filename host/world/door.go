package world

import (
	"slices"

	"moongate/host/geo"
)

// doorless is the obstacles with every door taken away.
type doorless World

func (o *doorless) PiecesAt(mapID, x, y int) []geo.Piece {
	return slices.DeleteFunc((*obstacles)(o).PiecesAt(mapID, x, y), func(p geo.Piece) bool { return p.Flags&geo.Door != 0 })
}

// CanStepThroughDoors is CanStep for someone who will open what is in the way.
func (w *World) CanStepThroughDoors(p geo.Point, d geo.Direction) (geo.Point, bool) {
	return w.terrain.Step(p, d, (*doorless)(w))
}

// DoorAt returns the door on p's tile and floor, or nil.
func (w *World) DoorAt(p geo.Point) *Item {
	const floorHeight = 20
	for it := range w.ItemsIn(geo.Around(p, 0)) {
		if dz := int(it.at.z) - p.Z; max(dz, -dz) < floorHeight && w.terrain.Tile(it.Graphic()).Flags&geo.Door != 0 {
			return it
		}
	}
	return nil
}
