package bindings

import (
	"errors"
	"fmt"
	"time"

	"moongate/host/script"
	"moongate/host/service/names"
	"moongate/host/world"
)

// Accounts changes who may log in, and as what. Each method refuses an account whose role is above by. It returns at once,
// and calls done later, on the world's goroutine, when the change is on disk and has reached the account's session.
type Accounts interface {
	// Ban is for good if length is 0.
	Ban(by world.Role, name, reason string, length time.Duration, done func(error))
	Unban(by world.Role, name string, done func(error))
	SetRole(by world.Role, name string, role world.Role, done func(error))
}

// accountsModule finds and changes accounts, online or not. A change is made for a session, and never to an account of a higher role.
// The last admin can be neither banned nor demoted.
//
//moongate:module accounts
type accountsModule struct {
	World    *world.World
	Accounts Accounts
}

// accountResult is how a change to an account went.
type accountResult struct {
	OK    bool
	Error script.Opt[string] // Why not.
}

// get returns the account of that name, in any case, or nil if it has never logged in to this world.
//
//moongate:func get
func (m *accountsModule) get(name string) script.Opt[*account] {
	return orNil(m.World.Accounts().Find(name))
}

func (m *accountsModule) change(c *script.Call, by *world.Session, start func(done func(error))) *script.Wait[accountResult] {
	wait := script.Suspend[accountResult](c)
	m.World.OnCommit(func() {
		start(func(err error) {
			if err != nil {
				by.Refusal = err.Error()
			}
			wait.Resume(accountResult{OK: err == nil, Error: errorText(err)})
		})
	})
	return wait
}

var errOwnAccount = errors.New("that is your own account; ask another admin")

// isOwnConsole holds the API's console to the rule of its routes. A script cannot, since a console's session has no account.
func isOwnConsole(by *world.Session, name string) bool {
	return by.Account() == nil && names.Same(by.Operator(), name)
}

// ban ends an account's session and keeps it out for that many seconds of real time, or else for good.
//
//moongate:func ban
func (m *accountsModule) ban(
	c *script.Call, by *world.Session, name string, reason script.Opt[string], seconds script.Opt[time.Duration],
) (*script.Wait[accountResult], error) {
	if seconds.Set && seconds.Value < time.Second {
		return nil, fmt.Errorf("a ban lasts 1 second or more, not %v", seconds.Value)
	}
	return m.change(c, by, func(done func(error)) {
		if isOwnConsole(by, name) {
			done(errOwnAccount)
			return
		}
		m.Accounts.Ban(by.Role(), name, reason.Value, seconds.Value, done)
	}), nil
}

// unban lifts an account's ban, if it has one.
//
//moongate:func unban
func (m *accountsModule) unban(c *script.Call, by *world.Session, name string) *script.Wait[accountResult] {
	return m.change(c, by, func(done func(error)) { m.Accounts.Unban(by.Role(), name, done) })
}

// setRole makes an account "player", "counselor", "builder", "gm" or "admin", but not more than the session is.
//
//moongate:func set_role
func (m *accountsModule) setRole(c *script.Call, by *world.Session, name, role string) (*script.Wait[accountResult], error) {
	rank, err := parseRole(role)
	if err != nil {
		return nil, err
	}
	return m.change(c, by, func(done func(error)) {
		if rank > by.Role() {
			done(fmt.Errorf("the role %s is higher than yours", rank))
			return
		} else if isOwnConsole(by, name) {
			done(errOwnAccount)
			return
		}
		m.Accounts.SetRole(by.Role(), name, rank, done)
	}), nil
}

// characters lists this world's characters of a name, online or not. A new character's name is unique, but a save may hold several.
//
//moongate:func characters
func (m *accountsModule) characters(name string) []*world.Mobile {
	return m.World.Accounts().Named(name)
}
