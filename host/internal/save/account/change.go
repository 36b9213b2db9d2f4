package account

import (
	"database/sql"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"moongate/host/world"
)

// maxReason keeps a ban's reason to a line of chat.
const maxReason = 200

// ErrBadReason refuses a ban's reason.
var ErrBadReason = errors.New("a ban's reason is up to 200 characters long")

// Ban keeps an account out.
type Ban struct {
	Reason string    `json:"reason"`
	Since  time.Time `json:"since"`
	// Until is zero if the ban is for good.
	Until time.Time `json:"until,omitzero"`
}

// String reads "banned until 2026-01-02 15:04 UTC: duping".
func (b Ban) String() string {
	text := "banned"
	if !b.Until.IsZero() {
		text += b.Until.UTC().Format(" until 2006-01-02 15:04 UTC")
	}
	if b.Reason != "" {
		text += ": " + b.Reason
	}
	return text
}

// SetPassword replaces an account's password, which ends its session.
func (b *Book) SetPassword(name, password string) error {
	if !FitsLoginBox(password) {
		return ErrBadPassword
	}
	hash, err := b.hash(password)
	if err != nil {
		return err
	}
	return b.change(name, "hash = ?, epoch = epoch + 1", hash)
}

// SetRole changes an account's rank.
func (b *Book) SetRole(name string, role world.Role) error {
	if role < world.RoleAdmin {
		return b.changeUnlessLastAdmin(name, "role = ?", role.String())
	}
	return b.change(name, "role = ?", role.String())
}

// Ban ends an account's session and keeps it out until a time, or for good if that is zero. It replaces an earlier ban.
func (b *Book) Ban(name, reason string, until time.Time) error {
	if reason = strings.Join(strings.Fields(reason), " "); utf8.RuneCountInString(reason) > maxReason {
		return ErrBadReason
	}
	return b.changeUnlessLastAdmin(name, "banned_at = ?, banned_until = ?, ban_reason = ?, epoch = epoch + 1",
		b.now().Unix(), sql.NullInt64{Int64: until.Unix(), Valid: !until.IsZero()}, reason)
}

// Unban lifts an account's ban, if it has one.
func (b *Book) Unban(name string) error {
	return b.change(name, "banned_at = NULL, banned_until = NULL, ban_reason = ''")
}

func (b *Book) change(name, assignments string, values ...any) error {
	return b.write(ErrUnknown, update(assignments), append(values, b.keyOf(name))...)
}

func update(assignments string) string {
	return "UPDATE accounts SET " + assignments + ", revision = (SELECT max(revision) + 1 FROM accounts) WHERE key = ?"
}

// changesPage keeps an answer of Changes within one message between nodes.
const changesPage = 500

// Changes lists the first accounts that any process has changed since a revision, the latest last, and the revision to go on from.
func (b *Book) Changes(after int64) (changed []Account, upTo int64, err error) {
	changed, err = b.read("SELECT "+columns+" FROM accounts WHERE revision > ? ORDER BY revision LIMIT ?", after, changesPage)
	if err != nil || len(changed) == 0 {
		return nil, after, err
	}
	return changed, changed[len(changed)-1].revision, nil
}
