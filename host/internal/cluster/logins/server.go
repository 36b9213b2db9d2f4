package logins

import (
	"crypto/rand"
	"errors"
	"time"

	"moongate/host/internal/cluster/link"
	"moongate/host/internal/net/limit"
	"moongate/host/internal/save/account"
)

// Server is the login node's half. Its methods run on the link's goroutines.
type Server struct {
	client  *Client
	guesses *limit.Logins // failed logins, on whichever node they were tried
	checker *account.Checker
	run     string // names this run, since a restore between two may have wound the accounts back
	hashing chan struct{}
	claims  claims
}

// NewServer takes the parts of the login node's own world, and answers the others from when the link starts.
func NewServer(client *Client, checker *account.Checker, guesses *limit.Logins) *Server {
	s := &Server{client: client, guesses: guesses, checker: checker, run: rand.Text(), hashing: make(chan struct{}, account.Hashers())}
	s.claims.byName, s.claims.heard = map[string]*claim{}, map[string]bool{client.Link.World(): true}
	s.serveAccounts()
	link.Serve(client.Link, subjectChanges, s.changes)
	link.Serve(client.Link, subjectClaim, s.claim)
	link.Serve(client.Link, subjectClaims, s.checkClaims)
	return s
}

// AnnounceChange has the worlds ask for changes now. One that misses it asks within a second anyway.
func (s *Server) AnnounceChange() { _ = s.client.Link.Publish(subjectChanged, true) }

func (s *Server) serveAccounts() {
	book := s.checker.Accounts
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
		"password": s.hashed(func(q request, _ *result) error { return book.SetPassword(q.Name, string(q.Password)) }),
		"add":      s.hashed(s.add),
		"verify":   s.hashed(s.verify),
	} {
		link.Serve(s.client.Link, subjectAccounts+method, func(q request) (a result, _ error) {
			err := run(q, &a)
			a.Error = textOf(err)
			return a, nil
		})
	}
}

// hashed lets few hashes run at once, and gives up on one before the world that asked does.
func (s *Server) hashed(run func(request, *result) error) func(request, *result) error {
	return func(q request, a *result) error {
		select {
		case s.hashing <- struct{}{}:
			defer func() { <-s.hashing }()
			return run(q, a)
		case <-time.After(loginTimeout - worldTimeout):
			return account.ErrUnavailable
		}
	}
}

func (s *Server) verify(q request, a *result) (err error) {
	var from limit.Source
	if q.From != nil {
		from = *q.From
	}
	refund, ok := s.guesses.Try(from)
	if !ok {
		return account.ErrTooMany
	}
	a.Account, err = s.checker.Verify(q.Name, string(q.Password), from, q.Create)
	if !errors.Is(err, account.ErrBadCredentials) && !errors.Is(err, account.ErrBanned) {
		refund()
	}
	return err
}

func (s *Server) add(q request, a *result) (err error) {
	accounts, refund := s.checker.Accounts, func() {}
	if q.From != nil {
		var ok bool
		accounts = accounts.For(*q.From)
		if !s.checker.AutoCreate {
			return account.ErrClosed
		} else if refund, ok = s.checker.Signups.Try(*q.From); !ok {
			return account.ErrTooMany
		}
	}
	a.Account, err = accounts.Add(q.Name, string(q.Password), q.Role)
	if errors.Is(err, account.ErrBadName) || errors.Is(err, account.ErrBadPassword) || errors.Is(err, account.ErrPaused) {
		refund()
	}
	return err
}

type changesRequest struct {
	World, Run string
	After      int64
}

type changesAnswer struct {
	Run     string
	Changed []account.Account `json:",omitempty"`
	UpTo    int64
	// WantsClaims asks the world who is in it.
	WantsClaims bool `json:",omitempty"`
}

func (s *Server) changes(q changesRequest) (a changesAnswer, err error) {
	a.Run, a.WantsClaims = s.run, q.Run != s.run || !s.claims.knows(q.World)
	if q.Run != s.run {
		q.After = 0
	}
	a.Changed, a.UpTo, err = s.checker.Accounts.Changes(q.After)
	return a, err
}
