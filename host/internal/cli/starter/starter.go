// Package starter holds the files of a new pack.
package starter

import (
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
)

//go:embed files
var files embed.FS

// placeholder stands for the pack's name in the files.
const placeholder = "mypack"

// A name ends up in ids, in Lua names and in file names.
var namePattern = regexp.MustCompile(`^[a-z][a-z0-9]*([_-][a-z0-9]+)*$`)

const maxName = 40

// Pack returns the files of a new pack, by path.
func Pack(name string) (map[string][]byte, error) {
	if !namePattern.MatchString(name) || len(name) > maxName {
		return nil, fmt.Errorf("%.60q cannot be a new pack's name: use up to %d small letters, digits, _ and -, as in dark_swamp", name, maxName)
	}
	rename := strings.NewReplacer(`"`+placeholder+`"`, `"`+name+`"`, placeholder, strings.ReplaceAll(name, "-", "_"))
	made := map[string][]byte{}
	err := fs.WalkDir(files, "files", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := files.ReadFile(path)
		made[strings.TrimPrefix(path, "files/")] = []byte(rename.Replace(string(text)))
		return err
	})
	return made, err
}
