// Package account keeps who may log in, and checks passwords off the tick.
package account

import (
	"errors"
	"regexp"
	"strings"
	"sync"

	"moongate/host/world"
)

// Why an account cannot be made or entered.
var (
	ErrBadName        = errors.New("an account needs a password, and a name of up to 30 letters, digits, spaces and . _ - @ signs")
	ErrTaken          = errors.New("an account of that name exists")
	ErrBadCredentials = errors.New("wrong account name or password")
)

const maxPassword = 256

var goodName = regexp.MustCompile(`^[\pL\pN][\pL\pN ._@-]{0,29}$`)

// Account is a name that may log in.
type Account struct {
	Name string
	Role world.Role
	hash string
}

// Book is the list of accounts. Any goroutine may use it, but hashing takes tens of milliseconds, so not a world's.
type Book struct {
	cost     Cost
	mu       sync.Mutex
	accounts map[string]Account
}

// NewBook makes an empty book.
func NewBook(cost Cost) *Book { return &Book{cost: cost, accounts: map[string]Account{}} }

// Add makes an account.
func (b *Book) Add(name, password string, role world.Role) (Account, error) {
	if name = strings.TrimSpace(name); !goodName.MatchString(name) || password == "" || len(password) > maxPassword {
		return Account{}, ErrBadName
	}
	a := Account{Name: name, Role: role, hash: b.cost.hash(password)}
	b.mu.Lock()
	defer b.mu.Unlock()
	if _, taken := b.accounts[keyOf(name)]; taken {
		return Account{}, ErrTaken
	}
	b.accounts[keyOf(name)] = a
	return a, nil
}

// Verify checks a password. With create, a new name becomes a player's account.
func (b *Book) Verify(name, password string, create bool) (Account, error) {
	b.mu.Lock()
	a, known := b.accounts[keyOf(name)]
	b.mu.Unlock()
	switch {
	case known && matches(a.hash, password):
		return a, nil
	case known:
		return Account{}, ErrBadCredentials
	case !create:
		b.cost.hash(password) // so that the time taken does not tell which names exist
		return Account{}, ErrBadCredentials
	}
	a, err := b.Add(name, password, world.RolePlayer)
	if errors.Is(err, ErrTaken) {
		return b.Verify(name, password, false) // another login made it meanwhile
	}
	return a, err
}

func keyOf(name string) string { return strings.ToLower(strings.TrimSpace(name)) }
