package tests

import (
	"path/filepath"
	"testing"
	"time"
)

func TestImportedSpawnersAreLive(t *testing.T) {
	t.Parallel()
	s := startPlaced(t, "")
	s.Write("old/farm.json", `[
		{"$type": "Spawner", "guid": "a", "location": [50, 50, 0], "map": "Trammel", "count": 3, "homeRange": 2,
		 "minDelay": "00:00:10", "maxDelay": "00:00:10", "entries": [{"name": "TestHen", "maxCount": 3, "probability": 100}]},
		{"$type": "Spawner", "guid": "b", "location": [90, 90, 0], "map": "Trammel", "count": 2,
		 "spawnBounds": {"start": {"x": 100, "y": 100, "z": -128}, "end": {"x": 102, "y": 102, "z": 127}},
		 "minDelay": "00:00:10", "maxDelay": "00:00:10", "entries": [{"name": "Dagger", "maxCount": 2, "probability": 100}]}]`)
	sharedProgram(t).Run("--dir", s.Dir, "import", filepath.Join(s.Dir, "old"), "--pack", "old")
	if problems := s.Reload(); len(problems) > 0 {
		t.Fatal(problems)
	}
	const census = `return #mobile.near(field, 255), #item.near({x = 101, y = 101, map = 1}, 1)`
	wantPlaced(t, s, census, "3 2")
	s.Eval(`mobile.near({x = 0, y = 0, map = 1}, 255)[1]:delete()`)
	s.Restart()
	wantPlaced(t, s, census, "2 2")
	s.Advance(11 * time.Second)
	wantPlaced(t, s, census, "3 2")
}
