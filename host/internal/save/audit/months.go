package audit

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"moongate/host/internal/save/sqlitefile"
	"moongate/host/service/names"
)

const (
	pastFolder  = "audit"
	monthLayout = "2006-01"
)

// pastFiles lists the dated files, newest first.
func (l *Log) pastFiles() (paths []string) {
	folder := filepath.Join(l.Folder, pastFolder)
	found, _ := fs.Glob(os.DirFS(folder), "[0-9][0-9][0-9][0-9]-[0-9][0-9]*.db")
	for _, name := range slices.Backward(found) {
		paths = append(paths, filepath.Join(folder, name))
	}
	return paths
}

// wrote makes a rotation due if an entry is of a past month, whose file may hold it as unfinished.
func (l *Log) wrote(e Entry) {
	if e.Time.UTC().Format(monthLayout) < l.Now().UTC().Format(monthLayout) {
		l.rotated = ""
	}
}

// rotate, once a day, moves the entries of past months to their files, and deletes the files that the owner's limit lets go.
func (l *Log) rotate() {
	now := l.Now().UTC()
	if today := now.Format(time.DateOnly); today != l.rotated {
		l.rotated = today
		month := time.Date(now.Year(), now.Month(), 1, 0, 0, 0, 0, time.UTC)
		if err := errors.Join(l.moveBefore(month), l.deleteOld(month)); err != nil {
			l.Report(err)
		}
	}
}

// moveBefore copies and then deletes, so that a crash in between is mended by the next try.
// The newest entry stays, since SQLite would give its id to another.
func (l *Log) moveBefore(month time.Time) error {
	const past = "at < ? AND id < (SELECT max(id) FROM audit) ORDER BY id LIMIT 10000"
	for {
		entries, err := read(l.db, past, month.Unix())
		if err != nil || len(entries) == 0 {
			return l.explain(err)
		}
		byMonth := map[string][]Entry{}
		for _, e := range entries {
			path := filepath.Join(l.Folder, pastFolder, e.Time.Format(monthLayout)+".db")
			byMonth[path] = append(byMonth[path], e)
		}
		for path, entries := range byMonth {
			if err := format().Explain(path, archive(path, entries)); err != nil {
				return err
			}
		}
		if _, err := l.db.Exec("DELETE FROM audit WHERE at < ? AND id <= ?", month.Unix(), entries[len(entries)-1].ID); err != nil {
			return l.explain(err)
		}
	}
}

func archive(path string, entries []Entry) error {
	if err := format().Prepare(path, true); err != nil {
		return err
	}
	db, err := sqlitefile.OpenWritable(path)
	if err != nil {
		return err
	}
	return errors.Join(sqlitefile.Transact(db, func(tx *sql.Tx) error {
		for _, e := range entries {
			// A log that was started anew uses the same ids again, for other entries.
			if others, err := read(tx, "id = ? AND (at, action, detail) != (?, ?, ?)", e.ID, e.Time.Unix(), e.Action, e.Detail); err != nil {
				return err
			} else if len(others) > 0 {
				e.ID = 0
			}
			if err := put(tx, &e); err != nil {
				return err
			}
		}
		return nil
	}), db.Close())
}

func (l *Log) deleteOld(month time.Time) (err error) {
	oldest := month.AddDate(0, -l.Months, 0).Format(monthLayout)
	for _, path := range l.pastFiles() {
		if l.Months > 0 && filepath.Base(path) < oldest {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}

// Search returns a page of the entries that contain some text, newest first, and counts them all.
// A past month's file that cannot be read is reported and passed over.
func (l *Log) Search(part string, offset, limit int) (page []Entry, total int, err error) {
	l.using.Lock()
	defer l.using.Unlock()
	l.flush()
	const matching, counting = "instr(words, ?) > 0", "SELECT count(*) FROM audit WHERE "
	part, page = names.Fold(part), []Entry{}
	search := func(db querier, count func(...any) error) error {
		var found int
		if err := count(&found); err != nil {
			return err
		}
		more, err := read(db, matching+" ORDER BY id DESC LIMIT ? OFFSET ?", part, limit-len(page), max(offset-total, 0))
		page, total = append(page, more...), total+found
		return err
	}
	if err := search(l.db, l.db.QueryRow(counting+matching, part).Scan); err != nil {
		return nil, 0, l.explain(err)
	}
	for _, path := range l.pastFiles() {
		db, _, err := format().OpenReadOnly(path, true)
		if err == nil {
			err = errors.Join(search(db, db.QueryRow(counting+matching, part).Scan), db.Close())
		}
		if err != nil {
			l.Report(format().Explain(path, err))
		}
	}
	return page, total, nil
}
