package intent

import (
	"crypto/rand"
	"crypto/subtle"
	"strings"

	"moongate/host/world"
)

// Resume spends the token of the account's last Characters, to take up a character that is still in the
// world. The answer is Characters, with a new token, and then world.Entered; or else LoginRefused.
type Resume struct{ Account, Token string }

// pass is an account's latest sign-in. It outlasts the connection, as the character may.
type pass struct {
	who   Identity
	token string // "" after a logout
}

func passKey(account string) string { return strings.ToLower(strings.TrimSpace(account)) }

func (Resume) phase() phase { return anonymous }

func (in Resume) apply(p *Processor, c *client) {
	forgive, ok := p.mayTry(c, in.Account)
	if !ok {
		return
	}
	var m *world.Mobile
	held := p.passes[passKey(in.Account)]
	if held != nil && held.token != "" && subtle.ConstantTimeCompare([]byte(held.token), []byte(in.Token)) == 1 {
		m = p.World.Account(held.who.Name).Playing()
	}
	if m == nil {
		p.refuseLogin(c, in.Account, BadTicket, "unknown, spent or expired resume token")
		return
	}
	forgive()
	p.signIn(c, held.who)
	p.enter(c, m)
}

// signIn takes the account over from any other connection, and voids its token.
func (p *Processor) signIn(c *client, who Identity) {
	c.phase, c.identity = choosing, who
	c.pass = &pass{who: who, token: rand.Text()}
	p.passes[passKey(who.Name)] = c.pass
	c.peer.proved()
	if a := p.World.Account(who.Name); a != nil && a.Session() != nil {
		p.World.DropSession(a.Session(), "Your account has logged in somewhere else.", p.ReconnectTime)
	}
	p.World.SignIn(c.session, who.Name, who.Role)
	p.listCharacters(c, false)
}
