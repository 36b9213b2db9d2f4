package terrain

import (
	"fmt"
	"strings"

	"moongate/host/internal/load/terrain/clientfiles"
	"moongate/host/internal/load/terrain/tiles"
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
		err := clientfiles.Encode(out.Files, info, func(x, y int) tiles.Block {
			b, _ := t.locate(info.ID, x*side, y*side)
			block := tiles.Block{Statics: t.staticsOf(b)}
			for c := range cell(side * side) {
				block.Cells.Set(int(c), b.ids[c], int8(b.z(c)))
			}
			return block
		})
		if err != nil {
			return out, err
		}
		sizes[info.ID] = fmt.Sprintf("%d,%d", tiles.Blocks(info.Width)*side, tiles.Blocks(info.Height)*side)
		out.Hidden = append(out.Hidden, clientfiles.Rivals(info.ID)...)
	}
	out.Layouts = strings.Join(sizes, ";")
	if tiledata != nil {
		if err := clientfiles.PatchTiledata(tiledata, t.catalog); err != nil {
			return out, fmt.Errorf("the client's tiledata.mul cannot be used: %w", err)
		}
		out.Files["tiledata.mul"] = tiledata
	}
	return out, nil
}
