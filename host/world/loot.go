package world

import (
	"fmt"
	"maps"
	"slices"

	"moongate/host/diag"
	"moongate/host/pack"
	"moongate/host/service/phrase"
)

// Loot is some of one item that a loot table gave.
type Loot struct {
	Template string
	Amount   int
}

// RollLoot rolls a loot table. It makes nothing.
func (w *World) RollLoot(id string) ([]Loot, error) {
	table := w.content.LootTable(id)
	if table == nil {
		return nil, diag.Problem{
			Message: fmt.Sprintf("there is no loot table %.60q", id),
			Hint:    diag.DidYouMean(id, slices.Collect(maps.Keys(w.content.LootTables))),
		}
	}
	return w.rollTable(nil, table), nil
}

func (w *World) rollTable(loot []Loot, table *pack.LootTable) []Loot {
	total := table.NoDropWeight
	for _, entry := range table.Entries {
		total += entry.Weight
	}
	for range table.Rolls {
		if table.Additive {
			for _, entry := range table.Entries {
				if w.rand.Float64() < entry.Chance {
					loot = w.rollEntry(loot, entry)
				}
			}
			continue
		}
		roll := w.rand.IntN(max(total, 1))
		for _, entry := range table.Entries {
			if roll -= entry.Weight; roll < 0 {
				loot = w.rollEntry(loot, entry)
				break
			}
		}
	}
	return loot
}

func (w *World) rollEntry(loot []Loot, entry pack.LootEntry) []Loot {
	amount := entry.Amount.Roll(w.rand)
	if entry.Table != nil {
		for range amount {
			loot = w.rollTable(loot, entry.Table)
		}
	} else if amount > 0 && len(entry.Items) > 0 {
		loot = append(loot, Loot{entry.Items[w.rand.IntN(len(entry.Items))].ID, amount})
	}
	return loot
}

// SpawnLoot makes rolled loot at a location and returns the new items. Only a player can lack the room; see Rules.GiftsSpill.
func (w *World) SpawnLoot(loot []Loot, to Location) ([]*Item, error) {
	return w.deliver(loot, to, false)
}

// deliver makes items, which join like stacks if join is set, and returns them or those stacks.
func (w *World) deliver(loot []Loot, to Location, join bool) (made []*Item, err error) {
	box, player, spilled := to.Container, w.spillsAt(to.Container), false
	for _, l := range loot {
		each := 1
		if t := w.content.Item(l.Template); t != nil && t.Stackable {
			each = MaxAmount
		}
		for left := l.Amount; left > 0; left -= each {
			var before []fill
			if player != nil {
				before = w.fills(to)
			}
			it, err := w.SpawnItem(l.Template, to, min(left, each))
			if err != nil || it == nil && join {
				return made, err
			} else if it == nil {
				continue
			}
			var stack *Item
			if join && it.container == box {
				stack = stackFor(it, box)
			}
			if player != nil && it.container == box && it.Movable() && w.grown(box, before, stack != nil) != Allowed {
				w.relocate(it, Ground(player.Position()))
				spilled = true
			} else if stack != nil {
				w.merge(it, stack)
				it = stack
			}
			made = append(made, it)
		}
	}
	if spilled {
		w.Tell(player, w.rules.Text(phrase.AtYourFeet))
	}
	return made, nil
}

// spillsAt returns the player at whose feet to leave what does not fit in a container, or nil to overfill it.
func (w *World) spillsAt(box *Item) *Mobile {
	if box == nil || !w.rules.GiftsSpill || slices.ContainsFunc(w.fitting, box.Within) {
		return nil
	}
	if m := box.Holder(); m != nil && m.Session() != nil && m.InWorld() && m.Carries(box) {
		return m
	}
	return nil
}

// fillFromTemplate puts in a new container what its template says that it holds.
func (w *World) fillFromTemplate(box *Item) error {
	t := box.kind.template
	if !t.Container {
		return nil
	}
	var loot []Loot
	for _, id := range t.Contents {
		loot = append(loot, Loot{id, 1})
	}
	for _, id := range t.LootTables {
		if table := w.content.LootTable(id); table != nil {
			loot = w.rollTable(loot, table)
		}
	}
	defer w.Overfill(box)()
	_, err := w.SpawnLoot(loot, Inside(box))
	return err
}
