package bindings

import (
	"maps"
	"slices"

	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/world"
)

// lootCost is what rolling one item counts for in a script's budget.
const lootCost = 100

// lootModule rolls the packs' loot tables.
//
//moongate:module loot
type lootModule struct{ World *world.World }

// roll rolls a loot table and lists what came up, making nothing.
//
//moongate:func roll
func (m *lootModule) roll(c *script.Call, id string) ([]world.Loot, error) {
	loot, err := m.World.RollLoot(id)
	c.Charge(lootCost * len(loot))
	return loot, err
}

// spawn rolls a loot table and makes what came up: inside place if that is a container, or else on the
// ground there. It returns the new items, which join no stack; see Item:restack.
//
//moongate:func spawn
func (m *lootModule) spawn(c *script.Call, id string, place script.Place) ([]*world.Item, error) {
	loot, err := m.roll(c, id)
	if err != nil {
		return nil, err
	}
	return m.World.SpawnLoot(loot, (&itemModule{World: m.World}).locate(place))
}

// items lists the ids of all the templates that a loot table can give, sorted. A table that no pack has gives none.
//
//moongate:func items
func (m *lootModule) items(c *script.Call, id string) []string {
	found, seen := map[string]bool{}, map[*pack.LootTable]bool{nil: true}
	var visit func(*pack.LootTable)
	visit = func(table *pack.LootTable) {
		if seen[table] {
			return
		}
		seen[table] = true
		for _, entry := range table.Entries {
			c.Charge(1 + len(entry.Items))
			for _, it := range entry.Items {
				found[it.ID] = true
			}
			visit(entry.Table)
		}
	}
	visit(m.World.Content().LootTable(id))
	return slices.Sorted(maps.Keys(found))
}

// tables lists the ids of all loot tables, sorted.
//
//moongate:func tables
func (m *lootModule) tables() []string {
	return slices.Sorted(maps.Keys(m.World.Content().LootTables))
}
