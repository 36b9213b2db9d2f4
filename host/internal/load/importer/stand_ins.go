package importer

import (
	"moongate/host/geo"
	"moongate/host/pack"
)

// standInReach is how far, in tiles, from a stand-in an imported entry may be and still take its place.
const standInReach = 10

// replaceStandIns removes the spawners that only hold a place until a world is imported, such as a town's one banker.
// The patch goes in the file of the nearest imported spawner, so that the stand-in is back when that file is gone.
func replaceStandIns(others []*pack.Content, records []*record) {
	done := map[string]bool{}
	for _, content := range others {
		for _, s := range content.Spawners {
			if s.Params["stand_in"] != true || done[s.ID] {
				continue
			}
			if r := nearestSpawner(records, s.At.Point); r != nil {
				r.source.add("spawner", s.ID, r.line, fields{"patch": "remove"})
				done[s.ID] = true
			}
		}
	}
}

func nearestSpawner(records []*record, to geo.Point) (nearest *record) {
	least := standInReach + 1
	for _, r := range records {
		if r.kind != "spawner" || r.dropped {
			continue
		}
		for _, at := range r.sites() {
			if d := max(at.X-to.X, to.X-at.X, at.Y-to.Y, to.Y-at.Y); at.Map == to.Map && d < least {
				nearest, least = r, d
			}
		}
	}
	return nearest
}
