package session

import (
	"moongate/host/service/names"
	"moongate/host/world"
)

// Login checks a password. The answer is Worlds or LoginRefused.
func (sm *Manager) Login(c *Client, account, password string) {
	refund, ok := sm.mayTry(c, account)
	if !ok {
		return
	}
	c.waiting = true
	sm.Accounts.Authenticate(account, password, c.peer.Source, func(who Identity, refused *LoginRefused) {
		c.waiting = false
		if refused == nil || refused.Reason == Busy || refused.Reason == Unavailable {
			refund()
		}
		if refused != nil {
			why := refused.Reason.Phrase().Error()
			if refused.Reason == TooManyFailures {
				why = "the address is over limits.registrations, or the login node's limits.failed_logins"
			}
			sm.refuseLogin(c, account, refused.Reason, why)
		} else if who.Role > world.RolePlayer && c.peer.NoStaff {
			sm.refuseLogin(c, account, PlainStaff, PlainStaff.Phrase().Error())
		} else {
			c.peer.proved()
			c.phase, c.identity = Authenticated, who
			sm.listWorlds(c)
		}
		c.answered()
	})
}

func (sm *Manager) listWorlds(c *Client) {
	if sm.Cluster != nil {
		c.offered = sm.Cluster.Worlds()
	} else {
		c.offered = []Listing{{Name: sm.ShardName, Players: len(sm.World.Players())}}
	}
	if len(c.offered) == 0 {
		sm.refuseLogin(c, c.identity.Name, Unavailable, "no world is live")
		return
	}
	sm.reply(c, &Worlds{List: c.offered})
}

// mayTry refuses a client whose address has failed too often.
func (sm *Manager) mayTry(c *Client, account string) (refund func(), ok bool) {
	if refund, ok = sm.Guesses.Try(c.peer.Source); !ok {
		sm.refuseLogin(c, account, TooManyFailures, "the address is over limits.failed_logins")
	}
	return refund, ok
}

func (sm *Manager) refuseLogin(c *Client, account string, reason LoginReason, why string) {
	const longestName = 30
	sm.limitedLog.Info("login refused", "account", world.Printable(account, longestName), "reason", why, "from", c.peer.Address)
	sm.Refuse(c, reason)
}

// Refuse tells a client why it cannot log in, and closes its connection.
func (sm *Manager) Refuse(c *Client, reason LoginReason) {
	sm.reply(c, &LoginRefused{Reason: reason})
	sm.Roster.LogOut(c.Session)
}

// ChooseWorld picks from Worlds. The answer is Ticket or LoginRefused.
func (sm *Manager) ChooseWorld(c *Client, index int) {
	if index < 0 || index >= len(c.offered) {
		sm.Refuse(c, BadTicket)
		return
	}
	c.phase = Anonymous // one password buys one ticket
	if sm.Cluster == nil {
		sm.reply(c, &Ticket{Key: sm.IssueTicket(c.identity, "")})
		return
	}
	c.waiting = true
	sm.Cluster.Invite(c.offered[index].ID, c.identity, "", func(t *Ticket, refused *LoginRefused) {
		c.waiting = false
		if refused != nil {
			sm.refuseLogin(c, c.identity.Name, refused.Reason, refused.Reason.Phrase().Error())
		} else {
			sm.reply(c, t)
		}
		c.answered()
	})
}

// Redeem spends a Ticket. The answer is Characters or LoginRefused.
func (sm *Manager) Redeem(c *Client, account string, key uint32) {
	refund, ok := sm.mayTry(c, account)
	if !ok {
		return
	}
	held, ok := sm.tickets.redeem(key)
	if !ok || !names.Same(held.who.Name, account) {
		sm.refuseLogin(c, account, BadTicket, "unknown, spent or expired relay key")
		return
	}
	refund()
	if sm.Cluster != nil {
		sm.claim(c, held)
	} else {
		sm.signIn(c, Claim{Who: held.who})
	}
}

// Logout is answered with LoggedOut, and then the connection ends. The rules may keep the character a while.
func (sm *Manager) Logout(c *Client) {
	sm.reply(c, &LoggedOut{})
	if c.pass != nil {
		c.pass.token = ""
	}
	sm.Roster.LogOut(c.Session)
}
