package importer

import (
	"cmp"
	"slices"
	"strings"

	"moongate/host/internal/load/textfile"
)

// templateKind reads the type of a JSON template. A YAML one has none, and is known by its fields.
func templateKind(o *object) string {
	if v := o.peek("type"); v != nil {
		if kind := textfile.Fold(v.Text); kind == "item" || kind == "mobile" || kind == "loot" {
			return kind
		}
		return ""
	}
	hasAny := func(keys ...string) bool { return slices.ContainsFunc(keys, o.has) }
	switch {
	case hasAny("itemId", "baseItem"):
		return "item"
	case hasAny("appearance", "baseMobile", "body", "variants", "strength"):
		return "mobile"
	case o.lists("entries", "itemTemplateId", "itemTag", "itemId", "item", "lootTableId", "weight", "chance"), o.has("entries") && hasAny("mode", "rolls"):
		return "loot"
	}
	return ""
}

func readTemplate(o *object) {
	kind := templateKind(o)
	o.count(map[string]string{"item": "items", "mobile": "mobiles", "loot": "loot_tables", "": "other_templates"}[kind], 1)
	id := oneWord(o.text("id"))
	if kind == "" || id == "" {
		o.skip(o.line, "this is not an item, a mobile or a loot table with an id")
		return
	}
	r := o.add(kind, id, o.line, fields{})
	parent := o.text("base_" + kind)
	if parent != "" {
		r.refer(reference{kind: kind, name: parent, set: r.orParam("base_"+kind, parent)})
	}
	o.copy(r.fields, "name", "category", "description", "tags", "params")
	if kind == "item" {
		r.readGear(o, parent != "")
	}
	if o.take("type") != nil {
		for len(o.left) > 0 { // it is in the pack's own form
			r.fields[o.left[0].Key], o.left = textfile.Plain(o.left[0].Value), o.left[1:]
		}
	} else {
		convertYAML(o, r, parent != "")
	}
	r.respellSkills()
	r.referWithin(r.fields)
}

func convertYAML(o *object, r *record, inherits bool) {
	switch r.kind {
	case "item":
		o.copy(r.fields, "itemId", "hue", "goldValue", "weight", "scriptId", "isMovable", "stackable", "isStackable>stackable", "lootTables", "layer")
		if o.has("container") {
			container := o.child("container")
			r.fields["container"] = true
			container.copy(r.fields, "weightMax", "maxItems", "gumpId", "containerLayoutId")
			container.keepRest(r.fields)
		}
		for _, key := range []string{"equip", "weapon", "armor"} {
			if v := o.peek(key); v != nil && v.Kind == textfile.Object {
				gear := o.child(key)
				gear.copy(r.fields, "layer")
				r.readGear(gear, inherits)
				gear.keepRest(r.fields)
			}
		}
	case "mobile":
		o.copy(r.fields, "title", "strength", "dexterity", "intelligence", "hits", "maxHits", "mana", "stamina", "minDamage", "maxDamage",
			"armorRating", "fame", "karma", "notoriety", "skills", "sounds", "resistances", "damageTypes", "body", "appearance", "equipment",
			"variants", "lootTables", "brain", "brainScript>brain")
		if table := o.text("lootTableId"); table != "" {
			r.fields["lootTables"] = []any{table}
		}
	case "loot":
		o.copy(r.fields, "mode", "rolls", "noDropWeight", "entries")
		o.reportRest()
		return
	}
	o.keepRest(r.fields)
}

// referWithin finds the ids that a template mentions, so that they follow a template that is renamed.
func (r *record) referWithin(value any) {
	if list, ok := value.([]any); ok {
		for _, item := range list {
			r.referWithin(item)
		}
	}
	table, _ := value.(fields)
	for key, v := range table {
		var kind string
		switch textfile.Fold(key) {
		case "params":
			continue
		case "itemtemplateid", "item", "container", "equipment", "fixedequipment":
			kind = "item"
		case "loottables", "loottableid":
			kind = "loot"
		case "containerlayoutid":
			kind = containerType
		}
		mention := func(v any, put func(string)) {
			if name, ok := v.(string); ok && kind != "" && name != "" && !slices.Contains([]string{"true", "false", "none"}, strings.ToLower(name)) {
				r.refer(reference{kind: kind, name: name, set: func(id string) { put(cmp.Or(id, name)) }})
			}
		}
		mention(v, func(id string) { table[key] = id })
		list, _ := v.([]any)
		for i, item := range list {
			mention(item, func(id string) { list[i] = id })
		}
		r.referWithin(v)
	}
}

const containerType = "container_layout"

func readContainer(o *object) {
	o.count("container_layouts", 1)
	r := o.add(containerType, oneWord(o.text("id")), o.line, fields{})
	o.copy(r.fields, "name", "itemId", "width", "height", "gumpId")
	o.reportRest()
}

func oneWord(id string) string { return strings.ToLower(strings.Join(strings.Fields(id), "_")) }
