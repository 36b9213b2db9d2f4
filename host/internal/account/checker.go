package account

import (
	"errors"
	"runtime"
	"sync"

	"moongate/host/internal/intent"
)

// maxWaiting is how many logins may queue for a hash. More are told that the shard is busy.
const maxWaiting = 2048

// Checker answers a world's logins from a few goroutines of its own.
type Checker struct {
	book       *Book
	autoCreate bool
	post       func(func())
	waiting    chan login
	stop       chan struct{}
	running    sync.WaitGroup
}

type login struct {
	name, password string
	done           func(intent.Identity, *intent.LoginRefused)
}

// NewChecker makes a checker that hands its answers to post, which queues them for the world's goroutine.
func NewChecker(book *Book, autoCreate bool, post func(func())) *Checker {
	return &Checker{book: book, autoCreate: autoCreate, post: post, waiting: make(chan login, maxWaiting), stop: make(chan struct{})}
}

// Start launches the goroutines: few enough to leave the tick a core, and to bound the memory that hashes take.
func (c *Checker) Start() {
	for range min(max(runtime.GOMAXPROCS(0)/2, 1), 4) {
		c.running.Go(c.work)
	}
}

// Stop abandons the logins that are waiting.
func (c *Checker) Stop() {
	close(c.stop)
	c.running.Wait()
}

// Authenticate implements intent.Accounts.
func (c *Checker) Authenticate(name, password string, done func(intent.Identity, *intent.LoginRefused)) {
	select {
	case c.waiting <- login{name, password, done}:
	default:
		go c.post(func() { done(intent.Identity{}, &intent.LoginRefused{Reason: intent.Busy}) })
	}
}

func (c *Checker) work() {
	for {
		select {
		case <-c.stop:
			return
		case l := <-c.waiting:
			a, err := c.book.Verify(l.name, l.password, c.autoCreate)
			c.post(func() { l.done(intent.Identity{Name: a.Name, Role: a.Role}, refusalFor(err)) })
		}
	}
}

func refusalFor(err error) *intent.LoginRefused {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, ErrBadName):
		return &intent.LoginRefused{Reason: intent.BadAccountName}
	}
	return &intent.LoginRefused{Reason: intent.BadCredentials}
}
