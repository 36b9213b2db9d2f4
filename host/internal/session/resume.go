package session

import (
	"crypto/rand"
	"crypto/subtle"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"moongate/host/service/phrase"
	"moongate/host/world"
)

// A resume costs no hash, but runs the rules for a login, so an account gets only so many.
const resumeBurst, resumePeriod = 10, 5 * time.Second

// pass is an account's latest sign-in. It outlasts the connection, as the character may.
type pass struct {
	who     Identity
	stamp   int64  // of its Claim
	token   string // "" after a logout
	resumes *rate.Limiter
}

func passKey(account string) string { return strings.ToLower(strings.TrimSpace(account)) }

// Resume spends the token of the account's last Characters, to take up a character that is still in the
// world. The answer is Characters, with a new token, and then world.Entered; or else LoginRefused.
func (sm *Manager) Resume(c *Client, account, token string) {
	refund, ok := sm.mayTry(c, account)
	if !ok {
		return
	}
	var m *world.Mobile
	held := sm.passes[passKey(account)]
	if held != nil && held.token != "" && subtle.ConstantTimeCompare([]byte(held.token), []byte(token)) == 1 {
		m = sm.World.Accounts().Get(held.who.Name).Playing()
	}
	if m == nil {
		sm.refuseLogin(c, account, BadTicket, "unknown, spent or expired resume token")
		return
	}
	refund()
	if !held.resumes.AllowN(time.Unix(0, 0).Add(sm.World.Now()), 1) {
		sm.refuseLogin(c, account, Busy, "it resumes too often")
		return
	}
	sm.signIn(c, Claim{Who: held.who, Stamp: held.stamp})
	c.pass.resumes = held.resumes
	sm.enter(c, m)
}

// signIn takes the account over from any other connection, and voids its token.
func (sm *Manager) signIn(c *Client, claim Claim) {
	who := claim.Who
	c.phase, c.identity = Choosing, who
	c.pass = &pass{who: who, stamp: claim.Stamp, token: rand.Text(), resumes: rate.NewLimiter(rate.Every(resumePeriod), resumeBurst)}
	sm.passes[passKey(who.Name)] = c.pass
	c.peer.proved()
	if a := sm.World.Accounts().Get(who.Name); a != nil && a.Session() != nil {
		sm.Roster.DropSession(a.Session(), sm.World.Rules().Text(phrase.LoggedInElsewhere), sm.ReconnectTime)
	}
	sm.Roster.SignIn(c.Session, who.Name, who.Role)
	sm.listCharacters(c, false)
}
