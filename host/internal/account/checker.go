package account

import (
	"errors"
	"log/slog"
	"runtime"
	"sync"
	"time"

	"moongate/host/internal/intent"
	"moongate/host/internal/limit"
)

const (
	// maxWaiting is how many logins may queue for a hash. More are told that the shard is busy.
	maxWaiting = 2048
	// pollPeriod is how often the book is asked for changes, which another process may have made.
	pollPeriod = 250 * time.Millisecond
)

// CheckerOptions are a Checker's collaborators.
type CheckerOptions struct {
	Book       *Book
	AutoCreate bool
	// Signups counts new accounts by address, together with those of the HTTP API.
	Signups *limit.Logins
	Log     *slog.Logger
	// Post queues work for the world's goroutine.
	Post func(func())
	// Changed hears there of an account that has changed, with the words for a session that this ends.
	Changed func(who intent.Identity, farewell string)
}

// Checker answers a world's logins, and tells it of changes to accounts, from a few goroutines of its own.
type Checker struct {
	CheckerOptions
	waiting chan login
	edits   chan func()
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
	done           func(intent.Identity, *intent.LoginRefused)
}

// NewChecker makes a checker that does nothing until Start.
func NewChecker(o CheckerOptions) *Checker {
	return &Checker{CheckerOptions: o, waiting: make(chan login, maxWaiting), edits: make(chan func(), maxEdits), stop: make(chan struct{})}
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

// Authenticate implements intent.Accounts.
func (c *Checker) Authenticate(name, password string, from limit.Source, done func(intent.Identity, *intent.LoginRefused)) {
	select {
	case c.waiting <- login{name, password, from, done}:
	default:
		go c.Post(func() { done(intent.Identity{}, &intent.LoginRefused{Reason: intent.Busy}) })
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

var errTooManySignups = errors.New("the address is over limits.registrations")

// verify checks a password, and holds a new account against the address that asks for it.
func (c *Checker) verify(l login) (Account, error) {
	if _, err := c.Book.Get(l.name); !c.AutoCreate || !errors.Is(err, ErrUnknown) {
		return c.Book.Verify(l.name, l.password, false)
	}
	forgive, ok := c.Signups.Try(l.from)
	if !ok {
		return Account{}, errTooManySignups
	}
	a, err := c.Book.Verify(l.name, l.password, true)
	if err != nil {
		forgive()
	}
	return a, err
}

func (c *Checker) answer(l login) {
	a, err := c.verify(l)
	c.ordered.Lock()
	defer c.ordered.Unlock()
	if err == nil {
		a, err = c.Book.Confirm(a.Name, a.Epoch)
	}
	refused := c.refusalFor(err)
	c.Post(func() { l.done(a.identity(), refused) })
}

func (c *Checker) refusalFor(err error) *intent.LoginRefused {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, ErrBadName), errors.Is(err, ErrBadPassword):
		return &intent.LoginRefused{Reason: intent.BadAccountName}
	case errors.Is(err, ErrBadCredentials):
		return &intent.LoginRefused{Reason: intent.BadCredentials}
	case errors.Is(err, errTooManySignups):
		return &intent.LoginRefused{Reason: intent.TooManyFailures}
	case errors.Is(err, ErrBanned):
		return &intent.LoginRefused{Reason: intent.Blocked}
	}
	c.Log.Error("A login was turned away. " + err.Error())
	return &intent.LoginRefused{Reason: intent.Busy}
}

func (c *Checker) watch() {
	ticker := time.NewTicker(pollPeriod)
	defer ticker.Stop()
	for {
		c.poll() // the first brings the world up to date with what changed while it was down
		select {
		case <-c.stop:
			return
		case edit := <-c.edits:
			edit()
		case <-ticker.C:
		}
	}
}

func (c *Checker) poll() {
	c.ordered.Lock()
	defer c.ordered.Unlock()
	changed, err := c.Book.changedAfter(c.revision)
	if err != nil && !c.failing {
		c.Log.Error("Bans and changes of role cannot reach the world. " + err.Error())
	}
	if c.failing = err != nil; c.failing {
		return
	}
	for _, a := range changed {
		c.revision = a.revision
		farewell := "Your account has changed. Please log in again."
		if a.Ban != nil {
			farewell = "Your account is " + a.Ban.String()
		}
		c.Post(func() { c.Changed(a.identity(), farewell) })
	}
}

func (a Account) identity() intent.Identity {
	return intent.Identity{Name: a.Name, Role: a.Role, Epoch: a.Epoch}
}
