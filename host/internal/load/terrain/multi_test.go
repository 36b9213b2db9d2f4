package terrain

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"moongate/host/geo"
	"moongate/host/pack"
)

// Multi 100 is a wall at -1, 2, 7, then an unseen door at 1, 2, 7.
func withMulMulti(files fstest.MapFS, recordBytes int) fstest.MapFS {
	pad := strings.Repeat("\x00", recordBytes-12)
	index := bytes.Repeat([]byte{0xFF}, 101*12)
	le.PutUint64(index[100*12:], uint64(2*recordBytes)<<32|3)
	files["Multi.idx"] = &fstest.MapFile{Data: index}
	files["multi.mul"] = &fstest.MapFile{Data: []byte("..." +
		"\x80\x00\xFF\xFF\x02\x00\x07\x00\x01\x00\x00\x00" + pad + "\xA5\x06\x01\x00\x02\x00\x07\x00\x00\x00\x00\x00" + pad)}
	return files
}

func withPackedMulti(files fstest.MapFS) fstest.MapFS {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	w.Write([]byte("\x64\x00\x00\x00\x02\x00\x00\x00" +
		"\x80\x00\xFF\xFF\x02\x00\x07\x00\x00\x01\x01\x00\x00\x00skip" + "\xA5\x06\x01\x00\x02\x00\x07\x00\x01\x01\x00\x00\x00\x00"))
	w.Close()
	archive := tinyArchive(packed.Bytes())
	le.PutUint64(archive[60:], 0xFDBEA28D30E3102D) // build/multicollection/000100.bin
	archive[72] = 1
	files["MultiCollection.uop"] = &fstest.MapFile{Data: archive}
	return files
}

func footprintsOf(t *testing.T, files fstest.MapFS, m *pack.Multi) ([]*geo.Footprint, string) {
	t.Helper()
	ground := Flat(8, 8)
	if files != nil {
		var err error
		if ground, err = loadClient(files, tinyFacets()); err != nil {
			t.Fatal(err)
		}
	}
	whole, problems := ground.WithMultis(map[string]*pack.Item{"house": {ID: "house", Multi: m}})
	return whole.Footprints("house"), fmt.Sprint(problems)
}

func TestClientMultisInEveryLayout(t *testing.T) {
	for name, files := range map[string]fstest.MapFS{
		"old": withMulMulti(tinyClient(false), 12), "new": withMulMulti(tinyClient(true), 16), "packed": withPackedMulti(tinyClient(true)),
	} {
		all, problems := footprintsOf(t, files, &pack.Multi{Client: 100})
		if len(all) != 1 {
			t.Fatalf("%s: %s", name, problems)
		}
		got := fmt.Sprint(all[0].AppendPieces(nil, -1, 2, 10)[0].Z, len(all[0].Parts), all[0].Parts[0].Height, all[0].Fixtures, all[0].Bounds)
		if want := "17 1 20 [{ 1701 1 2 7}] {-1 0 1 2 0}"; got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestAMultiThatTheClientLacksIsExplained(t *testing.T) {
	short, garbled := withMulMulti(tinyClient(true), 16), withPackedMulti(tinyClient(true))
	short["multi.mul"].Data = short["multi.mul"].Data[:20]
	clear(garbled["MultiCollection.uop"].Data[80:])
	for want, files := range map[string]fstest.MapFS{
		"without a client's files":                           nil,
		"multi.mul is missing":                               tinyClient(true),
		"multi.mul has no multi 0x65":                        withMulMulti(tinyClient(true), 16),
		"multi.mul is cut short or damaged at multi 0x64":    short,
		"MultiCollection.uop is cut short or damaged at mul": garbled,
	} {
		if all, problems := footprintsOf(t, files, &pack.Multi{Client: 100, Turns: true}); all != nil || !strings.Contains(problems, want) {
			t.Errorf("got %s, want %q", problems, want)
		}
	}
	if all, problems := footprintsOf(t, withMulMulti(tinyClient(true), 16), &pack.Multi{Client: 101, Optional: true}); all != nil || strings.Contains(problems, "0x65") {
		t.Errorf("an optional multi gives %s", problems)
	}
}

func design(text string) *pack.Multi {
	return &pack.Multi{Pack: &pack.Pack{FS: fstest.MapFS{"a.multi": {Data: []byte(text)}}}, Path: "a.multi", File: "a.multi"}
}

const railLegend = "item rail 0x80 height=3 surface east=0x81\nsymbol # rail\nsymbol t fixture:tiller@1\n"

func TestADesignTurnsAboutItsCentre(t *testing.T) {
	all, problems := footprintsOf(t, nil, design(railLegend+"centre 0 2\nlevel 5\n|#\n|\n| t\n"))
	var got []string
	for _, f := range all {
		p, x := f.Parts[0], f.Fixtures[0]
		got = append(got, fmt.Sprintf("%X at %d %d %d, %s at %d %d %d", p.Graphic, p.X, p.Y, p.Z, x.Template, x.X, x.Y, x.Z))
	}
	want := "80 at 0 -2 5, tiller at 1 0 6; 81 at 2 0 5, tiller at 0 1 6; 80 at 0 2 5, tiller at -1 0 6; 81 at -2 0 5, tiller at 0 -1 6"
	if strings.Join(got, "; ") != want {
		t.Errorf("got %q %s", got, problems)
	}
}

func TestADesignFollowsTheClientsTileData(t *testing.T) {
	all, _ := footprintsOf(t, tinyClient(true), design(railLegend+"level 0\n|#\n"))
	if p := all[0].Parts[0]; p.Height != 20 || p.Flags&geo.Impassable == 0 || p.Name != "rail" {
		t.Errorf("got %+v, want the client's wall under the design's name", p)
	}
}

func TestADesignKeepsItsLegendForAGraphicThatTheClientLacks(t *testing.T) {
	all, _ := footprintsOf(t, tinyClient(true), design("item wall 0x2C24 height=20 impassable\nsymbol # wall\nlevel 0\n|#\n"))
	if p := all[0].Parts[0]; p.Height != 20 || p.Flags&geo.Impassable == 0 {
		t.Errorf("got %+v, want the legend's wall", p)
	}
}

func TestMistakesInADesign(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "has no parts",
		"|#":                                   `Put "level Z" above`,
		"level 0\n|#?":                         "a.multi:5: unknown symbol '?' at 1 0",
		"level up\n|#":                         "a.multi:4: the level's height must be",
		"level 127\n|t":                        "would be at height 128",
		"centre 3 0\nlevel 0\n|###":            "a.multi:4: the centre is outside",
		"land grass 3":                         `unknown keyword "land"`,
		"level 0\n|" + strings.Repeat("#", 65): "off the largest design",
		strings.Repeat("level 0\n"+strings.Repeat("|"+strings.Repeat("#", 64)+"\n", 64), 2): "at most 8000 parts",
	} {
		if all, problems := footprintsOf(t, nil, design(railLegend+text)); all != nil || !strings.Contains(problems, want) {
			t.Errorf("%.30q: got %s, want %q", text, problems, want)
		}
	}
}
