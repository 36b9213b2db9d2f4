package inspect

import (
	"cmp"
	"maps"
	"slices"

	"moongate/host/pack"
)

// Template is an item or mobile template, with what it inherits filled in.
type Template struct {
	Kind     string         `json:"kind" enum:"item,mobile"`
	ID       string         `json:"id"`
	Name     string         `json:"name"`
	Pack     string         `json:"pack"`
	File     string         `json:"file"`
	Line     int            `json:"line"`
	Category string         `json:"category"`
	Fields   map[string]any `json:"fields" doc:"Its main values, which differ by kind."`
}

// Templates lists those of a kind and a pack, by id. "" is any.
func (in *Inspector) Templates(q Query, kind, packName string) ([]Template, int, error) {
	content := in.inForce().content
	var all []Template
	add := func(t Template) {
		if cmp.Or(kind, t.Kind) == t.Kind && cmp.Or(packName, t.Pack) == t.Pack && q.matches(t.ID, t.Name, t.Category) {
			all = append(all, t)
		}
	}
	for _, t := range content.Items {
		add(Template{Kind: "item", ID: t.ID, Name: t.Name, Pack: t.Pack, File: t.File, Line: t.Line, Category: t.Category})
	}
	for _, t := range content.Mobiles {
		add(Template{Kind: "mobile", ID: t.ID, Name: t.Name, Pack: t.Pack, File: t.File, Line: t.Line, Category: t.Category})
	}
	slices.SortFunc(all, func(a, b Template) int { return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(a.Kind, b.Kind)) })
	items, total, _ := page(q, all)
	_, err := ask(in, func(Live) (any, error) { // a reload of the scripts converts params
		for i, t := range items {
			if t.Kind == "item" {
				items[i].Fields = itemFields(content.Items[t.ID])
			} else {
				items[i].Fields = mobileFields(content.Mobiles[t.ID])
			}
		}
		return nil, nil
	})
	return items, total, err
}

func itemFields(t *pack.Item) map[string]any {
	return map[string]any{
		"description": t.Description, "graphic": t.Graphic, "hue": t.Hue.String(), "gold_value": t.GoldValue.String(), "weight": t.Weight,
		"stackable": t.Stackable, "movable": t.Movable, "container": t.Container, "layer": t.Layer.String(), "script_id": t.ScriptID,
		"loot_tables": t.LootTables, "tags": t.Tags, "params": maps.Clone(t.Params),
	}
}

func mobileFields(t *pack.Mobile) map[string]any {
	return map[string]any{
		"description": t.Description, "body": t.Variants[0].Body, "ai": t.AI, "brain": t.Brain, "level": t.Level, "hits": t.Hits,
		"strength": t.Strength, "dexterity": t.Dexterity, "intelligence": t.Intelligence, "attack": t.Attack, "defense": t.Defense,
		"min_damage": t.MinDamage, "max_damage": t.MaxDamage, "exp": t.Exp, "notoriety": t.Notoriety, "skills": t.Skills,
		"loot_tables": t.LootTables, "tags": t.Tags, "params": maps.Clone(t.Params),
	}
}

// Pack is a folder or zip of content. Its settings are left out, as they may hold keys to other services.
type Pack struct {
	Name         string   `json:"name"`
	Version      string   `json:"version"`
	Description  string   `json:"description"`
	Dir          string   `json:"dir"`
	Enabled      bool     `json:"enabled"`
	Off          string   `json:"off,omitempty" doc:"Why it is not in use."`
	Dependencies []string `json:"dependencies" nullable:"false"`
	Items        int      `json:"items"`
	Mobiles      int      `json:"mobiles"`
	Scripts      int      `json:"scripts"`
}

// Packs lists every pack by folder, those that are off included.
func (in *Inspector) Packs(q Query) ([]Pack, int, error) {
	content := in.inForce().content
	items, mobiles := map[string]int{}, map[string]int{}
	for _, t := range content.Items {
		items[t.Pack]++
	}
	for _, t := range content.Mobiles {
		mobiles[t.Pack]++
	}
	var all []Pack
	for _, p := range content.Found {
		if q.matches(p.Name, p.Description) {
			all = append(all, Pack{
				Name: p.Name, Version: p.Version, Description: p.Description, Dir: p.Dir, Enabled: p.Off == "", Off: p.Off,
				Dependencies: append([]string{}, p.Dependencies...), Items: items[p.Name], Mobiles: mobiles[p.Name], Scripts: len(p.Lua),
			})
		}
	}
	return page(q, all)
}
