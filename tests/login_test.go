package tests

import (
	"errors"
	"slices"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

func wantRefusal(t *testing.T, what string, err error) {
	t.Helper()
	if _, ok := errors.AsType[bot.Refusal](err); !ok {
		t.Fatalf("%s: got %v, want a refusal", what, err)
	}
}

func TestNewCharacterStartsEquippedAndWelcomed(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Set: []string{"shard.name=Testhaven"}})
		p := s.Join(protocol, "alice")
		if !slices.Equal(p.Worlds, []string{"Testhaven"}) || !p.Heard("Welcome to Testhaven") {
			t.Errorf("worlds %q, lines %v", p.Worlds, p.Lines)
		}
		if p.At != start || p.Status.Name != "alice" || p.Status.Gold != 100 || p.Status.Hits == 0 {
			t.Errorf("at %v with %+v", p.At, p.Status)
		}
		if len(p.Backpack()) < 3 {
			t.Errorf("the backpack holds %v", p.Backpack())
		}
		if told := p.Heard("uo.directory"); told != (protocol == bot.UO) {
			t.Errorf("told that the map will differ: %v", told)
		}
	})
}

func TestLoginIsRefused(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		wantRefusal(t, "a wrong password", s.Dial(protocol).Login("admin", "guess"))
		wantRefusal(t, "no password", s.Dial(protocol).Login("alice", ""))
		wantRefusal(t, "a bad name", s.Dial(protocol).Login("<alice>", "secret"))

		closed := hosttest.Start(t, hosttest.Options{Set: []string{"accounts.auto_create=false"}})
		wantRefusal(t, "a new name", closed.Dial(protocol).Login("alice", "secret"))
		if err := closed.Dial(protocol).Login("ADMIN", hosttest.Password); err != nil {
			t.Errorf("the admin, in another case: %v", err)
		}
	})
}

func TestCharactersAreMadeKeptAndDeleted(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(protocol, "alice")
		p.Walk(east, 2)
		self, at := p.Self, p.At
		p.Must(p.Logout())

		again := s.Join(protocol, "alice")
		if again.Self != self || again.At != at {
			t.Errorf("came back as %v at %v, want %v at %v", again.Self, again.At, self, at)
		}
		p.Must(again.Logout())

		b := s.Dial(protocol)
		p.Must(b.Login("alice", hosttest.Password))
		p.Must(b.Delete(0))
		if len(b.Characters) != 0 {
			t.Errorf("still lists %q", b.Characters)
		}
		s.Do(func(w *world.World) {
			if w.Mobile(self) != nil {
				t.Error("the character is still in the world")
			}
		})
		wantRefusal(t, "a bad character name", b.Create("7"))
	})
}

func TestNewLoginReplacesTheOldSession(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		old, witness := s.Join(protocol, "alice"), s.Join(protocol, "bob")
		fresh := s.Join(bot.WebSocket, "alice")
		if old.Connected() || fresh.Self != old.Self || witness.Mobiles[fresh.Self] == nil {
			t.Errorf("old connected %v; new plays %v, old %v; bob sees %v", old.Connected(), fresh.Self, old.Self, witness.Mobiles)
		}
	})
}

func TestStoppingTellsPlayers(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(protocol, "alice")
		stopped := make(chan struct{})
		go func() { s.Stop(); close(stopped) }()
		p.Must(p.AwaitClose())
		p.Close()
		<-stopped
		if !p.Heard("shutting down") {
			t.Errorf("heard only %v", p.Lines)
		}
	})
}
