package terrain

import (
	"bytes"
	"encoding/binary"
	"testing/fstest"

	"moongate/host/geo"
)

// This file writes a tiny client: one map of 2 x 3 blocks.

var le = binary.LittleEndian

func tinyFacets() []geo.MapInfo {
	return []geo.MapInfo{{Width: 16, Height: 24}, {ID: 1, Width: 16, Height: 24}, {ID: 2, Width: 8, Height: 8}}
}

// tiledata defines land 3 and 0xA8, and item 0x80.
func tiledata(highSeas bool) []byte {
	size, flags, landGroup, firstItem, itemGroup := 1_036_288, 4, 836, 428_032, 1188
	if highSeas {
		size, flags, landGroup, firstItem, itemGroup = 3_188_736, 8, 964, 493_568, 1316
	}
	data := make([]byte, size)
	land := func(id int) []byte { return data[id/32*landGroup+4+id%32*(flags+22):] }
	copy(land(3)[flags:], "\x01\x00grass")
	land(0xA8)[0] = 0xC0
	copy(land(0xA8)[flags:], "\x00\x00water")
	wall := data[firstItem+0x80/32*itemGroup+4:]
	le.PutUint32(wall, 0x2050)
	copy(wall[flags:], "\xFF\x05..........\x14a twenty-letter wall")
	return data
}

// tinyLand has water at 9, 18, five below the grass.
func tinyLand() []byte {
	data := bytes.Repeat(append([]byte("head"), bytes.Repeat([]byte{3, 0, 0}, 64)...), 6)
	copy(data[5*196+4+(2*8+1)*3:], []byte{0xA8, 0xC0, 0xFB})
	return data
}

func tinyArchive(land []byte) []byte {
	data := append([]byte("MYP\x00"), make([]byte, 28+12+34-4)...)
	le.PutUint64(data[12:], 28)
	le.PutUint32(data[28:], 1)
	le.PutUint64(data[40:], uint64(len(data)))
	le.PutUint32(data[52:], uint32(len(land)))
	le.PutUint64(data[60:], 0xDBB7AFA433A3764B)
	return append(data, land...)
}

// tinyClient has two walls at 3, 10 among records that the client skips.
func tinyClient(highSeas bool) fstest.MapFS {
	statics := []byte{
		0x80, 0, 1, 1, 0, 0, 0, // at offset 0
		0x80, 0, 3, 2, 20, 0, 0,
		0x00, 0, 3, 2, 0, 0, 0,
		0xFF, 0xFF, 3, 2, 0, 0, 0,
		0x80, 0, 11, 1, 0, 0, 0,
		0x80, 0, 3, 2, 0xFF, 0, 0,
	}
	index := bytes.Repeat([]byte{0xFF}, 6*12)
	copy(index, []byte{0, 0, 0, 0, 7, 0, 0, 0})
	copy(index[12:], []byte{7, 0, 0, 0, 35, 0, 0, 0})
	colors := make([]byte, 2*0x4081)
	le.PutUint16(colors[2*0xA8:], 0x021F)
	le.PutUint16(colors[2*0x4080:], 0x7C00)
	return fstest.MapFS{
		"TileData.mul": {Data: tiledata(highSeas)},
		"MAP0.MUL":     {Data: tinyLand()},
		"staidx0.mul":  {Data: index},
		"Statics0.mul": {Data: statics},
		"radarcol.mul": {Data: colors},
	}
}
