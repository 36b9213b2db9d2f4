package terrain

import (
	"bytes"
	"strings"
	"testing"
	"testing/fstest"

	"moongate/host/geo"
	"moongate/host/pack"
)

type patch struct {
	file, block uint32
	data        []byte
}

func verdata(patches ...patch) *fstest.MapFile {
	rows, data := le.AppendUint32(nil, uint32(len(patches))), []byte{}
	for _, p := range patches {
		for _, n := range []uint32{p.file, p.block, uint32(4 + 20*len(patches) + len(data)), uint32(len(p.data)), 0} {
			rows = le.AppendUint32(rows, n)
		}
		data = append(data, p.data...)
	}
	return &fstest.MapFile{Data: append(rows, data...)}
}

func TestVerdataPatchesTheFirstMapTheTilesAndTheMultis(t *testing.T) {
	for _, highSeas := range []bool{false, true} {
		items, part := make([]byte, 1188), make([]byte, 12)
		copy(items[4:], "\x40\x00\x00\x00\x01\x00..........\x07a low wall")
		if copy(part, "\x80\x00\x02\x00\x00\x00\x00\x00\x01"); highSeas {
			part = append(part, 0, 0, 0, 0)
		}
		files := withMulMulti(tinyClient(highSeas), len(part))
		files["Verdata.mul"] = verdata(
			patch{0, 0, append([]byte("head"), bytes.Repeat([]byte{3, 0, 9}, 64)...)},
			patch{2, 1, []byte{0x80, 0, 4, 2, 0, 0, 0}},
			patch{4, 7, []byte("art")},
			patch{14, 100, part},
			patch{30, 512 + 0x80/32, items},
			patch{30, 1 << 30, items},
		)
		w, err := loadClient(files, tinyFacets())
		if err != nil {
			t.Fatal(err)
		}
		if got, want := w.Tile(0x80), (geo.Tile{Name: "a low wall", Flags: geo.Impassable, Height: 7, Weight: 1}); got != want {
			t.Errorf("the tile is %+v", got)
		}
		for facet, want := range [][3]int{{9, 0, 1}, {0, 2, 0}} {
			land, _ := w.Land(facet, 2, 2)
			if got := [3]int{int(land.Z), len(w.AppendStatics(nil, facet, 3, 10)), len(w.AppendStatics(nil, facet, 4, 10))}; got != want {
				t.Errorf("facet %d has a height and statics of %v, want %v", facet, got, want)
			}
		}
		if all, problems := footprintsOf(t, files, &pack.Multi{Client: 100}); len(all) != 1 || len(all[0].AppendPieces(nil, 2, 0, 0)) != 1 {
			t.Errorf("the multi is %+v: %s", all, problems)
		}

		whole := files["Verdata.mul"].Data
		for _, size := range []int{2, 30, len(whole) - 1} {
			files["Verdata.mul"].Data = whole[:size]
			if _, err := loadClient(files, tinyFacets()); err == nil || !strings.Contains(err.Error(), "Verdata.mul is cut short") {
				t.Errorf("cut to %d bytes: %v", size, err)
			}
		}
		for _, empty := range [][]byte{nil, {0, 0, 0, 0}} {
			files["Verdata.mul"].Data = empty
			if _, err := loadClient(files, tinyFacets()); err != nil {
				t.Error(err)
			}
		}
	}
}
