// Package swarm loads a shard on this machine with many players, and reports how it served them.
package swarm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest/bot"
)

const (
	// MaxTime bounds a run's warm-up, and its measured part.
	MaxTime = time.Hour
	// loginsAtOnce keeps the shard's password checker busy without a long queue.
	loginsAtOnce = 16
	// answerTimeout is how long entering the world, and the last answers, may take.
	answerTimeout = 30 * time.Second
)

// Options describe a run.
type Options struct {
	Protocol bot.Protocol // UO or Sync
	Address  string       // that protocol's listener
	HTTP     string       // the listener with /metrics, or empty to leave out the shard's own figures
	// Accounts are named by Name, and made at their first login.
	Prefix, Password string

	Walkers int
	// Fighters and Traders come as well as the walkers, in pairs.
	Fighters, Traders int

	Area   int        // the side of the square that a walker keeps to, in tiles
	Centre *geo.Point // of that square; nil is wherever each one enters the world
	Step   time.Duration
	Talk   time.Duration // between one walker's lines; 0 is silence

	Warmup, Duration time.Duration
	// Measuring, if set, is called as the measured part begins.
	Measuring func()
}

// Name is a bot's account and character. Characters' names cannot hold digits.
func Name(prefix string, index int) string {
	name := []byte(prefix)
	for range 3 {
		name, index = append(name, byte('a'+index%26)), index/26
	}
	return string(name)
}

const maxBots = 26 * 26 * 26

// Check finds what is wrong with the options, without touching the network.
func (o *Options) Check() error {
	switch {
	case o.Protocol != bot.UO && o.Protocol != bot.Sync:
		return fmt.Errorf("the protocol must be %s or %s, not %q", bot.UO, bot.Sync, o.Protocol)
	case o.Walkers < 1 || o.Fighters < 0 || o.Traders < 0 || max(o.Walkers, o.Fighters, o.Traders, o.Walkers+o.Fighters+o.Traders) > maxBots:
		return fmt.Errorf("a run needs at least one walker, and takes at most %d bots", maxBots)
	case o.Fighters%2 != 0 || o.Traders%2 != 0:
		return errors.New("fighters and traders come in pairs, so their numbers must be even")
	case o.Area < 2 || o.Step < time.Millisecond || o.Talk < 0:
		return errors.New("the area must be 2 tiles or more, a step 1ms or more, and the time between lines 0 or more")
	case o.Duration <= 0 || o.Warmup < 0 || max(o.Duration, o.Warmup) > MaxTime:
		return fmt.Errorf("the duration must be above 0, and neither it nor the warm-up above %v", MaxTime)
	case o.HTTP != "":
		return cmp.Or(onLoopback(o.Address), onLoopback(o.HTTP))
	}
	return onLoopback(o.Address)
}

// onLoopback takes no names, since a name could resolve to anywhere.
func onLoopback(address string) error {
	if at, err := netip.ParseAddrPort(address); err != nil || !at.Addr().IsLoopback() {
		return fmt.Errorf("%q is not a loopback address and port, such as 127.0.0.1:2593: load goes to this machine only", address)
	}
	return nil
}

type swarm struct {
	Options
	walkers []*walker
	pairs   []*pair

	measuring atomic.Bool
	closing   atomic.Bool
	reading   sync.WaitGroup

	mu      sync.Mutex
	conns   []net.Conn
	drops   int
	trouble error // the first drop's cause
}

// Run logs everyone in, plays for the stated time, checks what each walker saw, and disconnects.
func Run(ctx context.Context, o Options) (*Report, error) {
	if err := o.Check(); err != nil {
		return nil, err
	}
	s := &swarm{Options: o}
	defer s.close()
	playing, stop := context.WithCancel(ctx)
	var acting sync.WaitGroup
	defer acting.Wait()
	defer stop()

	if err := s.joinWalkers(ctx); err != nil {
		return nil, err
	}
	if err := s.joinPairs(playing, &acting); err != nil {
		return nil, err
	}
	for _, w := range s.walkers {
		acting.Go(func() { w.play(playing) })
	}
	if !sleep(ctx, o.Warmup) {
		return nil, ctx.Err()
	}
	before, err := s.sample()
	if err != nil {
		return nil, err
	}
	s.measuring.Store(true)
	if o.Measuring != nil {
		o.Measuring()
	}
	sleep(ctx, o.Duration) // an interrupted run still reports
	s.measuring.Store(false)
	after, err := s.sample()
	if err != nil {
		return nil, err
	}
	stop()
	acting.Wait()
	return s.report(before, after, s.settle()), nil
}

func (s *swarm) joinWalkers(ctx context.Context) error {
	s.walkers = make([]*walker, s.Walkers)
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var next atomic.Int64
	var joining sync.WaitGroup
	for range loginsAtOnce {
		joining.Go(func() {
			for i := int(next.Add(1)) - 1; i < s.Walkers && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				var err error
				if s.walkers[i], err = s.joinWalker(i); err != nil {
					fail(fmt.Errorf("%s cannot join: %w", Name(s.Prefix, i), err))
				}
			}
		})
	}
	joining.Wait()
	return context.Cause(ctx)
}

// login goes as far as the character list.
func (s *swarm) login(index int) (*bot.Bot, error) {
	b, err := bot.Dial(s.Protocol, s.Address)
	if err != nil {
		return nil, err
	}
	err = b.Login(Name(s.Prefix, index), s.Password)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.conns = append(s.conns, b.Conn())
	return b, err
}

func (s *swarm) dropped(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closing.Load() {
		s.drops, s.trouble = s.drops+1, cmp.Or(s.trouble, err)
	}
}

func (s *swarm) close() {
	s.closing.Store(true)
	for _, conn := range s.conns {
		_ = conn.Close()
	}
	s.reading.Wait()
}

// sleep reports false if ctx ended first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
