package terrain

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain/tiles"
)

// contraryTiledata gives all land a texture, and calls everything impassable and every item 3 high.
func contraryTiledata() []byte {
	data := tiledata(true)
	for id := range tiles.LandIDs {
		copy(data[id/32*964+4+id%32*30:], "\x40\x00\x00\x00\x00\x00\x00\x00\x01")
	}
	for g := range tiles.Graphics {
		record := data[493_568+g/32*1316+4+g%32*41:]
		record[0], record[20] = 0x40, 3
	}
	return data
}

func TestExportedMapsWalkTheSame(t *testing.T) {
	const legend = "land grass 3\nitem wall 0x80 height=20 impassable\nsymbol # grass wall\n"
	two, problems := loadTexts(legend+"size 11 5 grass\nstart 1 1\ngrid 0 0\n|#\nheights 7 2 step=-3\n|123\n", legend+"size 9 17 grass\ngrid 8 16\n|#\n")
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	for layouts, want := range map[string]*Terrain{"296,416;8,8;8,8;8,8;8,8;8,8": loadIsle(t), "24,136;8,8;24,152;8,8;8,8;8,8": two} {
		export, err := want.Export(contraryTiledata())
		if err != nil || export.Layouts != layouts {
			t.Fatalf("layouts %q, want %q: %v", export.Layouts, layouts, err)
		}
		files, facets := fstest.MapFS{}, slices.Clone(want.Maps())
		for name, data := range export.Files {
			files[name] = &fstest.MapFile{Data: data}
		}
		for i, m := range facets { // as the client is told
			if _, err := fmt.Sscanf(strings.Split(layouts, ";")[m.ID], "%d,%d", &facets[i].Width, &facets[i].Height); err != nil {
				t.Fatal(err)
			}
		}
		got, err := loadClient(files, facets)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range want.Maps() {
			for i := range m.Width * m.Height {
				at := geo.Point{X: i % m.Width, Y: i / m.Width, Map: m.ID}
				if a, b := walksFrom(got, at), walksFrom(want, at); !slices.Equal(a, b) {
					t.Fatalf("at %v: got %v, want %v", at, a, b)
				}
			}
		}
	}
}

// walksFrom lists a tile's land and statics, and the height at which each step from it ends.
func walksFrom(w *Terrain, at geo.Point) []int {
	land, _ := w.Land(at.Map, at.X, at.Y)
	at.Z = land.Z
	z, ok := w.Stand(at, geo.Walk, nil)
	facts := []int{int(land.ID), land.Z, orBlocked(z, ok)}
	for _, s := range w.AppendStatics(nil, at.Map, at.X, at.Y) {
		facts = append(facts, int(s.Graphic), s.Z, s.Height)
	}
	at.Z = z
	for d := range geo.Direction(8) {
		to, ok := w.Step(at, d, geo.Walk, nil)
		facts = append(facts, orBlocked(to.Z, ok))
	}
	return facts
}

func TestExportRefusesWhatAClientCannotShow(t *testing.T) {
	for want, c := range map[string]struct{ graphic, perTile int }{"shows only 1024": {0x80, 17}, "leaves out": {0, 1}, "no item 0x5000": {0x5000, 1}} {
		w, err := Parse(fmt.Sprintf("land grass 3\nitem rug %d\nsymbol r grass%s\nsize 8 8 grass\nstart 1 1\ngrid 0 0\n%s",
			c.graphic, strings.Repeat(" rug", c.perTile), strings.Repeat("|rrrrrrrr\n", 8)))
		if err != nil {
			t.Fatal(err)
		}
		_, err = w.Export(tiledata(false))
		checkMessage(t, err, want)
	}
}

func TestExportMarksRoofs(t *testing.T) {
	w, err := Parse("land grass 3\nitem thatch 5 roof\nsymbol r grass thatch@20\nsize 8 8 grass\nstart 1 1\ngrid 0 0\n|r\n")
	if err != nil {
		t.Fatal(err)
	}
	export, err := w.Export(tiledata(true))
	if err != nil {
		t.Fatal(err)
	} else if flags := geo.TileFlags(le.Uint32(export.Files["tiledata.mul"][493_568+4+5*41:])); flags != geo.Roof {
		t.Errorf("the thatch has the flags %#x", uint32(flags))
	}
}
