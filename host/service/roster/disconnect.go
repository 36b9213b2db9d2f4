package roster

import (
	"time"

	"moongate/host/service/phrase"
	"moongate/host/world"
)

// Disconnect is emitted when a player logs out or loses the connection. The character may yet stay in the world.
type Disconnect struct {
	Player  *world.Mobile
	Session *world.Session
	Dropped bool // it was not a logout, so the player may be back
}

// Leave is emitted when a disconnected character is due to leave the world. Cancelling
// keeps it there, and asks again in a second. A kick does not ask.
type Leave struct {
	Player    *world.Mobile
	Seconds   int // since the disconnect
	Cancelled bool
}

// LogOut closes a session's connection. Its character leaves as soon as the rules allow.
func (r *Roster) LogOut(s *world.Session) {
	if r.disconnect(s, "", false) {
		r.leaveAfter(s, 0)
	}
}

// DropSession closes a session's connection, and keeps its character in the world for at least grace, for Enter to take up.
func (r *Roster) DropSession(s *world.Session, reason string, grace time.Duration) {
	if r.disconnect(s, reason, true) {
		r.leaveAfter(s, grace)
	}
}

// disconnect reports whether it has left a character in the world.
func (r *Roster) disconnect(s *world.Session, reason string, dropped bool) bool {
	if s.Mobile() == nil || s.Ended() {
		r.EndSession(s, reason)
		return false
	}
	if !s.Connected() {
		return false
	}
	r.world.Post(s, &world.Closed{Reason: reason})
	s.SetState(world.Disconnected)
	s.ReleaseAccount()
	r.disconnectedAt[s] = r.world.Now()
	defer r.world.Ledger().SetActor(r.world.Ledger().SetActor(s))
	r.cancelPending(s)
	world.Emit(r.world.Bus(), &Disconnect{Player: s.Mobile(), Session: s, Dropped: dropped})
	return true
}

func (r *Roster) leaveAfter(s *world.Session, d time.Duration) {
	if d > 0 {
		r.world.After(d, func() { r.leaveAfter(s, 0) })
	} else if !r.tryLeave(s) {
		r.leaveAfter(s, time.Second)
	}
}

func (r *Roster) tryLeave(s *world.Session) bool {
	seconds := int((r.world.Now() - r.disconnectedAt[s]) / time.Second)
	if !s.Ended() && world.Emit(r.world.Bus(), &Leave{Player: s.Mobile(), Seconds: seconds}).Cancelled {
		return false
	}
	r.EndSession(s, "")
	return true
}

// RemoveOtherCharacter takes the account's disconnected character out of the world, unless that is m, so
// that m can be played. m is nil for one that is yet to be made. It fails if the rules object.
func (r *Roster) RemoveOtherCharacter(a *world.Account, m *world.Mobile) error {
	other := a.Playing()
	if other == nil || other == m || !other.Session().Connected() && r.tryLeave(other.Session()) {
		return nil
	}
	return phrase.OtherInWorld
}
