package session

import "moongate/host/service/phrase"

// Cluster is the other worlds, and the login node that keeps an account to one of them. Each method
// returns at once. A done is called later, on the world's goroutine.
type Cluster interface {
	// Worlds lists those that can be played now.
	Worlds() []Listing
	// Invite has a world issue a ticket. With a character's id, redeeming it enters that character.
	Invite(worldID string, who Identity, character string, done func(*Ticket, *LoginRefused))
	// Claim ends the account's session on any other world, and reads the account afresh.
	Claim(who Identity, done func(Claim, *LoginRefused))
}

// Claim is an account's right to play on one world. Of two, the one with the higher Stamp stands.
type Claim struct {
	Who   Identity
	Stamp int64
}

// claim signs a client in once no other world holds its account.
func (sm *Manager) claim(c *Client, held ticket) {
	c.waiting, c.identity, c.claim = true, held.who, &pendingClaim{}
	sm.Cluster.Claim(held.who, func(claim Claim, refused *LoginRefused) {
		waited := c.claim
		c.waiting, c.claim = false, nil
		if waited.revised {
			claim.Who.Role = c.identity.Role
		}
		switch {
		case !c.Session.Connected():
		case refused != nil:
			sm.refuseLogin(c, held.who.Name, refused.Reason, refused.Reason.Phrase().Error())
		case claim.Stamp < waited.supersededBy:
			sm.Roster.EndSession(c.Session, sm.World.Rules().Text(phrase.LoggedInElsewhere))
		default:
			sm.signIn(c, claim)
			if held.character != "" {
				sm.awaitArrival(c, held.character, sm.World.Now()+arrivalTime)
			}
		}
		c.answered()
	})
}

// pendingClaim is what happens to an account while a client waits for its claim. Such a change can overtake the answer.
type pendingClaim struct {
	supersededBy int64 // the highest stamp that the world has yielded to
	revised      bool
}

// Yield gives an account up to a later claim on another world. Its connection ends as if it had dropped,
// so the rules may keep the character; Yield reports whether it has left.
func (sm *Manager) Yield(account string, stamp int64) (left bool) {
	for _, c := range sm.clients {
		if c.claim != nil && passKey(c.identity.Name) == passKey(account) {
			c.claim.supersededBy = max(c.claim.supersededBy, stamp)
		}
	}
	held, a := sm.passes[passKey(account)], sm.World.Accounts().Get(account)
	if held == nil || held.stamp > stamp || a.Session() == nil {
		return true
	}
	held.token = ""
	sm.Roster.DropSession(a.Session(), sm.World.Rules().Text(phrase.LoggedInElsewhere), 0)
	return sm.Roster.RemoveOtherCharacter(a, nil) == nil
}

// Claims lists the accounts that are signed in, or have a character in the world.
func (sm *Manager) Claims() (claims []Claim) {
	for _, s := range sm.Roster.SignedIn() {
		if held := sm.passes[passKey(s.Account().Name())]; held != nil {
			claims = append(claims, Claim{Who: held.who, Stamp: held.stamp})
		}
	}
	return claims
}

// IssueTicket admits an account that another node vouches for.
func (sm *Manager) IssueTicket(who Identity, character string) uint32 {
	return sm.tickets.issue(ticket{who: who, character: character}, sm.World.Now())
}
