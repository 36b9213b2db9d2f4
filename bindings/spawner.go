package bindings

import (
	"strings"

	"moongate/host/script"
	"moongate/host/world"
)

// spawnerModule looks at the spawners that packs define.
//
//moongate:module spawner
type spawnerModule struct{ World *world.World }

// spawnerInfo is a copy of a spawner's rules and state.
type spawnerInfo struct {
	ID           string
	Name         string
	X, Y, Z, Map int
	Count        int     // how many it keeps
	Spawned      int     // how many belong to it now
	NextIn       float64 // seconds until it makes another; 0 if none is due
	WalkingRange int
	Team         int
	Params       map[string]any
}

// get describes the spawner with that id, or returns nil.
//
//moongate:func get
func (m *spawnerModule) get(id string) script.Opt[spawnerInfo] {
	s := m.World.Spawner(strings.ToLower(id))
	if s == nil || s.Rules == nil {
		return script.Opt[spawnerInfo]{}
	}
	rules, now := s.Rules, m.World.Tick()
	return script.Opt[spawnerInfo]{Set: true, Value: spawnerInfo{
		ID: s.ID, Name: rules.Name, X: rules.At.X, Y: rules.At.Y, Z: rules.At.Z, Map: rules.At.Map,
		Count: rules.Count, Spawned: s.Count(), NextIn: float64(max(s.Due, now)-now) * world.TickLength.Seconds(),
		WalkingRange: rules.WalkingRange, Team: rules.Team, Params: rules.Params,
	}}
}

// members lists the monsters and items that belong to the spawner with that id, oldest first.
//
//moongate:func members
func (m *spawnerModule) members(c *script.Call, id string) []world.Entity {
	s := m.World.Spawner(strings.ToLower(id))
	if s == nil {
		return nil
	}
	c.Charge(foundCost * s.Count())
	return m.World.Members(s)
}

// spawnerOf is the id of the spawner that it belongs to, or nil.
//
//moongate:get Entity.spawner
func (m *spawnerModule) spawnerOf(e world.Entity) script.Opt[string] {
	if s := m.World.SpawnerOf(e); s != nil {
		return script.Opt[string]{Value: s.ID, Set: true}
	}
	return script.Opt[string]{}
}

// release takes it from its spawner, which will make another and no longer remove this one. It returns false if it had none.
//
//moongate:method Entity.release
func (m *spawnerModule) release(e world.Entity) bool { return m.World.RemoveFromSpawner(e) }
