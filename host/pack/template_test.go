package pack_test

import (
	"os"
	"reflect"
	"regexp"
	"testing"

	"moongate/host/pack"
	"moongate/host/service/dice"
)

func same(t *testing.T, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestSmallestItem(t *testing.T) {
	c := loadClean(t, files{"a/x.json": `{ "type": "item", "id": "healing_potion", "name": "a healing potion", "itemId": "0x0F0C", "scriptId": "items.healing_potion" }`})
	same(t, *c.Item("healing_potion"), pack.Item{
		ID: "healing_potion", Name: "a healing potion", Pack: "a", File: "content/a/x.json", Line: 1,
		Graphic: 0x0F0C, Weight: 1, Movable: true, ScriptID: "items.healing_potion",
	})
}

func TestItemInheritance(t *testing.T) {
	c := loadClean(t, files{"a/x.json": `[
		{"type": "item", "id": "small_box", "base_item": "Box", "itemId": 9, "weight": 0, "scriptId": "None", "container": ["COIN"],
		 "params": {"b": {"type": "int", "value": "0x10"}, "c": null, "d": [true, {"e": 1}]}},
		{"type": "item", "id": "box", "hue": "hue(5:55)", "weight": "2,5", "isMovable": "false", "scriptId": "box", "maxItems": 7,
		 "params": {"a": {"type": "string", "value": "300"}, "b": 1, "c": 2}},
		{"type": "item", "id": "coin", "itemId": 3821, "stackable": true}]`})
	hue, _ := dice.Parse("5:55")
	same(t, *c.Item("small_box"), pack.Item{
		ID: "small_box", Name: "small box", Pack: "a", File: "content/a/x.json", Line: 2,
		Graphic: 9, Hue: hue, Container: true, Contents: []string{"coin"}, Gump: 0x3C, MaxItems: 7,
		Params: map[string]any{"a": "300", "b": 16.0, "d": []any{true, map[string]any{"e": 1.0}}},
	})
	box := c.Item("box")
	same(t, []any{box.Weight, box.ScriptID, box.Params}, []any{2.5, "box", map[string]any{"a": "300", "b": 1.0, "c": 2.0}})
}

func TestBothMobileForms(t *testing.T) {
	c := loadClean(t, files{"a/x.json": `[
		{"type": "item", "id": "club", "itemId": 1, "layer": "OneHanded"},
		{"type": "item", "id": "gown", "itemId": 2},
		{"type": "mobile", "id": "old", "title": "an imp", "body": "0x4A", "skinHue": 3, "strength": 70, "mana": 0, "brain": "None",
		 "notoriety": "CanBeAttacked", "skills": {"MagicResist": 663}, "fixedEquipment": [{"itemTemplateId": "club"}], "randomEquipment": []},
		{"type": "mobile", "id": "new", "base_mobile": "old", "name": "Zib", "strength": 90, "notoriety": 6, "skills": {"tactics": 5}, "variants": [
			{"weight": 3, "appearance": {"body": 401}, "equipment": [{"itemTemplateId": "gown", "layer": "OuterTorso"}]}, {}]},
		{"type": "mobile", "id": "red", "base_mobile": "new", "skinHue": 33}]`})
	club, gown := []pack.Equipment{{Template: "club", Layer: pack.LayerOneHanded}}, []pack.Equipment{{Template: "gown", Layer: pack.LayerRobe}}
	looks := func(hue int) []pack.Variant {
		return []pack.Variant{{Weight: 3, Body: 401, Hue: dice.Fixed(hue), Equipment: gown}, {Weight: 1, Body: 0x4A, Hue: dice.Fixed(hue), Equipment: club}}
	}
	old, child := c.Mobile("old"), c.Mobile("new")
	same(t, []any{old.Name, old.Title, old.Brain, old.Hits, old.MaxHits, old.Mana, old.Notoriety}, []any{"an imp", "", "", 70, 70, 0, 3})
	same(t, []any{child.Name, child.Title, child.Hits, child.Notoriety}, []any{"Zib", "an imp", 90, 6})
	same(t, old.Skills, map[string]int{"magic_resist": 663})
	same(t, child.Skills, map[string]int{"magic_resist": 663, "tactics": 5})
	same(t, old.Variants, looks(3)[1:])
	same(t, child.Variants, looks(3))
	same(t, c.Mobile("red").Variants, looks(33))
}

func TestLayerNumbersAreTheProtocols(t *testing.T) {
	for text, want := range map[string]pack.Layer{"one_handed": 1, "Hair": 0x0B, "backpack": 0x15, "InnerLegs": 0x18, "bank": 0x1D, "0x16": 0x16} {
		if got, ok := pack.ParseLayer(text); !ok || got != want {
			t.Errorf("ParseLayer(%q) = %v, %v", text, got, ok)
		}
	}
	if got, ok := pack.ParseLayer("31"); ok {
		t.Errorf("31 was read as %v", got)
	}
}

func TestTheManualsExamplesLoad(t *testing.T) {
	manual, err := os.ReadFile("../../docs/packs.md")
	if err != nil {
		t.Fatal(err)
	}
	all := files{"a/isle.map": "", "base/pack.toml": manifest("base", "")}
	for _, block := range regexp.MustCompile("(?s)```(json|toml)\n(.*?)```").FindAllStringSubmatch(string(manual), -1) {
		all["a/pack."+block[1]] += block[2]
	}
	if c := loadClean(t, all); len(c.Items) == 0 || len(c.Mobiles) == 0 || len(c.Maps) == 0 {
		t.Errorf("loaded only %+v", c)
	}
}

// The earlier Moongate's JSON templates need no import: they quote their numbers and spell out what is empty.
func TestTheEarlierMoongatesTemplatesLoadAsTheyAre(t *testing.T) {
	c := loadClean(t, files{"a/templates.json": `[
		{"type": "item", "id": "Ferry_Chest", "category": "Harbour", "description": "", "itemId": "0x0E41", "hue": "0", "goldValue": "0",
			"weight": 9, "weightMax": 300, "maxItems": 20, "gumpId": "0x0042", "scriptId": "none", "isMovable": false, "tags": [], "container": [],
			"lootTables": ["ferry_fares"], "params": {"fare": {"type": "int", "value": "12"}}},
		{"type": "item", "id": "oilskin", "itemId": "0x1515", "hue": "hue(40:44)", "goldValue": "dice(2d4+1)", "tags": ["coat"]},
		{"type": "loot", "id": "ferry_fares", "name": "", "category": "loot", "noDropWeight": 2, "entries": [{"itemTag": "coat", "weight": 1, "amount": 1}]},
		{"type": "mobile", "id": "boatman", "body": "0x0190", "skinHue": 0, "hairHue": 0, "hairStyle": 0, "brain": "none", "notoriety": "CanBeAttacked",
			"fixedEquipment": [{"itemTemplateId": "oilskin", "layer": "Cloak"}], "randomEquipment": []},
		{"type": "mobile", "id": "ferryman", "base_mobile": "boatman", "title": "the ferryman"}
	]`})
	chest, man := c.Item("ferry_chest"), c.Mobile("ferryman")
	same(t, []any{chest.Container, chest.Movable, chest.MaxWeight, chest.ScriptID, chest.Params["fare"]}, []any{true, false, 300, "", 12.0})
	same(t, []any{man.Name, man.Notoriety, man.Variants[0].Equipment[0].Template}, []any{"the ferryman", 3, "oilskin"})
	same(t, c.LootTable("ferry_fares").Entries[0].Items[0].ID, "oilskin")
}
