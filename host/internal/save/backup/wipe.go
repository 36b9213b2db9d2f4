package backup

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"moongate/host/diag"
	"moongate/host/internal/save/account"
	"moongate/host/internal/save/audit"
	"moongate/host/internal/save/sqlitefile"
	"moongate/host/internal/save/store"
)

// ReplacedFolder names a new folder for files that are set aside.
func (s Save) ReplacedFolder(now time.Time) string {
	return stamped(filepath.Join(s.Folder, replacedFolder), "save-", "", now)
}

// hadWorld looks for what is made only once there is a world. The accounts are no sign, since they may come first.
func (s Save) hadWorld() bool {
	for _, pattern := range []string{store.WorldFile, store.WorldFile + "-*", store.WorldFile + ".v*", audit.File, snapshotFolder + "/*.zip"} {
		if found, _ := fs.Glob(os.DirFS(s.Folder), pattern); len(found) > 0 {
			return true
		}
	}
	return len(s.List()) > 0
}

// CheckNotMissing refuses a save that has lost its world, since the snapshots of an empty one would push out the good ones.
func (s Save) CheckNotMissing() error {
	path := filepath.Join(s.Folder, store.WorldFile)
	if sqlitefile.Exists(path) || !s.hadWorld() {
		return nil
	}
	return diag.Problem{
		File: path, Message: "the world's file is missing, but this folder has had a world",
		Hint: `Put the file back, or go back to a snapshot or a backup with "moongate restore". To start a new world and keep the accounts, run "moongate wipe".`,
	}
}

// Wipe makes an empty world. It returns the folder where the old one is kept, or "" if its files were gone.
func (s Save) Wipe(now time.Time) (kept string, err error) {
	if !s.hadWorld() {
		return "", diag.Problem{File: s.Folder, Message: "there is no world to wipe", Hint: "Give the shard's folder with --dir."}
	}
	unlock, err := store.Lock(s.Folder)
	if err != nil {
		return "", err
	}
	defer unlock()
	if err := s.Ready(); err != nil {
		return "", err
	}
	path, kept := filepath.Join(s.Folder, store.WorldFile), s.ReplacedFolder(now)
	old, _ := store.ReadMembership(path) // a damaged world can be wiped too
	if moved, err := sqlitefile.MoveAll(path, kept); err != nil {
		return "", cannotWrite(kept, err)
	} else if !moved {
		kept = ""
	} else if db, _, err := account.Format().OpenReadOnly(filepath.Join(s.Folder, account.File), true); err == nil {
		// With the accounts, the folder is a whole save, which can be restored anywhere.
		if err := errors.Join(sqlitefile.Copy(db, filepath.Join(kept, account.File)), db.Close()); err != nil {
			return kept, cannotWrite(kept, err)
		}
	}
	return kept, store.Create(path, old.World, old.WorldNode || s.WorldNode)
}
