package clientfiles

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain/tiles"
)

const (
	groupHeader  = 4
	groupRecords = 32
	// A record is its flags and then this many bytes.
	landRest = 22
	itemRest = 33
	heightAt = 12 // among those of an item

	highSeasBytes = 3_188_736
	fewestItems   = 0x4000
)

func (f *Folder) readCatalog() (tiles.Catalog, error) {
	tiledata, err := f.open("tiledata.mul")
	if err != nil {
		return tiles.Catalog{}, err
	}
	data, err := tiledata.head(highSeasBytes)
	if err != nil {
		return tiles.Catalog{}, err
	}
	catalog, ok := parseTiledata(data, f.patches)
	if !ok {
		return catalog, fmt.Errorf("%s is cut short or damaged: no client has one of %d bytes", tiledata.name, tiledata.size)
	}
	// Colours only serve to draw the map, so a folder copied without them still works.
	var colors []byte
	if f.has("radarcol.mul") {
		radar, err := f.open("radarcol.mul")
		if err != nil {
			return catalog, err
		}
		if colors, err = radar.head(2 * (tiles.LandIDs + tiles.Graphics)); err != nil {
			return catalog, err
		}
	}
	for id := range catalog.Land {
		catalog.Land[id].Color = color(colors, id, catalog.Land[id].Flags)
	}
	for g := range catalog.Items {
		catalog.Items[g].Color = color(colors, tiles.LandIDs+g, catalog.Items[g].Flags)
	}
	return catalog, nil
}

// layout finds the records in the bytes of a tiledata.mul.
type layout struct {
	data                        []byte
	flagBytes, firstItem, items int
}

// layoutOf tells the layouts apart by size: High Seas widened the flags to 64 bits.
func layoutOf(data []byte) (layout, bool) {
	l := layout{data: data, flagBytes: 4}
	if len(data) >= highSeasBytes {
		l.flagBytes = 8
	}
	itemGroup := groupHeader + groupRecords*(l.flagBytes+itemRest)
	l.firstItem = tiles.LandIDs / groupRecords * (groupHeader + groupRecords*(l.flagBytes+landRest))
	l.items = (len(data) - l.firstItem) / itemGroup * groupRecords
	return l, l.items >= fewestItems && (len(data)-l.firstItem)%itemGroup == 0
}

func (l layout) land(id int) []byte { return l.record(0, landRest, id) }

func (l layout) item(graphic int) []byte { return l.record(l.firstItem, itemRest, graphic) }

func (l layout) record(section, rest, i int) []byte {
	return l.data[section+(i/groupRecords+1)*groupHeader+i*(l.flagBytes+rest):][:l.flagBytes+rest]
}

func flagsOf(record []byte) geo.TileFlags { return geo.TileFlags(binary.LittleEndian.Uint32(record)) }

func parseTiledata(data []byte, p patches) (tiles.Catalog, bool) {
	l, ok := layoutOf(data)
	if !ok {
		return tiles.Catalog{}, false
	}
	p.patchTiledata(l)
	c := tiles.Catalog{Land: make([]tiles.Land, tiles.LandIDs), Items: make([]tiles.Item, min(l.items, tiles.Graphics))}
	for id := range c.Land {
		r := l.land(id)[l.flagBytes:]
		c.Land[id] = tiles.Land{Name: text(r[2:]), Flags: flagsOf(l.land(id)), Level: binary.LittleEndian.Uint16(r) == 0}
	}
	for g := range c.Items {
		r := l.item(g)[l.flagBytes:]
		c.Items[g].Tile = geo.Tile{Name: text(r[13:]), Flags: flagsOf(l.item(g)), Weight: r[0], Layer: r[1], Height: r[heightAt]}
	}
	return c, true
}

func text(padded []byte) string {
	name, _, _ := bytes.Cut(padded, []byte{0})
	return strings.TrimSpace(strings.ToValidUTF8(string(name), "?"))
}

// color is entry i of radarcol.mul, or a guess from the flags if the file is too short.
func color(colors []byte, i int, flags geo.TileFlags) tiles.Color {
	switch {
	case 2*i+2 <= len(colors):
		v := tiles.Color(binary.LittleEndian.Uint16(colors[2*i:]))
		channel := func(shift int) tiles.Color { return (v >> shift & 31) * 255 / 31 }
		return channel(10)<<16 | channel(5)<<8 | channel(0)
	case flags&geo.Wet != 0:
		return 0x2A62A8
	case flags&geo.Impassable != 0:
		return 0x6E6A64
	case i < tiles.LandIDs:
		return 0x4A8B39
	}
	return 0x8A7355
}
