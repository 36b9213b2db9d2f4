// Package audit keeps a record of who changed what, in a SQLite file. Any goroutine may use it but a world's.
package audit

import (
	"strings"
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
	Action  string    `json:"action" doc:"The route's operationId."`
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

// Log is the file. An entry is on disk when its method returns.
type Log struct {
	path string
	db   *sqlitefile.File
}

// New makes a log that is of no use until Open.
func New(path string) *Log { return &Log{path: path} }

// Open makes the file if there is none.
func (l *Log) Open(guard *sqlitefile.Guard) (err error) {
	if err := format().Prepare(l.path, false); err != nil {
		return err
	}
	l.db, err = format().Open(l.path, guard)
	return err
}

// Close ends the use of a log that was opened.
func (l *Log) Close() { l.db.Close() }

// Add appends an entry, and returns its id.
func (l *Log) Add(e Entry) (id int64, err error) {
	e.Target, e.Detail = clip(e.Target), clip(e.Detail)
	words := names.Fold(strings.Join([]string{e.Account, e.Address, e.Action, e.Target, e.Detail}, "\n"))
	result, err := l.db.Exec("INSERT INTO audit (at, account, role, address, action, target, detail, outcome, words) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
		e.Time.Unix(), e.Account, e.Role, e.Address, e.Action, e.Target, e.Detail, clip(e.Outcome), words)
	if err != nil {
		return 0, l.explain(err)
	}
	return result.LastInsertId()
}

// Finish gives an unfinished entry its outcome.
func (l *Log) Finish(id int64, outcome string) error {
	_, err := l.db.Exec("UPDATE audit SET outcome = ? WHERE id = ?", clip(outcome), id)
	return l.explain(err)
}

// Search returns a page of the entries that contain some text, newest first, and counts them all.
func (l *Log) Search(part string, offset, limit int) (page []Entry, total int, err error) {
	const matching = " FROM audit WHERE instr(words, ?) > 0"
	part = names.Fold(part)
	if err := l.db.QueryRow("SELECT count(*)"+matching, part).Scan(&total); err != nil {
		return nil, 0, l.explain(err)
	}
	rows, err := l.db.Query("SELECT id, at, account, role, address, action, target, detail, outcome"+matching+" ORDER BY id DESC LIMIT ? OFFSET ?",
		part, limit, offset)
	if err != nil {
		return nil, 0, l.explain(err)
	}
	defer rows.Close()
	page = []Entry{}
	for rows.Next() {
		var e Entry
		var at int64
		if err := rows.Scan(&e.ID, &at, &e.Account, &e.Role, &e.Address, &e.Action, &e.Target, &e.Detail, &e.Outcome); err != nil {
			return nil, 0, l.explain(err)
		}
		e.Time = time.Unix(at, 0).UTC()
		page = append(page, e)
	}
	return page, total, l.explain(rows.Err())
}

func (l *Log) explain(err error) error { return format().Explain(l.path, err) }

func clip(text string) string {
	if runes := []rune(text); len(runes) > maxText {
		return string(runes[:maxText]) + "…"
	}
	return text
}
