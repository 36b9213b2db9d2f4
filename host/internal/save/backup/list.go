package backup

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"moongate/host/internal/save/store"
)

// stampLayout is a time in UTC, in a file's name.
const stampLayout = "20060102-150405"

// Copy is something in a save folder that can be restored.
type Copy struct {
	Path  string
	Kind  string // "backup", "snapshot" or "replaced"
	Taken time.Time
}

// List returns the save's copies, oldest first.
func (s Save) List() []Copy {
	all := slices.Concat(s.snapshots(), s.list(backupFolder, "backup", "backup-", ".zip"), s.list(replacedFolder, "replaced", "save-", ""))
	slices.SortStableFunc(all, func(a, b Copy) int { return a.Taken.Compare(b.Taken) })
	return all
}

func (s Save) snapshots() []Copy { return s.list(snapshotFolder, "snapshot", "snapshot-", ".zip") }

// list knows only the names that stamped makes, so an owner keeps a snapshot for good by renaming it.
func (s Save) list(folder, kind, prefix, suffix string) (found []Copy) {
	folder = filepath.Join(s.Folder, folder)
	entries, _ := os.ReadDir(folder) // there is no folder until the first copy
	for _, entry := range entries {
		stamp, begins := strings.CutPrefix(entry.Name(), prefix)
		stamp, ends := strings.CutSuffix(stamp, suffix)
		if taken, err := time.Parse(stampLayout, stamp); begins && ends && err == nil {
			found = append(found, Copy{Path: filepath.Join(folder, entry.Name()), Kind: kind, Taken: taken})
		}
	}
	return found
}

// stamped names a new file for a time, or for the first free second after it.
func stamped(folder, prefix, suffix string, t time.Time) string {
	for ; ; t = t.Add(time.Second) {
		path := filepath.Join(folder, prefix+t.UTC().Format(stampLayout)+suffix)
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}

// NewestWorld unpacks the world's file of the newest backup or snapshot, and passes it to use. It does nothing if there is none.
func (s Save) NewestWorld(use func(path string)) {
	copies := slices.DeleteFunc(s.List(), func(c Copy) bool { return filepath.Ext(c.Path) != ".zip" })
	if len(copies) == 0 {
		return
	}
	draft, err := newDraft(s.Folder)
	if err != nil {
		return
	}
	defer holdDraft(draft)()
	if unpack(copies[len(copies)-1].Path, draft) == nil {
		use(filepath.Join(draft, store.WorldFile))
	}
}
