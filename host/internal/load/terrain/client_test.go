package terrain

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"moongate/host/geo"
)

var strayEntry = []byte{0, 0, 1, 0, 7, 0, 0, 0}

func TestClientLayouts(t *testing.T) {
	archive := &fstest.MapFile{Data: tinyArchive(tinyLand())}
	for name, change := range map[string]func(fstest.MapFS){
		"MUL":       func(fstest.MapFS) {},
		"High Seas": func(f fstest.MapFS) { f["TileData.mul"].Data = tiledata(true) },
		"UOP alone": func(f fstest.MapFS) { f["map0legacymul.uop"] = archive; delete(f, "MAP0.MUL") },
		"UOP wins": func(f fstest.MapFS) {
			f["map0LegacyMUL.uop"], f["MainMisc.uop"], f["MAP0.MUL"] = archive, &fstest.MapFile{}, &fstest.MapFile{}
		},
		"empty map1":  func(f fstest.MapFS) { f["map1.mul"] = &fstest.MapFile{} },
		"no staidx1":  func(f fstest.MapFS) { f["map1.mul"] = &fstest.MapFile{Data: make([]byte, 6*196)} },
		"stray entry": func(f fstest.MapFS) { copy(f["staidx0.mul"].Data[24:], strayEntry) },
		"MUL wins":    func(f fstest.MapFS) { f["map0LegacyMUL.uop"] = &fstest.MapFile{} },
	} {
		t.Run(name, func(t *testing.T) {
			files := tinyClient(false)
			change(files)
			w, err := loadClient(files, tinyFacets())
			if err != nil {
				t.Fatal(err)
			}
			if len(w.Maps()) != 2 || w.Builtin() {
				t.Fatalf("maps %v, built in: %t", w.Maps(), w.Builtin())
			}
			want := geo.Tile{Name: "a twenty-letter wall", Flags: geo.Wall | geo.Impassable | geo.NoShoot, Height: 20, Weight: 255, Layer: 5}
			if got := w.Tile(0x80); got != want || w.Color(0x80) != 0xFF0000 {
				t.Errorf("wall: %+v, colour %06X", got, w.Color(0x80))
			}
			for facet := range 2 {
				if got, _ := w.Land(facet, 9, 18); got != (Land{ID: 0xA8, Z: -5, Flags: geo.Impassable | geo.Wet, Color: 0x0083FF, Name: "water", Level: true}) {
					t.Errorf("water: %+v", got)
				}
				if s := w.AppendStatics(nil, facet, 3, 10); len(s) != 2 || s[0].Z != -1 || s[1].Z != 20 {
					t.Errorf("statics: %+v", s)
				}
				checkWalk(t, w, nil, geo.Point{X: 1, Y: 10, Map: facet}, geo.East, 0, blocked)
				checkWalk(t, w, nil, geo.Point{X: 0, Y: 1, Map: facet}, geo.East, 0)
			}
		})
	}
}

func TestDamagedClient(t *testing.T) {
	cut := func(name string) func(fstest.MapFS) {
		return func(f fstest.MapFS) { f[name].Data = f[name].Data[:len(f[name].Data)-1] }
	}
	remove := func(name string) func(fstest.MapFS) { return func(f fstest.MapFS) { delete(f, name) } }
	uop := func(at int, b byte) func(fstest.MapFS) {
		return func(f fstest.MapFS) {
			delete(f, "MAP0.MUL")
			f["map0LegacyMUL.uop"] = &fstest.MapFile{Data: tinyArchive(tinyLand())}
			f["map0LegacyMUL.uop"].Data[at] = b
		}
	}
	for want, damage := range map[string]func(fstest.MapFS){
		"TileData.mul is cut short":      cut("TileData.mul"),
		"MAP0.MUL is cut short":          cut("MAP0.MUL"),
		"staidx0.mul is cut short":       cut("staidx0.mul"),
		"Statics0.mul is cut short":      func(f fstest.MapFS) { cut("Statics0.mul")(f); copy(f["staidx0.mul"].Data[24:], strayEntry) },
		"tiledata.mul is missing":        remove("TileData.mul"),
		"statics0.mul is missing":        remove("Statics0.mul"),
		"neither map0.mul nor":           remove("MAP0.MUL"),
		"staidx2.mul is missing":         func(f fstest.MapFS) { f["map2.mul"] = f["MAP0.MUL"] },
		"not a UOP archive":              uop(0, 'X'),
		"map0LegacyMUL.uop is cut short": uop(47, 0x80),
		"part 0 of map 0 is missing":     uop(60, 0),
		"is compressed":                  uop(72, 1),
	} {
		files := tinyClient(false)
		damage(files)
		_, err := loadClient(files, tinyFacets())
		checkMessage(t, err, want)
	}
}

func TestWrongDirectorySaysWhatToDo(t *testing.T) {
	parent := t.TempDir()
	client := filepath.Join(parent, "Client")
	if err := os.CopyFS(client, tinyClient(false)); err != nil {
		t.Fatal(err)
	}
	for dir, want := range map[string]string{
		filepath.Join(parent, "nowhere"):  "no such folder",
		filepath.Join(client, "MAP0.MUL"): "not a folder",
		parent:                            `Did you mean "` + client + `"?`,
		client:                            "MAP0.MUL is cut short",
	} {
		_, err := LoadClient(dir)
		checkMessage(t, err, "uo.directory", dir, want, "built-in map")
	}
}

func TestOldWorld(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"tiledata.mul": {Data: tiledata(false)}, "map0.mul": {}, "staidx0.mul": {}, "statics0.mul": {}}); err != nil {
		t.Fatal(err)
	}
	for name, size := range map[string]int64{"map0.mul": 77_070_336, "staidx0.mul": 768 * 512 * 12} {
		if err := os.Truncate(filepath.Join(dir, name), size); err != nil {
			t.Fatal(err)
		}
	}
	w, err := LoadClient(dir)
	if err != nil {
		t.Fatal(err)
	}
	if m := w.Maps(); len(m) != 2 || m[0].Width != 6144 || m[1].Width != 6144 {
		t.Errorf("maps: %v", m)
	}
	if len(w.blocks) != 1 {
		t.Errorf("a world of identical blocks keeps %d", len(w.blocks))
	}
	if land, _ := w.Land(0, 0, 0); land.Color == 0 {
		t.Error("land has no colour without radarcol.mul")
	}
}

func FuzzClientFiles(f *testing.F) {
	files := tinyClient(false)
	delete(files, "MAP0.MUL")
	types := files["TileData.mul"].Data
	f.Add(tinyArchive(tinyLand()), files["staidx0.mul"].Data, files["Statics0.mul"].Data, []byte{1, 2, 3}, uint16(0))
	f.Fuzz(func(t *testing.T, archive, index, statics, colors []byte, missing uint16) {
		w, err := loadClient(fstest.MapFS{
			"tiledata.mul":      {Data: types[missing:]},
			"map0LegacyMUL.uop": {Data: archive},
			"staidx0.mul":       {Data: index},
			"statics0.mul":      {Data: statics},
			"radarcol.mul":      {Data: colors},
		}, tinyFacets())
		if err == nil {
			explore(t, w)
		}
	})
}
