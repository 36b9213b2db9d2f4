// Package clientfiles reads the maps and tile data of an Ultima Online client, as ClassicUO does.
package clientfiles

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain/tiles"
)

// ErrNotClient means that a folder holds neither tile data nor a first map.
var ErrNotClient = errors.New("the folder has no tiledata.mul, map0.mul or map0LegacyMUL.uop")

// Facets lists the maps that a client knows. No file states their sizes.
func Facets() []geo.MapInfo {
	return []geo.MapInfo{
		{ID: 0, Name: "Felucca", Width: 7168, Height: 4096},
		{ID: 1, Name: "Trammel", Width: 7168, Height: 4096},
		{ID: 2, Name: "Ilshenar", Width: 2304, Height: 1600},
		{ID: 3, Name: "Malas", Width: 2560, Height: 2048},
		{ID: 4, Name: "Tokuno", Width: 1448, Height: 1448},
		{ID: 5, Name: "Ter Mur", Width: 1280, Height: 4096},
	}
}

// Folder is a client's data folder. Its maps can be read until it is closed.
type Folder struct {
	Catalog tiles.Catalog
	Maps    []tiles.Map
	Multis  Multis

	fsys    fs.FS
	names   map[string]string // by lower case
	opened  []fs.File
	patches patches
}

// Open reads the tile data and opens those of the facets that are present. Facet 0 must be.
func Open(fsys fs.FS, facets []geo.MapInfo) (*Folder, error) {
	entries, err := fs.ReadDir(fsys, ".")
	if err != nil {
		return nil, err
	}
	f := &Folder{fsys: fsys, names: map[string]string{}}
	for _, e := range entries {
		f.names[strings.ToLower(e.Name())] = e.Name()
	}
	if !f.has("tiledata.mul") && !f.hasLand(0) {
		return nil, ErrNotClient
	}
	if f.patches, err = f.readPatches(); err == nil {
		f.Catalog, err = f.readCatalog()
	}
	if err == nil {
		err = f.openFacets(facets)
	}
	if err != nil {
		f.Close()
		return nil, err
	}
	f.Multis = f.readMultis()
	return f, nil
}

// Close releases the files.
func (f *Folder) Close() {
	for _, file := range f.opened {
		file.Close()
	}
	f.opened = nil
}

func (f *Folder) has(name string) bool { return f.names[strings.ToLower(name)] != "" }

// filled reports whether a file is there and not empty. One that cannot be examined counts, so that opening it says why.
func (f *Folder) filled(name string) bool {
	if !f.has(name) {
		return false
	}
	info, err := fs.Stat(f.fsys, f.names[strings.ToLower(name)])
	return err != nil || info.Size() > 0
}

// file is an open file that names itself in errors.
type file struct {
	name string
	size int64
	r    io.ReaderAt
}

func (f *Folder) open(name string) (*file, error) {
	if !f.has(name) {
		return nil, fmt.Errorf("%s is missing", name)
	}
	name = f.names[strings.ToLower(name)]
	// Stat comes first because opening a named pipe would block.
	info, err := fs.Stat(f.fsys, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not an ordinary file", name)
	}
	opened, err := f.fsys.Open(name)
	if err != nil {
		return nil, err
	}
	f.opened = append(f.opened, opened)
	r, ok := opened.(io.ReaderAt)
	if !ok {
		return nil, fmt.Errorf("%s cannot be read out of order", name)
	}
	return &file{name, info.Size(), r}, nil
}

// holds fails unless the file has length bytes at offset.
func (f *file) holds(offset, length int64) error {
	if offset < 0 || offset > f.size-length {
		return fmt.Errorf("%s is cut short or damaged: it has %d bytes and needs %d", f.name, f.size, uint64(offset+length))
	}
	return nil
}

func (f *file) read(into []byte, offset int64) error {
	if err := f.holds(offset, int64(len(into))); err != nil || len(into) == 0 {
		return err
	}
	if n, err := f.r.ReadAt(into, offset); n < len(into) {
		return fmt.Errorf("%s cannot be read: %w", f.name, err)
	}
	return nil
}

// head returns the file's first limit bytes, or all of a shorter one.
func (f *file) head(limit int64) ([]byte, error) {
	data := make([]byte, min(f.size, limit))
	return data, f.read(data, 0)
}
