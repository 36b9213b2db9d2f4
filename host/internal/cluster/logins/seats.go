package logins

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"moongate/host/internal/save/account"
	"moongate/host/internal/session"
)

// seats is where each account last signed in. It is kept only in memory: after a restart the worlds' rolls rebuild it.
type seats struct {
	mu     sync.Mutex
	byName map[string]*seat
	heard  map[string]bool // the worlds that can hold nobody but those whom byName puts there
	latest int64
}

type seat struct {
	claiming sync.Mutex // claims for one account take turns
	world    string
	stamp    int64
}

func (s *seats) knows(world string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.heard[world]
}

// of needs mu.
func (s *seats) of(name string) *seat {
	if s.byName[name] == nil {
		s.byName[name] = &seat{}
	}
	return s.byName[name]
}

// take seats an account, unless it has a later seat elsewhere. A world that it may be left in is asked for its roll again.
func (s *seats) take(name, world string, stamp int64, vacated []string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	at := s.of(name)
	if at.world != world && at.stamp > stamp {
		return false
	}
	if at.world != world && !slices.Contains(vacated, at.world) {
		delete(s.heard, at.world)
	}
	at.world, at.stamp, s.latest = world, max(at.stamp, stamp), max(s.latest, stamp)
	return true
}

type claimAsked struct {
	World string
	Who   session.Identity
}

type claimTold struct {
	Seat  session.Seat
	Held  bool   `json:",omitempty"` // another world's rules keep a character
	Error string `json:",omitempty"`
}

type yieldAsked struct {
	Account string
	Stamp   int64
}

// claim moves an account's seat. A world that does not answer cannot lock its players out, so it is put right when it is back.
func (k *Keeper) claim(q claimAsked) (claimTold, error) {
	s, name := &k.seats, q.Who.Name
	s.mu.Lock()
	at := s.of(name)
	s.mu.Unlock()
	at.claiming.Lock()
	defer at.claiming.Unlock()
	a, err := k.checker.Accounts.Confirm(name, q.Who.Epoch)
	if err != nil {
		return claimTold{Error: err.Error()}, nil
	}
	stamp, suspects := k.suspects(at, q.World)
	var (
		asking  sync.WaitGroup
		held    atomic.Bool
		vacated = make([]string, len(suspects))
	)
	for i, world := range suspects {
		asking.Go(func() {
			if left, err := k.door.askToYield(world, yieldAsked{name, stamp}); err == nil && left {
				vacated[i] = world
			} else if err == nil {
				held.Store(true)
			}
		})
	}
	asking.Wait()
	granted := !held.Load() && s.take(name, q.World, stamp, vacated)
	return claimTold{Seat: session.Seat{Who: a.Identity(), Stamp: stamp}, Held: !granted}, nil
}

// suspects lists the other worlds that may hold an account. Stamps follow the clock, so that they rise across a restart.
func (k *Keeper) suspects(at *seat, claimant string) (stamp int64, worlds []string) {
	s, known := &k.seats, k.door.Link.Worlds()
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, w := range known {
		if w.ID != claimant && (w.ID == at.world || w.Live && !s.heard[w.ID]) {
			worlds = append(worlds, w.ID)
		}
	}
	s.latest = max(s.latest+1, time.Now().UnixMicro())
	return s.latest, worlds
}

type rollAsked struct {
	World string
	Seats []session.Seat
}

// verdict is what has become of one seat of a roll.
type verdict struct {
	Who      session.Identity
	Farewell string `json:",omitempty"` // set if the login no longer stands
	Beaten   bool   `json:",omitempty"` // the account has a later seat
}

func (k *Keeper) roll(q rollAsked) ([]verdict, error) {
	k.seats.mu.Lock()
	k.seats.heard[q.World] = true // first, so that a claim meanwhile can undo it
	k.seats.mu.Unlock()
	verdicts := make([]verdict, len(q.Seats))
	for i, s := range q.Seats {
		v := verdict{Who: s.Who, Beaten: !k.seats.take(s.Who.Name, q.World, s.Stamp, nil)}
		a, err := k.checker.Accounts.Get(s.Who.Name)
		if err != nil && !errors.Is(err, account.ErrUnknown) {
			return nil, err
		}
		if v.Who.Role = a.Role; err != nil || a.Epoch != s.Who.Epoch {
			// After a restore the account may be gone, or of a lower epoch, whose next ban would not end this login.
			v.Who.Epoch, v.Farewell = s.Who.Epoch+1, a.Farewell()
		}
		verdicts[i] = v
	}
	return verdicts, nil
}
