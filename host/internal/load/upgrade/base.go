// Package upgrade merges a release's game into a shard's folder, three ways: from the files that the folder
// was given (its base), the owner's, and the release's.
package upgrade

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/textfile"
)

// Folder holds a shard's base, and what upgrades have set aside.
const Folder = "upgrade"

// BaseFile is where a shard's folder records its base.
const BaseFile = Folder + "/base.zip"

// gameFolders are those that a shard loads. The other files of a release are for editors.
var gameFolders = []string{"lua", "content"}

// firstBase is what the init of 0.1.0 wrote. That release recorded no base, so a folder without one is taken to have this.
//
//go:embed base-0.1.0.zip
var firstBase []byte

// Files are contents by their slashed path from a shard's folder.
type Files map[string][]byte

// Add reads every file of fsys that a shard would, as the contents of a folder.
func (f Files) Add(folder string, fsys fs.FS) (failed error) {
	textfile.Walk(fsys, func(name string, err error) {
		if err == nil && !textfile.HasExt(name, ".go") {
			f[folder+"/"+name], err = fs.ReadFile(fsys, name)
		}
		if err != nil {
			failed = errors.Join(failed, fmt.Errorf("%s/%s: %w", folder, name, err))
		}
	})
	return failed
}

// replace swaps the files of one folder for those that another set has in it.
func (f Files) replace(folder string, from Files) {
	maps.DeleteFunc(f, func(name string, _ []byte) bool { return within(name, folder) })
	for name, data := range from {
		if within(name, folder) {
			f[name] = data
		}
	}
}

func (f Files) names() []string { return slices.Sorted(maps.Keys(f)) }

func within(name, folder string) bool { return strings.HasPrefix(name, folder+"/") }

func inGame(name string) bool {
	return slices.ContainsFunc(gameFolders, func(folder string) bool { return within(name, folder) })
}

// Release is the files that one version of Moongate gives to a shard's folder.
type Release struct {
	Version string `json:"version"`
	// Moved says in which folder a shipped pack was put because the owner's pack had its own.
	Moved map[string]string `json:"moved,omitempty"`
	Files Files             `json:"-"`

	recorded bool
}

// Record makes the release the base of a shard's folder.
func (r Release) Record(dir string) error { return writeFile(dir, BaseFile, r.zip()) }

// zip gives the same bytes for the same release.
func (r Release) zip() []byte {
	// Writing to memory cannot fail.
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	comment, _ := json.Marshal(r)
	_ = archive.SetComment(string(comment))
	for _, name := range r.Files.names() {
		file, _ := archive.Create(name)
		_, _ = file.Write(r.Files[name])
	}
	_ = archive.Close()
	return out.Bytes()
}

// BaseOf returns the release that a shard's folder was last given.
func BaseOf(dir string) (Release, error) {
	name := filepath.Join(dir, BaseFile)
	data, err := os.ReadFile(name)
	base := Release{Files: Files{}, recorded: err == nil}
	if errors.Is(err, fs.ErrNotExist) {
		data = firstBase
	} else if err != nil {
		return base, err
	}
	if err := base.unzip(data); err != nil {
		return base, diag.Problem{
			File: name, Message: fmt.Sprintf("is damaged: %v", err),
			Hint: "Put back a copy of it. Or delete it, and the upgrade merges from the files of 0.1.0, which may show more conflicts.",
		}
	}
	return base, nil
}

// BaseOfCopy returns the base of a new shard that has a copy of another's game, and the rest from the release.
func BaseOfCopy(dir string, release Release) (Release, error) {
	base, err := BaseOf(dir)
	copied := release.movedAs(nil)
	for _, folder := range gameFolders {
		if Exists(dir, folder) {
			copied.Files.replace(folder, base.Files)
			copied.Version, copied.Moved = base.Version, base.Moved
		}
	}
	return copied, err
}

func (r *Release) unzip(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	for _, file := range archive.File {
		// Open refuses a path that would lead out of the shard's folder.
		if r.Files[file.Name], err = fs.ReadFile(archive, file.Name); err != nil {
			return err
		}
	}
	return json.Unmarshal([]byte(archive.Comment), r)
}

// Behind reports whether a shard's folder has an older game than the release's.
func Behind(dir string, release Release) bool {
	base, err := BaseOf(dir)
	if err != nil || base.newerThan(release) {
		return false
	}
	next := release.movedAs(base.Moved)
	for _, name := range slices.Concat(base.Files.names(), next.Files.names()) {
		if !inGame(name) || bytes.Equal(base.Files[name], next.Files[name]) {
			continue
		}
		folder, _, _ := strings.Cut(name, "/")
		if base.recorded && Exists(dir, folder) {
			return true
		}
		// With no record it may be a checkout of the source, so only a file that is still 0.1.0's counts.
		if mine, err := os.ReadFile(filepath.Join(dir, name)); err == nil && same(mine, base.Files[name]) {
			return true
		}
	}
	return false
}

// Exists reports whether a shard's folder has a file or folder of that name.
func Exists(dir, name string) bool {
	_, err := os.Stat(filepath.Join(dir, name))
	return err == nil
}
