package intent

import (
	"crypto/rand"
	"crypto/subtle"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"moongate/host/world"
)

// Resume spends the token of the account's last Characters, to take up a character that is still in the
// world. The answer is Characters, with a new token, and then world.Entered; or else LoginRefused.
type Resume struct{ Account, Token string }

// A resume costs no hash, but runs the rules for a login, so an account gets only so many.
const resumeBurst, resumePeriod = 10, 5 * time.Second

// pass is an account's latest sign-in. It outlasts the connection, as the character may.
type pass struct {
	who     Identity
	stamp   int64  // of its Seat
	token   string // "" after a logout
	resumes *rate.Limiter
}

func passKey(account string) string { return strings.ToLower(strings.TrimSpace(account)) }

func (Resume) phase() phase { return anonymous }

func (in Resume) apply(p *Processor, c *client) {
	refund, ok := p.mayTry(c, in.Account)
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
	refund()
	if !held.resumes.AllowN(time.Unix(0, 0).Add(p.World.Now()), 1) {
		p.refuseLogin(c, in.Account, Busy, "it resumes too often")
		return
	}
	p.signIn(c, Seat{Who: held.who, Stamp: held.stamp})
	c.pass.resumes = held.resumes
	p.enter(c, m)
}

// signIn takes the account over from any other connection, and voids its token.
func (p *Processor) signIn(c *client, seat Seat) {
	who := seat.Who
	c.phase, c.identity = choosing, who
	c.pass = &pass{who: who, stamp: seat.Stamp, token: rand.Text(), resumes: rate.NewLimiter(rate.Every(resumePeriod), resumeBurst)}
	p.passes[passKey(who.Name)] = c.pass
	c.peer.proved()
	if a := p.World.Account(who.Name); a != nil && a.Session() != nil {
		p.World.DropSession(a.Session(), loggedInElsewhere, p.ReconnectTime)
	}
	p.World.SignIn(c.session, who.Name, who.Role)
	p.listCharacters(c, false)
}
