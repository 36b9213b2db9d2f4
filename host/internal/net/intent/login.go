package intent

import (
	"errors"
	"strings"

	"moongate/host/world"
)

func (Login) phase() phase { return anonymous }

func (in Login) apply(p *Processor, c *client) {
	refund, ok := p.mayTry(c, in.Account)
	if !ok {
		return
	}
	c.checking = true
	p.Accounts.Authenticate(in.Account, in.Password, c.peer.Source, func(who Identity, refused *LoginRefused) {
		c.checking = false
		if refused == nil || refused.Reason == Busy || refused.Reason == Unavailable {
			refund()
		}
		if refused != nil {
			why := refused.Reason.Text()
			if refused.Reason == TooManyFailures {
				why = "the address is over limits.registrations, or the login node's limits.failed_logins"
			}
			p.refuseLogin(c, in.Account, refused.Reason, why)
		} else {
			c.peer.proved()
			c.phase, c.identity = vouched, who
			p.listWorlds(c)
		}
		p.Answer(c.session)
		p.resume(c)
	})
}

func (p *Processor) listWorlds(c *client) {
	if p.Cluster != nil {
		c.offered = p.Cluster.Worlds()
	} else {
		c.offered = []Listing{{Name: p.ShardName, Players: len(p.World.Players())}}
	}
	if len(c.offered) == 0 {
		p.refuseLogin(c, c.identity.Name, Unavailable, "no world is live")
		return
	}
	p.reply(c, &Worlds{List: c.offered})
}

// mayTry refuses a client whose address has failed too often.
func (p *Processor) mayTry(c *client, account string) (refund func(), ok bool) {
	if refund, ok = p.Guesses.Try(c.peer.Source); !ok {
		p.refuseLogin(c, account, TooManyFailures, "the address is over limits.failed_logins")
	}
	return refund, ok
}

func (p *Processor) refuseLogin(c *client, account string, reason LoginReason, why string) {
	const longestName = 30
	p.limitedLog.Info("login refused", "account", printable(account, longestName), "reason", why, "from", c.peer.Address)
	p.refuse(c, reason)
}

func (Refuse) phase() phase { return anyPhase }

func (in Refuse) apply(p *Processor, c *client) { p.refuse(c, in.Reason) }

func (p *Processor) refuse(c *client, reason LoginReason) {
	p.reply(c, &LoginRefused{Reason: reason})
	p.World.LogOut(c.session)
}

func (ChooseWorld) phase() phase { return vouched }

func (in ChooseWorld) apply(p *Processor, c *client) {
	if in.Index < 0 || in.Index >= len(c.offered) {
		p.refuse(c, BadTicket)
		return
	}
	c.phase = anonymous // one password buys one ticket
	if p.Cluster == nil {
		p.reply(c, &Ticket{Key: p.IssueTicket(c.identity, "")})
		return
	}
	c.checking = true
	p.Cluster.Invite(c.offered[in.Index].ID, c.identity, "", func(t *Ticket, refused *LoginRefused) {
		c.checking = false
		if refused != nil {
			p.refuseLogin(c, c.identity.Name, refused.Reason, refused.Reason.Text())
		} else {
			p.reply(c, t)
		}
		p.Answer(c.session)
		p.resume(c)
	})
}

func (Redeem) phase() phase { return anonymous }

func (in Redeem) apply(p *Processor, c *client) {
	refund, ok := p.mayTry(c, in.Account)
	if !ok {
		return
	}
	held, ok := p.tickets.redeem(in.Key)
	if !ok || !strings.EqualFold(held.who.Name, strings.TrimSpace(in.Account)) {
		p.refuseLogin(c, in.Account, BadTicket, "unknown, spent or expired relay key")
		return
	}
	refund()
	if p.Cluster != nil {
		p.claim(c, held)
	} else {
		p.signIn(c, Seat{Who: held.who})
	}
}

func (p *Processor) listCharacters(c *client, update bool) {
	start := p.World.Terrain().Start()
	startMap, _ := p.World.Map(start.Map)
	list := &Characters{Role: c.session.Role(), Start: start, StartName: startMap.Name, Update: update, ResumeToken: c.pass.token}
	for _, m := range c.session.Account().Characters() {
		list.Names = append(list.Names, m.Name())
	}
	p.reply(c, list)
}

// character finds a character by its index in the list, or refuses.
func (p *Processor) character(c *client, index int, deleting bool) *world.Mobile {
	if list := c.session.Account().Characters(); index >= 0 && index < len(list) {
		return list[index]
	}
	p.reply(c, &CharacterRefused{Reason: NoSuchCharacter, Text: "There is no such character.", Deleting: deleting})
	return nil
}

func (CreateCharacter) phase() phase { return choosing }

func (in CreateCharacter) apply(p *Processor, c *client) {
	if !p.makeWay(c, nil) {
		return
	}
	m, err := p.World.CreateCharacter(c.session.Account(), in.Choices)
	if err != nil {
		p.reply(c, refusalFor(err, false))
		return
	}
	p.enter(c, m)
}

func (DeleteCharacter) phase() phase { return choosing }

func (in DeleteCharacter) apply(p *Processor, c *client) {
	if m := p.character(c, in.Index, true); m != nil {
		if err := p.World.DeleteCharacter(m); err != nil {
			p.reply(c, refusalFor(err, true))
		} else {
			p.Log.Info("character deleted", "account", c.session.Account().Name(), "character", m.Name())
		}
	}
	p.listCharacters(c, true)
}

func refusalFor(err error, deleting bool) *CharacterRefused {
	text := err.Error()
	refused := &CharacterRefused{Reason: CannotNow, Text: strings.ToUpper(text[:1]) + text[1:] + ".", Deleting: deleting}
	if errors.Is(err, world.ErrBadName) {
		refused.Reason = BadName
	} else if errors.Is(err, world.ErrNoFreeSlot) {
		refused.Reason = NoFreeSlot
	}
	return refused
}

func (Play) phase() phase { return choosing }

func (in Play) apply(p *Processor, c *client) {
	if m := p.character(c, in.Index, false); m != nil && p.makeWay(c, m) {
		p.enter(c, m)
	}
}

// makeWay keeps an account to one character in the world, or refuses.
func (p *Processor) makeWay(c *client, m *world.Mobile) bool {
	err := p.World.MakeWay(c.session.Account(), m)
	if err != nil {
		p.reply(c, refusalFor(err, false))
	}
	return err == nil
}

func (p *Processor) enter(c *client, m *world.Mobile) {
	c.phase = playing
	log, what := p.Log, "entered the world"
	if m.InWorld() {
		log, what = p.limitedLog, "reconnected"
	}
	log.Info(what, "account", c.session.Account().Name(), "character", m.Name(), "client", c.session.Client())
	p.World.Enter(c.session, m)
}
