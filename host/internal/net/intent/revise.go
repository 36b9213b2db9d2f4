package intent

// Revise passes a change to an account on to its sessions and tickets. Those of an earlier epoch end, with farewell.
func (p *Processor) Revise(who Identity, farewell string) {
	if a := p.World.Account(who.Name); a != nil {
		p.World.SetRole(a, who.Role)
	}
	for _, c := range p.clients {
		if c.identity.Name != who.Name {
			continue
		}
		if c.claim != nil {
			c.claim.revised = true
		}
		if !c.identity.follow(who) {
			p.Log.Info("ended a session", "account", who.Name, "reason", farewell)
			p.World.Kick(c.session, farewell)
		}
	}
	if held := p.passes[passKey(who.Name)]; held != nil && !held.who.follow(who) {
		delete(p.passes, passKey(who.Name))
		if m := p.World.Account(who.Name).Playing(); m != nil {
			p.World.Kick(m.Session(), farewell)
		}
	}
	for key, held := range p.tickets.byKey {
		if held.who.Name != who.Name {
			continue
		}
		if held.who.follow(who) {
			p.tickets.byKey[key] = held
		} else {
			delete(p.tickets.byKey, key)
		}
	}
}

// follow takes on the account's new role, and reports whether the login still stands.
func (id *Identity) follow(now Identity) bool {
	id.Role = now.Role
	return id.Epoch >= now.Epoch
}
