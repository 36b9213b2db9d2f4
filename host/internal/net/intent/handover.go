package intent

import (
	"time"

	"moongate/host/world"
)

// arrivalTime is how long a client that has followed its character waits for it.
const arrivalTime = 15 * time.Second

// Withdraw takes a session's character out of the world, and keeps the connection for HandOver.
// It cannot be undone, so no script may be running.
func (p *Processor) Withdraw(s *world.Session) {
	c := p.clients[s.ID()]
	if c == nil || !s.Connected() {
		p.World.EndSession(s, "")
		return
	}
	c.phase = leaving
	p.World.StepOut(s)
}

// HandOver ends a session whose character has gone to another world. A client that can follow
// is given a ticket that enters the character there. Any other is told where to log in.
func (p *Processor) HandOver(s *world.Session, worldID, characterID string) {
	c, name := p.clients[s.ID()], p.worldName(worldID)
	if c == nil || !s.Connected() {
		p.World.EndSession(s, "")
		return
	}
	c.phase, c.pass.token = leaving, ""
	p.Cluster.Invite(worldID, c.identity, characterID, func(t *Ticket, _ *LoginRefused) {
		if t != nil && s.Connected() {
			p.reply(c, t)
		}
		p.World.EndSession(s, "You have travelled to "+name+". Log in to that world to go on.")
	})
}

// awaitArrival enters a character as soon as this world has it, unless the player picks another first.
func (p *Processor) awaitArrival(c *client, id string, until time.Duration) {
	if !c.session.Connected() || c.phase != choosing {
		return
	}
	switch m := characterByID(c.session.Account(), id); {
	case m != nil:
		if p.makeWay(c, m) {
			p.enter(c, m)
		}
	case p.World.Now() < until:
		p.World.After(world.TickLength, func() { p.awaitArrival(c, id, until) })
	default:
		p.reply(c, &CharacterRefused{Reason: CannotNow, Text: "Your character is still on the way. Please log in again later."})
	}
}

// worldName falls back on the id, for a world that has gone quiet.
func (p *Processor) worldName(id string) string {
	for _, w := range p.Cluster.Worlds() {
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
