package session

import "moongate/host/service/phrase"

// Revise passes a change to an account on to its sessions and tickets. Those of an earlier epoch end, with farewell.
func (sm *Manager) Revise(who Identity, farewell phrase.Phrase) {
	if a := sm.World.Accounts().Get(who.Name); a != nil {
		sm.World.Accounts().SetRole(a, who.Role)
	}
	for _, c := range sm.clients {
		if c.identity.Name != who.Name {
			continue
		}
		if c.claim != nil {
			c.claim.revised = true
		}
		if !c.identity.follow(who) {
			sm.Log.Info("ended a session", "account", who.Name, "reason", farewell.Error())
			sm.Roster.Kick(c.Session, sm.World.Rules().Text(farewell))
		}
	}
	if held := sm.passes[passKey(who.Name)]; held != nil && !held.who.follow(who) {
		delete(sm.passes, passKey(who.Name))
		if m := sm.World.Accounts().Get(who.Name).Playing(); m != nil {
			sm.Roster.Kick(m.Session(), sm.World.Rules().Text(farewell))
		}
	}
	for key, held := range sm.tickets.byKey {
		if held.who.Name != who.Name {
			continue
		}
		if held.who.follow(who) {
			sm.tickets.byKey[key] = held
		} else {
			delete(sm.tickets.byKey, key)
		}
	}
}

// follow takes on the account's new role, and reports whether the login still stands.
func (id *Identity) follow(now Identity) bool {
	id.Role = now.Role
	return id.Epoch >= now.Epoch
}
