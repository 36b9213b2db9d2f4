package intent

import (
	"log/slog"
	"testing"

	"moongate/host/internal/load/terrain"
	"moongate/host/pack"
	"moongate/host/world"
)

// slowLogin keeps the answer to a claim until the test gives it, which sockets cannot be made to do.
type slowLogin struct {
	Cluster
	answer func(Seat, *LoginRefused)
}

func (l *slowLogin) Claim(_ Identity, done func(Seat, *LoginRefused)) { l.answer = done }

// redeeming has a gm's session wait for its seat.
func redeeming(character string) (*Processor, *world.Session, func(stamp int64)) {
	login, gwen := new(slowLogin), Identity{Name: "gwen", Role: world.RoleGM}
	p := NewProcessor(Options{
		World: world.New(terrain.Flat(8, 8), &pack.Content{}, 1), Cluster: login,
		Log: slog.New(slog.DiscardHandler), Answer: func(*world.Session) {},
	})
	s := p.Open(1, "test")
	p.Apply(1, Redeem{Account: "gwen", Key: p.IssueTicket(gwen, character)})
	return p, s, func(stamp int64) { login.answer(Seat{Who: gwen, Stamp: stamp}, nil) }
}

func TestNewsThatOvertakesASeatStands(t *testing.T) {
	for name, c := range map[string]struct {
		news  func(*Processor)
		ended bool
		role  world.Role
	}{
		"a later seat":    {func(p *Processor) { p.Yield("gwen", 6) }, true, world.RolePlayer},
		"an earlier seat": {func(p *Processor) { p.Yield("gwen", 4) }, false, world.RoleGM},
		"a ban":           {func(p *Processor) { p.Revise(Identity{Name: "gwen", Epoch: 1}, "") }, true, world.RolePlayer},
		"a demotion":      {func(p *Processor) { p.Revise(Identity{Name: "gwen"}, "") }, false, world.RolePlayer},
	} {
		p, s, grant := redeeming("")
		c.news(p)
		if grant(5); s.Ended() != c.ended || s.Role() != c.role {
			t.Errorf("after %s: ended %v, with the role %v", name, s.Ended(), s.Role())
		}
	}
}

func TestAFollowerWaitsOnlySoLongForItsCharacter(t *testing.T) {
	p, _, grant := redeeming("on the way")
	grant(1)
	refused := false
	for !refused && p.World.Now() < 2*arrivalTime {
		p.World.Advance()
		p.World.Drain(func(o *world.Outlet) {
			for _, posted := range o.Notices {
				_, is := posted.Notice.(*CharacterRefused)
				refused = refused || is
			}
		})
	}
	if p.World.Now() != arrivalTime {
		t.Errorf("it waited %v", p.World.Now())
	}
}
