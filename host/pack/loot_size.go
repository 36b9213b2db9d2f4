package pack

import (
	"maps"
	"slices"
)

// maxSpawned is the most items that one new container, or one roll for loot, may make at any depth.
const maxSpawned = 10_000

// sizer works out how many items a template or a loot table makes at worst. It refuses
// one that leads back to itself, which might never finish.
type sizer struct {
	*loader
	tables map[string]*entry
	sizes  map[any]int
}

func (l *loader) limitSpawns(tables []*entry) {
	s := sizer{loader: l, tables: map[string]*entry{}, sizes: map[any]int{}}
	for _, e := range tables {
		s.tables[e.id] = e
	}
	for _, id := range slices.Sorted(maps.Keys(l.content.Items)) {
		s.item(l.content.Items[id])
	}
	for _, e := range tables {
		s.table(l.content.LootTables[e.id])
	}
}

func (s sizer) item(item *Item) int {
	if size, seen := s.sizes[item]; seen || !item.Container {
		return max(size, 1)
	}
	s.sizes[item] = maxSpawned + 1 // what it finds if it meets itself below
	size := 1
	for _, id := range item.Contents {
		size += s.item(s.content.Items[id])
	}
	for _, id := range item.LootTables {
		size += s.table(s.content.LootTables[id])
	}
	if size > maxSpawned {
		s.fail(s.items[item.ID].placeOf(containerKey), "", "item %q contains itself, or more than the limit of %d items", item.ID, maxSpawned)
		size = 1
	}
	s.sizes[item] = size
	return size
}

func (s sizer) table(table *LootTable) int {
	if size, seen := s.sizes[table]; seen {
		return size
	}
	s.sizes[table] = maxSpawned + 1
	size := 1 // even a roll that gives nothing takes time
	for i, entry := range table.Entries {
		if n := min(s.entry(entry), maxSpawned+1); table.Additive && i > 0 {
			size += n
		} else {
			size = max(size, n)
		}
	}
	if size *= max(table.Rolls, 1); size > maxSpawned {
		s.fail(s.tables[table.ID].at, "", "loot table %q leads back to itself, or can give more than the limit of %d items", table.ID, maxSpawned)
		size = 1
	}
	s.sizes[table] = size
	return size
}

func (s sizer) entry(entry LootEntry) int {
	if entry.Table != nil {
		return s.table(entry.Table) * entry.Amount.Max()
	}
	size := 1
	for _, item := range entry.Items {
		if !item.Stackable {
			size = max(size, s.item(item)*entry.Amount.Max())
		}
	}
	return size
}
