package account

import (
	"errors"
	"log/slog"
	"runtime"
	"sync"
	"time"

	"moongate/host/internal/net/limit"
	"moongate/host/internal/session"
	"moongate/host/service/phrase"
)

const (
	// maxWaiting is how many logins may queue for a hash. More are told that the shard is busy.
	maxWaiting = 2048
	// pollPeriod is how often the book is asked for changes, which another process may have made.
	pollPeriod = 250 * time.Millisecond
	// remotePollPeriod is longer, since the login node says when there are changes.
	remotePollPeriod = time.Second
)

// CheckerOptions are a Checker's collaborators.
type CheckerOptions struct {
	Accounts   Store
	AutoCreate bool
	// Signups counts new accounts by address, together with those of the HTTP API.
	Signups *limit.Logins
	Log     *slog.Logger
	// Post queues work for the world's goroutine.
	Post func(func())
	// Changed hears there of an account that has changed, with the words for a session that this ends.
	Changed func(who session.Identity, farewell phrase.Phrase)
	// Noticed, if set, follows each batch of changes, off the world's goroutine.
	Noticed func()
}

// Checker answers a world's logins, and tells it of changes to accounts, from a few goroutines of its own.
type Checker struct {
	CheckerOptions
	waiting chan login
	edits   chan func()
	pollNow chan struct{}
	stop    chan struct{}
	running sync.WaitGroup

	// ordered is held from reading an account to posting it, so that a login cannot overtake a ban.
	ordered  sync.Mutex
	revision int64
	failing  bool
}

type login struct {
	name, password string
	from           limit.Source
	done           func(session.Identity, *session.LoginRefused)
}

// NewChecker makes a checker that does nothing until Start.
func NewChecker(o CheckerOptions) *Checker {
	return &Checker{
		CheckerOptions: o, waiting: make(chan login, maxWaiting), edits: make(chan func(), maxEdits),
		pollNow: make(chan struct{}, 1), stop: make(chan struct{}),
	}
}

// Hashers is how many passwords to hash at once: few enough to leave the tick a core, and to bound the memory taken.
func Hashers() int { return min(max(runtime.GOMAXPROCS(0)/2, 1), 4) }

// Start launches the goroutines.
func (c *Checker) Start() {
	for range Hashers() {
		c.running.Go(c.work)
	}
	c.running.Go(c.watch)
}

// Stop abandons the logins that are waiting.
func (c *Checker) Stop() {
	close(c.stop)
	c.running.Wait()
}

// Authenticate implements session.Accounts.
func (c *Checker) Authenticate(name, password string, from limit.Source, done func(session.Identity, *session.LoginRefused)) {
	select {
	case c.waiting <- login{name, password, from, done}:
	default:
		go c.Post(func() { done(session.Identity{}, &session.LoginRefused{Reason: session.Busy}) })
	}
}

func (c *Checker) work() {
	for {
		select {
		case <-c.stop:
			return
		case l := <-c.waiting:
			c.answer(l)
		}
	}
}

// Verify checks a password, and holds a new account against the address that asks for it.
func (c *Checker) Verify(name, password string, from limit.Source, create bool) (Account, error) {
	accounts := c.Accounts.For(from)
	if _, err := accounts.Get(name); err != nil && !errors.Is(err, ErrUnknown) {
		return Account{}, err
	} else if !create || !c.AutoCreate || err == nil {
		return accounts.Verify(name, password, false)
	}
	refund, ok := c.Signups.Try(from)
	if !ok {
		return Account{}, ErrTooMany
	}
	a, err := accounts.Verify(name, password, true)
	if err != nil {
		refund()
	}
	return a, err
}

func (c *Checker) answer(l login) {
	a, err := c.Verify(l.name, l.password, l.from, true)
	if err == nil {
		c.ordered.Lock()
		defer c.ordered.Unlock()
		a, err = c.Accounts.Confirm(a.Name, a.Epoch)
	}
	refused := RefusalFor(err, c.Log)
	c.Post(func() { l.done(a.Identity(), refused) })
}

// RefusalFor puts an error in a player's terms, and logs one that is the shard's fault.
func RefusalFor(err error, log *slog.Logger) *session.LoginRefused {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, ErrBadName), errors.Is(err, ErrBadPassword):
		return &session.LoginRefused{Reason: session.BadAccountName}
	case errors.Is(err, ErrBadCredentials):
		return &session.LoginRefused{Reason: session.BadCredentials}
	case errors.Is(err, ErrTooMany):
		return &session.LoginRefused{Reason: session.TooManyFailures}
	case errors.Is(err, ErrUnavailable):
		return &session.LoginRefused{Reason: session.Unavailable}
	case errors.Is(err, ErrPaused): // the login node's log says why
		return &session.LoginRefused{Reason: session.Busy}
	case errors.Is(err, ErrBanned):
		return &session.LoginRefused{Reason: session.Blocked}
	}
	log.Error("A login was turned away. " + err.Error())
	return &session.LoginRefused{Reason: session.Busy}
}

func (c *Checker) watch() {
	period := remotePollPeriod
	if _, local := c.Accounts.(*Book); local {
		period = pollPeriod
	}
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for {
		c.poll() // the first brings the world up to date with what changed while it was down
		select {
		case <-c.stop:
			return
		case edit := <-c.edits:
			edit()
		case <-c.pollNow:
		case <-ticker.C:
		}
	}
}

// PollNow has the accounts asked for changes now.
func (c *Checker) PollNow() {
	select {
	case c.pollNow <- struct{}{}:
	default:
	}
}

func (c *Checker) poll() {
	c.ordered.Lock()
	defer c.ordered.Unlock()
	for more := true; more; {
		changed, upTo, err := c.Accounts.Changes(c.revision)
		if err != nil && !c.failing && !errors.Is(err, ErrUnavailable) { // the link logs its own outages
			c.Log.Error("Bans and changes of role cannot reach the world. " + err.Error())
		}
		if c.failing = err != nil; c.failing {
			return
		}
		c.revision, more = upTo, len(changed) == changesPage
		for _, a := range changed {
			c.Post(func() { c.Changed(a.Identity(), a.EndReason()) })
		}
		if len(changed) > 0 && c.Noticed != nil {
			c.Noticed()
		}
	}
}

// Identity is what a world is told of the account.
func (a Account) Identity() session.Identity {
	return session.Identity{Name: a.Name, Role: a.Role, Epoch: a.Epoch}
}

// EndReason is the words for a session that a change to the account ends.
func (a Account) EndReason() phrase.Phrase {
	switch ban := a.Ban; {
	case ban == nil:
		return phrase.AccountChanged
	case ban.Until.IsZero() && ban.Reason == "":
		return phrase.Banned
	case ban.Until.IsZero():
		return phrase.BannedFor.With(ban.Reason)
	}
	until := a.Ban.Until.UTC().Format("2006-01-02 15:04 UTC")
	if a.Ban.Reason == "" {
		return phrase.BannedUntil.With(until)
	}
	return phrase.BannedUntilFor.With(until, a.Ban.Reason)
}
