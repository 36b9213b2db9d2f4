package bindings

import (
	"moongate/host/geo"
	"moongate/host/script"
	"moongate/host/world"
)

// terrainModule answers questions about the ground.
//
//moongate:module terrain
type terrainModule struct{ World *world.World }

// standing returns the place at the height nearest its z where a person can stand, or nil if there is none.
//
//moongate:func standing
func (m *terrainModule) standing(place script.Place) script.Opt[script.Place] {
	if m.World.CheckPoint(place.At) != nil {
		return script.Opt[script.Place]{}
	}
	at, ok := m.World.Standing(place.At)
	return script.Opt[script.Place]{Value: script.Place{At: at}, Set: ok}
}

// info describes the map with that number, or returns nil.
//
//moongate:func map
func (m *terrainModule) info(id int) script.Opt[geo.MapInfo] {
	info, ok := m.World.Map(id)
	return script.Opt[geo.MapInfo]{Value: info, Set: ok}
}

// start returns where new characters begin.
//
//moongate:func start
func (m *terrainModule) start() script.Place { return script.Place{At: m.World.Terrain().Start()} }
