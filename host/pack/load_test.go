package pack_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"moongate/content"
	"moongate/host/diag"
	"moongate/host/pack"
	"moongate/lua"
)

type files map[string]string

func manifest(name, more string) string {
	return fmt.Sprintf("name = %q\nversion = \"1.0.0\"\n%s", name, more)
}

// write makes a content folder that has the pack "a" unless the files say otherwise.
func write(t *testing.T, all files) string {
	t.Helper()
	dir := t.TempDir()
	if all["a/pack.toml"] == "" {
		all["a/pack.toml"] = manifest("a", "")
	}
	for name, text := range all {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func loadClean(t *testing.T, all files) *pack.Content {
	t.Helper()
	c, problems := pack.Load(os.DirFS(write(t, all)), pack.Options{})
	if len(problems) > 0 {
		t.Fatalf("unexpected problems:\n%v", problems)
	}
	return c
}

func TestShippedPacksAreClean(t *testing.T) {
	for _, terrain := range []string{pack.TerrainBuiltin, pack.TerrainUO} {
		if c, problems := pack.Load(content.Files, pack.Options{Terrain: terrain, Lua: lua.Files, ScriptTypes: true}); len(problems) > 0 || len(c.Packs) == 0 {
			t.Errorf("%s: %d packs, and:\n%v", terrain, len(c.Packs), problems)
		}
	}
}

func TestOrderAndSwitches(t *testing.T) {
	c := loadClean(t, files{
		"a/pack.toml":     manifest("a", `dependencies = ["Zoo"]`),
		"b/PACK.TOML":     manifest("b", `terrain = "builtin"`),
		"1/pack.toml":     manifest("zoo", ""),
		"old/pack.toml":   manifest("b", "enabled = false"),
		"old/broken.json": "{",
		"real/pack.toml":  manifest("real", `terrain = "uo"`),
	})
	var names []string
	for _, p := range c.Packs {
		names = append(names, p.Name+" in "+p.Dir)
	}
	if want := []string{"zoo in content/1", "a in content/a", "b in content/b"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}

func TestAnOwnersPackLoadsAfterTheSystems(t *testing.T) {
	c := loadClean(t, files{
		"a/pack.toml": manifest("a", ""), "a/x.json": `{"type": "item", "id": "hat", "patch": true, "weight": 2}`,
		"era/pack.toml": manifest("era", "system = true\ndependencies = ['zoo']"), "era/x.json": `{"type": "item", "id": "hat", "patch": true, "weight": 3}`,
		"zoo/pack.toml": manifest("zoo", ""), "zoo/x.json": `{"type": "item", "id": "hat", "itemId": 1}`,
	})
	if c.Item("hat").Weight != 2 || !slices.Equal(c.Pack("a").Dependencies, []string{"era"}) {
		t.Errorf("the hat weighs %v, and a depends on %v", c.Item("hat").Weight, c.Pack("a").Dependencies)
	}
}

func TestFilesOfAPack(t *testing.T) {
	c := loadClean(t, files{
		"a/pack.toml":            manifest("a", `overrides = ["on_item_x_lift"]`),
		"a/mes épées/Long.JSON":  "\uFEFF{'Type': 'Item', // mine\r\n 'ID': 'Sword', 'item_id': '3937', 'name': 'épée',}",
		"a/mes épées/Long.JSON~": "{",
		"a/.git/x.json":          "{",
		"a/lua/z.lua":            "", "a/lua/lib/b.LUA": "", "a/lua/.#z.lua": "",
		"a/maps/isle.json": `{"type": "map", "id": "isle", "index": 2, "file": "isle.map"}`,
		"a/maps/Isle.map":  "",
	})
	if sword := c.Item("SWORD"); sword == nil || sword.Graphic != 3937 || sword.Name != "épée" || sword.File != "content/a/mes épées/Long.JSON" {
		t.Errorf("sword: %+v", sword)
	}
	p := c.Packs[0]
	if !slices.Equal(p.Lua, []string{"lua/lib/b.LUA", "lua/z.lua"}) || !slices.Equal(p.Overrides, []string{"on_item_x_lift"}) {
		t.Errorf("pack: %+v", p)
	}
	if want := (pack.Map{ID: "isle", Name: "isle", Index: 2, File: "content/a/maps/Isle.map", Path: "maps/Isle.map", Pack: p}); !reflect.DeepEqual(*c.Maps[0], want) {
		t.Errorf("map: %+v", c.Maps[0])
	}
}

func TestDataForAnotherPackIsReadOnlyBesideIt(t *testing.T) {
	c := loadClean(t, files{
		"a/pack.toml":          manifest("a", `optional_dependencies = ["on", "off", "absent"]`),
		"a/with/On/x.json":     `{"type": "item", "id": "hat", "patch": true, "weight": 7}`,
		"a/with/off/x.json":    `{"type": "item", "id": "boot", "base_item": "shoe"}`,
		"a/with/absent/x.png":  "",
		"a/with/spikes/x.json": `{"type": "item", "id": "club", "itemId": 2}`, // names no pack, so it is an ordinary folder
		"a/settings/hats.toml": "size = { default = 3, max = 9 }",
		"on/pack.toml":         manifest("on", ""), "on/x.json": `{"type": "item", "id": "hat", "itemId": 1}`,
		"off/pack.toml": manifest("off", "enabled = false"),
	})
	if c.Item("hat").Weight != 7 || c.Item("boot") != nil || c.Item("club") == nil || c.Setting("packs.a.size").Value() != 3.0 {
		t.Errorf("items %v, settings %v", c.Items, c.Settings)
	}
}

func TestLinksAreFollowedOnce(t *testing.T) {
	dir := write(t, files{".mine/x.json": `{"type": "item", "id": "x", "itemId": 1}`})
	for link, target := range map[string]string{"a/items": "../.mine", "a/loop": "."} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip(err)
		}
	}
	if c, problems := pack.Load(os.DirFS(dir), pack.Options{}); len(problems) > 0 || c.Item("x") == nil {
		t.Errorf("items %v, and:\n%v", c.Items, problems)
	}
}

func TestEachMistakeGivesOneProblem(t *testing.T) {
	item := func(more string) files {
		return files{"a/x.json": "{\"type\": \"item\", \"id\": \"hat\", \"itemId\": 1,\n" + more + "}"}
	}
	mobile := func(more string) files {
		f := item(`"layer": "helm"`)
		f["a/m.json"] = "{\"type\": \"mobile\", \"id\": \"orc\", \"body\": 17,\n" + more + "}"
		return f
	}
	chain := `{"type": "item", "id": "i0", "itemId": 1}`
	for i := range 70 {
		chain += fmt.Sprintf(`{"type": "item", "id": "i%d", "base_item": "i%d"}`, i+1, i)
	}
	for _, c := range []struct {
		files    files
		severity diag.Severity
		want     string
	}{
		{files{"a/pack.toml": `name = "a"`}, diag.Error, `pack.toml:1: "version" is missing`},
		{files{"a/pack.toml": manifest("a", `terrain = "bultin"`)}, diag.Error, `pack.toml:3: .*Did you mean "builtin"`},
		{files{"a/pack.toml": manifest("a", `enabeld = false`)}, diag.Warning, `pack.toml:3: .*Did you mean "enabled"`},
		{files{"a/pack.toml": manifest("a", `dependencies = ["bse"]`), "b/pack.toml": manifest("base", "")}, diag.Error, `:3: .*not found.*"base"`},
		{files{"a/pack.toml": manifest("a", `dependencies = ["b"]`), "b/pack.toml": manifest("b", "enabled = false")}, diag.Error, `"b", which is off`},
		{files{"a/pack.toml": manifest("a", `dependencies = ["b"]`), "b/pack.toml": manifest("b", `dependencies = ["a"]`)}, diag.Error, `a -> b -> a`},
		{files{"b/pack.toml": manifest("A", "")}, diag.Error, `b/pack.toml:1: .*content/a/pack.toml:1`},
		{files{"b/b/pack.toml": ""}, diag.Warning, `Should content/b/b/pack.toml be content/b/pack.toml`},
		{files{"x.json": "{}"}, diag.Warning, `in no pack`},
		{files{"a/x.lua": ""}, diag.Warning, `Move it into content/a/lua`},
		{files{"a/x.json": "\n"}, diag.Warning, `empty`},
		{files{"a/x.json": "[\n5]"}, diag.Error, `x.json:2: expected an object`},
		{files{"a/x.json": "{\n\"tpye\": \"item\"}"}, diag.Error, `x.json:2: "type" is missing.*"tpye"`},
		{files{"a/x.json": `{"type": "itme"}`}, diag.Warning, `Did you mean "item"`},
		{files{"a/x.json": `{"type": "item", "id": "my hat"}`}, diag.Error, `cannot be an id`},
		{files{"a/x.json": `{"type": "item", "id": "hat"}`}, diag.Warning, `no itemId`},
		{files{"a/x.json": `{"type": "item", "id": "hat", "itemId": "0F0C"}`}, diag.Error, `write "0x0F0C"`},
		{files{"a/x.json": `{"type": "item", "id": "hat", "base_item": "gone"}`, "a/y.json": "{"}, diag.Error, `y.json:1: .*never closed`},
		{files{"a/x.json": `{"type": "map", "id": "m", "file": "../a/x.json"}`}, diag.Error, `is not in content/a`},
		{files{"a/x.json": chain}, diag.Error, `limit of 64 ancestors`},
		{files{"a/x.json": item("")["a/x.json"], "b/pack.toml": manifest("b", ""), "b/y.json": `{"type": "item", "id": "HAT"}`}, diag.Error, `b/y.json:1: .*content/a/x.json:1`},
		{item(`"stakable": true`), diag.Warning, `x.json:2: .*Did you mean "stackable"`},
		{item(`"item_id": 2`), diag.Error, `x.json:2: .*also given as "itemId" on line 1`},
		{item(`"weight": "1,500"`), diag.Error, `x.json:2: .*thousands`},
		{item(`"name": "a\u0000b"`), diag.Error, `one line`},
		{item(`"weight": -1`), diag.Error, `from 0`},
		{item(`"hue": "hue(9:5)"`), diag.Error, `write 5:9`},
		{item(`"hue": 70000`), diag.Error, `0 to 65535`},
		{item(`"layer": "helmm"`), diag.Error, `Did you mean "helm"`},
		{item(`"base_item": "hatt"`), diag.Error, `x.json:2: .*Did you mean "hat"`},
		{item(`"base_item": "hat"`), diag.Error, `hat -> hat`},
		{item(`"container": ["hat"]`), diag.Error, `contains itself`},
		{item(`"container": true, "stackable": true`), diag.Error, `both a container and stackable`},
		{mobile(`"equipment": ["hta"]`), diag.Warning, `m.json:2: .*Did you mean "hat"`},
		{mobile(`"equipment": ["hat", "hat"]`), diag.Warning, `needs the layer helm`},
		{mobile(`"notoriety": "enemey"`), diag.Error, `Did you mean "enemy"`},
		{mobile(`"hits": 1.5`), diag.Error, `whole number`},
		{mobile(`"variants": [{"appearance": {"skinHeu": 1}}]`), diag.Warning, `Did you mean "skinHue"`},
	} {
		_, problems := pack.Load(os.DirFS(write(t, c.files)), pack.Options{})
		text := strings.ReplaceAll(problems.String(), "\n", " ")
		if len(problems) != 1 || problems[0].Severity != c.severity || !regexp.MustCompile(c.want).MatchString(text) {
			t.Errorf("want one %v matching %s, got:\n%v", c.severity, c.want, problems)
		}
	}
}
