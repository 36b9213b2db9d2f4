// Package tiles is the form in which a map reader hands its maps to package terrain.
package tiles

import "moongate/host/geo"

// Side is the width and height of a block, in tiles.
const Side = 8

// How many ids there can be.
const (
	LandIDs  = 0x4000
	Graphics = 0x10000
)

// Color is 0xRRGGBB.
type Color uint32

// Land describes one land id.
type Land struct {
	Name  string
	Flags geo.TileFlags
	Color Color
	Level bool // it has no texture to stretch, so it lies flat at its own height
}

// Item describes one item graphic.
type Item struct {
	geo.Tile
	Color Color
}

// Catalog is indexed by land id and by graphic. Ids past the end of a slice have no properties.
type Catalog struct {
	Land  []Land
	Items []Item
}

// Cells is the land of one block, across rows, packed as the client's files pack it.
type Cells [Side * Side * 3]byte

// ID is the land id of cell i.
func (c *Cells) ID(i int) uint16 { return (uint16(c[3*i]) | uint16(c[3*i+1])<<8) % LandIDs }

// Z is the height of the north-west corner of cell i.
func (c *Cells) Z(i int) int8 { return int8(c[3*i+2]) }

// Set changes cell i.
func (c *Cells) Set(i int, id uint16, z int8) {
	c[3*i], c[3*i+1], c[3*i+2] = byte(id), byte(id>>8), byte(z)
}

// Middle is the height of a walker's feet on land with the given corners: the mean of the flatter diagonal.
func Middle(nw, ne, se, sw int) int {
	// Shifts, because the client rounds down below zero too.
	if (nw-se)*(nw-se) > (ne-sw)*(ne-sw) {
		return (ne + sw) >> 1
	}
	return (nw + se) >> 1
}

// Static is a fixed item in a block.
type Static struct {
	Graphic uint16
	Cell    uint8
	Z       int8
}

// Block is a square of Side x Side tiles.
type Block struct {
	Cells   Cells
	Statics []Static
}

// Blocks is how many blocks it takes to cover a length in tiles.
func Blocks(length int) int { return (length + Side - 1) / Side }

// Map gives one map's blocks a column at a time, so that a large one is never held whole.
type Map interface {
	Info() geo.MapInfo
	// Column overwrites blocks with the x-th column of blocks, north to south.
	// It may reuse their Statics slices.
	Column(x int, blocks []Block) error
}

// Doors is a catalog with only the client's door graphics, which block on any map.
func Doors() Catalog {
	const bars, solid = geo.Door | geo.Impassable, geo.Door | geo.Impassable | geo.Wall | geo.NoShoot
	const last = 0x2A1B
	items := make([]Item, last+1)
	for _, run := range []struct {
		first, last, step int
		flags             geo.TileFlags
	}{
		{0x00E8, 0x00F7, 1, solid}, {0x0314, 0x0363, 1, solid}, {0x0675, 0x06F4, 1, solid}, // secret ones, and then plain ones
		{0x06F5, 0x06F6, 1, bars}, {0x0824, 0x0833, 1, bars}, {0x0839, 0x0848, 1, bars}, // portcullises and gates
		{0x084C, 0x085B, 1, bars}, {0x0866, 0x0875, 1, bars}, {0x1FED, 0x1FFC, 1, bars},
		{0x2A05, last, 2, solid}, // a sliding door stays on its tile, so its open graphic must not block
	} {
		for g := run.first; g <= run.last; g += run.step {
			items[g] = Item{Tile: geo.Tile{Name: "door", Flags: run.flags, Height: 20, Weight: 255}, Color: 0x6B4423}
		}
	}
	return Catalog{Items: items}
}
