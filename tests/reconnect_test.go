package tests

import (
	"fmt"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

// eventually waits for what happens on a connection's own goroutines, which no tick brings about.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// presence is "connected", "waiting" or "gone".
func presence(s *hosttest.Shard, character world.Serial) string {
	return s.Eval(fmt.Sprintf(`local s = mobile.get(%d).session
		return not s and "gone" or s.connected and "connected" or "waiting"`, character))
}

func dropConnection(t *testing.T, s *hosttest.Shard, p *hosttest.Player) {
	t.Helper()
	p.Must(p.Close())
	eventually(t, "the shard notices the drop", func() bool { return presence(s, p.Self) == "waiting" })
}

func strike(s *hosttest.Shard, p *hosttest.Player) {
	s.Eval(fmt.Sprintf(`local orc, player = mobile.spawn("orc", terrain.start()), mobile.get(%d)
		player.hits = player.max_hits
		assert(require("lib.combat").damage(player, 20, orc) > 0)
		orc:delete()`, p.Self))
}

func TestADroppedPlayerHasAMinuteToCarryOn(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/rules/asking.lua": `
			command.register { name = "asking", role = "player", help = "Asks.", run = function(ctx)
				local player = ctx.player
				player.vars.picked = tostring(player:target {})
			end }`}})
		alice, bob := s.Join(protocol, "alice"), s.Join(protocol, "bob")
		alice.Command(".party invite bob")
		bob.Command(".party accept")
		alice.Command(".asking")
		dropConnection(t, s, alice)
		s.Advance(59 * time.Second)
		shown(t, "her question", s.Eval(fmt.Sprintf("return mobile.get(%d).vars.picked", alice.Self)), "nil")
		shown(t, "bob sees her meanwhile", bob.Mobiles[alice.Self] != nil, true)
		gold := bob.Packed(goldGraphic).Serial
		bob.Must(bob.Lift(gold, 10))
		bob.Must(bob.DropOn(gold, alice.Self))
		shown(t, "a trade with nobody there", bob.Trade != nil, false)

		alice = s.Join(protocol, "alice")
		s.Advance(5 * time.Second)
		bob.Command(".p still there?")
		s.Tick(1)
		shown(t, "she sees bob", alice.Mobiles[bob.Self] != nil, true)
		shown(t, "she is in the party", alice.Heard("[Party] bob: still there?"), true)
		alice.Walk(east, 1)
		shown(t, "bob sees her walk", bob.Mobiles[alice.Self].At, alice.At)

		dropConnection(t, s, alice)
		s.Advance(61 * time.Second)
		shown(t, "bob sees her after a minute", bob.Mobiles[alice.Self] != nil, false)
	})
}

func TestLoggingOutDoesNotEscapeAFight(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(protocol, "alice")
		strike(s, p)
		p.Must(p.Logout())
		s.Advance(20 * time.Second)
		strike(s, p)
		s.Advance(25 * time.Second)
		shown(t, "25 seconds after the last blow", presence(s, p.Self), "waiting")

		b := s.Dial(protocol)
		p.Must(b.Login("alice", hosttest.Password))
		wantRefusal(t, "deleting the fighter", b.Delete(0))
		wantRefusal(t, "another character", b.Create("Alibi"))
		s.Advance(7 * time.Second)
		shown(t, "once the fight is over", presence(s, p.Self), "gone")
	})
}

func TestASecondLoginDoesNotEscapeAFight(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(protocol, "alice")
		strike(s, p)
		p.Must(s.Dial(protocol).Login("alice", hosttest.Password))
		shown(t, "the fighter", presence(s, p.Self), "waiting")
	})
}

func TestADroppedDuellistFightsOn(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		alice, bob := s.Join(protocol, "alice"), s.Join(protocol, "bob")
		duelling := fmt.Sprintf(`return require("lib.arena.match").of(mobile.get(%d)) ~= nil`, alice.Self)
		alice.Command(".arena join")
		bob.Command(".arena join")
		s.Advance(7 * time.Second)
		dropConnection(t, s, alice)
		s.Advance(10 * time.Second)
		alice = s.Join(protocol, "alice")
		s.Advance(2 * time.Second)
		shown(t, "duelling after a reconnect", s.Eval(duelling), "true")
		dropConnection(t, s, alice)
		s.Advance(65 * time.Second)
		shown(t, "duelling after a minute away", s.Eval(duelling), "false")
	})
}

func TestResumingInALoopIsHeldBack(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	p := s.Join(bot.Sync, "alice")
	token := p.ResumeToken
	for range 10 {
		b := s.Dial(bot.Sync)
		p.Must(b.Resume("alice", token))
		token = b.ResumeToken
	}
	wantRefusal(t, "the eleventh", s.Dial(bot.Sync).Resume("alice", token))
	s.Advance(6 * time.Second)
	p.Must(s.Dial(bot.Sync).Resume("alice", token))
}

func TestKicksBansAndShutdownsDoNotWaitForAFight(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
		"lua/rules/farewell.lua": `events.on("logout", function(e) e.player.vars.left = true end)`,
	}})
	for _, how := range []string{"kick", "ban", "shutdown"} {
		p := s.Join(bot.Sync, how)
		strike(s, p)
		dropConnection(t, s, p)
		if how == "shutdown" {
			s.Restart()
		} else {
			s.Console(world.RoleAdmin, how+" @"+how)
		}
		eventually(t, "the "+how+" takes effect", func() bool { return presence(s, p.Self) == "gone" })
		shown(t, "the logout event after a "+how, s.Eval(fmt.Sprintf("return mobile.get(%d).vars.left", p.Self)), "true")
		wantRefusal(t, "the token after a "+how, s.Dial(bot.Sync).Resume(how, p.ResumeToken))
	}
}

func TestAResumeTokenWorksOnceAndWhileTheCharacterWaits(t *testing.T) {
	t.Parallel()
	for _, protocol := range []bot.Protocol{bot.Sync, bot.WebSocket} {
		s := hosttest.Start(t, hosttest.Options{})
		p, bob := s.Join(protocol, "alice"), s.Join(protocol, "bob")
		dropConnection(t, s, p)
		wantRefusal(t, "a forged token", s.Dial(protocol).Resume("alice", "AAAAAAAAAAAAAAAAAAAAAAAAAA"))
		wantRefusal(t, "another's token", s.Dial(protocol).Resume("alice", bob.ResumeToken))
		second, third := s.Dial(protocol), s.Dial(protocol)
		p.Must(second.Resume("alice", p.ResumeToken))
		shown(t, "the character", second.Self, p.Self)
		wantRefusal(t, "a spent token", s.Dial(protocol).Resume("alice", p.ResumeToken))
		p.Must(third.Resume("alice", second.ResumeToken)) // before the shard knows of any drop
		p.Must(second.AwaitClose())

		strike(s, p)
		p.Must(third.Logout())
		wantRefusal(t, "after a logout", s.Dial(protocol).Resume("alice", third.ResumeToken))
		wantRefusal(t, "no token", s.Dial(protocol).Resume("alice", ""))
		dropConnection(t, s, bob)
		s.Advance(61 * time.Second)
		wantRefusal(t, "too late", s.Dial(protocol).Resume("bob", bob.ResumeToken))
	}
}
