package importer

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"moongate/host/internal/load/textfile"
	"moongate/host/pack"
)

// record is one entry of the pack.
type record struct {
	source     *source // nil for an entry that the shard has already
	line       int
	kind, id   string
	key        string     // what references call it
	alias      bool       // the key is not its id, so a namesake is preferred
	item       *pack.Item // for an item that the shard has
	dropped    bool
	fields     fields
	references []reference
}

// reference is a name that can only be looked up when every file has been read.
type reference struct {
	kind, name string
	key        string // the folded name, unless given
	line       int
	to         *record         // in place of a name
	optional   bool            // it is not reported if nothing has the name
	set        func(id string) // is given "" if nothing has the name
}

func (s *source) add(kind, id string, line int, f fields) *record {
	r := &record{source: s, line: line, kind: kind, id: id, key: textfile.Fold(id), fields: f}
	s.records = append(s.records, r)
	return r
}

func (r *record) refer(ref reference) {
	ref.key, ref.line = cmp.Or(ref.key, textfile.Fold(ref.name)), cmp.Or(ref.line, r.line)
	r.references = append(r.references, ref)
}

// orParam sets a field that must not dangle, or else keeps the name as a param.
func (r *record) orParam(key, name string) func(string) {
	return func(id string) {
		if id != "" {
			r.fields[key] = id
		} else {
			setParam(r.fields, "unresolved_"+key, name)
		}
	}
}

type name struct{ kind, text string }

// catalogue knows the ids in use, and what each name may refer to.
type catalogue struct {
	byID  map[name]*record
	byKey map[name][]*record
}

func (c catalogue) add(r *record) {
	c.byID[name{r.kind, r.id}] = r
	c.byKey[name{r.kind, r.key}] = append(c.byKey[name{r.kind, r.key}], r)
}

// addTemplate lets a template be found by its id and its aliases.
func (c catalogue) addTemplate(r record, aliases []string) {
	for _, alias := range aliases {
		key := name{r.kind, textfile.Fold(alias)}
		c.byKey[key] = append(c.byKey[key], &record{kind: r.kind, id: r.id, item: r.item, alias: true})
	}
	r.key = textfile.Fold(r.id)
	c.add(&r)
}

func (c catalogue) addContent(content *pack.Content) {
	add := func(kind string, ids ...string) {
		slices.Sort(ids)
		for _, id := range ids {
			c.add(&record{kind: kind, id: id, key: textfile.Fold(id)})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(content.Items)) {
		c.addTemplate(record{kind: "item", id: id, item: content.Items[id]}, content.Items[id].Aliases)
	}
	for _, id := range slices.Sorted(maps.Keys(content.Mobiles)) {
		c.addTemplate(record{kind: "mobile", id: id}, content.Mobiles[id].Aliases)
	}
	add("loot", slices.Collect(maps.Keys(content.LootTables))...)
	add(containerType, slices.Collect(maps.Keys(content.ContainerLayouts))...)
	add("weather", slices.Collect(maps.Keys(content.Weathers))...)
	add("location", slices.Collect(maps.Keys(content.Locations))...)
	for _, id := range slices.Sorted(maps.Keys(content.Regions)) {
		c.add(&record{kind: "region", id: id, key: regionKey(content.Regions[id].Map, content.Regions[id].Name)})
	}
	for _, s := range content.Spawners {
		add("spawner", s.ID)
	}
	for _, t := range content.Teleporters {
		add("teleporter", t.ID)
	}
	for _, d := range content.Decorations {
		add("decoration", d.ID)
	}
}

// link gives each record an id of its own, and then follows the references.
func (j *job) link(others []*pack.Content) {
	c, placed := catalogue{map[name]*record{}, map[name][]*record{}}, standing{}
	for _, content := range others {
		c.addContent(content)
		placed.addContent(content)
	}
	var records []*record
	for _, s := range j.sources {
		records = append(records, s.records...)
	}
	j.replaceRevamped(records)
	dropSecondDoors(records)
	records = slices.DeleteFunc(records, func(r *record) bool { return r.dropped })
	for _, r := range records {
		shards := c.byID[name{r.kind, r.id}]
		if id := placed.twin(r); id != "" || shards != nil && shards.source == nil && isGUID(r.id) {
			r.id, r.dropped, r.references = cmp.Or(id, r.id), true, nil
			r.source.lost(doubled, r.line, "the shard has this %s already, as %q", r.kind, r.id)
		} else if shards != nil && shards.item != nil && shards.item.Stackable {
			r.useShards(idOf(j.Pack))
		} else {
			c.admit(r, idOf(j.Pack))
		}
	}
	missing := map[name]*Unresolved{}
	for _, r := range records {
		slices.SortStableFunc(r.references, func(a, b reference) int { return cmp.Compare(a.name, b.name) })
		for _, ref := range r.references {
			if ref.kind == "creature" {
				j.spawnEntries++
			}
			id := c.find(r, ref)
			if ref.set(id); id != "" || ref.optional {
				continue
			}
			key := name{ref.kind, ref.key}
			if missing[key] == nil {
				missing[key] = &Unresolved{Kind: ref.kind, Name: ref.name, File: r.source.file, Line: ref.line}
			}
			missing[key].Uses++
		}
	}
	for _, u := range missing {
		j.report.Unresolved = append(j.report.Unresolved, *u)
	}
	slices.SortFunc(j.report.Unresolved, func(a, b Unresolved) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), b.Uses-a.Uses, cmp.Compare(a.Name, b.Name), cmp.Compare(a.File, b.File), a.Line-b.Line)
	})
	dropRepeats(records)
	replaceStandIns(others, records)
}

// admit renames a record whose id is taken. A teleporter instead replaces an earlier one on its tile, as in ModernUO.
func (c catalogue) admit(r *record, prefix string) {
	wanted := r.id
	if first := c.byID[name{r.kind, r.id}]; first != nil && first.source == nil {
		r.id = prefix + "_" + r.id
	}
	if first := c.byID[name{r.kind, r.id}]; first != nil && first.source != nil && r.kind == "teleporter" {
		first.dropped = true
		// The servers write hundreds of teleporters twice. Nothing is lost with those, and warnings would hide the others.
		if !reflect.DeepEqual(first.fields["to"], r.fields["to"]) || first.fields["toMap"] != r.fields["toMap"] {
			first.source.repeats(first.line, "the teleporter at %s:%d replaces this one, on the same tile", r.source.file, r.line)
		} else if first.fields["back"] != false {
			r.fields["back"] = first.fields["back"]
		}
	} else {
		for n, stem := 2, r.id; c.byID[name{r.kind, r.id}] != nil; n++ {
			r.id = fmt.Sprint(stem, "_", n)
		}
	}
	// The ids of the other kinds are the importer's own invention.
	if r.id != wanted && !slices.Contains([]string{"decoration", "region", "location"}, r.kind) && !strings.HasPrefix(wanted, "spawner_") {
		owner := "the shard has a"
		if first := c.byID[name{r.kind, wanted}]; first.source != nil {
			owner = fmt.Sprintf("%s:%d has a", first.source.file, first.line)
		}
		r.source.warn(r.line, "", "%s %q was imported as %q, since %s namesake", r.kind, wanted, r.id, owner)
	}
	c.add(r)
}

// find prefers the definition that lies nearest to the record in the source's folders.
func (c catalogue) find(from *record, ref reference) string {
	if ref.to != nil {
		return ref.to.id
	}
	names := []name{{ref.kind, ref.key}}
	switch ref.kind {
	case "creature":
		names = []name{{"mobile", ref.key}, {"mobile", ref.key + "npc"}, {"item", ref.key}}
	case "decoration class", "door": // a lantern that is part of a street is not the one that players carry
		names = []name{{"item", "placed" + ref.key}, {"item", ref.key}}
	}
	for _, n := range names {
		id, best := "", -1
		for _, r := range c.byKey[n] {
			if ref.kind == "door" && (r.item == nil || r.item.ScriptID != doorScript) {
				continue
			}
			score := 0
			if r.source != nil {
				score = 4 * sharedFolders(r.source.abs, from.source.abs)
			}
			if !r.alias {
				score += 2
			}
			if strings.EqualFold(r.id, ref.name) {
				score++
			}
			if score > best && r != from {
				id, best = r.id, score
			}
		}
		if id != "" {
			return id
		}
	}
	return ""
}

func sharedFolders(a, b string) (n int) {
	for i := 0; i < min(len(a), len(b)) && a[i] == b[i]; i++ {
		if a[i] == '/' || a[i] == '\\' {
			n++
		}
	}
	return n
}
