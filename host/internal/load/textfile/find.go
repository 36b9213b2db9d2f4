package textfile

import (
	"io/fs"
	"path"
	"strings"
)

// Find returns the real spelling of a relative path that was typed on Windows or macOS: in any case,
// and with either kind of slash. An exact match wins. The path cannot leave fsys.
func Find(fsys fs.FS, name string) (string, bool) {
	found := "."
	for part := range strings.SplitSeq(path.Clean(strings.ReplaceAll(name, `\`, "/")), "/") {
		entries, _ := fs.ReadDir(fsys, found)
		match := ""
		for _, entry := range entries {
			if entry.Name() == part || match == "" && strings.EqualFold(entry.Name(), part) {
				match = entry.Name()
			}
		}
		if match == "" {
			return "", false
		}
		found = path.Join(found, match)
	}
	return found, true
}
