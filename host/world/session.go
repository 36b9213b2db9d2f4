package world

import (
	"cmp"
	"slices"
	"strings"

	"moongate/host/pack"
)

// SessionID names one connection for the life of the process.
type SessionID uint64

// Session is the world's side of one connection: who it is, and what it has in hand.
type Session struct {
	id        SessionID
	client    string
	account   *Account
	mobile    *Mobile
	console   *console
	drag      drag
	open      []*Item
	trade     tradeSide
	cursor    cursor
	cursors   uint32     // how many it has been offered
	questions []question // oldest first
	dialogs   uint32     // how many it has been shown
	counter   *counter
	shops     uint16 // the id of the last
	placings  int
	ambience  Ambience
	regions   []*pack.Region // those that it has been announced in, outermost first
	crossing  bool           // region events are being emitted
	absence   *absence       // set once the connection has gone
	kicked    bool
	ended     bool
}

// ID names the session.
func (s *Session) ID() SessionID { return s.id }

// Client is a label for the kind of client, for rules and logs. The world does not act on it.
func (s *Session) Client() string { return s.client }

// Account is who has logged in, or nil.
func (s *Session) Account() *Account { return s.account }

// Mobile is the character being played, or nil.
func (s *Session) Mobile() *Mobile { return s.mobile }

// Role is the account's rank, and a player's before login.
func (s *Session) Role() Role {
	if s.console != nil {
		return s.console.role
	}
	if s.account == nil {
		return RolePlayer
	}
	return s.account.role
}

// Ended reports whether the session is over, or has been kicked and is about to be.
func (s *Session) Ended() bool { return s.ended || s.kicked }

// Session is the session that plays this mobile, or nil.
func (m *Mobile) Session() *Session {
	if m.character == nil {
		return nil
	}
	return m.character.session
}

// Session returns the open session with that id, or nil.
func (w *World) Session(id SessionID) *Session { return w.sessions[id] }

// Players lists the sessions that are in the world, oldest first.
func (w *World) Players() []*Session {
	return w.sessionsWhere(func(s *Session) bool { return s.mobile != nil })
}

// SignedIn is Players, and the sessions at the character list too.
func (w *World) SignedIn() []*Session {
	return w.sessionsWhere(func(s *Session) bool { return s.account != nil })
}

func (w *World) sessionsWhere(wanted func(*Session) bool) []*Session {
	var list []*Session
	for _, s := range w.sessions {
		if wanted(s) {
			list = append(list, s)
		}
	}
	slices.SortFunc(list, func(a, b *Session) int { return cmp.Compare(a.id, b.id) })
	return list
}

// OpenSession admits a connection. Like SignIn, Enter and EndSession, it cannot be undone.
func (w *World) OpenSession(id SessionID, client string) *Session {
	s := &Session{id: id, client: client}
	w.sessions[id] = s
	return s
}

// SignIn binds a session to an account that has been vouched for, and ends the account's old session.
func (w *World) SignIn(s *Session, name string, role Role) {
	a := w.admit(name, RolePlayer)
	if a.session != nil {
		w.EndSession(a.session, "Your account has logged in somewhere else.")
	}
	w.SetRole(a, role)
	a.session, s.account = s, a
}

// admit returns an account, which it makes with that role if it is new to this world.
func (w *World) admit(name string, role Role) *Account {
	a := w.Account(name)
	if a == nil {
		a = &Account{name: name, role: role}
		w.accounts[strings.ToLower(name)] = a
		w.markUnsaved(a)
	}
	return a
}

// Enter brings one of the session's characters into the world, or takes it up if it is there with no connection.
func (w *World) Enter(s *Session, m *Mobile) {
	if !m.InWorld() && w.CheckPoint(m.Position()) != nil {
		m.at = spotOf(w.terrain.Start()) // the map has changed under it
		w.markUnsaved(m)
	}
	old := m.Session()
	if old != nil && old.Ended() {
		w.EndSession(old, "")
		old = nil
	}
	if old != nil {
		w.takeOver(s, old)
	}
	s.mobile, m.character.session = m, s
	if old == nil {
		w.appear(m)
	}
	w.Post(s, &Entered{Mobile: m})
	Emit(&w.bus, &Login{Player: m, Session: s, Resumed: old != nil})
	w.watchBorders(m)
}

// Kick has a session ended at the next EndKicked, with a reason for the player.
func (w *World) Kick(s *Session, reason string) {
	if s.Ended() || s.console != nil {
		return
	}
	w.Post(s, &Closed{Reason: reason})
	assign(w, &s.kicked, true)
	assign(w, &w.kicked, append(w.kicked, s))
}

// EndKicked ends the sessions that were kicked. It is called where no script is running.
func (w *World) EndKicked() {
	for len(w.kicked) > 0 {
		s := w.kicked[0]
		w.kicked = w.kicked[1:]
		w.EndSession(s, "")
	}
}

// EndSession puts back what the session drags, cancels what waits on it, and takes its character off the map.
func (w *World) EndSession(s *Session, reason string) {
	if s.ended {
		return
	}
	if !s.kicked {
		w.Post(s, &Closed{Reason: reason})
	}
	s.ended = true
	defer w.SetActor(w.SetActor(s))
	w.takeOff(s)
	if s.account != nil && s.account.session == s {
		s.account.session = nil
	}
	delete(w.sessions, s.id)
}

// SteppedOut says that the session's character has left the world, though the connection stays.
type SteppedOut struct{}

// StepOut takes a session's character off the map, as EndSession does, and keeps the connection for a last word.
func (w *World) StepOut(s *Session) {
	defer w.SetActor(w.SetActor(s))
	w.Post(s, &SteppedOut{})
	s.ended = true // so that the rules see a logout like any other
	w.takeOff(s)
	s.ended = false
}

func (w *World) takeOff(s *Session) {
	if m := s.mobile; m != nil {
		w.cancelPending(s)
		w.crossBorders(s)
		Emit(&w.bus, &Logout{Player: m, Session: s})
		w.closeWindows(s)
		w.vanish(m)
		s.mobile, m.character.session = nil, nil
	}
}

func (w *World) cancelPending(s *Session) {
	w.putBack(s)
	w.CancelTarget(s)
	w.closeDialogs(s)
	w.CloseShop(s, WhicheverShop)
}

func (w *World) closeWindows(s *Session) {
	w.CloseTrade(s)
	for _, container := range s.open {
		container.extra.watchers = without(container.extra.watchers, s)
	}
	s.open = nil
}
