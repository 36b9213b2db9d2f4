package window

import (
	"moongate/host/geo"
	"moongate/host/world"
)

// Target is what a player picked with a cursor: an entity, or else a place.
type Target struct {
	Entity  world.Entity
	At      geo.Point
	Graphic uint16 // of the fixed object picked, if the client named one; it is not verified
}

// Cursor asks the player to pick a target.
type Cursor struct {
	ID      uint32
	Ground  bool // bare ground may be picked too
	Intent  CursorIntent
	Preview Preview
}

// Preview is a multi that follows the pointer. The zero Preview is none.
type Preview struct {
	Footprint *geo.Footprint
	Client    int // the multi of a UO client's files that shows it, or geo.NoClientMulti
}

// CursorIntent colours a target cursor.
type CursorIntent uint8

// The intents of a target cursor. Withdrawn takes the cursor away.
const (
	Neutral CursorIntent = iota
	Harmful
	Helpful
	Withdrawn
)

// cursor is a session's unanswered request for a target.
type cursor struct {
	id     uint32
	ground bool
	answer func(*Target)
}

// AskTarget shows a player a target cursor, which it numbers, cancelling the one before. answer is
// called once, outside any transaction: with nil if the player cancels or leaves.
func (wm *Manager) AskTarget(s *world.Session, c Cursor, answer func(*Target)) error {
	sc := wm.open(s)
	if sc == nil {
		return errOffline
	}
	wm.resolveCursor(s, nil)
	sc.lastCursor++
	c.ID = sc.lastCursor
	assign(wm.world, &sc.cursor, cursor{id: c.ID, ground: c.Ground, answer: answer})
	wm.world.Post(s, &c)
	return nil
}

// CancelTarget takes a player's cursor away.
func (wm *Manager) CancelTarget(s *world.Session) {
	if sc := wm.screen(s); sc.cursor.answer != nil {
		wm.world.Post(s, &Cursor{ID: sc.cursor.id, Intent: Withdrawn})
		wm.resolveCursor(s, nil)
	}
}

// AnswerTarget takes a player's reply, nil for a cancel. A reply to an earlier
// cursor is ignored, and one that the player could not have picked is a cancel.
func (wm *Manager) AnswerTarget(s *world.Session, id uint32, t *Target) {
	if sc := wm.screen(s); sc.cursor.answer == nil || id != sc.cursor.id {
		return
	}
	if t != nil && !wm.couldPick(s, t) {
		t = nil
	}
	wm.resolveCursor(s, t)
}

func (wm *Manager) couldPick(s *world.Session, t *Target) bool {
	if t.Entity != nil {
		return wm.world.Perceives(s, t.Entity)
	}
	return wm.screen(s).cursor.ground && wm.world.CheckPoint(t.At) == nil && world.InView(s.Mobile().Position()).Contains(t.At)
}

func (wm *Manager) resolveCursor(s *world.Session, t *Target) {
	sc := wm.screen(s)
	if answer := sc.cursor.answer; answer != nil {
		assign(wm.world, &sc.cursor, cursor{})
		wm.world.OnCommit(func() { answer(t) })
	}
}
