package logins

import (
	"crypto/rand"
	"errors"
	"time"

	"moongate/host/internal/cluster/link"
	"moongate/host/internal/net/limit"
	"moongate/host/internal/save/account"
)

// Keeper is the login node's half. Its methods run on the link's goroutines.
type Keeper struct {
	door    *Door
	guesses *limit.Logins // failed logins, on whichever node they were tried
	checker *account.Checker
	boot    string // names this run, since a restore between two may have wound the accounts back
	hashing chan struct{}
	seats   seats
}

// NewKeeper takes the parts of the login node's own world, and answers the others from when the link starts.
func NewKeeper(door *Door, checker *account.Checker, guesses *limit.Logins) *Keeper {
	k := &Keeper{door: door, guesses: guesses, checker: checker, boot: rand.Text(), hashing: make(chan struct{}, account.Hashers())}
	k.seats.byName, k.seats.heard = map[string]*seat{}, map[string]bool{door.Link.World(): true}
	k.serveAccounts()
	link.Serve(door.Link, subjectChanges, k.changes)
	link.Serve(door.Link, subjectClaim, k.claim)
	link.Serve(door.Link, subjectRoll, k.roll)
	return k
}

// Nudge has the worlds ask for changes now. One that misses it asks within a second anyway.
func (k *Keeper) Nudge() { _ = k.door.Link.Publish(subjectChanged, true) }

func (k *Keeper) serveAccounts() {
	book := k.checker.Accounts
	for method, run := range map[string]func(request, *result) error{
		"get":     func(q request, a *result) (err error) { a.Account, err = book.Get(q.Name); return },
		"confirm": func(q request, a *result) (err error) { a.Account, err = book.Confirm(q.Name, q.Epoch); return },
		"search": func(q request, a *result) (err error) {
			a.Page, a.Total, err = book.Search(q.Name, q.Offset, q.Limit)
			return
		},
		"role":     func(q request, _ *result) error { return book.SetRole(q.Name, q.Role) },
		"ban":      func(q request, _ *result) error { return book.Ban(q.Name, q.Ban.Reason, q.Ban.Until) },
		"unban":    func(q request, _ *result) error { return book.Unban(q.Name) },
		"password": k.hashed(func(q request, _ *result) error { return book.SetPassword(q.Name, string(q.Password)) }),
		"add":      k.hashed(k.add),
		"verify":   k.hashed(k.verify),
	} {
		link.Serve(k.door.Link, subjectAccounts+method, func(q request) (a result, _ error) {
			err := run(q, &a)
			a.Error = textOf(err)
			return a, nil
		})
	}
}

// hashed lets few hashes run at once, and gives up on one before the world that asked does.
func (k *Keeper) hashed(run func(request, *result) error) func(request, *result) error {
	return func(q request, a *result) error {
		select {
		case k.hashing <- struct{}{}:
			defer func() { <-k.hashing }()
			return run(q, a)
		case <-time.After(loginPatience - worldPatience):
			return account.ErrUnavailable
		}
	}
}

func (k *Keeper) verify(q request, a *result) (err error) {
	var from limit.Source
	if q.From != nil {
		from = *q.From
	}
	refund, ok := k.guesses.Try(from)
	if !ok {
		return account.ErrTooMany
	}
	a.Account, err = k.checker.Verify(q.Name, string(q.Password), from, q.Create)
	if !errors.Is(err, account.ErrBadCredentials) && !errors.Is(err, account.ErrBanned) {
		refund()
	}
	return err
}

func (k *Keeper) add(q request, a *result) (err error) {
	refund := func() {}
	if q.From != nil {
		var ok bool
		if !k.checker.AutoCreate {
			return account.ErrClosed
		} else if refund, ok = k.checker.Signups.Try(*q.From); !ok {
			return account.ErrTooMany
		}
	}
	a.Account, err = k.checker.Accounts.Add(q.Name, string(q.Password), q.Role)
	if errors.Is(err, account.ErrBadName) || errors.Is(err, account.ErrBadPassword) {
		refund()
	}
	return err
}

type changesAsked struct {
	World, Boot string
	After       int64
}

type changesTold struct {
	Boot    string
	Changed []account.Account `json:",omitempty"`
	UpTo    int64
	// Roll asks the world who is in it.
	Roll bool `json:",omitempty"`
}

func (k *Keeper) changes(q changesAsked) (a changesTold, err error) {
	a.Boot, a.Roll = k.boot, q.Boot != k.boot || !k.seats.knows(q.World)
	if q.Boot != k.boot {
		q.After = 0
	}
	a.Changed, a.UpTo, err = k.checker.Accounts.Changes(q.After)
	return a, err
}
