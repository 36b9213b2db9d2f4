package intent

import (
	"moongate/host/internal/session"
	"moongate/host/world"
)

// Each request in this file is the session.Manager method of the same name, which says how it is answered.

// Login gives a password.
type Login struct{ Account, Password string }

func (Login) phase() session.Phase { return session.Anonymous }

func (in Login) apply(p *Processor, c *client) { p.Sessions.Login(c.Client, in.Account, in.Password) }

// ChooseWorld picks from session.Worlds.
type ChooseWorld struct{ Index int }

func (ChooseWorld) phase() session.Phase { return session.Authenticated }

func (in ChooseWorld) apply(p *Processor, c *client) { p.Sessions.ChooseWorld(c.Client, in.Index) }

// Redeem spends a session.Ticket, on the same connection or a new one.
type Redeem struct {
	Key     uint32
	Account string
}

func (Redeem) phase() session.Phase { return session.Anonymous }

func (in Redeem) apply(p *Processor, c *client) { p.Sessions.Redeem(c.Client, in.Account, in.Key) }

// Resume takes up a character that is still in the world.
type Resume struct{ Account, Token string }

func (Resume) phase() session.Phase { return session.Anonymous }

func (in Resume) apply(p *Processor, c *client) { p.Sessions.Resume(c.Client, in.Account, in.Token) }

// CreateCharacter makes a character and plays it.
type CreateCharacter struct{ Choices world.Choices }

func (CreateCharacter) phase() session.Phase { return session.Choosing }

func (in CreateCharacter) apply(p *Processor, c *client) {
	p.Sessions.CreateCharacter(c.Client, in.Choices)
}

// DeleteCharacter deletes by index in session.Characters.
type DeleteCharacter struct{ Index int }

func (DeleteCharacter) phase() session.Phase { return session.Choosing }

func (in DeleteCharacter) apply(p *Processor, c *client) {
	p.Sessions.DeleteCharacter(c.Client, in.Index)
}

// Play enters the world, by index in session.Characters.
type Play struct{ Index int }

func (Play) phase() session.Phase { return session.Choosing }

func (in Play) apply(p *Processor, c *client) { p.Sessions.Play(c.Client, in.Index) }

// Refuse has the session refused and closed, for a reason that inbound code found, such as an old client.
type Refuse struct{ Reason session.LoginReason }

func (Refuse) phase() session.Phase { return session.AnyPhase }

func (in Refuse) apply(p *Processor, c *client) { p.Sessions.Refuse(c.Client, in.Reason) }

// Logout ends the connection.
type Logout struct{}

func (Logout) phase() session.Phase { return session.AnyPhase }

func (Logout) apply(p *Processor, c *client) { p.Sessions.Logout(c.Client) }
