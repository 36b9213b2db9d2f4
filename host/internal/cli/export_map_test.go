package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestExportMapLeavesAClientsFilesAlone(t *testing.T) {
	dir, out := t.TempDir(), filepath.Join(t.TempDir(), "isle map")
	game := shardWith(t, map[string]string{"map0.mul": "real", "TileData.mul": string(make([]byte, 3_188_736))})
	export := func(wantStatus int, want string, args ...string) {
		t.Helper()
		if status, stdout, stderr := runToEnd(append([]string{"export-map", "--dir", dir}, args...)...); status != wantStatus || !strings.Contains(stdout+stderr, want) {
			t.Fatalf("%v: status %d, want %d and %q in\n%s%s", args, status, wantStatus, want, stdout, stderr)
		}
	}
	export(exitUsage, "name the folder")
	export(exitFailure, "uo.directory", "--out", out, "--set", "uo.directory="+game)
	export(exitFailure, "has no tiledata.mul", "--out", out, "--client", dir)
	export(exitOK, "statics0.mul, tiledata.mul", "--out", out, "--client", game)
	export(exitOK, `"maps_layouts": "296,416;`, "--out", out)
	list, _ := os.ReadFile(filepath.Join(out, overrideFile))
	if text := string(list); !strings.Contains(text, "\nmap0.mul="+filepath.Join(out, "map0.mul")+"\n") || !strings.Contains(text, "map0LegacyMUL.uop=") || strings.Contains(text, "tiledata") {
		t.Errorf("the list is\n%s", list)
	}

	export(exitFailure, "nothing was changed", "--out", game)
	for _, name := range []string{overrideFile, "art.mul"} { // an export was once copied into the game
		if err := createFile(filepath.Join(game, name), nil); err != nil {
			t.Fatal(err)
		}
	}
	export(exitFailure, "nothing was changed", "--out", game)
	land, _ := os.ReadFile(filepath.Join(game, "map0.mul"))
	tiledata, _ := os.ReadFile(filepath.Join(game, "TileData.mul"))
	if string(land) != "real" || string(tiledata) != string(make([]byte, 3_188_736)) {
		t.Error("the game's files have changed")
	}
}
