package importer

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"moongate/content"
	"moongate/host/pack"
)

// bench is a folder of sources, and a shard with the shipped packs.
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
	return Import(b.Context(), Options{Source: filepath.Join(b.from, source), Content: b.content, Builtin: content.Files, Pack: name})
}

func (b bench) run(source string) (*Report, *pack.Content) {
	b.Helper()
	r, err := b.try(source, "old")
	if err != nil {
		b.Fatal(err, r.Problems)
	}
	return r, b.load()
}

// withoutBritannia leaves only what was imported on the map.
var withoutBritannia = []pack.Override{{Pack: "britannia", Key: "enabled", Value: "false"}}

func (b bench) load() *pack.Content {
	b.Helper()
	c, problems := pack.Load(os.DirFS(b.content), pack.Options{Terrain: pack.TerrainUO, Overrides: withoutBritannia})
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

func TestSamples(t *testing.T) {
	b := newBench(t, nil)
	for _, b.from = range []string{"../../../../../shared/samples", "../../../../../shared/samples"} {
		if exists(b.from) {
			break
		}
	}
	if !exists(b.from) {
		t.Skip("the samples are not here")
	}
	r, c := b.run("")
	for noun, want := range map[string]int{
		"items": 210, "mobiles": 12, "loot_tables": 40, "regions": 144 + 398, "rectangles": 272 + 839, "music_lists": 32, "weather_types": 9,
		"container_layouts": 16, "maps": 7, "teleporters": 1368, "locations": 193, "spawners": 165, "spawn_entries": 325,
		"decoration_blocks": 566, "decorations": 4564,
	} {
		if r.Read[noun] != want {
			t.Errorf("read %d %s, want %d", r.Read[noun], noun, want)
		}
	}
	if len(c.Regions) != 542 || len(c.Locations) != 193 || len(c.Spawners) < 165 {
		t.Errorf("loaded %d regions, %d locations and %d spawners", len(c.Regions), len(c.Locations), len(c.Spawners))
	}
	if r, _ = b.run(""); len(r.Changed) > 0 {
		t.Errorf("a second run changed %v", r.Changed)
	}
}
