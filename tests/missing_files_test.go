package tests

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

const caveManifest = "name = \"Cave\"\nversion = \"1.0.0\"\n"

// cavePack has map 1 and places one of each kind of thing. Some of them are of the base pack's templates, and on map 0.
var cavePack = map[string]string{
	"pack.toml":      caveManifest,
	"cave.map":       "land grass 0x0003\nsize 64 64 grass\nsymbol x fixture:bag\ngrid 5 5\n|x\n",
	"map.json":       `{"type": "map", "id": "cave", "index": 1, "file": "cave.map"}`,
	"templates.json": `[{"type": "mobile", "id": "hermit", "body": 400}, {"type": "item", "id": "relic", "itemId": 9}]`,
	"regions.json":   `{"type": "region", "id": "den", "map": 1, "area": [{"x1": 20, "y1": 20, "x2": 21, "y2": 21}]}`,
	"things.json": `[{"type": "decoration", "id": "altar", "graphic": 9, "name": "altar", "points": [120, 120]},
		{"type": "teleporter", "id": "hole", "name": "hole", "from": [121, 120], "to": [9, 9], "toMap": 1},
		{"type": "spawner", "id": "hermits", "map": 1, "location": [20, 20], "region": "den", "entries": "hermit"},
		{"type": "spawner", "id": "hoard", "map": 1, "location": [30, 30], "minDelay": "24h", "entries": [{"item": "relic"}]}]`,
}

// caveThings sets `things` to all that the cave has placed.
const caveThings = `local things = spawner.members("hermits")
	for it in item.each() do
		if it.name == "altar" or it.name == "hole" or it.map == 1 then things[#things + 1] = it end
	end
	table.sort(things, function(a, b) return a.id < b.id end)
`

func inFolder(folder string, files map[string]string) map[string]string {
	all := map[string]string{}
	for name, text := range files {
		all[folder+name] = text
	}
	return all
}

// playInCave leaves marks that placing anew would lose, and returns a function that describes them.
func playInCave(s *hosttest.Shard) (describe func() string) {
	s.Eval(`spawner.members("hoard")[1]:delete(); item.spawn("dagger", spawner.members("hermits")[1].place):move_to(spawner.members("hermits")[1])`)
	s.Eval(caveThings + `for i, it in ipairs(things) do it.vars.mark = i end`)
	s.Tick(2)
	due := s.Eval(`return math.floor(spawner.get("hoard").next_in / 600)`)
	return func() string {
		return s.Eval(caveThings + `for i, it in ipairs(things) do things[i] = ("%d %s %s"):format(it.id, tostring(it.vars.mark), tostring(it.inert)) end
			local hoard = spawner.get("hoard")
			return table.concat(things, ", "), #spawner.members("hermits")[1].equipment, hoard.spawned, math.floor(hoard.next_in / 600) == ` + due)
	}
}

func renameIn(t *testing.T, dir, from, to string) {
	t.Helper()
	if err := os.Rename(filepath.Join(dir, from), filepath.Join(dir, to)); err != nil {
		t.Fatal(err)
	}
}

func mustReload(t *testing.T, s *hosttest.Shard) string {
	t.Helper()
	problems := s.Reload()
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	s.Tick(2)
	return problems.String()
}

func TestWhatAPackPlacedOutlastsItsFiles(t *testing.T) {
	t.Parallel()
	for name, slip := range map[string]struct {
		path, text string // the path is moved away, and any text is left in its place
		inert      int
		warns      string
	}{
		"the pack":        {"", "", 4, "the pack cave is missing or off"},
		"switched off":    {"pack.toml", caveManifest + "enabled = false", 4, ".purge cave"},
		"its manifest":    {"pack.toml", "", 4, ".purge cave"},
		"its entries":     {"things.json", "", 3, "things.json of the pack cave is missing"},
		"an empty file":   {"things.json", "\n", 3, "things.json of the pack cave is missing, empty"},
		"its map's entry": {"map.json", "", 3, "cave.map of the pack cave"},
		"half of its map": {"cave.map", strings.TrimSuffix(cavePack["cave.map"], "|x\n"), 1, "cave.map of the pack cave is missing, empty, cut short"},
		"its templates":   {"templates.json", "", 1, "no pack defines the mobile hermit"},
		"its region":      {"regions.json", "", 0, "no pack defines a region"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := hosttest.Start(t, hosttest.Options{Files: inFolder("content/cave/", cavePack)})
			describe := playInCave(s)
			before, path := describe(), filepath.Join("content/cave", slip.path)
			for _, restart := range []bool{false, true} {
				renameIn(t, s.Dir, path, "away")
				if slip.text != "" {
					s.Write(path, slip.text)
				}
				if restart {
					s.Restart()
				}
				if warnings := mustReload(t, s); !strings.Contains(warnings, slip.warns) {
					t.Errorf("want %q among the warnings:\n%s", slip.warns, warnings)
				}
				evaluates(t, s, caveThings+`local n = 0; for _, it in ipairs(things) do n = n + (it.inert and it.vars.mark and 1 or 0) end; return n`, fmt.Sprint(slip.inert))
				if restart {
					s.Restart()
				}
				renameIn(t, s.Dir, "away", path)
				if warnings, after := mustReload(t, s), describe(); warnings != "" || after != before {
					t.Errorf("restart %v: it was %s\nand is %s\n%s", restart, before, after, warnings)
				}
			}
		})
	}
}

func TestPlayersGetTheirPlacesBackUntilAPurge(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Files: inFolder("content/cave/", cavePack)})
		inCave := geo.Point{X: 40, Y: 41, Map: 1}
		p := s.Join(protocol, "alice")
		s.Eval(fmt.Sprintf("mobile.get(%d):move_to{x = 40, y = 41, map = 1}", p.Self))
		step := func(from, to string, want geo.Point) {
			t.Helper()
			renameIn(t, s.Dir, from, to)
			if mustReload(t, s); p.At != want {
				t.Fatalf("with %s at %s she is at %v, want %v", from, to, p.At, want)
			}
		}
		step("content/cave", "away", start)
		step("away", "content/cave", inCave)

		renameIn(t, s.Dir, "content/cave", "away")
		s.Restart()
		if p = s.Join(protocol, "alice"); p.At != start {
			t.Fatalf("she came in at %v", p.At)
		}
		renameIn(t, s.Dir, "away", "content/cave")
		s.Restart()
		if p = s.Join(protocol, "alice"); p.At != inCave {
			t.Fatalf("she came back at %v", p.At)
		}

		step("content/cave", "away", start)
		for _, c := range [][2]string{{"purge base", "These can be purged: cave."}, {"purge Cave", "now go: 5."}, {"purge", "No pack has left"}} {
			if got := strings.Join(s.Console(world.RoleAdmin, c[0]), " "); !strings.Contains(got, c[1]) {
				t.Errorf("%s answers %q, want %q", c[0], got, c[1])
			}
		}
		if warnings := mustReload(t, s); warnings != "" {
			t.Error(warnings)
		}
		evaluates(t, s, caveThings+"return #things", "0")
		step("away", "content/cave", start)
	})
}

func TestTheMonstersOfAMissingPackStandStill(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
		"content/cave/pack.toml": caveManifest, "content/cave/orcs.json": `{"type": "spawner", "id": "orcs", "location": [120, 120], "entries": "orc"}`,
	}})
	const acts = `return ai.explain(spawner.members("orcs")[1]) ~= nil`
	renameIn(t, s.Dir, "content/cave", "away")
	mustReload(t, s)
	evaluates(t, s, acts, "false")
	s.Restart()
	evaluates(t, s, acts, "false")
	evaluates(t, s, `local orc = spawner.members("orcs")[1]; require("lib.combat").damage(orc, 9999); return orc.hits == orc.max_hits`, "true")
	renameIn(t, s.Dir, "away", "content/cave")
	s.Write("lua/broken.lua", "error('no')")
	s.Reload()
	evaluates(t, s, `return spawner.members("orcs")[1].inert, spawner.get("orcs")`, "true nil")
	s.Write("lua/broken.lua", "")
	mustReload(t, s)
	evaluates(t, s, acts, "true")
}

func TestAMissingPatchIsNoEditUntilItIsPurged(t *testing.T) {
	t.Parallel()
	files := inFolder("content/cave/", cavePack)
	files["content/more/pack.toml"] = "name = \"more\"\nversion = \"1.0.0\""
	files["content/more/patches.json"] = `[{"type": "decoration", "id": "altar", "patch": true, "points": [[120, 120], [120, 122]]},
		{"type": "spawner", "id": "hermits", "patch": true, "count": 3}, {"type": "spawner", "id": "hoard", "patch": true, "homeRange": 1}]`
	s := hosttest.Start(t, hosttest.Options{Files: files})
	describe := playInCave(s)
	before := describe()
	for _, path := range []string{"content/more", "content/more/patches.json"} {
		renameIn(t, s.Dir, path, "away")
		mustReload(t, s)
		s.Restart()
		renameIn(t, s.Dir, "away", path)
		if mustReload(t, s); describe() != before {
			t.Errorf("without %s: it was %s\nand is %s", path, before, describe())
		}
	}
	renameIn(t, s.Dir, "content/more", "away")
	mustReload(t, s)
	s.Console(world.RoleAdmin, "purge more")
	s.Tick(2)
	evaluates(t, s, `return #spawner.members("hermits"), #item.near({x = 120, y = 122}, 0), #pack.purgeable()`, "1 0 0")
}

func TestAMapThatIsShortenedOnPurposeLosesItsFixtures(t *testing.T) {
	t.Parallel()
	const head, first, last = "land grass 0x0003\nsize 64 64 grass\nsymbol x fixture:bag\n", "grid 5 5\n|x\n", "grid 7 7\n|x\n"
	files := inFolder("content/cave/", cavePack)
	files["content/cave/cave.map"] = head + first + last
	s := hosttest.Start(t, hosttest.Options{Files: files})
	const bags = "return #item.near({x = 6, y = 6, map = 1}, 2), #pack.purgeable()"
	for _, step := range [][2]string{{head + last, "1 0"}, {head, "1 1"}} {
		s.Write("content/cave/cave.map", step[0])
		mustReload(t, s)
		evaluates(t, s, bags, step[1])
	}
	s.Console(world.RoleAdmin, "purge cave")
	mustReload(t, s)
	evaluates(t, s, bags, "0 0")
}

func TestAHalfCopiedZipLosesNothing(t *testing.T) {
	t.Parallel()
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	for name, text := range cavePack {
		file, _ := archive.Create(name)
		_, _ = file.Write([]byte(text))
	}
	_ = archive.Close()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"content/cave.zip": zipped.String()}})
	describe := playInCave(s)
	before := describe()
	renameIn(t, s.Dir, "content/cave.zip", "away")
	mustReload(t, s)
	for _, size := range []int{0, zipped.Len() / 2, zipped.Len()} {
		s.Write("content/cave.zip", zipped.String()[:size])
		if problems := s.Reload(); problems.HasErrors() == (size == zipped.Len()) {
			t.Errorf("with %d bytes: %v", size, problems)
		}
		s.Tick(2)
	}
	if after := describe(); after != before {
		t.Errorf("it was %s\nand is %s", before, after)
	}
}

// asFormat3 takes from a stopped shard's save the notes that 0.1.0 did not keep.
func asFormat3(t *testing.T, s *hosttest.Shard) {
	s.Stop()
	db := openWorldFile(t, s)
	defer db.Close()
	mustExec(t, db, "DELETE FROM notes")
}

func TestAPackMayBeMissingWhenAnOlderSaveIsFirstOpened(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: inFolder("content/cave/", cavePack)})
	describe := playInCave(s)
	before := describe()
	asFormat3(t, s)
	renameIn(t, s.Dir, "content/cave", "away")
	s.Restart()
	s.Advance(time.Second)
	evaluates(t, s, "return pack.purgeable()[1]", "cave")
	renameIn(t, s.Dir, "away", "content/cave")
	if mustReload(t, s); describe() != before {
		t.Errorf("it was %s\nand is %s", before, describe())
	}
}

func TestAMigrationThatArrivesLateRunsOnce(t *testing.T) {
	t.Parallel()
	version := func(v string) map[string]string {
		return map[string]string{"content/bog/pack.toml": fmt.Sprintf("name = \"bog\"\nversion = %q", v)}
	}
	files := version("1.0.0")
	maps.Copy(files, map[string]string{"content/bog/lua/a.lua": `command.register{name = "ran", run = function(ctx) ctx:reply("ran" .. (pack.vars().ran or "")) end}`})
	s := hosttest.Start(t, hosttest.Options{Files: files})
	arrive := func(v, want string) {
		t.Helper()
		s.Write("content/bog/pack.toml", version(v)["content/bog/pack.toml"])
		s.Restart()
		s.Write("content/bog/lua/"+v+".lua", fmt.Sprintf(`pack.migration(%q, function() pack.vars().ran = (pack.vars().ran or "") .. " %[1]s" end)`, v))
		mustReload(t, s)
		s.Restart()
		if got := s.Console(world.RoleAdmin, "ran"); got[0] != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	arrive("2.0.0", "ran 2.0.0")
	asFormat3(t, s)
	arrive("3.0.0", "ran 2.0.0 3.0.0")
}
