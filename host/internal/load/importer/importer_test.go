package importer

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"moongate/content"
	"moongate/host/pack"
)

// bench is a folder of sources, and a shard with the base pack.
type bench struct {
	*testing.T
	from, content string
}

func newBench(t *testing.T, sources map[string]string) bench {
	b := bench{t, filepath.Join(t.TempDir(), "mes données"), filepath.Join(t.TempDir(), "content")}
	for name, text := range sources {
		b.write(b.from, name, text)
	}
	return b
}

func (b bench) write(dir, name, text string) {
	if err := replace(filepath.Join(dir, name), []byte(text)); err != nil {
		b.Fatal(err)
	}
}

func (b bench) try(source, name string) (*Report, error) {
	return Import(b.Context(), Options{Source: filepath.Join(b.from, source), Content: b.content, Builtin: baseOnly(), Pack: name})
}

func (b bench) run(source string) (*Report, *pack.Content) {
	b.Helper()
	r, err := b.try(source, "old")
	if err != nil {
		b.Fatal(err, r.Problems)
	}
	return r, b.load()
}

// baseOnly is quick to load, and leaves only what was imported on the map.
func baseOnly() fs.FS {
	files := fstest.MapFS{}
	fs.WalkDir(content.Files, "base", func(name string, _ fs.DirEntry, _ error) error {
		if data, err := fs.ReadFile(content.Files, name); err == nil {
			files[name] = &fstest.MapFile{Data: data}
		}
		return nil
	})
	return files
}

func (b bench) load() *pack.Content {
	b.Helper()
	c, problems := pack.Load(os.DirFS(b.content), pack.Options{Terrain: pack.TerrainUO})
	if problems.HasErrors() {
		b.Fatal(problems)
	}
	return c
}

func (b bench) says(r *Report, parts ...string) {
	b.Helper()
	for _, part := range parts {
		if !strings.Contains(r.Problems.String(), part) {
			b.Errorf("no %q in:\n%s", part, r.Problems)
		}
	}
}

func spawner(guid, x, class string) string {
	return `{"$type": "Spawner", "guid": "` + guid + `", "location": [` + x + `, 20, 0], "map": "Trammel", "count": 2,
		"minDelay": "00:01:00", "maxDelay": "00:02:00", "homeRange": 3, "entries": [{"name": "` + class + `", "maxCount": 2, "probability": 100}]}`
}

func TestImportingAgain(t *testing.T) {
	b := newBench(t, map[string]string{"a.json": spawner("a", "10", "Orc"), "deep/b.json": spawner("b", "11", "Orc")})
	b.run("")
	for _, source := range []string{"", "deep", "deep/b.json"} {
		if r, c := b.run(source); len(r.Changed) != 0 || len(c.Spawners) != 2 {
			t.Fatalf("%q changed %v, leaving %d spawners", source, r.Changed, len(c.Spawners))
		}
	}
	b.write(b.from, "other/a.json", spawner("c", "12", "Orc"))
	if r, c := b.run("other"); !slices.Equal(r.Changed, []string{"a_2.json"}) || len(c.Spawners) != 3 {
		t.Fatalf("a namesake changed %v", r.Changed)
	}
	os.Remove(filepath.Join(b.from, "a.json"))
	if r, c := b.run(""); !slices.Equal(r.Changed, []string{"a.json"}) || len(c.Spawners) != 2 {
		t.Fatalf("a removal changed %v", r.Changed)
	}
}

func TestOthersWorkIsLeftAlone(t *testing.T) {
	b := newBench(t, map[string]string{"a.json": spawner("a", "10", "Orc")})
	if _, err := b.try("", "base"); err == nil || exists(b.content) {
		t.Fatal("it wrote into a shipped pack")
	}
	if _, err := b.try("", "../up"); err == nil {
		t.Fatal("it took a path for a name")
	}
	b.run("")
	b.write(b.content, "old/a.json", "[] // edited")
	b.write(b.content, "old/b.json", "[] // mine")
	b.write(b.from, "b.json", spawner("b", "11", "Orc"))
	b.run("")
	b.write(b.from, "a.json", spawner("a", "15", "Orc"))
	if _, err := b.try("", "old"); err == nil || !strings.Contains(err.Error(), "a.json has been edited") {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"a.json": "[] // edited", "b.json": "[] // mine"} {
		if got, _ := os.ReadFile(filepath.Join(b.content, "old", name)); string(got) != want {
			t.Errorf("%s holds %s", name, got)
		}
	}
}

func TestNothingIsDroppedSilently(t *testing.T) {
	b := newBench(t, map[string]string{
		"notes.txt":   "Remember the milk.",
		"broken.json": "[\n{\"guid\": ",
		"a.json": "[" + spawner("a", "10", "Orc") + ",\n" + spawner("b", `"ten"`, "Orc") + ",\n" +
			strings.Replace(spawner("c", "12", "Orc"), "00:01:00", "soon", 1) + "]",
	})
	r, err := b.try("", "old")
	if err == nil || r.Skipped != 2 || r.Read["spawners"] != 3 || len(r.Unrecognised) != 1 || len(b.load().Spawners) != 1 {
		t.Fatalf("%v: %+v", err, r)
	}
	b.says(r, "broken.json:2", "a.json:3: spawner: a place", `a.json:5: spawner "c": "minDelay"`)
}

func TestAFolderOfEveryFormat(t *testing.T) {
	b := newBench(t, nil)
	b.from, _ = filepath.Abs("testdata/harbour")
	r, c := b.run("")
	want := map[string]int{
		"items": 3, "mobiles": 2, "loot_tables": 1, "regions": 3, "rectangles": 4, "music_lists": 1, "weather_types": 1,
		"container_layouts": 1, "maps": 1, "teleporters": 1, "locations": 2, "spawners": 2, "spawn_entries": 3,
		"decoration_blocks": 2, "decorations": 3,
	}
	if !maps.Equal(r.Read, want) || len(r.Unresolved) > 0 || r.Skipped > 0 || len(r.Unrecognised) != 1 {
		t.Errorf("%+v", r)
	}
	if len(c.Regions) != 3 || len(c.Locations) != 2 || len(c.Spawners) != 2 {
		t.Fatalf("loaded %d regions, %d locations and %d spawners", len(c.Regions), len(c.Locations), len(c.Spawners))
	}
	// Each of these crosses from one file to another of a different format.
	quay, gulls := c.Spawners[0], c.Spawners[1]
	if quay.At.Map != 7 || quay.Area[0] != c.Region("old_quay_7").Area[0] || quay.Entries[0].Template != "dock_hand" || quay.Entries[0].Weight != 30 {
		t.Errorf("%+v", quay)
	}
	if gulls.Area[0].MaxX != 60 || gulls.Entries[0].Template != "gull_npc" || gulls.Entries[0].Max != 2 {
		t.Errorf("%+v", gulls)
	}
	if hand := c.Mobile("dock_hand"); hand.Variants[0].Equipment[0].Template != "oilskin" || hand.Notoriety != 3 || c.Item("fish_crate").Layout != "crate_grid" {
		t.Errorf("%+v", hand)
	}
	if r, _ = b.run(""); len(r.Changed) > 0 {
		t.Errorf("a second run changed %v", r.Changed)
	}
}
