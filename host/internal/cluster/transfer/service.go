// Package transfer carries characters between worlds, so that each exists once whichever process dies.
//
// A move is decided by one commit of its source's save, which swaps the character for a store.Transfer with a parcel.
// The rest only spreads that fact, and may be repeated at will: worlds tell the login node the transfers that it lacks,
// read its record, and follow the highest epoch.
package transfer

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"moongate/host/geo"
	"moongate/host/internal/cluster/link"
	"moongate/host/internal/save/store"
	"moongate/host/internal/shard/tick"
	"moongate/host/service/roster"
	"moongate/host/world"
)

const (
	period    = 2 * time.Second // between rounds, when nothing asks for one
	retryWait = 300 * time.Millisecond
)

// Sessions moves the player along with the character.
type Sessions interface {
	// Withdraw takes a session's character off the map, and keeps the connection.
	Withdraw(*world.Session)
	// HandOver sends the client after its character.
	HandOver(s *world.Session, worldID, characterID string)
}

// Migrator brings a parcel, whose data suits these versions of packs, up to this world's.
type Migrator interface {
	MigrateTraveller(p *world.Parcel, at geo.Point, versions map[string]string) (*world.Parcel, error)
}

// Options are what a Service works with.
type Options struct {
	Link     *link.Link
	Loop     *tick.Loop
	World    *world.World
	Roster   *roster.Roster
	Scripts  Migrator
	Saver    *store.Saver
	Sessions Sessions
	Log      *slog.Logger
	// Recording is held by the login node while it records a move.
	Recording sync.Locker
}

// Service is one world's part in transfers.
type Service struct {
	Options
	transfers *store.Transfers
	ctx       context.Context
	stop      context.CancelFunc
	tasks     sync.WaitGroup
	wake      chan struct{}

	mu      sync.Mutex
	abandon context.CancelFunc // ends the round under way

	asking map[*world.Mobile]bool // belongs to the world's goroutine
	record recordView             // belongs to the rounds
}

// Start follows the load of the save and of the scripts.
func Start(o Options) *Service {
	s := &Service{Options: o, transfers: o.Saver.Transfers, wake: make(chan struct{}, 1), abandon: func() {}, asking: map[*world.Mobile]bool{}}
	s.ctx, s.stop = context.WithCancel(context.Background())
	if o.Link.IsLogin() {
		serveRecord(o.Link, o.Saver.Whereabouts(), o.Recording)
	}
	link.Serve(o.Link, subjectAdmit+o.Link.World(), s.admit)
	link.Subscribe(o.Link, subjectWake+o.Link.World(), func(struct{}) { s.wakeUp() })
	o.Link.OnConnect(func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.abandon() // it may be waiting for an answer that the outage lost
		s.wakeUp()
	})
	s.tasks.Go(s.run)
	return s
}

// Stop comes before the world's goroutine stops. What is unfinished goes on at the next start.
func (s *Service) Stop() {
	s.Loop.Call(s.stop) // there, so that Send starts no task after this
	s.tasks.Wait()
}

func (s *Service) wakeUp() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *Service) run() {
	var lastError string
	for wait := period; ; {
		select {
		case <-s.ctx.Done():
			return
		case <-s.wake:
		case <-time.After(wait):
		}
		ctx, cancel := context.WithCancel(s.ctx)
		s.mu.Lock()
		s.abandon = cancel
		s.mu.Unlock()
		err := s.round(ctx)
		wait = period
		if errors.Is(err, link.ErrUnavailable) || ctx.Err() != nil { // the link logs its own outages
			wait = retryWait
		} else if err == nil {
			lastError = ""
		} else if err.Error() != lastError {
			lastError = err.Error()
			s.Log.Warn("transfers are held up, and will be tried again", "error", err)
		}
		cancel()
	}
}
