package pack

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"moongate/host/internal/load/textfile"
	"moongate/host/service/dice"
)

// LootTable says what a roll for loot may give.
type LootTable struct {
	ID           string
	Name         string
	Additive     bool // each entry has its own Chance; otherwise one is picked by Weight
	Rolls        int
	NoDropWeight int
	Entries      []LootEntry
}

// LootEntry gives one of Items, or rolls Table. With neither it gives nothing, and so keeps the odds of the rest.
type LootEntry struct {
	Items  []*Item
	Table  *LootTable
	Weight int
	Chance float64
	Amount dice.Roll // how many of the item, or how many times to roll the table
}

// LootTable returns the loot table with this id, in any case, or nil.
func (c *Content) LootTable(id string) *LootTable { return c.LootTables[normalID(id)] }

const (
	lootTablesKey = "lootTables"
	maxLootWeight = 1_000_000
	maxLootRolls  = 1000
)

//moongate:loader 25
func loadLoot(l *loader) {
	entries := l.take("loot")
	l.content.LootTables = make(map[string]*LootTable, len(entries))
	for _, e := range entries {
		l.content.LootTables[e.id] = &LootTable{ID: e.id, Name: e.defaultName(), Rolls: 1}
	}
	tagged := map[string][]*Item{}
	for _, id := range slices.Sorted(maps.Keys(l.content.Items)) {
		item := l.content.Items[id]
		item.LootTables = l.lootTablesFor(l.items[id].placeOf(lootTablesKey), item.LootTables)
		for _, tag := range item.Tags {
			if item.Graphic != 0 { // one with none is only a parent
				tagged[normalID(tag)] = append(tagged[normalID(tag)], item)
			}
		}
	}
	for _, e := range entries {
		readLootTable(e, l.content.LootTables[e.id], tagged)
	}
	l.limitSpawns(entries)
}

func readLootTable(e *entry, table *LootTable, tagged map[string][]*Item) {
	var mode string
	e.label("name", &table.Name)
	e.allow("category", "description", "tags")
	e.choice("mode", &mode, "weighted", "additive")
	e.whole("rolls", &table.Rolls, 0, maxLootRolls)
	e.whole("noDropWeight", &table.NoDropWeight, 0, maxLootWeight)
	table.Additive = mode == "additive"
	if f := e.get("entries"); f != nil {
		for _, v := range textfile.Elements(f.Value) {
			if v.Kind != textfile.Object {
				e.wrong(f, v, "a list of objects", `Write each as {"itemTemplateId": "gold"}.`)
				continue
			}
			table.Entries = append(table.Entries, readLootEntry(e.l.newObject(e.at.file, v), table.Additive, tagged))
		}
	}
	e.finish()
}

func readLootEntry(o *object, additive bool, tagged map[string][]*Item) LootEntry {
	entry := LootEntry{Weight: 1, Chance: 1}
	o.whole("weight", &entry.Weight, 0, maxLootWeight)
	if o.amount("chance", &entry.Chance); entry.Chance > 1 {
		f := o.get("chance")
		o.wrong(f, f.Value, "a number from 0 to 1", "One time in four is 0.25.")
	} else if entry.Chance != 1 && !additive {
		o.l.warn(o.placeOf("chance"), `Give the table "mode": "additive", or the entry a "weight".`, `"chance" does nothing in a weighted table`)
	}
	low, high := 1, 0
	o.whole("amountMin", &low, 0, math.MaxUint16)
	if !o.whole("amountMax", &high, low, math.MaxUint16) {
		high = low
	}
	entry.Amount, _ = dice.Parse(fmt.Sprintf("hue(%d:%d)", low, high))
	o.roll("amount", &entry.Amount, math.MaxUint16)

	const itemKey, tagKey, tableKey = "itemTemplateId|item", "itemTag", "lootTableId"
	var item, tag, table string
	o.text(itemKey, &item)
	o.text(tagKey, &tag)
	o.text(tableKey, &table)
	o.finish()
	switch given := cmp.Or(item, tag, table); {
	case given == "" || given != item+tag+table:
		o.l.fail(o.at, "", `a loot entry needs exactly one of "itemTemplateId", "itemTag" and "lootTableId"`)
	case item != "":
		if found := o.l.itemFor(o.placeOf(itemKey), item); found != nil {
			entry.Items = []*Item{found}
		}
	case tag != "":
		if entry.Items = tagged[strings.ToLower(tag)]; entry.Items == nil && !o.l.unread {
			o.l.warn(o.placeOf(tagKey), lines(guess(o.l, tag, tagged), "The entry gives nothing."), "no item has the tag %.60q", tag)
		}
	default:
		o.l.lootTablesFor(o.placeOf(tableKey), []string{table})
		entry.Table = o.l.content.LootTable(table)
	}
	return entry
}

// lootTablesFor follows references to loot tables, and warns of those that lead nowhere.
func (l *loader) lootTablesFor(at place, ids []string) (found []string) {
	for _, id := range ids {
		if table := l.content.LootTable(id); table != nil {
			found = append(found, table.ID)
		} else if !l.unread {
			l.warn(at, lines(guess(l, id, l.content.LootTables), "It was left out."), "no pack defines the loot table %.60q", id)
		}
	}
	return found
}
