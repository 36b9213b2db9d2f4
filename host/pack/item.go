package pack

import (
	"cmp"
	"math"

	"moongate/host/internal/load/textfile"
)

const (
	defaultGump     = 0x3C // the backpack's window
	defaultMaxItems = 125
)

//moongate:loader 20
func loadItems(l *loader) {
	entries := l.take("item")
	former := l.formerIDs(entries)
	items := inherit(l, entries, "base_item", Item{Movable: true, Weight: 1}, readItem)
	for _, e := range entries {
		item := items.done[e]
		item.ID, item.Pack, item.File, item.Line = e.id, e.pack.Name, e.at.file, e.at.line
		item.Name = cmp.Or(item.Name, e.defaultName())
		if item.Container {
			l.applyLayout(&item)
		} else {
			item.Gump, item.MaxItems, item.MaxWeight, item.Contents = 0, 0, 0, nil
		}
		if item.Graphic == 0 && e.get(graphicKey) == nil && items.mustBeWhole(e) {
			l.warn(e.at, `Give it a graphic, such as "itemId": "0x0F0C".`, "item %q has no itemId, so players cannot see it", e.id)
		}
		if item.Multi != nil {
			item.Movable, item.Stackable = false, false
		}
		if item.Container && item.Stackable {
			l.fail(e.placeOf(stackableKey), "Merging two would lose what is in one of them.", "item %q cannot be both a container and stackable", e.id)
		}
		l.content.Items[e.id] = &item
	}
	l.content.FormerItems = resolveFormer(former, l.content.Items)
	l.items = items.byID
	for _, e := range entries {
		item := l.content.Items[e.id]
		listed := item.Contents
		item.Contents = nil
		for _, id := range listed {
			if inside := l.itemFor(e.placeOf(containerKey), id); inside != nil {
				item.Contents = append(item.Contents, inside.ID)
			}
		}
	}
}

const (
	graphicKey   = "itemId"
	stackableKey = "stackable"
	containerKey = "container"
)

func readItem(e *entry, item *Item) {
	item.Aliases = readAliases(e)
	e.label("name", &item.Name)
	e.text("category", &item.Category)
	e.text("description", &item.Description)
	e.graphic(graphicKey, &item.Graphic)
	e.roll("hue", &item.Hue, math.MaxUint16)
	e.roll("goldValue", &item.GoldValue, maxAmount)
	e.amount("weight", &item.Weight)
	e.flag(stackableKey, &item.Stackable)
	e.flag("isMovable", &item.Movable)
	e.layer("layer", &item.Layer)
	e.reference("scriptId", &item.ScriptID)
	e.texts(lootTablesKey, &item.LootTables)
	e.texts("tags", &item.Tags)
	e.params(&item.Params)
	readSprite(e, &item.Sprite)
	readContainer(e, item)
	readMulti(e, item)
}

// readContainer takes any field that only a container has to mean that the item is one, unless
// "container" is false.
func readContainer(e *entry, item *Item) {
	hasLayout := readLayout(e, item)
	e.graphic("gumpId", &item.Gump)
	e.whole("maxItems", &item.MaxItems, 0, math.MaxUint16)
	e.whole("weightMax", &item.MaxWeight, 0, maxAmount)
	if hasLayout || e.get("gumpId") != nil && item.Gump != 0 || e.get("maxItems") != nil && item.MaxItems != 0 {
		item.Container = true
	}
	if f := e.want(containerKey, &shape{Type: []string{"boolean", "array", "string", "null"}}); f != nil && f.Value.Kind == textfile.List {
		item.Container = e.texts(containerKey, &item.Contents)
	} else {
		e.flag(containerKey, &item.Container)
	}
}

// itemFor follows a reference to an item template, and warns if it leads nowhere.
func (l *loader) itemFor(at place, id string) *Item {
	item := l.content.Item(id)
	if item == nil && !l.unread {
		l.warn(at, lines(guess(l, id, l.content.Items), "It was left out."), "no pack defines the item %.60q", id)
	}
	return item
}
