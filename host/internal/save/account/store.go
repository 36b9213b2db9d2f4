package account

import (
	"errors"
	"time"

	"moongate/host/internal/net/limit"
	"moongate/host/world"
)

// Why a request that a world node passes on is not met.
var (
	ErrUnavailable = errors.New("the login node cannot be reached; try again later")
	ErrTooMany     = errors.New("too many failed logins or new accounts from your address; try again in ten minutes")
	ErrClosed      = errors.New("this shard takes no new accounts; ask its staff for one")
)

// Store is who may log in: a Book, or the login node's Book from afar. Its methods wait, as a Book's do.
type Store interface {
	Get(name string) (Account, error)
	Search(part string, offset, limit int) (page []Account, total int, err error)
	Add(name, password string, role world.Role) (Account, error)
	Verify(name, password string, create bool) (Account, error)
	Confirm(name string, epoch int64) (Account, error)
	SetPassword(name, password string) error
	SetRole(name string, role world.Role) error
	Ban(name, reason string, until time.Time) error
	Unban(name string) error
	Changes(after int64) (changed []Account, upTo int64, err error)
	// For is the store as a stranger uses it, so that the login node can hold Verify and Add against their address.
	For(limit.Source) Store
}

// For ignores the address, since its callers keep the limits of their own node.
func (b *Book) For(limit.Source) Store { return newcomer{b} }
