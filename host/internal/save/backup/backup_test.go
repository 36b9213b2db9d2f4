package backup

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"moongate/host/internal/save/account"
	"moongate/host/internal/save/sqlitefile"
	"moongate/host/internal/save/store"
)

var noon = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return data
}

// newSave makes a save whose two files both bear a mark.
func newSave(t *testing.T, mark string) Save {
	s := Save{Folder: filepath.Join(t.TempDir(), "save")}
	for _, d := range allDatabases() {
		path := filepath.Join(s.Folder, d.name)
		must(t, d.format.Prepare(path, true))
		db, err := sqlitefile.OpenWritable(path)
		must(t, err)
		_, err = db.Exec("CREATE TABLE mark AS SELECT ? AS text", mark)
		must(t, errors.Join(err, db.Close()))
	}
	return s
}

func wantMark(t *testing.T, folder, want string) {
	t.Helper()
	for _, d := range allDatabases() {
		db, _, err := d.format.OpenReadOnly(filepath.Join(folder, d.name), true)
		must(t, err)
		var got string
		must(t, errors.Join(db.QueryRow("SELECT text FROM mark").Scan(&got), db.Close()))
		if got != want {
			t.Errorf("%s in %s is %q, want %q", d.name, folder, got, want)
		}
	}
}

func backupOf(t *testing.T, s Save) string {
	path, err := s.Backup("", noon)
	must(t, err)
	return path
}

func TestRestoreCanBeUndone(t *testing.T) {
	s := newSave(t, "present")
	kept, err := restoreAll(s, backupOf(t, newSave(t, "past")))
	must(t, err)
	wantMark(t, s.Folder, "past")
	if copies := s.List(); len(copies) != 1 || copies[0] != (Copy{kept, "replaced", noon}) {
		t.Errorf("lists %v", copies)
	}
	kept, err = restoreAll(s, kept)
	must(t, err)
	wantMark(t, s.Folder, "present")
	wantMark(t, kept, "past")
}

func TestRestoreKeepsADamagedSaveWithItsLog(t *testing.T) {
	s := newSave(t, "past")
	file := backupOf(t, s)
	for _, name := range []string{"world.db", "world.db-wal"} {
		must(t, os.WriteFile(filepath.Join(s.Folder, name), []byte("ruined "+name), 0o600))
	}
	kept, err := restoreAll(s, file)
	must(t, err)
	for _, name := range []string{"world.db", "world.db-wal"} {
		if got := string(read(t, kept, name)); got != "ruined "+name {
			t.Errorf("kept %q", got)
		}
	}
	wantMark(t, s.Folder, "past")
}

func TestRefusedRestoreChangesNothing(t *testing.T) {
	good := read(t, backupOf(t, newSave(t, "past")))
	flipped := bytes.Clone(good)
	flipped[200] ^= 0x10
	newer := newSave(t, "future")
	db, err := sqlitefile.OpenWritable(filepath.Join(newer.Folder, account.File))
	must(t, err)
	_, err = db.Exec("PRAGMA user_version = 999")
	must(t, errors.Join(err, db.Close(), pack(newer.Folder, filepath.Join(newer.Folder, "zip"))))

	s := newSave(t, "present")
	before := read(t, s.Folder, store.WorldFile)
	refused := func(data []byte, want string) {
		t.Helper()
		file := filepath.Join(t.TempDir(), "backup.zip")
		must(t, os.WriteFile(file, data, 0o600))
		if _, err := restoreAll(s, file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if !bytes.Equal(read(t, s.Folder, store.WorldFile), before) || s.Ready() != nil || len(s.List()) != 0 {
			t.Error("the save was changed")
		}
	}
	refused(nil, "cannot unpack")
	refused(good[:len(good)/2], "cannot unpack")
	refused(flipped, "cannot unpack")
	refused(read(t, newer.Folder, "zip"), "newer Moongate")
	s.CheckWorld = func(string) error { return errors.New("an item has no place") }
	refused(good, "an item has no place")
	unlock, err := store.Lock(s.Folder)
	must(t, err)
	defer unlock()
	refused(good, "in use by another")
}

// Each rename of a restore is atomic, so a killed one has done some first few of these.
func TestRestoreResumesAfterAnyStep(t *testing.T) {
	file := backupOf(t, newSave(t, "past"))
	steps := [][2]string{
		{"world.db", "restoring/outgoing/world.db"},
		{"world.db-shm", "restoring/outgoing/world.db-shm"},
		{"accounts.db", "restoring/outgoing/accounts.db"},
		{"restoring/outgoing", "replaced/save-20300101-120000"},
		{"restoring/world.db", "world.db"},
		{"restoring/accounts.db", "accounts.db"},
	}
	for done := range len(steps) + 1 {
		t.Run(fmt.Sprint(done), func(t *testing.T) {
			s := newSave(t, "present")
			must(t, os.WriteFile(filepath.Join(s.Folder, "world.db-shm"), nil, 0o600))
			must(t, os.Mkdir(filepath.Join(s.Folder, replacedFolder), 0o700))
			draft := filepath.Join(s.Folder, restoringFolder)
			must(t, os.Mkdir(draft, 0o700))
			must(t, (&staged{Save: s, draft: Save{Folder: draft}}).fill(file, false, RestoreOptions{Accounts: true}))
			for _, step := range steps[:done] {
				must(t, os.Rename(filepath.Join(s.Folder, step[0]), filepath.Join(s.Folder, step[1])))
			}
			if _, err := s.Backup("", noon); err == nil || !strings.Contains(err.Error(), "half done") {
				t.Errorf("a backup meanwhile: %v", err)
			}
			_, err := s.Resume(noon)
			must(t, errors.Join(err, s.Ready()))
			wantMark(t, s.Folder, "past")
			wantMark(t, filepath.Join(s.Folder, steps[3][1]), "present")
		})
	}
}

func TestBackupNeverReplacesAFile(t *testing.T) {
	s := newSave(t, "present")
	first := backupOf(t, s)
	if second := backupOf(t, s); second == first {
		t.Error("two backups share a name")
	}
	if _, err := s.Backup(first, noon); err == nil || !strings.Contains(err.Error(), "already exists") {
		t.Errorf("got %v", err)
	}
}

func TestSnapshotsRotateOnlyOnSuccess(t *testing.T) {
	s := NewSnapshots(SnapshotOptions{Save: newSave(t, "present"), Period: time.Hour, Keep: 2})
	if wait := s.firstWait(noon); wait != startDelay {
		t.Errorf("the first of all waits %v", wait)
	}
	wantHours := func(want ...int) {
		t.Helper()
		var got []int
		for _, c := range s.Save.List() {
			got = append(got, c.Taken.Hour())
		}
		if entries, _ := os.ReadDir(filepath.Join(s.Save.Folder, snapshotFolder)); !slices.Equal(got, want) || len(entries) != len(want) {
			t.Errorf("has %v, want those of hours %v", entries, want)
		}
	}
	take := func(hours time.Duration) error {
		_, err := s.take(noon.Add(hours * time.Hour))
		return err
	}
	must(t, errors.Join(take(0), take(1), take(2)))
	wantHours(13, 14)
	if wait := s.firstWait(noon.Add(140 * time.Minute)); wait != 40*time.Minute {
		t.Errorf("after a restart it waits %v", wait)
	}
	must(t, take(-5))
	wantHours(7, 14)

	must(t, os.Truncate(filepath.Join(s.Save.Folder, store.WorldFile), 8192))
	if take(3) == nil {
		t.Error("a damaged save made a snapshot")
	}
	wantHours(7, 14)
	_, err := restoreAll(s.Save, s.Save.List()[1].Path)
	must(t, err)
	wantMark(t, s.Save.Folder, "present")
}

func TestSnapshotsReportEachAttempt(t *testing.T) {
	outcomes := make(chan error, 1)
	for _, save := range []Save{newSave(t, "present"), {Folder: t.TempDir()}} {
		s := NewSnapshots(SnapshotOptions{Save: save, Period: time.Millisecond, Keep: 1, Done: func(_ string, err error) {
			select {
			case outcomes <- err:
			default:
			}
		}})
		s.Start()
		<-outcomes
		err := <-outcomes
		s.Stop()
		if taken := len(save.List()) == 1; taken != (err == nil) {
			t.Errorf("has %v, and reported %v", save.List(), err)
		}
		outcomes = make(chan error, 1)
	}
}

// restoreAll takes the accounts too, and returns where the old files are.
func restoreAll(s Save, from string) (kept string, err error) {
	done, err := s.Restore(from, noon, RestoreOptions{Accounts: true, Force: true})
	if err != nil {
		return "", err
	}
	return done[0].Kept, nil
}
