// Package roster keeps a world's sessions, from their opening to their end: it brings their characters
// in, keeps them a while after a lost connection, and takes them out. Only Kick can be undone.
package roster

import (
	"maps"
	"slices"
	"time"

	"moongate/host/service/phrase"
	"moongate/host/service/window"
	"moongate/host/world"
)

// Roster is the open sessions of one world. It belongs to that world's goroutine.
type Roster struct {
	world          *world.World
	windows        *window.Manager
	sessions       map[world.SessionID]*world.Session
	disconnectedAt map[*world.Session]time.Duration
	kicked         []*world.Session
}

// New makes a roster with no sessions.
func New(w *world.World, windows *window.Manager) *Roster {
	return &Roster{world: w, windows: windows, sessions: map[world.SessionID]*world.Session{}, disconnectedAt: map[*world.Session]time.Duration{}}
}

// Session returns the open session with that id, or nil.
func (r *Roster) Session(id world.SessionID) *world.Session { return r.sessions[id] }

// SignedIn lists the sessions that are in the world or at the character list, oldest first.
func (r *Roster) SignedIn() (list []*world.Session) {
	for _, id := range slices.Sorted(maps.Keys(r.sessions)) {
		if s := r.sessions[id]; s.Account() != nil {
			list = append(list, s)
		}
	}
	return list
}

// OpenSession admits a connection.
func (r *Roster) OpenSession(id world.SessionID, client string) *world.Session {
	r.sessions[id] = world.NewSession(id, client)
	return r.sessions[id]
}

// SignIn binds a session to an account that has proved itself, and ends the account's old connection.
func (r *Roster) SignIn(s *world.Session, name string, role world.Role) {
	a := r.world.Accounts().Admit(name, world.RolePlayer)
	if old := a.Session(); old != nil && old.State() != world.Disconnected {
		r.EndSession(old, r.world.Rules().Text(phrase.LoggedInElsewhere))
	}
	r.world.Accounts().SetRole(a, role)
	s.HoldAccount(a)
}

// Enter brings one of the session's characters into the world, or takes it up if it is there with no connection.
func (r *Roster) Enter(s *world.Session, m *world.Mobile) {
	if old := m.Session(); old != nil && old.Ended() {
		r.EndSession(old, "")
	} else if old != nil {
		old.SetState(world.Ended)
		r.cancelPending(old)
		r.windows.Forget(old)
		r.forget(old)
	}
	r.world.AddPlayer(s, m)
}

// Kick has a session ended at the next EndKicked, with a reason for the player.
func (r *Roster) Kick(s *world.Session, reason string) {
	if s.Ended() || s.IsConsole() {
		return
	}
	r.world.Post(s, &world.Closed{Reason: reason})
	state, kicked := s.State(), r.kicked
	r.world.OnUndo(func() {
		s.SetState(state)
		r.kicked = kicked
	})
	s.SetState(world.Kicked)
	r.kicked = append(r.kicked, s)
}

// EndKicked ends the sessions that were kicked. It is called where no script is running.
func (r *Roster) EndKicked() {
	for len(r.kicked) > 0 {
		s := r.kicked[0]
		r.kicked = r.kicked[1:]
		r.EndSession(s, "")
	}
}

// EndSession puts back what the session drags, cancels what waits on it, and takes its character off the map.
func (r *Roster) EndSession(s *world.Session, reason string) {
	if s.State() == world.Ended {
		return
	}
	if s.State() != world.Kicked {
		r.world.Post(s, &world.Closed{Reason: reason})
	}
	s.SetState(world.Ended)
	r.removePlayer(s)
	s.ReleaseAccount()
	r.forget(s)
}

// SteppedOut says that the session's character has left the world, though the connection stays.
type SteppedOut struct{}

// StepOut takes a session's character off the map, as EndSession does, and keeps the connection for a last word.
func (r *Roster) StepOut(s *world.Session) {
	r.world.Post(s, &SteppedOut{})
	defer s.SetState(s.State())
	s.SetState(world.Ended) // so that the rules see a logout like any other
	r.removePlayer(s)
}

func (r *Roster) removePlayer(s *world.Session) {
	if s.Mobile() != nil {
		defer r.world.Ledger().SetActor(r.world.Ledger().SetActor(s))
		r.cancelPending(s)
		r.world.RemovePlayer(s)
		r.windows.Forget(s)
	}
}

func (r *Roster) cancelPending(s *world.Session) {
	r.world.CancelDrag(s.Mobile())
	r.windows.CancelPending(s)
}

func (r *Roster) forget(s *world.Session) {
	delete(r.sessions, s.ID())
	delete(r.disconnectedAt, s)
}
