package importer

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"moongate/host/pack"
)

func TestOlderAndOtherSpellings(t *testing.T) {
	t.Parallel()
	r, c := newBench(t, map[string]string{
		"t.yaml": "- {Src: {Map: Felucca, X: 100, Y: 200, Z: 0}, Dst: {Map: Felucca, X: 110, Y: 210, Z: 5}, Back: false}",
		"t.json": `[{"source": {"map": "Malas", "point": [1, 2, 3]}, "destination": {"map": "Malas", "point": [4, 5, 6]}, "back": true}]`,
		"l.yaml": "Name: Felucca\nCategories:\n  - Name: Towns\n    Locations:\n      - {Name: Millbrook, X: 100, Y: 200, Z: 7}",
		"s.yaml": "- {type: Spawner, Map: Felucca, X: 5, Y: 6, Z: 0, Entries: [Orc]}",
		"r.json": `[{"name": "Reed Town", "type": "TownRegion", "map": "Felucca", "priority": 50, "go": {"x": 120, "y": 115, "z": 0},
			"rects": [{"x1": 100, "y1": 100, "x2": 140, "y2": 130}, {"x": 140, "y": 110, "width": 10, "height": 10}]}]`,
	}).run("")
	town := c.Region("reed_town_0")
	same(t, []any{len(town.Area), town.Area[1].MaxX, town.Priority, town.Go.X, town.Params["guarded"]}, "[2 149 50 120 true]")
	same(t, []any{r.Skipped, len(c.Teleporters), c.Teleporters[1].To.Z, c.Locations["towns_millbrook_0"].At.Z, census(c)}, "[0 2 5 7 [0 5 1 orc=1]]")
}

func TestFilesOfOtherKindsAreNotRead(t *testing.T) {
	t.Parallel()
	others := map[string]string{
		"clocks.json": `[{"timezone": "Marsh Time", "regions": ["Europe/Rome", "Europe/Oslo"]}]`,
		"copy.json":   `{"src": "a", "dst": "b"}`,
		"shops.json":  `{"name": "Chain", "locations": ["Rome"]}`,
		"plots.json":  `{"map": "north", "area": 12}`,
		"log.json":    `{"id": "march", "entries": ["rain"]}`,
		"table.txt":   "1 2 3 4 5 6\n1 2 3 4 5 6\n",
	}
	b := newBench(t, others)
	r, err := b.try("", "old")
	same(t, []any{err != nil, len(r.Unrecognised), r.Read["regions"]}, []any{true, len(others), 0})
}

func TestImportingIntoASecondPackDoublesNothing(t *testing.T) {
	t.Parallel()
	b := fixture(t, "servuo")
	_, before := b.run("")
	r, err := b.try("", "again")
	after := b.load()
	same(t, []any{err, census(after), len(after.Teleporters), len(after.Decorations), len(after.Regions), len(after.Locations)},
		[]any{nil, census(before), len(before.Teleporters), len(before.Decorations), len(before.Regions), len(before.Locations)})
	b.says(r, "the shard has this spawner already")
	if r, _ = b.run(""); len(r.Changed) > 0 {
		t.Errorf("the first pack lost %v", r.Changed)
	}
}

func TestOneEraIsImported(t *testing.T) {
	t.Parallel()
	const data = "Distribution/Data/"
	b := newBench(t, map[string]string{
		data + "Spawns/uoml/a.json":                 spawner("a", "1", "Orc"),
		data + "Spawns/post-uoml/a.json":            spawner("b", "2", "Rat"),
		data + "Spawns/shared/a.json":               spawner("c", "3", "NoSuchBeast"),
		data + "Decoration/RuinedMaginciaFel/a.cfg": "Static 0x1\n1 1 0",
		data + "regions.json": `[{"Map": "Trammel", "Name": "Old Port", "MaxExpansion": "SE", "Area": [{"x1": 1, "y1": 1, "x2": 5, "y2": 5}]},
			{"Map": "Trammel", "Name": "New Port", "MinExpansion": "ML", "Area": [{"x1": 1, "y1": 1, "x2": 5, "y2": 5}]}]`,
		"Projects/Tests/a.json": spawner("d", "4", "Orc"),
	})
	r, c := b.run("")
	same(t, []any{census(c), len(c.Decorations), c.Region("old_port_1") != nil, c.Region("new_port_1") != nil}, "[[1 2 2 rat=2 1 3 0] 0 false true]")
	if !strings.Contains(r.Advice[0].Do, "uo.directory") || !strings.HasPrefix(r.Advice[1].What, "1 of 2 spawn entries make nothing, since no pack defines NoSuchBeast") {
		t.Errorf("%+v", r.Advice)
	}
	b.write(b.from, "Distribution/Configuration/expansion.json", "{\n  \"Id\": 6,\n  \"Name\": \"Samurai Empire\"\n}")
	_, c = b.run("")
	same(t, []any{census(c), c.Region("old_port_1") != nil, c.Region("new_port_1") != nil}, "[[1 1 2 orc=2 1 3 0] true false]")
	os.RemoveAll(filepath.Join(b.from, data, "Spawns/uoml"))
	_, c = b.run("")
	same(t, census(c), "[1 2 2 rat=2 1 3 0]")
}

func TestNamesFindTheShardsTemplates(t *testing.T) {
	t.Parallel()
	b := newBench(t, map[string]string{
		"a.json": spawner("a", "1", "BogHen"),
		"Malas/a.cfg": "ReedLamp 0x1 (Unlit; SoundID=0x1FE)\n1 1 0\nReedMat 0x2\n1 1 0\nReedRing 0x3 (PointDest=(4, 5, -6); MapDest=Tokuno)\n1 1 0\n" +
			"ReedDoor 0x675\n2 2 0\nReedDoor 0x677 (Facing=EastCCW)\n2 2 0\n3 2 0\nTeleporter 0x1BC3 (PointDest=(1, 1, 1))\n9 9 0",
	})
	b.run("")
	b.write(b.content, "base/reeds.json", `[{"type": "mobile", "id": "marsh_hen", "body": 208, "aliases": ["bog_hen"]},
		{"type": "mobile", "id": "marsh_pullet", "base_mobile": "marsh_hen"},
		{"type": "item", "id": "reed_lamp", "itemId": 9}, {"type": "item", "id": "placed_reed_lamp", "itemId": 9},
		{"type": "item", "id": "ring_of_reeds", "itemId": 9, "aliases": ["ReedRing"]}, {"type": "item", "id": "reed_door", "itemId": 9},
		{"type": "item", "id": "placed_decoration", "patch": true, "+aliases": ["ReedMat"]}]`)
	same(t, census(b.load()), "[1 1 2 marsh_hen=2]")
	r, c := b.run("")
	lamp, mat, ring, door, second := c.Decorations[0], c.Decorations[1], c.Decorations[2], c.Decorations[3], c.Decorations[4]
	same(t, []any{lamp.Template, lamp.Name, lamp.Params["unlit"], lamp.Params["sound_id"] != nil, mat.Template, mat.Name}, "[placed_reed_lamp  true true placed_decoration reed mat]")
	same(t, []any{ring.Template, ring.Params["to"], door.Template, len(second.Sites), c.Teleporters[0].Hidden}, "[ring_of_reeds map[map:4 x:4 y:5 z:-6] placed_door 1 true]")
	same(t, r.Unresolved, "[]")
}

func TestImportedPeopleReplaceStandIns(t *testing.T) {
	t.Parallel()
	b := newBench(t, map[string]string{"a.json": spawner("a", "10", "Orc")})
	os.CopyFS(b.content, baseOnly())
	b.write(b.content, "town/pack.toml", "name = \"town\"\nversion = \"1.0.0\"")
	b.write(b.content, "town/a.json", `[
		{"type": "spawner", "id": "near", "map": 1, "location": [18, 20], "entries": ["rat"], "params": {"stand_in": true}},
		{"type": "spawner", "id": "far", "map": 1, "location": [50, 20], "entries": ["rat"], "params": {"stand_in": true}},
		{"type": "spawner", "id": "other_map", "location": [10, 20], "entries": ["rat"], "params": {"stand_in": true}},
		{"type": "spawner", "id": "own", "map": 1, "location": [10, 21], "entries": ["rat"]}]`)
	spawners := func(r *Report, c *pack.Content) (ids []string) {
		for _, s := range c.Spawners {
			ids = append(ids, s.ID)
		}
		slices.Sort(ids)
		return append(ids, r.Changed...)
	}
	same(t, spawners(b.run("")), "[a far other_map own a.json pack.toml]")
	same(t, spawners(b.run("")), "[a far other_map own]")
	b.write(b.from, "a.json", spawner("a", "100", "Orc"))
	same(t, spawners(b.run("")), "[a far near other_map own a.json]")
}

func TestOnlyATeleporterThatLeadsElsewhereIsReportedAsReplaced(t *testing.T) {
	t.Parallel()
	to := func(x string) string {
		return `[{"source": {"map": "Malas", "point": [1, 2, 3]}, "destination": {"map": "Malas", "point": [` + x + `, 5, 6]}}]`
	}
	r, c := newBench(t, map[string]string{"a.json": to("4"), "b.json": to("4"), "c.json": to("9")}).run("")
	same(t, []any{r.Skipped, len(r.Problems), len(c.Teleporters), c.Teleporters[0].To.X}, "[1 1 1 9]")
}
