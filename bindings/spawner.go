package bindings

import (
	"strings"

	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/world"
)

// Spawners keeps those that scripts make.
type Spawners interface {
	SpawnerFields(id string) pack.Fields
	SetSpawner(pack.Fields) (id string, err error)
	RemoveSpawner(id string) bool
}

// spawnerModule looks at spawners, and makes them.
//
//moongate:module spawner
type spawnerModule struct {
	World    *world.World
	Spawners Spawners
}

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
	Fields       script.Opt[map[string]any] // of one that add has made, as a pack's JSON would hold them; nil for a pack's
}

// get describes the spawner with that id, or returns nil.
//
//moongate:func get
func (m *spawnerModule) get(id string) script.Opt[spawnerInfo] {
	s := m.World.Spawners().Get(strings.ToLower(id))
	if s == nil || s.Rules == nil {
		return script.Opt[spawnerInfo]{}
	}
	rules, now, fields := s.Rules, m.World.Tick(), m.Spawners.SpawnerFields(s.ID)
	params := rules.Params
	if fields != nil {
		params = m.World.Content().TypedParams("spawner", params)
	}
	return script.Opt[spawnerInfo]{Set: true, Value: spawnerInfo{
		ID: s.ID, Name: rules.Name, X: rules.At.X, Y: rules.At.Y, Z: rules.At.Z, Map: rules.At.Map,
		Count: rules.Count, Spawned: s.Count(), NextIn: float64(max(s.Due, now)-now) * world.TickLength.Seconds(),
		WalkingRange: rules.WalkingRange, Team: rules.Team, Params: params, Fields: script.Opt[map[string]any]{Value: fields, Set: fields != nil},
	}}
}

// ids lists the ids of all spawners, oldest first.
//
//moongate:func ids
func (m *spawnerModule) ids() (ids []string) {
	for _, s := range m.World.Spawners().All() {
		if s.Rules != nil {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

// add makes a spawner, which is saved and fills from the next tick, and returns its id. It takes the fields of a pack's
// spawner; location may be any place. With override = true it replaces one that add has made.
//
//moongate:func add
func (m *spawnerModule) add(c *script.Call, fields map[string]script.Value) (string, error) {
	override := takeOverride(c, fields)
	given, err := toFields(c, "spawner", fields, "location")
	if err != nil {
		return "", err
	} else if !override && m.Spawners.SpawnerFields(given.ID()) != nil {
		return "", errMadeTwice("spawner", given.ID())
	}
	return m.Spawners.SetSpawner(pack.Fields{}.With(given))
}

// update replaces some fields of a spawner that add has made, as an edit of a pack's would. false removes a field.
//
//moongate:func update
func (m *spawnerModule) update(c *script.Call, id string, fields map[string]script.Value) error {
	old := m.Spawners.SpawnerFields(id)
	changes, err := toFields(c, "spawner", fields, "location")
	if err == nil {
		err = checkUpdate("spawner", id, old, changes)
	}
	if err == nil {
		_, err = m.Spawners.SetSpawner(old.With(changes))
	}
	return err
}

// remove takes away a spawner that add has made, with what belongs to it. It returns false if there is no such spawner, or if it is a pack's.
//
//moongate:func remove
func (m *spawnerModule) remove(id string) bool { return m.Spawners.RemoveSpawner(id) }

// members lists the monsters and items that belong to the spawner with that id, oldest first.
//
//moongate:func members
func (m *spawnerModule) members(c *script.Call, id string) []world.Entity {
	s := m.World.Spawners().Get(strings.ToLower(id))
	if s == nil {
		return nil
	}
	c.Charge(foundCost * s.Count())
	return m.World.Spawners().Members(s)
}

// spawnerOf is the id of the spawner that it belongs to, or nil.
//
//moongate:get Entity.spawner
func (m *spawnerModule) spawnerOf(e world.Entity) script.Opt[string] {
	if s := m.World.Spawners().Of(e); s != nil {
		return script.Opt[string]{Value: s.ID, Set: true}
	}
	return script.Opt[string]{}
}

// release takes it from its spawner, which will make another and no longer remove this one. It returns false if it had none.
//
//moongate:method Entity.release
func (m *spawnerModule) release(e world.Entity) bool { return m.World.Spawners().RemoveMember(e) }
