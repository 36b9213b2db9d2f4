package upgrade

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"moongate/host/internal/load/textfile"
)

const (
	conflictFolder = Folder + "/conflicts"
	replacedFolder = Folder + "/replaced"
)

// WriteDrafts gives each text in conflict a file in which to settle it. A draft that is there already is the owner's work.
func (p *Plan) WriteDrafts() (err error) {
	for _, c := range p.Conflicts() {
		if c.Draft != "" && !Exists(p.dir, c.Draft) {
			err = errors.Join(err, writeFile(p.dir, c.Draft, c.data))
		}
	}
	return err
}

// Apply changes the shard's folder, all or nothing. It returns the folder that keeps what it replaced, or "".
func (p *Plan) Apply(now time.Time) (kept string, err error) {
	changes := slices.DeleteFunc(slices.Clone(p.Changes), func(c Change) bool { return !c.writes() })
	// Manifests come late, so that a running shard never loads half of a new pack. The base comes last,
	// so that an upgrade that was killed can be run again.
	slices.SortStableFunc(changes, func(a, b Change) int { return isManifest(a) - isManifest(b) })
	p.mine[BaseFile], _ = os.ReadFile(filepath.Join(p.dir, BaseFile))
	if base := p.next.zip(); !bytes.Equal(base, p.mine[BaseFile]) {
		changes = append(changes, Change{Name: BaseFile, data: base})
	}
	if kept, err = p.keepOld(changes, now); err != nil {
		return "", err
	}
	for i, c := range changes {
		if err = writeFile(p.dir, c.Name, c.data); err != nil {
			for _, done := range changes[:i] {
				err = errors.Join(err, writeFile(p.dir, done.Name, p.mine[done.Name]))
			}
			return kept, err
		}
	}
	if kept != "" && Exists(p.dir, conflictFolder) {
		err = os.Rename(filepath.Join(p.dir, conflictFolder), filepath.Join(p.dir, kept, "conflicts"))
	}
	return kept, err
}

func isManifest(c Change) int {
	if path.Base(c.Name) == manifest {
		return 1
	}
	return 0
}

// keepOld copies the files that are about to change, and fails if one has been saved since it was read.
func (p *Plan) keepOld(changes []Change, now time.Time) (kept string, err error) {
	folder := path.Join(replacedFolder, now.UTC().Format("20060102-150405")+"-"+p.From)
	for Exists(p.dir, folder) {
		folder += "+"
	}
	for _, c := range changes {
		old, _ := os.ReadFile(filepath.Join(p.dir, c.Name))
		if !bytes.Equal(old, p.mine[c.Name]) {
			return "", fmt.Errorf("%s was changed during the upgrade", c.Name)
		}
		if p.mine[c.Name] != nil {
			if kept, err = folder, writeFile(p.dir, path.Join(folder, c.Name), old); err != nil {
				return "", err
			}
		}
	}
	return kept, nil
}

// writeFile replaces a file in one step, or removes it for nil.
func writeFile(dir, name string, data []byte) error {
	file := filepath.Join(dir, name)
	if data == nil {
		err := os.Remove(file)
		// A pack's folder that is left empty would draw a warning.
		for folder := path.Dir(name); path.Dir(folder) != "." && isEmpty(filepath.Join(dir, folder)); folder = path.Dir(folder) {
			_ = os.Remove(filepath.Join(dir, folder))
		}
		return err
	}
	return textfile.Write(file, data)
}

func isEmpty(folder string) bool {
	entries, err := os.ReadDir(folder)
	return err == nil && len(entries) == 0
}
