// Package account keeps who may log in, in a SQLite file, and checks passwords off the tick.
package account

import (
	"database/sql"
	"errors"
	"regexp"
	"strings"
	"time"

	"moongate/host/internal/save/sqlitefile"
	"moongate/host/service/names"
	"moongate/host/world"
)

// Why an account cannot be made, entered or changed.
var (
	ErrBadName        = errors.New("an account's name is up to 16 Western European letters, digits, spaces and . _ - @ signs, starting with a letter or digit")
	ErrBadPassword    = errors.New("a password is 1 to 16 Western European characters, which is all that ClassicUO can send")
	ErrTaken          = errors.New("an account of that name exists")
	ErrUnknown        = errors.New("there is no account of that name")
	ErrBadCredentials = errors.New("wrong account name or password")
	ErrBanned         = errors.New("the account is banned")
)

const maxPassword = 256

var goodName = regexp.MustCompile(`^[\pL\pN][\pL\pN ._@-]{0,29}$`)

// Account is a name that may log in, as it was when it was read.
type Account struct {
	Name    string
	Role    world.Role
	Created time.Time
	// Ban is nil unless one is in force.
	Ban *Ban
	// Epoch rises with each ban and new password. A session or token from an earlier one is void.
	Epoch int64

	hash     string
	revision int64
}

// Book is the list of accounts. It caches nothing, so several processes may share the file, and a change is on
// disk when its method returns. Any goroutine may use it but a world's, which must not wait for a hash or a disk.
type Book struct {
	// Guard is set before Open by a shard, which must notice if the file is replaced.
	Guard *sqlitefile.Guard

	path string
	cost Cost
	now  func() time.Time
	db   *sqlitefile.File
}

// NewBook makes a book that is of no use until Open.
func NewBook(path string, cost Cost, now func() time.Time) *Book {
	return &Book{path: path, cost: cost, now: now}
}

// Open makes the file if there is none, and refuses one that is damaged or too new.
func (b *Book) Open() (err error) {
	if err := Format().Prepare(b.path, false); err != nil {
		return err
	}
	if _, err := Check(b.path); err != nil {
		return err
	}
	b.db, err = Format().Open(b.path, b.Guard)
	return err
}

// Close ends the use of a book that was opened.
func (b *Book) Close() { b.db.Close() }

// Check verifies an accounts file without changing it, and counts its accounts.
func Check(path string) (accounts int, err error) {
	format := Format()
	db, _, err := format.OpenReadOnly(path, false)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	if err := format.Verify(db, path); err != nil {
		return 0, err
	}
	err = db.QueryRow("SELECT count(*) FROM accounts").Scan(&accounts)
	return accounts, format.Explain(path, err)
}

// Get finds an account by its name, in any case.
func (b *Book) Get(name string) (Account, error) {
	found, err := b.read("SELECT "+columns+" FROM accounts WHERE key = ?", b.keyOf(name))
	if err != nil {
		return Account{}, err
	} else if len(found) == 0 {
		return Account{}, ErrUnknown
	}
	return found[0], nil
}

// List returns up to limit accounts in order of name, starting after that name; "" starts at the first.
func (b *Book) List(after string, limit int) ([]Account, error) {
	return b.read("SELECT "+columns+" FROM accounts WHERE key > ? ORDER BY key LIMIT ?", b.keyOf(after), limit)
}

// Search returns a page of the accounts whose names contain some text, in order of name, and counts them all.
func (b *Book) Search(part string, offset, limit int) (page []Account, total int, err error) {
	const matching = " FROM accounts WHERE instr(key, ?) > 0"
	if err := b.db.QueryRow("SELECT count(*)"+matching, names.Fold(part)).Scan(&total); err != nil {
		return nil, 0, b.explain(err)
	}
	page, err = b.read("SELECT "+columns+matching+" ORDER BY key LIMIT ? OFFSET ?", names.Fold(part), limit, offset)
	return page, total, err
}

// Add makes an account, for staff, who may give out a reserved name.
func (b *Book) Add(name, password string, role world.Role) (Account, error) {
	if err := b.checkNew(name, password); err != nil {
		return Account{}, err
	}
	return b.add(name, password, role, takeReserved)
}

const takeReserved = "UPDATE SET hash = excluded.hash, role = excluded.role WHERE hash = ''"

func (b *Book) add(name, password string, role world.Role, onConflict string) (Account, error) {
	if name = strings.TrimSpace(name); !goodName.MatchString(name) {
		return Account{}, ErrBadName
	}
	hash, err := b.hash(password)
	if err != nil {
		return Account{}, err
	}
	a := Account{Name: name, Role: role, Created: time.Unix(b.now().Unix(), 0).UTC(), hash: hash}
	return a, b.write(ErrTaken, "INSERT INTO accounts (key, name, hash, role, created_at) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO "+onConflict,
		b.keyOf(name), name, hash, role.String(), a.Created.Unix())
}

// Verify checks a password. With create, a new name becomes a player's account.
// Only someone who knows the password learns of a ban.
func (b *Book) Verify(name, password string, create bool) (Account, error) {
	a, err := b.Get(name)
	switch {
	case errors.Is(err, ErrUnknown) && create:
		if a, err = (newcomer{b}).Add(name, password, world.RolePlayer); errors.Is(err, ErrTaken) {
			return b.Verify(name, password, false) // another login made it meanwhile
		}
		return a, err
	case errors.Is(err, ErrUnknown), err == nil && a.Reserved():
		b.cost.hash(password) // so that the time taken does not tell which names exist
		return Account{}, ErrBadCredentials
	case err != nil:
		return Account{}, err
	case !matches(a.hash, password):
		return Account{}, ErrBadCredentials
	case a.Ban != nil:
		return a, ErrBanned
	}
	return a, nil
}

// Confirm reads again an account that once proved itself, and fails if a ban or a new password has come since.
func (b *Book) Confirm(name string, epoch int64) (Account, error) {
	a, err := b.Get(name)
	switch {
	case err != nil:
		return a, err
	case a.Ban != nil:
		return a, ErrBanned
	case a.Epoch != epoch:
		return a, ErrBadCredentials
	}
	return a, nil
}

func (b *Book) hash(password string) (string, error) {
	if password == "" || len(password) > maxPassword {
		return "", ErrBadPassword
	}
	return b.cost.hash(password), nil
}

// write runs a statement, and returns ifNone if it changed no row.
func (b *Book) write(ifNone error, statement string, args ...any) error {
	result, err := b.db.Exec(statement, args...)
	if err != nil {
		return b.explain(err)
	}
	if n, err := result.RowsAffected(); err != nil || n > 0 {
		return b.explain(err)
	}
	return ifNone
}

// keyOf gives the key of a name's row, which is its folded form. Of stored names that fold to one, only the first has
// that key. The others keep their lower case, and are found by it.
func (b *Book) keyOf(name string) string {
	key, lower := names.Fold(name), strings.ToLower(strings.TrimSpace(name))
	if key != lower && !errors.Is(b.db.QueryRow("SELECT key FROM accounts WHERE key = ?", lower).Scan(&lower), sql.ErrNoRows) {
		return lower // after a failed read too, so that a fault never makes one name mean another's account
	}
	return key
}
