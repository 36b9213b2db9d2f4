package terrain

import "moongate/host/geo"

// FixedAt lists a tile's land and then its statics, lowest first. Off the map there are none.
func (t *Terrain) FixedAt(mapID, x, y int) []geo.Fixed {
	land, ok := t.Land(mapID, x, y)
	if !ok {
		return nil
	}
	all := []geo.Fixed{{Land: true, Graphic: land.ID, Name: land.Name, Z: land.Z}}
	for _, s := range t.AppendStatics(nil, mapID, x, y) {
		all = append(all, geo.Fixed{Graphic: s.Graphic, Name: s.Name, Z: s.Z, Height: s.Height})
	}
	return all
}
