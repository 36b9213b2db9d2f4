// Package sqlitefile opens the SQLite files under save/: it makes them, refuses those that are
// foreign, damaged or too new without changing them, and migrates those that are old.
// While a shard runs, it puts back those that are deleted, replaced or overwritten.
package sqlitefile

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"moongate/host/diag"
)

// Format describes one kind of file.
type Format struct {
	// Name is what to call such a file in messages, such as "world save".
	Name string
	// ID is SQLite's application_id, which tells the kinds apart.
	ID int32
	// Steps lead from each version to the next: the first makes version 1 of nothing. A released
	// step never changes, and each runs in one transaction with the rise of user_version.
	Steps []Step
	// Mirrored is for a small file that is the only home of what it holds. A shard keeps a copy of it in memory.
	Mirrored bool
	// Remedy is the way past damage, for a file that backups leave out.
	Remedy string
}

// Step changes a file's schema and data.
type Step func(*sql.Tx) error

// Script is a Step that needs only SQL.
func Script(statements string) Step {
	return func(tx *sql.Tx) error {
		_, err := tx.Exec(statements)
		return err
	}
}

// Version is the one that this build writes.
func (f Format) Version() int { return len(f.Steps) }

// Exists reports whether there is anything at path, readable or not.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// OpenReadOnly opens a file that exists, and returns its version, which may be older than this build's.
// With quiet, the caller vouches that no other process writes to it, and nothing is made beside it.
func (f Format) OpenReadOnly(path string, quiet bool) (*sql.DB, int, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, 0, f.Explain(path, err)
	}
	if err := f.checkLog(path); err != nil {
		return nil, 0, err
	}
	options := "mode=ro"
	if quiet && !Exists(path+"-wal") {
		options += "&immutable=1"
	}
	db, err := open(path, options)
	if err != nil {
		return nil, 0, f.Explain(path, err)
	}
	version, err := f.identify(db, path)
	if err != nil {
		db.Close()
		return nil, 0, err
	}
	return db, version, nil
}

func (f Format) identify(db *sql.DB, path string) (version int, err error) {
	var id int32
	if err := db.QueryRow("SELECT * FROM pragma_application_id, pragma_user_version").Scan(&id, &version); err != nil {
		return 0, f.Explain(path, err)
	}
	switch {
	case id != f.ID || version < 1:
		return 0, f.Damaged(path, "it is empty, or another kind of file")
	case version > f.Version():
		return 0, diag.Problem{
			File: path, Hint: "Run the newer Moongate, or restore a backup made by this one. The file was left as it is.",
			Message: fmt.Sprintf("this %s is from a newer Moongate: its format is version %d, and this build knows up to %d", f.Name, version, f.Version()),
		}
	}
	return version, nil
}

// Verify reads every page of a file, and fails if its structure is broken.
func (f Format) Verify(db *sql.DB, path string) error {
	var verdict string
	if err := db.QueryRow("PRAGMA quick_check(1)").Scan(&verdict); err != nil {
		return f.Explain(path, err)
	}
	if verdict != "ok" {
		return f.Damaged(path, strings.Join(strings.Fields(verdict), " "))
	}
	return nil
}

// Prepare makes the file if there is none. If it is of an older version, Prepare verifies it,
// keeps a copy beside it, and migrates it. quiet is as for OpenReadOnly.
func (f Format) Prepare(path string, quiet bool) error {
	if !Exists(path) {
		return f.Explain(path, f.create(path))
	}
	old, version, err := f.OpenReadOnly(path, quiet)
	if err != nil {
		return err
	}
	defer old.Close()
	if version == f.Version() {
		return nil
	}
	if err := f.Verify(old, path); err != nil {
		return err
	}
	if err := Copy(old, fmt.Sprintf("%s.v%d", path, version)); err != nil {
		return f.Explain(path, fmt.Errorf("keeping a copy before migrating it: %w", err))
	}
	old.Close()
	return f.Explain(path, f.migrate(path, version))
}

// create builds the file under another name, so that a crash cannot leave half of one.
func (f Format) create(path string) error {
	if Exists(path + "-wal") {
		return diag.Problem{
			File: path, Message: fmt.Sprintf("the %s is missing, but its log %s-wal is there", f.Name, filepath.Base(path)),
			Hint: "Put the file back, or move the -wal and -shm files out of the folder.",
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return replace(path, func(draft string) error { return f.migrate(draft, 0) })
}

func (f Format) migrate(path string, from int) error {
	db, err := OpenWritable(path)
	if err != nil {
		return err
	}
	defer db.Close()
	err = Transact(db, func(tx *sql.Tx) error {
		for _, step := range f.Steps[from:] {
			if err := step(tx); err != nil {
				return err
			}
		}
		_, err := tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", f.ID, f.Version()))
		return err
	})
	return errors.Join(err, db.Close())
}

// OpenWritable opens a prepared file. A commit has reached the disk when it returns.
func OpenWritable(path string) (*sql.DB, error) { return openWritable(path, "") }

// openWritable asks for fullfsync, without which macOS leaves a commit in the drive's cache.
func openWritable(path, more string) (*sql.DB, error) {
	db, err := open(path, "_txlock=immediate&_pragma=fullfsync(1)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=journal_size_limit(67108864)"+more)
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

func open(path, options string) (*sql.DB, error) {
	address, err := Address(path, "_pragma=busy_timeout(5000)&"+options)
	if err != nil {
		return nil, err
	}
	return sql.Open("sqlite", address)
}

// Address is a file's URI, as SQLite takes it.
func Address(path, options string) (string, error) {
	path, err := filepath.Abs(path)
	// The slash is for Windows, where a path starts with its drive.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	return address.String(), err
}

// Transact commits what work does, unless it fails.
func Transact(db *sql.DB, work func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// Damaged is the refusal of a file that cannot be trusted.
func (f Format) Damaged(path, why string) error {
	return diag.Problem{
		File: path, Message: fmt.Sprintf("this %s is damaged: %s", f.Name, why),
		Hint: "The file was left as it is. " + f.remedy(),
	}
}

func (f Format) remedy() string {
	return cmp.Or(f.Remedy, `Go back to a snapshot or a backup with "moongate restore".`)
}

// Explain words an error about a file for the shard's owner. It returns nil for nil.
func (f Format) Explain(path string, err error) error {
	if _, worded := errors.AsType[diag.Problem](err); worded || err == nil {
		return err
	}
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		if code := cause.Code() & 0xFF; code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB {
			return f.Damaged(path, err.Error())
		}
	}
	return diag.Problem{
		File: path, Message: fmt.Sprintf("cannot use this %s: %v", f.Name, err),
		Hint: "Check that the disk has room, and that this user may read and write the folder.",
	}
}
