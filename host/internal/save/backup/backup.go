// Package backup copies a save folder's databases into one zip file while the shard runs, and puts them back.
package backup

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"moongate/host/diag"
	"moongate/host/internal/save/account"
	"moongate/host/internal/save/mailbox"
	"moongate/host/internal/save/sqlitefile"
	"moongate/host/internal/save/store"
)

// The folders inside a save folder.
const (
	backupFolder   = "backups"
	snapshotFolder = "snapshots"
	replacedFolder = "replaced"
)

// database is one of the files that make up a save.
type database struct {
	name   string
	format sqlitefile.Format
}

// allDatabases has the world first, so that every character in a copy has its account there too.
func allDatabases() []database {
	return []database{{store.WorldFile, store.Format()}, {account.File, account.Format()}}
}

// databasesOf lists those that a folder must hold to be a whole save.
func databasesOf(folder string) []database {
	if !(Save{Folder: folder}).HasAccounts() {
		return allDatabases()[:1]
	}
	return append(allDatabases(), worldNodesIn(os.DirFS(folder))...)
}

// Save is a save folder.
type Save struct {
	Folder string
	// WorldID and WorldNode are what the settings say of a cluster, if anything, for a save that is missing or damaged.
	WorldID   string
	WorldNode bool
	// CheckWorld, if set, judges a copy of the world once SQLite has found its pages sound.
	CheckWorld func(path string) error
	// Cut is set in a running shard. It copies any world nodes to a folder, in agreement with copyOwn.
	Cut func(folder string, copyOwn func() error) error
	// Warn, if set, is told of each world that a login node's copy lacks.
	Warn func(string)
}

// Backup writes the save to a new file and returns its path. to is that file, or a folder for it, or "" for save/backups.
func (s Save) Backup(to string, now time.Time) (string, error) {
	if err := s.Ready(); err != nil {
		return "", err
	}
	if err := s.Flush(); err != nil {
		return "", err
	}
	if !sqlitefile.Exists(filepath.Join(s.Folder, store.WorldFile)) {
		return "", diag.Problem{File: s.Folder, Message: "there is no save to back up", Hint: "Give the shard's folder with --dir."}
	}
	if to == "" {
		to = stamped(filepath.Join(s.Folder, backupFolder), "backup-", ".zip", now)
	} else if info, err := os.Stat(to); err == nil && info.IsDir() || os.IsPathSeparator(to[len(to)-1]) {
		to = stamped(to, "backup-", ".zip", now)
	} else if err == nil {
		return "", diag.Problem{File: to, Message: "already exists, so nothing was written", Hint: "Give a new name, or a folder."}
	}
	return to, s.write(to)
}

// Flush has a shard that is running on the save write the present, without which a copy would be of the past.
func (s Save) Flush() error {
	if _, err := mailbox.Ask(s.Folder, mailbox.Save, ""); err != nil && !errors.Is(err, mailbox.ErrNoShard) {
		return diag.Problem{
			File: s.Folder, Message: fmt.Sprintf("no copy was made, because the shard could not save the present: %v", err),
			Hint: "Leave the shard running, put that right, and try again.",
		}
	}
	return nil
}

// write makes nothing at path unless the copy is whole and has been read back.
func (s Save) write(path string) error {
	s.removeDrafts(filepath.Dir(path))
	draft, err := newDraft(filepath.Dir(path))
	if err != nil {
		return cannotWrite(path, err)
	}
	defer holdDraft(draft)()
	if err := s.gather(draft); err != nil {
		return err
	}
	if err := s.verify(draft, s.Folder); err != nil {
		return err
	}
	archive := filepath.Join(draft, "archive")
	if err := pack(draft, archive); err != nil {
		return cannotWrite(path, err)
	}
	return cannotWrite(path, sqlitefile.Move(archive, path))
}

func copyDatabases(from, to string) error {
	for _, d := range databasesOf(from) {
		path := filepath.Join(from, d.name)
		if err := os.MkdirAll(filepath.Dir(filepath.Join(to, d.name)), 0o700); err != nil {
			return cannotWrite(to, err)
		}
		db, _, err := d.format.OpenReadOnly(path, false)
		if err != nil {
			return err
		}
		if err := errors.Join(sqlitefile.Copy(db, filepath.Join(to, d.name)), db.Close()); err != nil {
			return d.format.Explain(path, fmt.Errorf("copying it: %w", err))
		}
	}
	return nil
}

// verify checks the copies in a folder, and blames origin, where they came from.
func (s Save) verify(folder, origin string) error {
	for _, d := range databasesOf(folder) {
		path := filepath.Join(folder, d.name)
		db, _, err := d.format.OpenReadOnly(path, true)
		if err == nil {
			err = errors.Join(d.format.Verify(db, path), db.Close())
		}
		if err == nil && filepath.Base(path) == store.WorldFile && s.CheckWorld != nil {
			err = s.CheckWorld(path)
		}
		if err != nil {
			return blame(filepath.Join(origin, d.name), err)
		}
	}
	return nil
}

func blame(file string, err error) error {
	problems := diag.ListOf(err)
	for i := range problems {
		problems[i].File = file
	}
	return problems
}

func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return diag.Problem{
		File: path, Message: fmt.Sprintf("cannot write this: %v", err),
		Hint: "Check that the disk has room, and that this user may write to the folder.",
	}
}
