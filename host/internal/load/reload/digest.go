package reload

import (
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"

	"moongate/host/internal/load/textfile"
)

type digest [sha256.Size]byte

// listing is the key of the digest of a folder's names.
const listing = "."

// digestsOf covers the names of the content's files, and the bytes of all but scripts, which are read at every reload.
func digestsOf(folder fs.FS) map[string]digest {
	h, sums := sha256.New(), map[string]digest{}
	textfile.WalkAll(folder, func(name string, info fs.FileInfo, err error) {
		fmt.Fprintln(h, name, err)
		if err == nil && info.Mode().IsRegular() && !textfile.HasExt(name, ".lua") {
			file := sha256.New()
			copyFile(file, folder, name)
			sums[ContentFolder+"/"+name] = digest(file.Sum(nil))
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
		_, err = io.Copy(to, file)
	}
	fmt.Fprintln(to, err)
}
