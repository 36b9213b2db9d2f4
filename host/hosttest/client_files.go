package hosttest

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain/clientfiles"
	"moongate/host/internal/load/terrain/tiles"
)

// ClientFiles makes a folder for uo.directory, with the first few of a client's maps. They are flat and bare,
// but for the statics that are given, whose graphics block.
func ClientFiles(t testing.TB, maps int, statics map[geo.Point]uint16) (dir string) {
	t.Helper()
	const oldTiledataBytes, landBytes, indexBytes = 1_036_288, 196, 12
	dir, le := t.TempDir(), binary.LittleEndian
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	catalog := tiles.Catalog{Items: make([]tiles.Item, 0x4000)}
	for _, m := range clientfiles.Facets()[:maps] {
		high := tiles.Blocks(m.Height)
		blocks, byBlock := tiles.Blocks(m.Width)*high, map[int][]byte{}
		for at, graphic := range statics {
			if i := at.X/tiles.Side*high + at.Y/tiles.Side; at.Map == m.ID {
				byBlock[i] = append(le.AppendUint16(byBlock[i], graphic), byte(at.X%tiles.Side), byte(at.Y%tiles.Side), byte(at.Z), 0, 0)
				catalog.Items[graphic].Tile = geo.Tile{Name: "wall", Flags: geo.Impassable, Height: 20}
			}
		}
		index, records := make([]byte, blocks*indexBytes), make([]byte, 7) // offset 0 means none
		for i, block := range byBlock {
			le.PutUint32(index[i*indexBytes:], uint32(len(records)))
			le.PutUint32(index[i*indexBytes+4:], uint32(len(block)))
			records = append(records, block...)
		}
		WriteFile(t, dir, fmt.Sprintf("staidx%d.mul", m.ID), string(index))
		WriteFile(t, dir, fmt.Sprintf("statics%d.mul", m.ID), string(records))
		land := fmt.Sprintf("map%d.mul", m.ID)
		WriteFile(t, dir, land, "")
		must(os.Truncate(filepath.Join(dir, land), int64(blocks*landBytes)))
	}
	tiledata := make([]byte, oldTiledataBytes)
	must(clientfiles.PatchTiledata(tiledata, catalog))
	WriteFile(t, dir, "tiledata.mul", string(tiledata))
	return dir
}
