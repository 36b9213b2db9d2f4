// Package logins puts many worlds behind one login. The login node runs a Server, which serves its accounts and knows
// where each one plays. Every world has a Client, and a world node reaches the accounts through a Remote.
package logins

import (
	"context"
	"errors"
	"fmt"
	"time"

	"moongate/host/internal/cluster/link"
	"moongate/host/internal/net/limit"
	"moongate/host/internal/save/account"
	"moongate/host/world"
)

const (
	subjectAccounts = "accounts."
	subjectChanges  = "logins.changes"
	subjectChanged  = "logins.changed"
	subjectClaim    = "logins.claim"
	subjectClaims   = "logins.claims"
	subjectTicket   = "logins.ticket." // and a world's id
	subjectYield    = "logins.yield."  // likewise

	// worldTimeout is for a question that a world answers between two ticks.
	worldTimeout = 2 * time.Second
	// loginTimeout leaves the login node time to hash a password, or to wait for a silent world.
	loginTimeout = 8 * time.Second
)

// request holds the arguments of any method of account.Store.
type request struct {
	Name     string        `json:",omitempty"`
	Password []byte        `json:",omitempty"` // a string would lose bytes that are not UTF-8
	Role     world.Role    `json:",omitempty"`
	Ban      account.Ban   `json:",omitzero"`
	Epoch    int64         `json:",omitempty"`
	Create   bool          `json:",omitempty"`
	Offset   int           `json:",omitempty"`
	Limit    int           `json:",omitempty"`
	From     *limit.Source `json:",omitempty"` // nil for staff
}

// result carries its error as text, beside the rest, since a refused login still tells of its ban. No hash is ever in it.
type result struct {
	Account account.Account   `json:",omitzero"`
	Page    []account.Account `json:",omitempty"`
	Total   int               `json:",omitempty"`
	Error   string            `json:",omitempty"`
}

func textOf(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

// errorOf is the inverse of textOf.
func errorOf(text string) error {
	if text == "" {
		return nil
	}
	for _, known := range []error{
		account.ErrPaused, account.ErrBadName, account.ErrBadPassword, account.ErrBadReason, account.ErrTaken, account.ErrUnknown,
		account.ErrBadCredentials, account.ErrBanned, account.ErrTooMany, account.ErrClosed, account.ErrUnavailable, account.ErrLastAdmin,
	} {
		if text == known.Error() {
			return known
		}
	}
	return fmt.Errorf("the login node: %s", text)
}

func call[Q, A any](l *link.Link, patience time.Duration, subject string, q Q) (A, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return link.Call[Q, A](ctx, l, subject, q)
}

// askLogin does not wait on a login node that has gone silent, or the logins queued behind would each wait in turn.
func askLogin[Q, A any](l *link.Link, subject string, q Q) (a A, err error) {
	if !l.IsLogin() && loginIsDown(l.Worlds()) {
		return a, account.ErrUnavailable
	}
	a, err = call[Q, A](l, loginTimeout, subject, q)
	if errors.Is(err, link.ErrUnavailable) {
		err = account.ErrUnavailable
	}
	return a, err
}

func loginIsDown(worlds []link.World) (down bool) {
	for _, w := range worlds {
		if w.Login && w.Live {
			return false
		}
		down = down || w.Login
	}
	return down
}

// Remote is the login node's accounts, as a world node uses them. It keeps nothing, on disk or in memory.
type Remote struct {
	client *Client
	from   *limit.Source
}

func (r Remote) ask(method string, q request) (result, error) {
	q.From = r.from
	a, err := askLogin[request, result](r.client.Link, subjectAccounts+method, q)
	if err == nil {
		err = errorOf(a.Error)
	}
	return a, err
}

func (r Remote) one(method string, q request) (account.Account, error) {
	a, err := r.ask(method, q)
	return a.Account, err
}

func (r Remote) change(method string, q request) error {
	_, err := r.ask(method, q)
	return err
}

// For implements account.Store.
func (r Remote) For(from limit.Source) account.Store { return Remote{r.client, &from} }

// Get implements account.Store.
func (r Remote) Get(name string) (account.Account, error) { return r.one("get", request{Name: name}) }

// Search implements account.Store.
func (r Remote) Search(part string, offset, limit int) ([]account.Account, int, error) {
	a, err := r.ask("search", request{Name: part, Offset: offset, Limit: limit})
	return a.Page, a.Total, err
}

// Add implements account.Store.
func (r Remote) Add(name, password string, role world.Role) (account.Account, error) {
	return r.one("add", request{Name: name, Password: []byte(password), Role: role})
}

// Verify implements account.Store.
func (r Remote) Verify(name, password string, create bool) (account.Account, error) {
	return r.one("verify", request{Name: name, Password: []byte(password), Create: create})
}

// Confirm implements account.Store.
func (r Remote) Confirm(name string, epoch int64) (account.Account, error) {
	return r.one("confirm", request{Name: name, Epoch: epoch})
}

// SetPassword implements account.Store.
func (r Remote) SetPassword(name, password string) error {
	return r.change("password", request{Name: name, Password: []byte(password)})
}

// SetRole implements account.Store.
func (r Remote) SetRole(name string, role world.Role) error {
	return r.change("role", request{Name: name, Role: role})
}

// Ban implements account.Store.
func (r Remote) Ban(name, reason string, until time.Time) error {
	return r.change("ban", request{Name: name, Ban: account.Ban{Reason: reason, Until: until}})
}

// Unban implements account.Store.
func (r Remote) Unban(name string) error { return r.change("unban", request{Name: name}) }

// Changes implements account.Store.
func (r Remote) Changes(after int64) ([]account.Account, int64, error) {
	return r.client.catchUp(after)
}
