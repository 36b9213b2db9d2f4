package clientfiles

import (
	"cmp"
	"encoding/binary"
	"slices"

	"moongate/host/internal/load/terrain/tiles"
)

// The files that verdata.mul can patch and a shard reads, by the numbers that it gives them.
const (
	patchedLand     = 0
	patchedStatics  = 2
	patchedMultis   = 14
	patchedTiledata = 30
)

const (
	patchRow       = 20
	maxVerdataFile = 1 << 30
)

// patches holds the blocks of verdata.mul, by file and then by block. Each replaces that block of the file.
type patches map[uint32]map[int][]byte

func (f *Folder) readPatches() (patches, error) {
	if !f.filled("verdata.mul") {
		return nil, nil
	}
	verdata, err := f.open("verdata.mul")
	if err != nil {
		return nil, err
	}
	le, count := binary.LittleEndian, make([]byte, 4)
	if err := verdata.read(count, 0); err != nil {
		return nil, err
	}
	end := 4 + patchRow*int64(le.Uint32(count))
	if err := verdata.holds(0, end); err != nil {
		return nil, err
	}
	data, err := verdata.head(maxVerdataFile)
	if verdata.size = int64(len(data)); err != nil || end > verdata.size {
		return nil, cmp.Or(err, verdata.holds(0, end))
	}
	found := patches{patchedLand: {}, patchedStatics: {}, patchedMultis: {}, patchedTiledata: {}}
	for row := range slices.Chunk(data[4:end], patchRow) {
		file, block := le.Uint32(row), int(le.Uint32(row[4:]))
		offset, length := int64(int32(le.Uint32(row[8:]))), int64(int32(le.Uint32(row[12:])))
		if file == patchedLand {
			length = int64(blockBytes)
		} else if offset < 0 || length < 0 { // the block is emptied
			offset, length = 0, 0
		}
		if found[file] == nil {
			continue
		} else if err := verdata.holds(offset, length); err != nil {
			return nil, err
		}
		found[file][block] = data[offset:][:length]
	}
	return found, nil
}

// patchTiledata replaces groups of records. A patch has the old layout whatever the file has.
func (p patches) patchTiledata(l layout) {
	const oldFlags, landGroups = 4, tiles.LandIDs / groupRecords
	for group, data := range p[patchedTiledata] {
		record, rest, first, count := l.land, landRest, group*groupRecords, tiles.LandIDs
		if group >= landGroups {
			record, rest, first, count = l.item, itemRest, (group-landGroups)*groupRecords, l.items
		}
		if len(data) != groupHeader+groupRecords*(oldFlags+rest) || first >= count {
			continue
		}
		for i := range groupRecords {
			from, to := data[groupHeader+i*(oldFlags+rest):][:oldFlags+rest], record(first+i)
			copy(to, from[:oldFlags])
			copy(to[l.flagBytes:], from[oldFlags:])
		}
	}
}
