package account

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"moongate/host/world"
)

const adminName = "admin"

// ErrLastAdmin keeps a shard from being left with nobody who can manage it.
var ErrLastAdmin = errors.New("that is the last admin who can log in; make another account an admin first")

// changeUnlessLastAdmin is change for what takes an admin's power away. The test is part of the statement,
// so two admins cannot remove each other at once, even from two processes.
func (b *Book) changeUnlessLastAdmin(name, assignments string, values ...any) error {
	const activeAdmin = "role = 'admin' AND (banned_at IS NULL OR coalesce(banned_until <= ?, FALSE))"
	if _, err := b.Get(name); err != nil {
		return err
	}
	now := b.now().Unix()
	return b.write(ErrLastAdmin, update(assignments)+" AND (NOT ("+activeAdmin+") OR (SELECT count(*) FROM accounts WHERE "+activeAdmin+") > 1)",
		append(values, b.keyOf(name), now, now)...)
}

// EnsureAdmin makes the account "admin" if there is none. With no password it makes one up.
// It returns the password if it made the account. One too long for ClassicUO is taken, so that a generated secret never stops a start.
func (b *Book) EnsureAdmin(password string) (set string, err error) {
	if a, err := b.Get(adminName); !errors.Is(err, ErrUnknown) && (err != nil || !a.Reserved()) {
		return "", err
	}
	if password == "" {
		password = strings.ToLower(rand.Text()[:loginBox])
	}
	if _, err := b.add(adminName, password, world.RoleAdmin, takeReserved); err != nil {
		return "", fmt.Errorf("cannot make the admin account: %w", err)
	}
	return password, nil
}
