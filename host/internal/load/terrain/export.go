package terrain

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain/clientfiles"
	"moongate/host/internal/load/terrain/tiles"
)

// An exported map has empty land past two edges. ClassicUO takes a tile's far corners from its
// neighbours, and mistakes a block that it sees past the south edge for one in the next column.
const (
	eastMargin  = side
	southMargin = 16 * side
	emptyLand   = 0x0002
)

// Export is a terrain as a client's files.
type Export struct {
	Files   map[string][]byte // by name
	Hidden  []string          // the client's own files that it must not read
	Layouts string            // ClassicUO's maps_layouts
}

// Export encodes the maps. Given a client's tiledata.mul, it changes that to agree with their legends, and includes it.
func (t *Terrain) Export(tiledata []byte) (Export, error) {
	out := Export{Files: map[string][]byte{}, Hidden: []string{"verdata.mul"}}
	// ClassicUO needs a size for each of its own maps too. One block fits whatever file it has for them.
	sizes := make([]string, max(len(t.facets), len(clientfiles.Facets())))
	for id := range sizes {
		sizes[id] = "8,8"
	}
	for _, info := range t.Maps() {
		padded := info
		padded.Width, padded.Height = info.Width+eastMargin, info.Height+southMargin
		err := clientfiles.Encode(out.Files, padded, func(x, y int) tiles.Block { return t.exportBlock(info, x*side, y*side) })
		if err != nil {
			return out, err
		}
		sizes[info.ID] = fmt.Sprintf("%d,%d", tiles.Blocks(padded.Width)*side, tiles.Blocks(padded.Height)*side)
		out.Hidden = append(out.Hidden, clientfiles.Rivals(info.ID)...)
	}
	out.Layouts = strings.Join(sizes, ";")
	if tiledata != nil {
		if err := clientfiles.PatchTiledata(tiledata, t.catalogWithDesigns()); err != nil {
			return out, fmt.Errorf("the client's tiledata.mul cannot be used: %w", err)
		}
		out.Files["tiledata.mul"] = tiledata
	}
	return out, nil
}

// catalogWithDesigns adds the parts of multis, on which the client must walk as the shard does. A map's legend comes first.
func (t *Terrain) catalogWithDesigns() tiles.Catalog {
	c := tiles.Catalog{Land: t.catalog.Land, Items: make([]tiles.Item, 1<<16)}
	copy(c.Items, t.catalog.Items)
	for _, id := range slices.Sorted(maps.Keys(t.footprints)) {
		for _, f := range t.footprints[id] {
			for _, part := range f.Parts {
				if c.Items[part.Graphic].Name == "" {
					c.Items[part.Graphic].Tile = part.Tile
				}
			}
		}
	}
	return c
}

func (t *Terrain) exportBlock(info geo.MapInfo, left, top int) (out tiles.Block) {
	if b, _ := t.locate(info.ID, left, top); b != nil {
		out.Statics = t.staticsOf(b)
	}
	for i := range side * side {
		x, y := left+i%side, top+i/side
		b, c := t.locate(info.ID, min(x, info.Width-1), min(y, info.Height-1))
		id := b.ids[c]
		if x >= info.Width || y >= info.Height {
			id = emptyLand
		}
		out.Cells.Set(i, id, int8(b.z(c)))
	}
	return out
}
