package backup

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

// draftLock is held in a draft for as long as it is being worked on, where the save's own lock does not cover it.
const draftLock = "moongate.lock"

// newDraft makes a folder to work in.
func newDraft(parent string) (string, error) {
	if err := os.MkdirAll(parent, 0o700); err != nil {
		return "", err
	}
	return os.MkdirTemp(parent, ".draft-*")
}

// holdDraft keeps removeDrafts away until done, which removes the draft.
func holdDraft(draft string) (done func()) {
	lock := flock.New(filepath.Join(draft, draftLock))
	_, _ = lock.TryLock() // on a disk with no locks, removeDrafts gets none either
	return func() {
		_ = lock.Unlock()
		_ = os.RemoveAll(draft)
	}
}

// removeDrafts removes those that killed processes left. Outside the save folder, only one with a lock file is known to be ours.
func (s Save) removeDrafts(parent string) {
	inside, _ := filepath.Rel(s.Folder, parent)
	pattern := ".draft-*"
	if !filepath.IsLocal(inside) {
		pattern += "/" + draftLock
	}
	found, _ := fs.Glob(os.DirFS(parent), pattern)
	for _, name := range found {
		draft := filepath.Join(parent, strings.TrimSuffix(name, "/"+draftLock))
		lock := flock.New(filepath.Join(draft, draftLock))
		if free, _ := lock.TryLock(); free {
			_ = lock.Unlock()
			_ = os.RemoveAll(draft) // it only takes up room
		}
	}
}

// Sweep removes what killed processes left in the save folder. It is for the holder of the save's lock, before it opens any file.
func (s Save) Sweep() {
	for _, folder := range []string{"", backupFolder, snapshotFolder} {
		s.removeDrafts(filepath.Join(s.Folder, folder))
	}
	for _, pattern := range []string{"*.db.*.tmp*", ".request-*.taken"} {
		found, _ := fs.Glob(os.DirFS(s.Folder), pattern)
		for _, name := range found {
			_ = os.Remove(filepath.Join(s.Folder, name))
		}
	}
}
