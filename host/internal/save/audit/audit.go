// Package audit keeps a record of who changed what, in SQLite files: one for the present, and one for each past month.
// Any goroutine may use it, but a world's calls only Begin.
package audit

import (
	"database/sql"
	"net"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"moongate/host/internal/save/sqlitefile"
	"moongate/host/service/names"
)

// File is the log's name in a save folder. Backups leave it out, so that a restore cannot erase a part of it.
const File = "audit.db"

// The outcomes that are not the text of an error.
const (
	OK         = "ok"
	Unfinished = "unfinished"
)

// maxText is the most characters kept of a target, a detail or an outcome.
const maxText = 1000

// Entry is one attempt at a change.
type Entry struct {
	ID      int64     `json:"id"`
	Time    time.Time `json:"time"`
	Account string    `json:"account" doc:"Who asked."`
	Role    string    `json:"role" doc:"Their role at the time."`
	Address string    `json:"address"`
	Action  string    `json:"action" doc:"A route's operationId, run-command, a verb of the command line, or a script's own word."`
	Target  string    `json:"target"`
	Detail  string    `json:"detail"`
	Outcome string    `json:"outcome" doc:"ok, or why it failed, or unfinished if it is under way or the shard stopped first."`
}

func format() sqlitefile.Format {
	return sqlitefile.Format{
		Name: "audit log", ID: 0x4D474C31, Mirrored: true, Steps: []sqlitefile.Step{sqlitefile.Script(version1)},
		Remedy: "The world and the accounts do not need it. To start a new one, move audit.db and its -wal and -shm files out of the folder.",
	}
}

const version1 = `
CREATE TABLE audit (
  id      INTEGER PRIMARY KEY,
  at      INTEGER NOT NULL, -- Unix seconds
  account TEXT NOT NULL,
  role    TEXT NOT NULL,
  address TEXT NOT NULL,
  action  TEXT NOT NULL,
  target  TEXT NOT NULL,
  detail  TEXT NOT NULL,
  outcome TEXT NOT NULL,
  words   TEXT NOT NULL     -- for searches, since SQLite lowers the case of ASCII only
) STRICT;
`

// Log is the audit log of a save folder. It is of no use until Open.
type Log struct {
	Folder string
	// Months is how many past months are kept; 0 is all.
	Months int
	Now    func() time.Time
	// Report is told of what fails with no caller to tell.
	Report func(error)

	path string
	db   *sqlitefile.File

	using   sync.Mutex // held while the files are used; it guards rotated and the ids of what is queued
	rotated string     // the day of the last rotation

	queueing sync.Mutex
	queue    []queued
	flushDue bool
}

// Open makes the file if there is none.
func (l *Log) Open(guard *sqlitefile.Guard) error {
	err := l.open(filepath.Join(l.Folder, File), guard)
	if err == nil {
		l.rotate()
	}
	return err
}

func (l *Log) open(path string, guard *sqlitefile.Guard) (err error) {
	l.path = path
	if err := format().Prepare(path, false); err != nil {
		return err
	}
	l.db, err = format().Open(path, guard)
	return err
}

// Close writes what is queued, and ends the use of a log that was opened.
func (l *Log) Close() {
	l.using.Lock()
	defer l.using.Unlock()
	l.flush()
	l.db.Close()
}

// Append adds one entry for a program other than the shard, which may be running. Where no shard has run yet it writes
// a dated file, since File would pass for the sign of a lost world.
func Append(folder string, e Entry) error {
	l, path := new(Log), filepath.Join(folder, File)
	if !sqlitefile.Exists(path) {
		path = filepath.Join(folder, pastFolder, e.Time.UTC().Format(monthLayout)+"-setup.db")
	}
	if err := l.open(path, nil); err != nil {
		return err
	}
	defer l.db.Close()
	return l.write(&e)
}

// Add appends an entry, which is on disk when it returns. If its outcome is Unfinished, give it to Add again with the true one.
func (l *Log) Add(e *Entry) error {
	l.using.Lock()
	defer l.using.Unlock()
	l.flush()
	defer l.rotate()
	l.wrote(*e)
	return l.write(e)
}

func (l *Log) write(e *Entry) error {
	return l.explain(l.db.Transact(func(tx *sql.Tx) error { return put(tx, e) }))
}

// put writes an entry under its id, or gives it one.
func put(tx *sql.Tx, e *Entry) error {
	target, detail := clip(e.Target), clip(e.Detail)
	words := names.Fold(strings.Join([]string{e.Account, hostOf(e.Address), e.Action, target, detail}, "\n"))
	result, err := tx.Exec("REPLACE INTO audit ("+columns+", words) VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?)",
		e.ID, e.Time.Unix(), e.Account, e.Role, hostOf(e.Address), e.Action, target, detail, clip(e.Outcome), words)
	if err == nil {
		e.ID, err = result.LastInsertId()
	}
	return err
}

const columns = "id, at, account, role, address, action, target, detail, outcome"

// querier is an open file, past or present.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

func read(db querier, where string, args ...any) (list []Entry, err error) {
	rows, err := db.Query("SELECT "+columns+" FROM audit WHERE "+where, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var e Entry
		var at int64
		if err := rows.Scan(&e.ID, &at, &e.Account, &e.Role, &e.Address, &e.Action, &e.Target, &e.Detail, &e.Outcome); err != nil {
			return nil, err
		}
		e.Time = time.Unix(at, 0).UTC()
		list = append(list, e)
	}
	return list, rows.Err()
}

func (l *Log) explain(err error) error { return format().Explain(l.path, err) }

func hostOf(address string) string {
	if host, _, err := net.SplitHostPort(address); err == nil { // a proxy gives no port
		return host
	}
	return address
}

func clip(text string) string {
	if runes := []rune(text); len(runes) > maxText {
		return string(runes[:maxText]) + "…"
	}
	return text
}
