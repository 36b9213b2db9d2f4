package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

const placedFile = "content/placed/placed.json"

// startPlaced adds map 1, a field with a pond in its north-west corner, and a pack with these entries.
func startPlaced(t *testing.T, entries string) *hosttest.Shard {
	return hosttest.Start(t, hosttest.Options{Files: map[string]string{
		"content/placed/pack.toml": "name = \"placed\"\nversion = \"1.0.0\"\n",
		"content/placed/field.map": "land grass 0x0003\nland water 0x00A8 impassable wet\nsize 256 256 grass\nsymbol ~ water\ngrid 0 0\n|~~~\n|~~~\n|~~~\n",
		"content/placed/field.json": `[{"type": "map", "id": "field", "index": 1, "file": "field.map"},
			{"type": "mobile", "id": "test_hen", "body": 208}, {"type": "mobile", "id": "test_cow", "body": 216}]`,
		placedFile: "[" + entries + "]",
	}})
}

func editPlaced(t *testing.T, s *hosttest.Shard, entries string) {
	t.Helper()
	s.Write(placedFile, "["+entries+"]")
	if err := s.Reload().Err(); err != nil {
		t.Fatal(err)
	}
}

func wantPlaced(t *testing.T, s *hosttest.Shard, code, want string) {
	t.Helper()
	if got := s.Eval("local field = {x = 0, y = 0, map = 1}; " + code); got != want {
		t.Errorf("%s\ngives %q, want %q", code, got, want)
	}
}

func TestASpawnerRespawnsAcrossARestart(t *testing.T) {
	t.Parallel()
	s := startPlaced(t, `{"type": "spawner", "id": "farm", "map": "field", "location": [2, 2], "homeRange": 1, "count": 5,
		"minDelay": "00:00:30", "maxDelay": 30, "entries": [{"mobile": "test_hen", "max": 3}, {"name": "TestCow", "max": 2, "weight": 1}]}`)
	const census = `local hens, wet = 0, 0
		for _, m in ipairs(spawner.members("farm")) do
			hens, wet = hens + (m.template.id == "test_hen" and 1 or 0), wet + (math.max(m.x, m.y) < 3 and 1 or 0)
		end
		return #mobile.near(field, 255), spawner.get("farm").spawned, hens, wet`
	wantPlaced(t, s, census, "5 5 3 0")
	wantPlaced(t, s, `local all = spawner.members("farm"); all[1]:delete(); return all[2].spawner, all[2]:release(), all[2].spawner`, "farm true nil")
	s.Advance(20 * time.Second)
	s.Restart()
	s.Reload()
	s.Advance(9 * time.Second)
	wantPlaced(t, s, `return spawner.get("farm").spawned, math.floor(spawner.get("farm").next_in)`, "3 1")
	s.Advance(2 * time.Second)
	wantPlaced(t, s, `return spawner.get("farm").spawned`, "4")
	s.Advance(5 * time.Minute)
	wantPlaced(t, s, census, "6 5 3 0")

	s.Eval(`timer.after(0.1, function() spawner.members("farm")[1]:release(); error("undo") end)`)
	s.Tick(2)
	wantPlaced(t, s, census, "6 5 3 0")
	editPlaced(t, s, `{"type": "spawner", "id": "farm", "map": 1, "location": [2, 2], "homeRange": 1, "count": 4, "entries": "test_cow"}`)
	wantPlaced(t, s, census, "5 4 0 0")
	editPlaced(t, s, "")
	s.Restart()
	wantPlaced(t, s, `return #mobile.near(field, 255), spawner.get("farm")`, "1 nil")
}

func TestASpawnerKeepsToItsBounds(t *testing.T) {
	t.Parallel()
	const crop = `{"type": "spawner", "id": "crop", "map": 1, "location": [90, 90], "count": 80, "entries": [{"item": "dagger"}],
		"bounds": {"start": [21, 31, %d], "end": [20, 30, 20]}}`
	s := startPlaced(t, fmt.Sprintf(crop, 0))
	wantPlaced(t, s, `local all, xs, ys = item.near(field, 255), {}, {}
		for i, it in ipairs(all) do xs[i], ys[i] = it.x, it.y end
		table.sort(xs); table.sort(ys)
		return #all, xs[1], xs[#xs], ys[1], ys[#ys]`, "80 20 21 30 31")
	editPlaced(t, s, fmt.Sprintf(crop, 10)) // above the ground
	wantPlaced(t, s, `return #item.near(field, 255)`, "0")
}

func TestASpawnerLetsGoOfWhatPlayersTake(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := startPlaced(t, `{"type": "region", "id": "patch", "name": "The Patch", "map": 1, "area": [{"x1": 20, "y1": 20, "x2": 20, "y2": 21}]},
			{"type": "spawner", "id": "crop", "map": 1, "location": [90, 90], "region": "the patch", "count": 2, "entries": [{"item": "dagger"}]}`)
		s.Restart()
		p := s.Join(protocol, "alice")
		s.Eval(fmt.Sprintf("mobile.get(%d):move_to{x = 21, y = 20, map = 1}", p.Self))
		s.Tick(1)
		found := p.Select((*bot.Item).OnGround)
		if len(found) != 2 {
			t.Fatal(found)
		}
		p.Must(p.Lift(found[0].Serial, 1))
		p.Must(p.DropAt(found[0].Serial, geo.Point{X: 22, Y: 20, Map: 1}))
		s.Tick(1)
		editPlaced(t, s, "")
		wantPlaced(t, s, `local left = item.near(field, 99); return #left, left[1].x`, "1 22")
	})
}

func TestTeleportersAndDoors(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := startPlaced(t, fmt.Sprintf(`{"type": "teleporter", "id": "gate", "from": [%d, %d], "to": [50, 50], "toMap": "field", "back": true},
			{"type": "decoration", "id": "door", "map": 1, "graphic": "0x0677", "door": "EastCCW", "points": [50, 49]}`, start.X, start.Y-1))
		p := s.Join(protocol, "alice")
		at := func(x, y, mapID int) {
			t.Helper()
			if s.Tick(5); p.At.X != x || p.At.Y != y || p.At.Map != mapID {
				t.Fatalf("at %v, want %d, %d on map %d", p.At, x, y, mapID)
			}
		}
		p.Walk(geo.North, 1)
		at(50, 50, 1)
		p.Walk(geo.North, 1)
		at(50, 50, 1)
		p.Must(p.OpenDoor())
		p.Walk(geo.North, 1)
		at(50, 49, 1)
		if seen := p.Select((*bot.Item).OnGround); len(seen) != 1 || seen[0].Graphic != 0x0678 {
			t.Errorf("want only the open door in sight, got %v", seen)
		}
		p.Walk(geo.South, 1)
		at(start.X, start.Y-1, 0)
	})
}

func TestDecorationsFollowTheirFile(t *testing.T) {
	t.Parallel()
	const bags = `{"type": "decoration", "id": "bags", "map": 1, "item": "bag", "hue": %d, "params": {"n": %[1]d}, "points": [[9, 9], %s]}`
	s := startPlaced(t, fmt.Sprintf(bags, 5, "[9, 9], [10, 9], [11, 9]"))
	first := s.Eval(`item.spawn("dagger", item.near({x = 10, y = 9, map = 1}, 0)[1]); return item.near({x = 9, y = 9, map = 1}, 0)[1].id`)
	look := `local it = item.get(` + first + `); return #item.near(field, 99), it.hue, it:param("n"), it.movable`
	s.Restart()
	wantPlaced(t, s, look, "3 5 5 false")
	s.Write("lua/broken.lua", "error('no')")
	s.Write(placedFile, "[]")
	if !s.Reload().HasErrors() {
		t.Error("the broken script loaded")
	}
	s.Tick(1)
	wantPlaced(t, s, look, "3 5 5 false")
	s.Write("lua/broken.lua", "")
	editPlaced(t, s, fmt.Sprintf(bags, 7, "[12, 9], [13, 9]"))
	wantPlaced(t, s, look, "4 7 7 false")
	editPlaced(t, s, "")
	wantPlaced(t, s, `local left = item.near(field, 99); return #left, #left[1].contents`, "1 1")
}

func TestARenamedTemplateKeepsItsFixtures(t *testing.T) {
	t.Parallel()
	const entries = `{"type": "item", "id": %s, "itemId": 9}, {"type": "decoration", "id": "d", "map": 1, "item": %q, "points": [9, 9]}`
	const field = "land grass 0x0003\nsize 64 64 grass\nsymbol x fixture:%s\ngrid 5 5\n|x\n"
	const list = `local all = item.near({x = 0, y = 0, map = 1}, 99); return #all, all[1].id, all[2].id`
	s := startPlaced(t, "")
	s.Write("content/placed/field.map", fmt.Sprintf(field, "old"))
	editPlaced(t, s, fmt.Sprintf(entries, `"old"`, "old"))
	before := s.Eval(list)
	s.Write("content/placed/field.map", fmt.Sprintf(field, "new"))
	editPlaced(t, s, fmt.Sprintf(entries, `"new", "formerIds": "old"`, "old"))
	wantPlaced(t, s, list, before)
	editPlaced(t, s, fmt.Sprintf(entries, `"new"`, "new"))
	s.Restart()
	wantPlaced(t, s, list, before)
}

func TestALargePlacementIsSpreadOverTicks(t *testing.T) {
	t.Parallel()
	s := startPlaced(t, "")
	var points []string
	for i := range 1500 {
		points = append(points, fmt.Sprintf("[%d, %d]", 100+i%50, 100+i/50))
	}
	editPlaced(t, s, `{"type": "spawner", "id": "hens", "map": 1, "location": [50, 50], "count": 1200, "entries": "test_hen"},
		{"type": "decoration", "id": "d", "map": 1, "graphic": 9, "points": [`+strings.Join(points, ",")+`]}`)
	wantPlaced(t, s, `return #item.near(field, 255) < 1500`, "true")
	s.Tick(10)
	wantPlaced(t, s, `return #item.near(field, 255), #mobile.near(field, 255)`, "1500 1200")
	editPlaced(t, s, "")
	s.Tick(10)
	wantPlaced(t, s, `return #item.near(field, 255), #mobile.near(field, 255)`, "0 0")
}

func TestALargeWorldOpensBeforeItsSpawnersAreFull(t *testing.T) {
	t.Parallel()
	entries := `{"type": "decoration", "id": "d", "map": 1, "graphic": 9, "points": [[9, 9], [9, 10]]}`
	for i := range 12 {
		entries += fmt.Sprintf(`, {"type": "spawner", "id": "s%d", "map": 1, "location": [128, 128], "homeRange": 99, "count": 500, "entries": "test_hen"}`, i)
	}
	s := startPlaced(t, entries)
	wantPlaced(t, s, `return #item.near(field, 255), #mobile.near(field, 255) < 6000`, "2 true")
	s.Restart() // while they are filling
	s.Tick(3)
	wantPlaced(t, s, `return #item.near(field, 255), #mobile.near(field, 255)`, "2 6000")
}

func TestBadPlacesAreWarnedOf(t *testing.T) {
	t.Parallel()
	s := startPlaced(t, "")
	s.Write(placedFile, `[{"type": "spawner", "id": "wet", "map": 1, "location": [1, 1], "homeRange": 1, "entries": "test_hen"},
		{"type": "spawner", "id": "odd", "map": 1, "location": [9, 9], "entries": "test_hem"},
		{"type": "spawner", "id": "lost", "map": 1, "location": [9, 9], "region": "atlantis", "entries": "test_hen"},
		{"type": "teleporter", "id": "pond", "map": 1, "from": [9, 9], "to": [1, 1]},
		{"type": "teleporter", "id": "edge", "map": 1, "from": [9, 9], "to": [999, 1]},
		{"type": "teleporter", "id": "void", "map": 1, "from": [9, 9], "to": [1, 1], "toMap": 7},
		{"type": "decoration", "id": "d", "item": "bagg", "points": [9, 9]}]`)
	s.Write("content/placed/far.json", `[{"type": "location", "id": "far", "map": 1, "at": [256, 9]},
		{"type": "region", "id": "away", "map": 7, "go": [1, 1], "area": {"x1": 1, "y1": 1, "x2": 2, "y2": 2}}]`)
	problems := s.Reload()
	for _, want := range []string{
		`:1: spawner "wet" is on ground where nothing can stand`, `:2: no pack defines the mobile "test_hem"`, `:3: no pack defines a region "atlantis"`,
		`:4: teleporter "pond" leads to 1, 1`, `:5: teleporter "edge" names 999, 1`, `:6: teleporter "void" names map 7`, `:7: no pack defines the item "bagg"`,
		`far.json:1: location "far" names 256, 9, outside`, `far.json:2: the "go" of region "away" names map 7`,
	} {
		if problems.HasErrors() || !strings.Contains(problems.String(), want) {
			t.Errorf("want the warning %s in\n%s", want, problems)
		}
	}
}
