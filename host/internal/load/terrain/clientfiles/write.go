package clientfiles

import (
	"encoding/binary"
	"fmt"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain/tiles"
)

// Encode adds a map's land, index and statics to files, by their names. block gives the block in a column and row.
func Encode(files map[string][]byte, info geo.MapInfo, block func(x, y int) tiles.Block) error {
	le := binary.LittleEndian
	var land, index []byte
	statics := make([]byte, staticBytes) // the client takes offset 0 for "none"
	for x := range tiles.Blocks(info.Width) {
		for y := range tiles.Blocks(info.Height) {
			b := block(x, y)
			if len(b.Statics) > maxStatics {
				return fmt.Errorf("%s has %d items in the 8 by 8 tiles from %d %d, and a client shows only %d: remove some",
					info.Name, len(b.Statics), x*tiles.Side, y*tiles.Side, maxStatics)
			}
			land = append(le.AppendUint32(land, 0), b.Cells[:]...)
			offset := uint32(len(statics))
			if len(b.Statics) == 0 {
				offset = 0xFFFFFFFF
			}
			index = le.AppendUint32(le.AppendUint32(le.AppendUint32(index, offset), uint32(len(b.Statics)*staticBytes)), 0)
			for _, s := range b.Statics {
				if s.Graphic == 0 || s.Graphic == 0xFFFF {
					return fmt.Errorf("%s has an item numbered 0x%04X, which a client leaves out: give it another number", info.Name, s.Graphic)
				}
				statics = append(le.AppendUint16(statics, s.Graphic), s.Cell%tiles.Side, s.Cell/tiles.Side, byte(s.Z), 0, 0)
			}
		}
	}
	files[mulName(info.ID)], files[indexName(info.ID)], files[staticsName(info.ID)] = land, index, statics
	return nil
}

// PatchTiledata changes the bytes of a tiledata.mul so that what the catalog names is walked on as the catalog says.
// Its roofs are marked too, since ClassicUO lifts only those.
func PatchTiledata(data []byte, c tiles.Catalog) error {
	layout, ok := layoutOf(data[:min(len(data), highSeasBytes)])
	if !ok {
		return fmt.Errorf("it is cut short or damaged: no client has one of %d bytes", len(data))
	}
	setFlags := func(record []byte, flags geo.TileFlags) {
		const walking = geo.Physical | geo.Wet | geo.Door
		binary.LittleEndian.PutUint32(record, uint32(flagsOf(record)&^walking|flags&(walking|geo.Roof)))
	}
	for id, land := range c.Land {
		if land.Name != "" {
			setFlags(layout.land(id), land.Flags)
		}
	}
	for g, item := range c.Items {
		if item.Name == "" {
			continue
		} else if g >= layout.items {
			return fmt.Errorf("it has no item 0x%04X (%s): use a later client, or another number in the map", g, item.Name)
		}
		setFlags(layout.item(g), item.Flags)
		layout.item(g)[layout.flagBytes+heightAt] = item.Height
	}
	return nil
}

// Rivals lists the files that a client would read instead of those that Encode gives for a map, or lay over them.
func Rivals(id int) []string {
	return []string{
		uopName(id), fmt.Sprintf("map%dx.mul", id), fmt.Sprintf("staidx%dx.mul", id), fmt.Sprintf("statics%dx.mul", id),
	}
}
