package tests

import (
	"sync/atomic"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestPlayersFormAPartyAndTalk(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		alice, bob := s.Join(protocol, "alice"), s.Join(protocol, "bob")
		alice.Command(".party invite bob")
		bob.Command(".party accept")
		for _, line := range []string{".p one", ".chat two", ".whisper bob three"} {
			alice.Command(line)
		}
		s.Tick(1)
		for _, want := range []string{"[Party] alice: one", "[Chat] alice: two", "alice whispers: three"} {
			if !bob.Heard(want) {
				t.Errorf("bob did not hear %q in %v", want, bob.Lines)
			}
		}
	})
}

func TestARestartCallsOffAnArenaMatch(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		alice, bob := s.Join(protocol, "alice"), s.Join(protocol, "bob")
		const standing = `local all = "" for _, s in ipairs(session.all()) do local p = s.player
			all = all .. ("%d,%d %s; "):format(p.x, p.y, tostring(p.vars.arena)) end return all`
		before := s.Eval(standing)
		alice.Command(".arena join")
		bob.Command(".arena join")
		s.Advance(7 * time.Second)
		if !alice.Heard("Fight!") || s.Eval(standing) == before {
			t.Fatalf("no match began: %v", alice.Lines)
		}

		s.Restart()
		alice = s.Join(protocol, "alice")
		s.Join(protocol, "bob")
		s.Advance(2 * time.Second)
		if after := s.Eval(standing); after != before || !alice.Heard("called off") {
			t.Errorf("places and records went from %s to %s, and alice heard %v", before, after, alice.Lines)
		}
	})
}

func TestTheExampleInvasionSurvivesRestarts(t *testing.T) {
	t.Parallel()
	saturdayEvening := time.Date(2026, 3, 7, 20, 0, 0, 0, time.UTC)
	var late atomic.Int64
	late.Store(int64(-time.Hour))
	s := hosttest.Start(t, hosttest.Options{
		Set: []string{"packs.example_invasion.enabled=true", "packs.example_invasion.wave_seconds=10", "shard.time_zone=UTC"},
		Now: func() time.Time { return saturdayEvening.Add(time.Duration(late.Load())) },
	})
	expect := func(after time.Duration, want, when string) {
		t.Helper()
		s.Advance(after)
		if got := s.Eval(`local n = 0 for _ in mobile.each("orc_invader") do n = n + 1 end return n`); got != want {
			t.Fatalf("%s there are %s invaders, want %s", when, got, want)
		}
	}
	expect(3*time.Second, "0", "before the hour")

	s.Stop()
	late.Store(int64(10 * time.Minute))
	s.Restart()
	expect(3*time.Second, "5", "after being down at the hour")

	s.Restart()
	expect(3*time.Second, "5", "after a restart in the first wave")
	expect(8*time.Second, "10", "in the second wave")
	expect(20*time.Second, "0", "at the end")

	s.Restart()
	expect(3*time.Second, "0", "after a restart that follows the end")
}
