package importer

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestSpawners(t *testing.T) {
	b := newBench(t, map[string]string{
		"a.json": "\ufeff[\r\n// a comment\r\n" + spawner("same", "10", "Orc") + ",]",
		"b.JSON": "[" + spawner("same", "10", "Orc") + "," + spawner("same", `"30"`, "MossTroll") + "," + spawner("c", "40", "mosstroll") + "]",
	})
	r, c := b.run("")
	if len(c.Spawners) != 3 || c.Spawners[0].Entries[0].Template != "orc" || c.Spawners[0].At.Map != 1 || c.Spawners[0].MaxDelay != 2*time.Minute {
		t.Fatalf("%+v", c.Spawners)
	}
	b.says(r, "is a copy of the one at")
	if len(r.Unresolved) != 1 || r.Unresolved[0].Name != "MossTroll" || r.Unresolved[0].Uses != 2 {
		t.Errorf("%+v", r.Unresolved)
	}
	b.write(b.content, "base/troll.json", `{"type": "mobile", "id": "moss_troll", "body": 53}`)
	for _, s := range b.load().Spawners[1:] {
		if len(s.Entries) != 1 || s.Entries[0].Template != "moss_troll" {
			t.Errorf("%s did not take up the new template: %+v", s.ID, s.Entries)
		}
	}
}

func TestModernUOPlaces(t *testing.T) {
	_, c := newBench(t, map[string]string{
		"z.json": `[{"index": 9, "fileIndex": 0, "name": "Faerie"}]`,
		"r.json": `[{"Map": "Faerie", "Name": "Inn", "Parent": {"Name": "Old Town", "Map": "Faerie"}, "Area": [{"x1": 2, "y1": 2, "x2": 4, "y2": 4}]},
			{"$type": "TownRegion", "Map": "Faerie", "Name": "Old Town", "Music": "Britain1", "GuardsDisabled": true, "Area": [{"x1": 0, "y1": 0, "x2": 10, "y2": 10}]}]`,
		"t.json": `[{"src": {"map": "Felucca", "loc": [1, 2, 3]}, "dst": {"map": "Felucca", "loc": [9, 9, 0]}, "back": false},
			{"src": {"map": "Felucca", "loc": [1, 2, 3]}, "dst": {"map": "Malas", "loc": [4, 5, 6]}, "back": true}]`,
		"l.json": `{"name": "Trammel", "categories": [{"name": "Towns", "locations": [{"name": "Well", "location": [7, 8, 9]}]}]}`,
	}).run("")
	inn := c.Region("inn_9")
	if inn.Parent.Name != "Old Town" || inn.Area[0].MaxX != 3 || !slices.Equal(inn.Music, []int{9}) || inn.Params["guards_disabled"] != true {
		t.Errorf("%+v", inn)
	}
	if to := c.Teleporters[0]; len(c.Teleporters) != 1 || to.To.Map != 3 || to.To.X != 4 || !to.Back {
		t.Errorf("%+v", to)
	}
	if well := c.Locations["towns_well_1"]; well.Name != "Well" || well.At.Z != 9 {
		t.Errorf("%+v", well)
	}
}

func TestDecoration(t *testing.T) {
	b := newBench(t, map[string]string{"Britannia/town.cfg": `# a bench
Static 0x0B2D (Hue=0x21; Name=a seat) // ours
1 2 3 // by the well
4	5	-6# tabs
7 8 9 extra words

MetalDoor 0x0675 (Facing=WestCW)
10 10 0

Teleporter 0x1BC3 (PointDest=(5, 6, -7); MapDest=Malas)
11 11 0

Spawner 0x1F13 (Spawn=Orc; Count=1)
12 12 0

what is this?
13 13 0
`})
	r, c := b.run("")
	if r.Read["decorations"] != 7 || r.Skipped != 2 || len(c.Decorations) != 2 || len(c.Teleporters) != 2 || len(c.Spawners) != 2 {
		t.Fatalf("%+v", r)
	}
	if seat := c.Decorations[0]; len(seat.Sites) != 6 || seat.Hue != 0x21 || seat.Name != "a seat" || seat.Params["extra_columns"] == nil {
		t.Errorf("%+v", seat)
	}
	if door, to := c.Decorations[1], c.Teleporters[1].To; door.Template != "placed_door" || to.Map != 3 || to.Z != -7 {
		t.Errorf("%+v %+v", door, to)
	}
	b.says(r, "town.cfg:16", "town.cfg:17")
}

func TestMoongateFiles(t *testing.T) {
	b := newBench(t, map[string]string{
		"r.json": `{"regions": [{"id": 1, "name": "Moor", "dungeon": true, "recall": false, "musiclist": 2, "abweath": 3.0, "coordinates": [{"x1": 1, "y1": 1, "x2": 5, "y2": 5}]}],
			"musicLists": [{"id": 2, "music": 11}], "instalog": {}}`,
		"w.json": `{"weatherTypes": [{"id": 3, "name": "Wet", "rainchance": 80, "rainintensity": {"min": 5, "max": 10}}]}`,
		"c.json": `[{"Id": "tin", "ItemId": 3650, "Width": 5, "Height": 3, "Name": "Tin"}]`,
		"i.yaml": "- Id: shirt\n  ItemId: 5399\n  Rarity: Rare\n  Equip: {Layer: Shirt}\n- Id: silk\n  BaseItem: shirt\n- Id: orphan\n  BaseItem: gone\n  ItemId: 1\n",
		"m.yml":  "- Id: tailor\n  Appearance: {Body: 400}\n  Equipment:\n    - Item: shirt\n  LootTableId: purse\n",
		"l.yaml": "- Id: purse\n  Mode: Additive\n  Entries:\n    - {ItemTemplateId: gold, Chance: 1.0, AmountMin: 1, AmountMax: 5}\n",
	})
	r, c := b.run("")
	if moor := c.Region("moor_0"); moor.Area[0].MaxX != 5 || moor.Music[0] != 11 || moor.Darkness != 26 || moor.Params["no_travel"] != true || c.Weathers[moor.Weather].Rain.Chance != 80 {
		t.Errorf("%+v", moor)
	}
	if silk := c.Item("silk"); silk.Graphic != 5399 || silk.Params["rarity"] != "Rare" || c.Item("shirt").Pack != "base" || c.Item("orphan") == nil {
		t.Errorf("%+v", silk)
	}
	if tailor := c.Mobile("tailor"); tailor.Variants[0].Equipment[0].Template != "old_shirt" || c.LootTable(tailor.LootTables[0]) == nil {
		t.Errorf("%+v", tailor)
	}
	if c.ContainerLayouts["tin"] == nil || len(r.Unresolved) != 1 || r.Unresolved[0].Name != "gone" {
		t.Errorf("%+v", r.Unresolved)
	}
	b.says(r, `"instalog"`, `imported as "old_shirt"`)
}

func TestYAMLThatHoldsItselfIsRefused(t *testing.T) {
	if _, err := parseYAML("a: &a [*a, *a]"); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Fatal(err)
	}
}
