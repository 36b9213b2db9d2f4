package backup

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"moongate/host/diag"
	"moongate/host/internal/save/sqlitefile"
)

// A restore is decided when its verified files are renamed to save/restoring. From there it only goes forward,
// by renames that Resume can take up at any point: first the old files gather in restoring/outgoing, then that
// folder moves to save/replaced, and only then do the new files move in.
const (
	restoringFolder = "restoring"
	outgoingFolder  = "outgoing"
)

// Ready fails while a restore is half done, when the files in the folder may not belong together.
func (s Save) Ready() error {
	if !sqlitefile.Exists(filepath.Join(s.Folder, restoringFolder)) {
		return nil
	}
	return diag.Problem{File: s.Folder, Message: "a restore is half done", Hint: "Start the shard, which finishes it, or restore again."}
}

// Resume finishes a restore that was decided, if there is one. The caller holds the save's lock.
func (s Save) Resume(now time.Time) (kept string, err error) {
	if s.Ready() == nil {
		return "", nil
	}
	restoring := filepath.Join(s.Folder, restoringFolder)
	if outgoing := filepath.Join(restoring, outgoingFolder); sqlitefile.Exists(outgoing) {
		kept, err = s.setAside(outgoing, now)
	}
	if err == nil {
		_, err = moveDatabases(restoring, s.Folder)
	}
	if err == nil {
		err = os.RemoveAll(restoring)
	}
	if err != nil {
		return "", diag.Problem{
			File: s.Folder, Message: fmt.Sprintf("cannot finish restoring: %v", err),
			Hint: "Nothing is lost. Put that right and start the shard, which finishes the restore.",
		}
	}
	return kept, nil
}

// setAside moves the old files without opening them, so that damaged ones are kept as they are.
func (s Save) setAside(outgoing string, now time.Time) (kept string, err error) {
	if filled, err := moveDatabases(s.Folder, outgoing); err != nil {
		return "", err
	} else if !filled {
		return "", os.Remove(outgoing)
	}
	parent := filepath.Join(s.Folder, replacedFolder)
	if err := os.MkdirAll(parent, 0o700); err != nil {
		return "", err
	}
	kept = stamped(parent, "save-", "", now)
	return kept, sqlitefile.Move(outgoing, kept)
}

// moveDatabases moves those that are there, with their logs, and reports whether to then holds any.
func moveDatabases(from, to string) (filled bool, err error) {
	for _, d := range allDatabases() {
		for _, suffix := range []string{"", "-wal", "-shm", "-journal"} {
			source, target := filepath.Join(from, d.name+suffix), filepath.Join(to, d.name+suffix)
			if sqlitefile.Exists(source) {
				if err := sqlitefile.Move(source, target); err != nil {
					return false, err
				}
			}
			filled = filled || sqlitefile.Exists(target)
		}
	}
	return filled, nil
}
