package world

import (
	"cmp"
	"slices"

	"moongate/host/pack"
)

// SessionID names one connection for the life of the process.
type SessionID uint64

// SessionState is how near a session is to its end.
type SessionState uint8

// The states of a session, in order.
const (
	Connected    SessionState = iota
	Disconnected              // its character is still in the world
	Kicked                    // it ends once no script is running
	Ended
)

// Session is the world's side of one connection: who it is, and what it drags.
// Package roster keeps the sessions, and alone calls the methods that change who they are.
type Session struct {
	// Remote says that its user is on another computer, or came through a proxy.
	Remote bool
	// Refusal is why the host did not do what its command asked. The command takes it as its outcome.
	Refusal string

	id              SessionID
	client          string
	account         *Account
	mobile          *Mobile
	console         *console
	drag            drag
	carried         bool
	placedCount     int
	ambience        Ambience
	regions         []*pack.Region // those that it has been announced in, outermost first
	emittingRegions bool           // region events are being emitted
	state           SessionState
}

// NewSession makes the session of a connection that has yet to log in.
func NewSession(id SessionID, client string) *Session { return &Session{id: id, client: client} }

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

// State is how near the session is to its end.
func (s *Session) State() SessionState { return s.state }

// Connected reports whether a client is still at the other end.
func (s *Session) Connected() bool { return s.state == Connected }

// Ended reports whether the session is over, or has been kicked and is about to be.
func (s *Session) Ended() bool { return s.state >= Kicked }

// IsConsole reports whether the session came from ConsoleSession.
func (s *Session) IsConsole() bool { return s.console != nil }

// SetState changes the session's state, and does nothing else.
func (s *Session) SetState(state SessionState) { s.state = state }

// HoldAccount makes this the session of an account.
func (s *Session) HoldAccount(a *Account) { a.session, s.account = s, a }

// ReleaseAccount leaves the session's account free for another. The session still knows whose it was.
func (s *Session) ReleaseAccount() {
	if s.account != nil && s.account.session == s {
		s.account.session = nil
	}
}

// Session is the session that plays this mobile, or nil.
func (m *Mobile) Session() *Session {
	if m.character == nil {
		return nil
	}
	return m.character.session
}

// Players lists the sessions that are in the world, oldest first.
func (w *World) Players() []*Session { return slices.Clone(w.players) }

// AddPlayer puts a character on the map for a session to play. If it is there already, it passes from its old session.
// Like RemovePlayer, it cannot be undone.
func (w *World) AddPlayer(s *Session, m *Mobile) {
	old := m.Session()
	if old != nil {
		s.regions, old.regions = old.regions, nil
		w.unbindPlayer(old)
	} else if w.CheckPoint(m.Position()) != nil {
		m.at = spotOf(w.terrain.Start()) // the map has changed under it
		w.markUnsaved(m)
	}
	s.mobile, m.character.session = m, s
	at, _ := slices.BinarySearchFunc(w.players, s.id, func(p *Session, id SessionID) int { return cmp.Compare(p.id, id) })
	w.players = slices.Insert(w.players, at, s)
	if old == nil {
		w.appear(m)
	}
	w.Post(s, &Entered{Mobile: m})
	Emit(&w.bus, &Login{Player: m, Session: s, Resumed: old != nil})
	w.queueRegionEvents(m)
}

// RemovePlayer takes the character of a session that has Ended off the map.
func (w *World) RemovePlayer(s *Session) {
	m := s.mobile
	w.emitRegionEvents(s)
	Emit(&w.bus, &Logout{Player: m, Session: s})
	w.vanish(m)
	w.unbindPlayer(s)
}

func (w *World) unbindPlayer(s *Session) {
	s.mobile.character.session, s.mobile = nil, nil
	w.players = without(w.players, s)
}
