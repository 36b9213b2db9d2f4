package clientfiles

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
)

func TestHashName(t *testing.T) {
	for name, want := range map[string]uint64{
		"Four score and seven years ago":   0xCE7226E617770551,
		"build/map0legacymul/00000000.dat": 0xDBB7AFA433A3764B,
		"build/map0legacymul/00000001.dat": 0xAB25A3A10840B756,
		"build/map1legacymul/00000000.dat": 0x2D7E135A72908CB9,
		"build/map5legacymul/00000019.dat": 0x56C96D5FA96C1A5B,
	} {
		if got := hashName(name); got != want {
			t.Errorf("%s: got %#x, want %#x", name, got, want)
		}
	}
}

func TestArchiveOfSeveralChunks(t *testing.T) {
	le := binary.LittleEndian
	land := make([]byte, 2*chunkBytes+500)
	for i := range land {
		land[i] = byte(i % 251)
	}
	// Each chunk gets a table of its own, with an unused entry, and the last chunk comes first.
	data := append([]byte(uopMagic), make([]byte, uopHeader-4)...)
	link := 12
	for k := int64(2); k >= 0; k-- {
		chunk := land[k*chunkBytes : min((k+1)*chunkBytes, int64(len(land)))]
		table := make([]byte, tableHeader+2*entryBytes)
		le.PutUint32(table, 2)
		e := table[tableHeader+entryBytes:]
		le.PutUint64(e, uint64(len(data)+len(table)))
		le.PutUint32(e[8:], 3)
		le.PutUint32(e[12:], uint32(len(chunk)))
		le.PutUint64(e[20:], hashName(fmt.Sprintf("build/map5legacymul/%08d.dat", k)))
		le.PutUint64(data[link:], uint64(len(data)))
		link = len(data) + 4
		data = append(append(append(data, table...), 9, 9, 9), chunk...)
	}
	f := &file{"map5LegacyMUL.uop", int64(len(data)), bytes.NewReader(data)}
	a, err := openArchive(f, 5, int64(len(land)))
	if err != nil {
		t.Fatal(err)
	}
	got := make([]byte, len(land)-100)
	if err := a.read(got, 100); err != nil || !bytes.Equal(got, land[100:]) {
		t.Errorf("the land differs; error %v", err)
	}

	le.PutUint64(data[link:], uopHeader)
	if _, err := openArchive(f, 5, 1); err == nil || !strings.Contains(err.Error(), "does not end") {
		t.Errorf("tables in a loop: %v", err)
	}
}
