package world

import "moongate/host/geo"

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
