package backup

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gofrs/flock"
)

// draftLock is held in a draft for as long as it is being worked on, where the save's own lock does not cover it.
const draftLock = "moongate.lock"

// leftOver matches the names of this program's own work in progress, so that nothing of the owner's is taken for it.
var leftOver = regexp.MustCompile(`^(\.draft-\d+|\.request-.*\.taken|(world|accounts|audit)\.db(\.v\d+)?\.\d+\.tmp(-wal|-shm|-journal)?)$`)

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
		if name = strings.TrimSuffix(name, "/"+draftLock); !leftOver.MatchString(name) {
			continue
		}
		draft := filepath.Join(parent, name)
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
	entries, _ := os.ReadDir(s.Folder)
	for _, entry := range entries {
		if !entry.IsDir() && leftOver.MatchString(entry.Name()) {
			_ = os.Remove(filepath.Join(s.Folder, entry.Name()))
		}
	}
}
