package pack

import (
	"cmp"
	"maps"
	"slices"

	"moongate/host/internal/load/textfile"
)

// spawnNames matches other servers' spellings, such as EarthElemental, to ids.
type spawnNames struct {
	folded map[string]string
	warned map[string]bool // an imported shard repeats a few hundred names thousands of times
}

func newSpawnNames(c *Content) *spawnNames {
	n := &spawnNames{folded: map[string]string{}, warned: map[string]bool{}}
	n.learn(slices.Sorted(maps.Keys(c.Items)), func(id string) []string { return c.Items[id].Aliases })
	n.learn(slices.Sorted(maps.Keys(c.Mobiles)), func(id string) []string { return c.Mobiles[id].Aliases })
	return n
}

// learn lets an id win over an alias, and both over what was learnt before.
func (n *spawnNames) learn(ids []string, aliases func(id string) []string) {
	for _, id := range ids {
		for _, alias := range aliases(id) {
			n.folded[textfile.Fold(alias)] = id
		}
	}
	for _, id := range ids {
		n.folded[textfile.Fold(id)] = id
	}
}

func readAliases(e *entry) (aliases []string) {
	e.texts("aliases", &aliases)
	return aliases
}

func (n *spawnNames) resolve(c *Content, name string) string {
	if c.currentMobile(name) != nil || c.CurrentItem(name) != nil {
		return name
	}
	return cmp.Or(n.folded[textfile.Fold(name)], n.folded[textfile.Fold(name)+"npc"], name)
}

func readSpawnEntries(e *entry, s *Spawner, names *spawnNames) {
	f := e.get("entries")
	if f == nil {
		e.require("entries", `List what it makes, such as "entries": ["orc"].`)
		return
	}
	room := 0
	for _, v := range textfile.Elements(f.Value) {
		if entry, ok := readSpawnEntry(e, f, v, s.Count, names); ok && entry.Weight > 0 && entry.Max > 0 {
			s.Entries, room = append(s.Entries, entry), room+entry.Max
		}
	}
	s.Count = min(s.Count, room)
}

// readSpawnEntry reads a template's id, or an object. An id that does not say which it is may be a mobile's or an item's.
func readSpawnEntry(e *entry, f *field, v *textfile.Value, count int, names *spawnNames) (SpawnEntry, bool) {
	entry, l := SpawnEntry{Weight: 100, Max: count, Amount: 1}, e.l
	var mobile, item string
	either, scalar := v.Scalar()
	if v.Kind == textfile.Object {
		o := l.newObject(e.at.file, v)
		o.text("mobile", &mobile)
		o.text("item", &item)
		o.text("name", &either)
		o.whole("weight|probability", &entry.Weight, 0, 1_000_000)
		o.whole("max|maxCount", &entry.Max, 0, maxAmount)
		o.whole("amount", &entry.Amount, 1, 60_000)
		o.finish()
	} else if !scalar {
		return entry, e.wrong(f, v, "a list of template ids or objects", "")
	}
	id, at := names.resolve(l.content, cmp.Or(mobile, item, either)), e.line(v.Line)
	m, it := l.content.currentMobile(id), l.content.CurrentItem(id)
	switch {
	case id == "" || mobile != "" && item != "":
		l.fail(at, `Write {"mobile": "orc"} or {"item": "gold"}.`, "an entry names one mobile or one item")
	case m != nil && item == "":
		entry.Template = m.ID
	case it != nil && mobile == "":
		entry.Template, entry.Item = it.ID, true
		if entry.Amount > 1 && !it.Stackable {
			l.warn(at, "They appear one at a time.", "%q is not stackable, so its amount must be 1", it.ID)
			entry.Amount = 1
		}
	case names.warned[id]:
	case item != "":
		names.warned[id] = true
		l.itemFor(at, id)
	case !l.unread:
		names.warned[id] = true
		l.warn(at, lines(guess(l, id, l.content.Mobiles), "It was left out of every spawner."), "no pack defines the mobile %.60q", id)
	}
	return entry, entry.Template != ""
}
