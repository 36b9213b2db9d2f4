package logins

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"moongate/host/internal/save/account"
	"moongate/host/internal/session"
	"moongate/host/service/phrase"
)

// claims is where each account last signed in. It is kept only in memory: after a restart the worlds' reports rebuild it.
type claims struct {
	mu     sync.Mutex
	byName map[string]*claim
	heard  map[string]bool // the worlds that can hold nobody but those whom byName puts there
	latest int64
}

type claim struct {
	claiming sync.Mutex // claims for one account take turns
	world    string
	stamp    int64
}

func (all *claims) knows(world string) bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	return all.heard[world]
}

// of needs mu.
func (all *claims) of(name string) *claim {
	if all.byName[name] == nil {
		all.byName[name] = &claim{}
	}
	return all.byName[name]
}

// take gives a world an account, unless it has a later claim elsewhere. A world that it may be left in is asked for its claims again.
func (all *claims) take(name, world string, stamp int64, vacated []string) bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	at := all.of(name)
	if at.world != world && at.stamp > stamp {
		return false
	}
	if at.world != world && !slices.Contains(vacated, at.world) {
		delete(all.heard, at.world)
	}
	at.world, at.stamp, all.latest = world, max(at.stamp, stamp), max(all.latest, stamp)
	return true
}

type claimRequest struct {
	World string
	Who   session.Identity
}

type claimAnswer struct {
	Claim session.Claim
	Held  bool   `json:",omitempty"` // another world's rules keep a character
	Error string `json:",omitempty"`
}

type yieldRequest struct {
	Account string
	Stamp   int64
}

// claim gives an account to a world. A world that does not answer cannot lock its players out, so it is put right when it is back.
func (s *Server) claim(q claimRequest) (claimAnswer, error) {
	all, name := &s.claims, q.Who.Name
	all.mu.Lock()
	at := all.of(name)
	all.mu.Unlock()
	at.claiming.Lock()
	defer at.claiming.Unlock()
	a, err := s.checker.Accounts.Confirm(name, q.Who.Epoch)
	if err != nil {
		return claimAnswer{Error: err.Error()}, nil
	}
	stamp, holders := s.possibleHolders(at, q.World)
	var (
		asking  sync.WaitGroup
		held    atomic.Bool
		vacated = make([]string, len(holders))
	)
	for i, world := range holders {
		asking.Go(func() {
			if left, err := s.client.askToYield(world, yieldRequest{name, stamp}); err == nil && left {
				vacated[i] = world
			} else if err == nil {
				held.Store(true)
			}
		})
	}
	asking.Wait()
	granted := !held.Load() && all.take(name, q.World, stamp, vacated)
	return claimAnswer{Claim: session.Claim{Who: a.Identity(), Stamp: stamp}, Held: !granted}, nil
}

// possibleHolders lists the other worlds that may hold an account. Stamps follow the clock, so that they rise across a restart.
func (s *Server) possibleHolders(at *claim, claimant string) (stamp int64, worlds []string) {
	all, known := &s.claims, s.client.Link.Worlds()
	all.mu.Lock()
	defer all.mu.Unlock()
	for _, w := range known {
		if w.ID != claimant && (w.ID == at.world || w.Live && !all.heard[w.ID]) {
			worlds = append(worlds, w.ID)
		}
	}
	all.latest = max(all.latest+1, time.Now().UnixMicro())
	return all.latest, worlds
}

type claimsReport struct {
	World  string
	Claims []session.Claim
}

// claimStatus is what has become of one claim of a report.
type claimStatus struct {
	Who        session.Identity
	EndReason  phrase.Phrase `json:",omitzero"`  // set if the login no longer stands
	Superseded bool          `json:",omitempty"` // the account has a later claim
}

func (s *Server) checkClaims(q claimsReport) ([]claimStatus, error) {
	s.claims.mu.Lock()
	s.claims.heard[q.World] = true // first, so that a claim meanwhile can undo it
	s.claims.mu.Unlock()
	statuses := make([]claimStatus, len(q.Claims))
	for i, held := range q.Claims {
		v := claimStatus{Who: held.Who, Superseded: !s.claims.take(held.Who.Name, q.World, held.Stamp, nil)}
		a, err := s.checker.Accounts.Get(held.Who.Name)
		if err != nil && !errors.Is(err, account.ErrUnknown) {
			return nil, err
		}
		if v.Who.Role = a.Role; err != nil || a.Epoch != held.Who.Epoch {
			// After a restore the account may be gone, or of a lower epoch, whose next ban would not end this login.
			v.Who.Epoch, v.EndReason = held.Who.Epoch+1, a.EndReason()
		}
		statuses[i] = v
	}
	return statuses, nil
}
