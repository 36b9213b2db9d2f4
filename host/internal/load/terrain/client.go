package terrain

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"moongate/host/diag"
	"moongate/host/geo"
	"moongate/host/internal/load/terrain/clientfiles"
)

const (
	wrongFolderHint = "Set uo.directory in moongate.toml to the Ultima Online client's folder, the one that holds tiledata.mul,\n" +
		"or remove the setting to play on the built-in map."
	damagedHint = "Repair the client or copy its files again, set uo.directory to a complete client,\n" +
		"or remove the setting to play on the built-in map."
)

// LoadClient reads the maps of the Ultima Online client in dir. Its error is for the shard's owner.
func LoadClient(dir string) (*Terrain, error) {
	fail := func(reason any, hint string) (*Terrain, error) {
		return nil, diag.Problem{Message: fmt.Sprintf(`uo.directory "%s": %v`, dir, reason), Hint: hint}
	}
	switch info, err := os.Stat(dir); {
	case errors.Is(err, fs.ErrNotExist):
		return fail("there is no such folder", wrongFolderHint)
	case err != nil:
		return fail(err, wrongFolderHint)
	case !info.IsDir():
		return fail("this is a file, not a folder", wrongFolderHint)
	}
	t, err := loadClient(os.DirFS(dir), clientfiles.Facets())
	switch {
	case errors.Is(err, clientfiles.ErrNotClient):
		return fail(err, clientBelow(dir)+wrongFolderHint)
	case errors.Is(err, fs.ErrPermission):
		return fail(err, "Let the user who runs the shard read the folder and its files.")
	case err != nil:
		return fail(err, damagedHint)
	}
	return t, nil
}

func loadClient(fsys fs.FS, facets []geo.MapInfo) (*Terrain, error) {
	folder, err := clientfiles.Open(fsys, facets)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	t, err := build(folder.Catalog, folder.Maps)
	if err != nil {
		return nil, err
	}
	t.clientMultis = folder.Multis
	t.start = geo.Point{X: 1495, Y: 1629} // in Britain
	if land, ok := t.Land(0, t.start.X, t.start.Y); ok {
		t.start.Z = land.Z
	}
	if z, ok := t.Stand(t.start, geo.Walk, nil); ok {
		t.start.Z = z
	}
	return t, nil
}

// clientBelow suggests a subfolder that holds a client, since owners often name its parent.
func clientBelow(dir string) string {
	found, _ := fs.Glob(os.DirFS(dir), "*/[Tt]ile[Dd]ata.mul")
	if len(found) == 0 {
		return ""
	}
	return fmt.Sprintf("Did you mean \"%s\"?\n", filepath.Dir(filepath.Join(dir, found[0])))
}
