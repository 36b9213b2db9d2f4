package session

import (
	"time"

	"moongate/host/service/phrase"
	"moongate/host/world"
)

// arrivalTime is how long a client that has followed its character waits for it.
const arrivalTime = 15 * time.Second

// Withdraw takes a session's character out of the world, and keeps the connection for HandOver.
// It cannot be undone, so no script may be running.
func (sm *Manager) Withdraw(s *world.Session) {
	c := sm.clients[s.ID()]
	if c == nil || !s.Connected() {
		sm.Roster.EndSession(s, "")
		return
	}
	c.phase = Leaving
	sm.Roster.StepOut(s)
}

// HandOver ends a session whose character has gone to another world. A client that can follow
// is given a ticket that enters the character there. Any other is told where to log in.
func (sm *Manager) HandOver(s *world.Session, worldID, characterID string) {
	c, name := sm.clients[s.ID()], sm.worldName(worldID)
	if c == nil || !s.Connected() {
		sm.Roster.EndSession(s, "")
		return
	}
	c.phase, c.pass.token = Leaving, ""
	sm.Cluster.Invite(worldID, c.identity, characterID, func(t *Ticket, _ *LoginRefused) {
		if t != nil && s.Connected() {
			sm.reply(c, t)
		}
		sm.Roster.EndSession(s, sm.World.Rules().Text(phrase.Travelled.With(name)))
	})
}

// awaitArrival enters a character as soon as this world has it, unless the player picks another first.
func (sm *Manager) awaitArrival(c *Client, id string, until time.Duration) {
	if !c.Session.Connected() || c.phase != Choosing {
		return
	}
	switch m := characterByID(c.Session.Account(), id); {
	case m != nil:
		if sm.removeOtherCharacter(c, m) {
			sm.enter(c, m)
		}
	case sm.World.Now() < until:
		sm.World.After(world.TickLength, func() { sm.awaitArrival(c, id, until) })
	default:
		sm.reply(c, &CharacterRefused{Reason: CannotNow, Text: sm.World.Rules().Text(phrase.StillOnTheWay)})
	}
}

// worldName falls back on the id, for a world that has gone quiet.
func (sm *Manager) worldName(id string) string {
	for _, w := range sm.Cluster.Worlds() {
		if w.ID == id {
			return w.Name
		}
	}
	return id
}

func characterByID(a *world.Account, id string) *world.Mobile {
	for _, m := range a.Characters() {
		if m.CharacterID() == id {
			return m
		}
	}
	return nil
}
