package account

import (
	"database/sql"
	"errors"
	"unicode/utf8"

	"moongate/host/world"
)

// ErrPaused turns a newcomer away while a world may hold characters under names that the book has lost.
var ErrPaused = errors.New("new accounts must wait until every world has been up; try again later")

// Reserved reports whether the account only holds a name that owns characters. It has no password until staff set one.
func (a Account) Reserved() bool { return a.hash == "" }

// Reserve keeps the names that own characters from newcomers, and returns those that had no account.
func (b *Book) Reserve(owners []string) (reserved []string, err error) {
	keys := make([]string, len(owners))
	for i, name := range owners {
		keys[i] = b.keyOf(name)
	}
	err = b.db.Transact(func(tx *sql.Tx) error {
		for i, name := range owners {
			result, err := tx.Exec("INSERT INTO accounts (key, name, hash, role, created_at) VALUES (?, ?, '', ?, ?) ON CONFLICT DO NOTHING",
				keys[i], name, world.RolePlayer.String(), b.now().Unix())
			if err != nil {
				return err
			} else if n, _ := result.RowsAffected(); n > 0 {
				reserved = append(reserved, name)
			}
		}
		return nil
	})
	return reserved, b.explain(err)
}

// AwaitWorld takes no newcomers until StopAwaiting, unless this file has had that call before. It reports whether it waits.
func (b *Book) AwaitWorld(id string) (awaited bool, err error) {
	if _, err = b.db.Exec("INSERT INTO worlds VALUES (?, TRUE) ON CONFLICT DO NOTHING", id); err == nil {
		err = b.db.QueryRow("SELECT awaited FROM worlds WHERE id = ?", id).Scan(&awaited)
	}
	return awaited, b.explain(err)
}

// StopAwaiting follows the Reserve of all of a world's names. It writes only a change, since a full disk must not keep a world out.
func (b *Book) StopAwaiting(id string) error {
	return b.write(nil, "INSERT INTO worlds VALUES (?, FALSE) ON CONFLICT DO UPDATE SET awaited = FALSE WHERE awaited", id)
}

// newcomer is the book as someone with no account uses it.
type newcomer struct{ *Book }

// Add never takes a reserved name, or what is left of a longer one that a login box has cut.
func (n newcomer) Add(name, password string, role world.Role) (Account, error) {
	if err := n.checkNew(name, password); err != nil {
		return Account{}, err
	}
	var paused bool
	if err := n.db.QueryRow("SELECT count(*) > 0 FROM worlds WHERE awaited").Scan(&paused); err != nil {
		return Account{}, n.explain(err)
	} else if paused {
		return Account{}, ErrPaused
	}
	if utf8.RuneCountInString(name) == loginBox {
		var cut bool
		if err := n.db.QueryRow("SELECT count(*) > 0 FROM accounts WHERE instr(key, ?) = 1", n.keyOf(name)).Scan(&cut); err != nil {
			return Account{}, n.explain(err)
		} else if cut {
			return Account{}, ErrTaken
		}
	}
	return n.add(name, password, role, "NOTHING")
}
