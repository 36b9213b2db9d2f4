package reload

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"moongate/host/internal/load/textfile"
	"moongate/host/pack"
)

type digest [sha256.Size]byte

// listing is the key of the digest of a folder's names.
const listing = "."

// digests covers the settings, the names of the content's files, and the bytes of all but scripts, which are read at every reload.
func (f *Reader) digests(folder, lua fs.FS) map[string]digest {
	h, sums := sha256.New(), map[string]digest{}
	add := func(top string, fsys fs.FS, name string) {
		file := sha256.New()
		copyFile(file, fsys, name)
		sums[top+"/"+name] = digest(file.Sum(nil))
	}
	for _, name := range pack.SettingsFiles(lua) {
		add(LuaFolder, lua, name)
	}
	for _, file := range f.configFiles {
		if file.Text != "" {
			sums[file.Name] = sha256.Sum256([]byte(file.Text))
		}
	}
	textfile.WalkAll(folder, func(name string, info fs.FileInfo, err error) {
		fmt.Fprintln(h, name, err)
		if err == nil && info.Mode().IsRegular() && !textfile.HasExt(name, ".lua") {
			add(ContentFolder, folder, name)
		}
	})
	sums[listing] = digest(h.Sum(nil))
	return sums
}

// copyFile leaves it to the loader to report a file that cannot be read.
func copyFile(to io.Writer, fsys fs.FS, name string) {
	file, err := fsys.Open(name)
	if err == nil {
		defer file.Close()
		_, err = io.CopyBuffer(to, struct{ io.Reader }{file}, make([]byte, 4096)) // a file would copy itself through 32 KiB of garbage
	}
	fmt.Fprintln(to, err)
}

// digestOf is what digests gives for a file with these bytes.
func digestOf(data []byte) digest { return sha256.Sum256(fmt.Appendln(slices.Clip(data), nil)) }
