package pack_test

import (
	"archive/zip"
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"moongate/host/pack"
)

func reports(t *testing.T, all files, want string) {
	t.Helper()
	if _, problems := pack.Load(os.DirFS(write(t, all)), pack.Options{}); !regexp.MustCompile(want).MatchString(problems.String()) {
		t.Errorf("want /%s/, got:\n%v", want, problems)
	}
}

func TestPatches(t *testing.T) {
	all := files{
		"a/a.json": `[{"type": "item", "id": "axe", "itemId": 1, "tags": ["a"], "hue": 4, "params": {"x": 1, "y": 2}},
			{"type": "item", "id": "child", "base_item": "axe"}, {"type": "quest", "id": "q", "gold": 1}]`,
		"b/pack.toml": manifest("b", "[types.quest]\ngold = 'Integer'"),
		"b/b.json": `[{"type": "item", "id": "Axe", "patch": true, "item_id": 2, "+tags": ["b"], "hue": null, "params": {"y": null, "z": 3}},
			{"type": "item", "id": "absent", "patch": "optional"}, {"type": "quest", "id": "q", "patch": true, "Gold": "7"}]`,
	}
	c := loadClean(t, all)
	child, quest := c.Item("child"), c.Data["quest"].Entry("q")
	same(t, []any{child.Graphic, child.Tags, child.Hue.Max(), child.Params}, []any{uint16(2), []string{"a", "b"}, 0, map[string]any{"x": 1.0, "z": 3.0}})
	file, line := quest.Where("gold")
	same(t, []any{quest.Fields["gold"], file, line}, []any{7.0, "content/b/b.json", 2})

	all["b/b.json"] = "[{type: 'item', id: 'axe', patch: true,\nweight: 'x',\nwieght: 1},\n{type: 'item', id: 'ax', patch: true}]"
	reports(t, all, `(?s)b/b.json:2: "weight".*b/b.json:3: unknown field.*b/b.json:4: .*Did you mean "axe"`)
}

func TestVersionRanges(t *testing.T) {
	all := files{"z/pack.toml": manifest("z", ""), "a/pack.toml": manifest("a", `optional_dependencies = ["z ^1", "absent"]`)}
	same(t, loadClean(t, all).Packs[1].Dependencies, []string{"z"})
	all["a/pack.toml"] = manifest("a", "[dependencies]\nz = '>= 1.1'")
	reports(t, all, `a/pack.toml:4: pack "a" needs "z" >= 1.1, but content/z has version 1.0.0`)
	all["a/pack.toml"] = manifest("a", `dependencies = ["z >= soon"]`)
	reports(t, all, "not a range")
}

func TestLayoutsAndLootLimits(t *testing.T) {
	c := loadClean(t, files{"a/a.json": `[{type: "container_layout", id: "chest", itemId: [7], gumpId: 66, bounds: {x: 1, y: 2, width: 3, height: 4}},
		{type: "item", id: "named", itemId: 8, containerLayoutId: "Chest"}, {type: "item", id: "alike", itemId: 7, container: true}]`})
	for _, item := range c.Items {
		same(t, []any{item.Gump, item.Bounds}, []any{uint16(66), pack.Bounds{X: 1, Y: 2, Width: 3, Height: 4}})
	}
	reports(t, files{"a/a.json": `[{type: "item", id: "box", itemId: 1, container: true, lootTables: "t"},
		{type: "loot", id: "t", entries: [{item: "box"}]}]`}, "leads back to itself")
}

func zipOf(t *testing.T, entries files) string {
	var out strings.Builder
	archive := zip.NewWriter(&out)
	for name, text := range entries {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		create := archive.CreateHeader
		if text == "huge" {
			header.UncompressedSize64, create = 1<<40, archive.CreateRaw
		}
		w, err := create(header)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = w.Write([]byte(text))
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestZips(t *testing.T) {
	c := loadClean(t, files{"Z.ZIP": zipOf(t, files{
		`z\pack.toml`: manifest("z", ""), "z/café.json": `{type: "item", id: "x", itemId: 1}`, "__MACOSX/z/._x": "",
	})})
	same(t, c.Item("x").File, "content/Z.ZIP/z/café.json")
	for name, want := range map[string]string{"../x.json": "outside", `..\x.json`: "outside", "/x.json": "outside", "C:/x": "outside", "big": "limit of 256 MiB", "caf\x82": "not UTF-8"} {
		reports(t, files{"z.zip": zipOf(t, files{"pack.toml": manifest("z", ""), name: "huge"})}, want)
	}
	reports(t, files{"z.zip": "PK"}, "z.zip: the zip is damaged")
}

func TestSchemasDescribeEveryType(t *testing.T) {
	type schema struct {
		Properties map[string]*schema
		Items      *schema
		Maximum    int
	}
	all, parsed := pack.Schemas(), map[string]map[string]*schema{}
	for _, kind := range pack.Types() {
		var s schema
		if err := json.Unmarshal(all[kind+".schema.json"], &s); err != nil || len(s.Properties) < 4 {
			t.Errorf("%s: %v, %v", kind, err, s)
		}
		parsed[kind] = s.Properties
	}
	if parsed["teleporter"]["to"].Properties["z"] == nil {
		t.Error("a point has no z")
	}
	same(t, parsed["item"]["itemId"].Maximum, 0xFFFF)
	same(t, parsed["loot"]["entries"].Items.Properties["weight"].Maximum, 1_000_000)
	same(t, parsed["mobile"]["variants"].Items.Properties["appearance"].Properties["body"].Maximum, 0xFFFF)
}
