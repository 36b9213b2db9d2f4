package account

import (
	"errors"

	"moongate/host/world"
)

const maxEdits = 64

// ErrOutranked refuses a change to an account above whoever asks for it.
var ErrOutranked = errors.New("that account has a higher role than yours")

var errBusy = errors.New("too many changes to accounts are waiting")

// Edit queues a change to an account, unless its role is above by. The world hears of the change, and then done runs there.
func (c *Checker) Edit(by world.Role, name string, change func(Store) error, done func(error)) {
	work := func() {
		a, err := c.Accounts.Get(name)
		if err == nil && a.Role > by {
			err = ErrOutranked
		} else if err == nil {
			err = change(c.Accounts)
		}
		c.poll()
		c.Post(func() { done(err) })
	}
	select {
	case c.edits <- work:
	default:
		go c.Post(func() { done(errBusy) })
	}
}
