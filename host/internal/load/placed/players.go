package placed

import (
	"fmt"

	"moongate/host/geo"
	"moongate/host/service/phrase"
	"moongate/host/world"
)

const placeFormat = "%d %d %d %d"

func parsePlace(text string) (at geo.Point, ok bool) {
	_, err := fmt.Sscanf(text, placeFormat, &at.X, &at.Y, &at.Z, &at.Map)
	return at, err == nil
}

// MovePlayers takes to the start the characters whose map has shrunk or gone, where they could not take a step,
// and takes them back once their place is on the map again. Those who are offline go too.
func (s *System) MovePlayers() {
	w, places := s.world, s.world.Notes(placeNotes)
	var characters []*world.Mobile
	for m := range w.Mobiles() {
		if m.IsPlayer() {
			characters = append(characters, m)
		}
	}
	for _, m := range characters {
		key, at := m.Serial().String(), m.Position()
		former, moved := geo.Point{}, places.Get(key) != ""
		if moved {
			former, moved = parsePlace(places.Get(key))
		}
		if moved && w.Teleport(m, former) == nil {
			places.Set(key, "")
			w.Tell(m, w.Rules().Text(phrase.PlaceBack))
		} else if w.CheckPoint(at) != nil && w.Teleport(m, w.Terrain().Start()) == nil {
			if !moved {
				places.Set(key, fmt.Sprintf(placeFormat, at.X, at.Y, at.Z, at.Map))
			}
			w.Tell(m, w.Rules().Text(phrase.PlaceGone))
		}
	}
}

// forgetPlaces gives up the places that characters had on a map's source.
func (s *System) forgetPlaces(source string) {
	places := s.world.Notes(placeNotes)
	for _, key := range places.Keys() {
		if at, _ := parsePlace(places.Get(key)); mapSource(at.Map) == source {
			places.Set(key, "")
		}
	}
}
