package world

import "time"

// Disconnect is emitted when a player logs out or loses the connection. The character may yet stay in the world.
type Disconnect struct {
	Player  *Mobile
	Session *Session
	Dropped bool // it was not a logout, so the player may be back
}

// Leave is emitted when a disconnected character is due to leave the world. Cancelling
// keeps it there, and asks again in a second. A kick does not ask.
type Leave struct {
	Player    *Mobile
	Seconds   int // since the disconnect
	Cancelled bool
}

// absence is the state of a session that has outlived its connection.
type absence struct{ since time.Duration }

// Connected reports whether a client is still at the other end.
func (s *Session) Connected() bool { return s.absence == nil && !s.Ended() }

// Playing is the account's character in the world, connected or not, or nil.
func (a *Account) Playing() *Mobile {
	for _, m := range a.characters {
		if s := m.Session(); s != nil && !s.Ended() {
			return m
		}
	}
	return nil
}

// LogOut closes a session's connection. Its character leaves as soon as the rules allow.
func (w *World) LogOut(s *Session) {
	if w.disconnect(s, "", false) {
		w.leaveAfter(s, 0)
	}
}

// DropSession closes a session's connection, and keeps its character in the world for at least grace, for Enter to take up.
func (w *World) DropSession(s *Session, reason string, grace time.Duration) {
	if w.disconnect(s, reason, true) {
		w.leaveAfter(s, grace)
	}
}

// disconnect reports whether it has left a character in the world.
func (w *World) disconnect(s *Session, reason string, dropped bool) bool {
	if s.mobile == nil || s.Ended() {
		w.EndSession(s, reason)
		return false
	}
	if s.absence != nil {
		return false
	}
	w.Post(s, &Closed{Reason: reason})
	s.absence = &absence{since: w.Now()}
	if s.account.session == s {
		s.account.session = nil
	}
	defer w.SetActor(w.SetActor(s))
	w.cancelPending(s)
	Emit(&w.bus, &Disconnect{Player: s.mobile, Session: s, Dropped: dropped})
	return true
}

func (w *World) leaveAfter(s *Session, d time.Duration) {
	if d > 0 {
		w.After(d, func() { w.leaveAfter(s, 0) })
	} else if !w.tryLeave(s) {
		w.leaveAfter(s, time.Second)
	}
}

func (w *World) tryLeave(s *Session) bool {
	if !s.Ended() && Emit(&w.bus, &Leave{Player: s.mobile, Seconds: int((w.Now() - s.absence.since) / time.Second)}).Cancelled {
		return false
	}
	w.EndSession(s, "")
	return true
}

// MakeWay takes the account's disconnected character out of the world, unless that is m, so
// that m can be played. m is nil for one that is yet to be made. It fails if the rules object.
func (w *World) MakeWay(a *Account, m *Mobile) error {
	other := a.Playing()
	if other == nil || other == m || other.Session().absence != nil && w.tryLeave(other.Session()) {
		return nil
	}
	return errOtherInWorld
}

// takeOver moves a character from a disconnected session to a new one, without its leaving the world.
func (w *World) takeOver(s, old *Session) {
	old.ended = true
	w.cancelPending(old)
	w.closeWindows(old)
	s.regions, old.regions, old.mobile = old.regions, nil, nil
	delete(w.sessions, old.id)
}
