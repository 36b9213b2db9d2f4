package account

import (
	"database/sql"
	"errors"
	"strings"
	"time"

	"moongate/host/internal/save/sqlitefile"
	"moongate/host/service/names"
	"moongate/host/world"
)

// File is the name of the accounts' file in a save folder. It is apart from the world's, since worlds may share it.
const File = "accounts.db"

// Format is that of the accounts' file. To change it, add a step.
func Format() sqlitefile.Format {
	return sqlitefile.Format{Name: "accounts file", ID: 0x4D474131, Mirrored: true, Steps: []sqlitefile.Step{sqlitefile.Script(version1), foldKeys}}
}

// The comments inside are stored with the schema, for owners who read it with sqlite3.
const version1 = `
CREATE TABLE accounts (
  key          TEXT PRIMARY KEY, -- the name in lower case
  name         TEXT NOT NULL,
  hash         TEXT NOT NULL,    -- argon2id
  role         TEXT NOT NULL CHECK (role IN ('player', 'gm', 'admin')),
  created_at   INTEGER NOT NULL, -- Unix seconds, like the other times
  banned_at    INTEGER,
  banned_until INTEGER,          -- NULL is for good
  ban_reason   TEXT NOT NULL DEFAULT '',
  epoch        INTEGER NOT NULL DEFAULT 0, -- rises with each ban and new password, which end older logins
  revision     INTEGER NOT NULL DEFAULT 0  -- highest on the account that was changed last
) STRICT;
CREATE INDEX accounts_by_revision ON accounts (revision);
`

// SQLite cannot alter a CHECK, so the column of roles is made anew.
const version2 = `
ALTER TABLE accounts RENAME COLUMN role TO old_role;
ALTER TABLE accounts ADD COLUMN role TEXT NOT NULL DEFAULT 'player' CHECK (role IN ('player', 'counselor', 'builder', 'gm', 'admin'));
UPDATE accounts SET role = old_role;
ALTER TABLE accounts DROP COLUMN old_role;
CREATE TABLE worlds ( -- on a login node, the world nodes
  id      TEXT PRIMARY KEY,
  awaited INTEGER NOT NULL -- 1 until it has said which names own its characters; nobody can register meanwhile
) STRICT;
`

// foldKeys makes version 2, in which a key is the folded name unless another account has that key.
func foldKeys(tx *sql.Tx) error {
	var all string
	err := tx.QueryRow("SELECT coalesce(group_concat(key, char(10) ORDER BY created_at, key), '') FROM accounts").Scan(&all)
	for key := range strings.SplitSeq(all, "\n") {
		if folded := names.Fold(key); err == nil && folded != key {
			_, err = tx.Exec("UPDATE OR IGNORE accounts SET key = ? WHERE key = ?", folded, key)
		}
	}
	return errors.Join(err, sqlitefile.Script(version2)(tx))
}

const columns = "name, hash, role, created_at, banned_at, banned_until, ban_reason, epoch, revision"

// read runs a query for columns. A ban that has run out is left off its account.
func (b *Book) read(query string, args ...any) ([]Account, error) {
	rows, err := b.db.Query(query, args...)
	if err != nil {
		return nil, b.explain(err)
	}
	defer rows.Close()
	var list []Account
	for rows.Next() {
		var (
			a            Account
			role, reason string
			created      int64
			since, until sql.NullInt64
		)
		if err := rows.Scan(&a.Name, &a.hash, &role, &created, &since, &until, &reason, &a.Epoch, &a.revision); err != nil {
			return nil, b.explain(err)
		}
		a.Role, _ = world.ParseRole(role)
		a.Created = time.Unix(created, 0).UTC()
		if since.Valid && (!until.Valid || until.Int64 > b.now().Unix()) {
			a.Ban = &Ban{Reason: reason, Since: time.Unix(since.Int64, 0).UTC()}
			if until.Valid {
				a.Ban.Until = time.Unix(until.Int64, 0).UTC()
			}
		}
		list = append(list, a)
	}
	return list, b.explain(rows.Err())
}

func (b *Book) explain(err error) error { return Format().Explain(b.path, err) }
