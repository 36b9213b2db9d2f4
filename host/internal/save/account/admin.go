package account

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"moongate/host/world"
)

const adminName = "admin"

// EnsureAdmin makes the account "admin" if there is none. With no password it makes one up, and returns that.
func (b *Book) EnsureAdmin(password string) (madeUp string, err error) {
	if a, err := b.Get(adminName); !errors.Is(err, ErrUnknown) && (err != nil || !a.Reserved()) {
		return "", err
	}
	if password == "" {
		password = strings.ToLower(rand.Text()[:16]) // ClassicUO's password box takes 16 characters
		madeUp = password
	}
	if _, err := b.Add(adminName, password, world.RoleAdmin); err != nil {
		return "", fmt.Errorf("cannot make the admin account: %w", err)
	}
	return madeUp, nil
}
