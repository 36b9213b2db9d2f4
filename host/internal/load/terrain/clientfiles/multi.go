package clientfiles

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
)

const (
	multiCount    = 0x2200
	multiIndexRow = 12
	// Clients before 7.0.9.0 have the shorter record, and also the older tile data.
	oldPartBytes, partBytes = 12, 16
	// The largest classic house has some 4,000 parts within 16 tiles of its centre, and a client's files hold about 10 MB.
	maxMultiBytes = 1 << 20
	maxMultiFile  = 256 << 20
	maxMultiReach = 127
)

// Part is one record of a multi.
type Part struct {
	Graphic uint16
	X, Y, Z int
	Visible bool
}

// Multis holds a client's multis as they are stored, since a shard uses few of them. The zero value has none.
type Multis struct {
	name      string
	data      []byte
	entries   map[int]entry
	patched   map[int][]byte // by verdata.mul
	partBytes int
	err       error // a shard that uses no multi has no reason to stop for it
}

func (f *Folder) readMultis() (m Multis) {
	m.partBytes, m.entries = oldPartBytes, map[int]entry{}
	if tiledata, err := f.open("tiledata.mul"); err == nil && tiledata.size >= highSeasBytes {
		m.partBytes = partBytes
	}
	m.patched = map[int][]byte{}
	for number, data := range f.patches[patchedMultis] {
		m.patched[number] = slices.Clone(data) // so that the rest of that file can be freed
	}
	m.name = "MultiCollection.uop"
	packed := f.has(m.name) && (f.has("MainMisc.uop") || !f.has("multi.mul"))
	if !packed {
		m.name = "multi.mul"
	}
	file, err := f.open(m.name)
	if err == nil {
		m.data, err = file.head(maxMultiFile)
	}
	if m.err = err; err == nil && packed {
		m.err = m.indexArchive(file)
	} else if err == nil {
		m.err = m.indexMul(f)
	}
	return m
}

func (m *Multis) indexArchive(f *file) error {
	byHash, err := readEntries(f)
	for number := range multiCount {
		if e, ok := byHash[hashName(fmt.Sprintf("build/multicollection/%06d.bin", number))]; ok {
			m.entries[number] = e
		}
	}
	return err
}

func (m *Multis) indexMul(f *Folder) error {
	index, err := f.open("multi.idx")
	if err != nil {
		return err
	}
	rows, err := index.head(multiCount * multiIndexRow)
	for number := range len(rows) / multiIndexRow {
		row := rows[number*multiIndexRow:]
		if offset, length := int32(binary.LittleEndian.Uint32(row)), int32(binary.LittleEndian.Uint32(row[4:])); offset >= 0 && length > 0 {
			m.entries[number] = entry{offset: int64(offset), length: int64(length)}
		}
	}
	return err
}

// Parts reads one multi.
func (m *Multis) Parts(number int) ([]Part, error) {
	if data, ok := m.patched[number]; ok {
		patch := Multis{name: "verdata.mul", data: data, entries: map[int]entry{number: {length: int64(len(data))}}, partBytes: m.partBytes}
		return patch.Parts(number)
	}
	e, listed := m.entries[number]
	switch {
	case m.name == "":
		return nil, errors.New("the shard runs without a client's files")
	case m.err != nil:
		return nil, m.err
	case !listed:
		return nil, fmt.Errorf("%s has no multi 0x%X", m.name, number)
	}
	var parts []Part
	if e.offset >= 0 && e.length <= maxMultiBytes && e.offset <= int64(len(m.data))-e.length {
		if data := m.data[e.offset:][:e.length]; e.compressed {
			parts = packedParts(data)
		} else if len(data)%m.partBytes == 0 {
			for r := range slices.Chunk(data, m.partBytes) {
				parts = append(parts, part(r, binary.LittleEndian.Uint32(r[8:]) != 0))
			}
		}
	}
	if len(parts) == 0 || slices.ContainsFunc(parts, func(p Part) bool { return max(p.X, -p.X, p.Y, -p.Y, p.Z/2, -p.Z/2) > maxMultiReach }) {
		return nil, fmt.Errorf("%s is cut short or damaged at multi 0x%X", m.name, number)
	}
	return parts, nil
}

// packedParts reads an archive's own layout. It returns nil for an entry that is damaged.
func packedParts(packed []byte) (parts []Part) {
	const header, fixed = 8, 14
	le := binary.LittleEndian
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	data, err := io.ReadAll(io.LimitReader(r, maxMultiBytes))
	if err != nil || len(data) < header {
		return nil
	}
	count, data := le.Uint32(data[4:]), data[header:]
	for range count {
		if len(data) < fixed || int64(le.Uint32(data[10:])) > int64(len(data)-fixed)/4 {
			return nil
		}
		parts = append(parts, part(data, le.Uint16(data[8:])&^0x100 == 0))
		data = data[fixed+4*le.Uint32(data[10:]):]
	}
	return parts
}

func part(r []byte, visible bool) Part {
	signed := func(at int) int { return int(int16(binary.LittleEndian.Uint16(r[at:]))) }
	return Part{binary.LittleEndian.Uint16(r), signed(2), signed(4), signed(6), visible}
}
