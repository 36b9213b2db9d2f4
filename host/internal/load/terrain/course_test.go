package terrain

import (
	"os"
	"path/filepath"
	"testing"

	"moongate/host/geo"
)

// courseClient writes a client folder with a map of full size, flat but for a walking course around the start.
// The map and its index are sparse files, so they take next to no room.
func courseClient(t testing.TB) string {
	const wall, stair, floor, lowStep, highStep = 0x80, 0x81, 0x82, 0x83, 0x84
	const blocks, blocksHigh, landBlock, indexRow = 896 * 512, 512, 196, 12
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	dir := t.TempDir()
	sparse := func(name string, size int64) func(at int, data []byte) {
		f, err := os.Create(filepath.Join(dir, name))
		must(err)
		t.Cleanup(func() { f.Close() })
		must(f.Truncate(size))
		return func(at int, data []byte) {
			_, err := f.WriteAt(data, int64(at))
			must(err)
		}
	}
	blockOf := func(x, y int) int { return x/8*blocksHigh + y/8 }

	types := tiledata(true)
	for id, tile := range map[int]geo.Tile{
		stair: {Flags: geo.Surface | geo.Bridge, Height: 5}, floor: {Flags: geo.Surface},
		lowStep: {Flags: geo.Surface, Height: 2}, highStep: {Flags: geo.Surface, Height: 3},
	} {
		record := types[493_568+id/32*1316+4+id%32*41:]
		le.PutUint32(record, uint32(tile.Flags))
		record[20] = byte(tile.Height)
	}
	must(os.WriteFile(filepath.Join(dir, "tiledata.mul"), types, 0o600))

	writeLand := sparse("map0.mul", blocks*landBlock)
	land := func(x, y int, id, z byte) { writeLand(blockOf(x, y)*landBlock+4+(y%8*8+x%8)*3, []byte{id, 0, z}) }
	land(1490, 1630, 0xA8, 0)
	for row, z := range []byte{0, 4, 8, 12, 12, 12} {
		for x := 1494; x <= 1497; x++ {
			land(x, 1641+row, 3, z)
		}
	}

	byBlock := map[int][]byte{}
	for _, s := range [][4]int{
		{wall, 1494, 1620, 0}, {wall, 1496, 1620, 0},
		{stair, 1502, 1630, 0}, {stair, 1503, 1630, 5}, {stair, 1504, 1630, 10}, {stair, 1505, 1630, 15},
		{floor, 1506, 1630, 20}, {floor, 1507, 1630, 20},
		{lowStep, 1490, 1636, 0}, {highStep, 1492, 1636, 0}, {floor, 1494, 1636, 15}, {floor, 1496, 1636, 16},
	} {
		block := blockOf(s[1], s[2])
		byBlock[block] = append(byBlock[block], byte(s[0]), 0, byte(s[1]%8), byte(s[2]%8), byte(s[3]), 0, 0)
	}
	writeIndex := sparse("staidx0.mul", blocks*indexRow)
	statics := make([]byte, 7) // the client skips a block at offset 0
	for block, records := range byBlock {
		writeIndex(block*indexRow, le.AppendUint32(le.AppendUint32(nil, uint32(len(statics))), uint32(len(records))))
		statics = append(statics, records...)
	}
	must(os.WriteFile(filepath.Join(dir, "statics0.mul"), statics, 0o600))
	return dir
}

func TestWalkingOnAFullSizeClientMap(t *testing.T) {
	t.Parallel()
	w, err := LoadClient(courseClient(t))
	if err != nil {
		t.Fatal(err)
	}
	if m := w.Maps(); len(m) != 2 || m[0].Width != 7168 || w.Start() != (geo.Point{X: 1495, Y: 1629}) {
		t.Fatalf("maps %v, start %v", m, w.Start())
	}
	for name, c := range map[string]struct {
		x, y int
		d    geo.Direction
		want []int
	}{
		"wall":         {1494, 1621, geo.North, []int{blocked}},
		"gap":          {1495, 1621, geo.North, []int{0, 0}},
		"pond":         {1491, 1630, geo.West, []int{blocked}},
		"stairs":       {1501, 1630, geo.East, []int{2, 7, 12, 17, 20, 20, 0}},
		"underneath":   {1507, 1629, geo.South, []int{0, 0}},
		"low step":     {1490, 1635, geo.South, []int{2, 0}},
		"high step":    {1492, 1635, geo.South, []int{blocked}},
		"low ceiling":  {1494, 1635, geo.South, []int{blocked}},
		"high ceiling": {1496, 1635, geo.South, []int{0}},
		"hill":         {1495, 1640, geo.South, []int{2, 6, 10, 12, 12}},
	} {
		t.Run(name, func(t *testing.T) {
			for facet := range 2 {
				checkWalk(t, w, nil, geo.Point{X: c.x, Y: c.y, Map: facet}, c.d, c.want...)
			}
		})
	}
}
