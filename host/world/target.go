package world

import (
	"errors"

	"moongate/host/geo"
)

var errOffline = errors.New("the player is not online")

// Target is what a player picked with a cursor: an entity, or else a place.
type Target struct {
	Entity  Entity
	At      geo.Point
	Graphic uint16 // of the fixed object picked, if the client named one; it is not verified
}

// cursor is a session's unanswered request for a target.
type cursor struct {
	id     uint32
	ground bool
	answer func(*Target)
}

// AskTarget shows a player a target cursor, cancelling the one before. answer is
// called once, outside any transaction: with nil if the player cancels or leaves.
func (w *World) AskTarget(s *Session, ground bool, intent CursorIntent, answer func(*Target)) error {
	if s == nil || s.Ended() || s.mobile == nil {
		return errOffline
	}
	w.resolveCursor(s, nil)
	s.cursors++
	assign(w, &s.cursor, cursor{id: s.cursors, ground: ground, answer: answer})
	w.Post(s, &Cursor{ID: s.cursors, Ground: ground, Intent: intent})
	return nil
}

// CancelTarget takes a player's cursor away.
func (w *World) CancelTarget(s *Session) {
	if s.cursor.answer != nil {
		w.Post(s, &Cursor{ID: s.cursor.id, Intent: Withdrawn})
		w.resolveCursor(s, nil)
	}
}

// AnswerTarget takes a player's reply, nil for a cancel. A reply to an earlier
// cursor is ignored, and one that the player could not have picked is a cancel.
func (w *World) AnswerTarget(s *Session, id uint32, t *Target) {
	if s.cursor.answer == nil || id != s.cursor.id {
		return
	}
	if t != nil && !w.couldPick(s, t) {
		t = nil
	}
	w.resolveCursor(s, t)
}

func (w *World) couldPick(s *Session, t *Target) bool {
	if t.Entity != nil {
		return w.Perceives(s, t.Entity)
	}
	return s.cursor.ground && w.CheckPoint(t.At) == nil && InView(s.mobile.Position()).Contains(t.At)
}

func (w *World) resolveCursor(s *Session, t *Target) {
	if answer := s.cursor.answer; answer != nil {
		assign(w, &s.cursor, cursor{})
		w.OnCommit(func() { answer(t) })
	}
}
