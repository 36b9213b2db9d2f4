package session

import (
	"log/slog"
	"testing"

	"moongate/host/internal/load/terrain"
	"moongate/host/pack"
	"moongate/host/service/phrase"
	"moongate/host/service/roster"
	"moongate/host/service/window"
	"moongate/host/world"
)

// slowLogin keeps the answer to a claim until the test gives it, which sockets cannot be made to do.
type slowLogin struct {
	Cluster
	answer func(Claim, *LoginRefused)
}

func (l *slowLogin) Claim(_ Identity, done func(Claim, *LoginRefused)) { l.answer = done }

// redeeming has a gm's session wait for its claim.
func redeeming(character string) (*Manager, *world.Session, func(stamp int64)) {
	login, gwen := new(slowLogin), Identity{Name: "gwen", Role: world.RoleGM}
	w := world.New(terrain.Flat(8, 8), &pack.Content{}, 1)
	sm := NewManager(Options{
		World: w, Roster: roster.New(w, window.NewManager(w)), Cluster: login,
		Log: slog.New(slog.DiscardHandler),
	})
	c := sm.Open(1, "test", Peer{}, func() {})
	sm.Redeem(c, "gwen", sm.IssueTicket(gwen, character))
	return sm, c.Session, func(stamp int64) { login.answer(Claim{Who: gwen, Stamp: stamp}, nil) }
}

func TestAChangeThatOvertakesAClaimStands(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Manager)
		ended  bool
		role   world.Role
	}{
		"a later claim":    {func(sm *Manager) { sm.Yield("gwen", 6) }, true, world.RolePlayer},
		"an earlier claim": {func(sm *Manager) { sm.Yield("gwen", 4) }, false, world.RoleGM},
		"a ban":            {func(sm *Manager) { sm.Revise(Identity{Name: "gwen", Epoch: 1}, phrase.AccountChanged) }, true, world.RolePlayer},
		"a demotion":       {func(sm *Manager) { sm.Revise(Identity{Name: "gwen"}, phrase.AccountChanged) }, false, world.RolePlayer},
	} {
		sm, s, grant := redeeming("")
		c.change(sm)
		if grant(5); s.Ended() != c.ended || s.Role() != c.role {
			t.Errorf("after %s: ended %v, with the role %v", name, s.Ended(), s.Role())
		}
	}
}

func TestAFollowerWaitsOnlySoLongForItsCharacter(t *testing.T) {
	sm, _, grant := redeeming("on the way")
	grant(1)
	refused := false
	for !refused && sm.World.Now() < 2*arrivalTime {
		sm.World.Advance()
		sm.World.Drain(func(o *world.Changes) {
			for _, posted := range o.Notices {
				_, is := posted.Notice.(*CharacterRefused)
				refused = refused || is
			}
		})
	}
	if sm.World.Now() != arrivalTime {
		t.Errorf("it waited %v", sm.World.Now())
	}
}
