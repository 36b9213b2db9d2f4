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

func TestTicketsFollowTheirAccount(t *testing.T) {
	w := world.New(terrain.Flat(8, 8), &pack.Content{}, 1)
	sm := NewManager(Options{
		World: w, Roster: roster.New(w, window.NewManager(w)), Log: slog.New(slog.DiscardHandler),
	})
	demoted := sm.IssueTicket(Identity{Name: "gwen", Role: world.RoleGM}, "")
	banned := sm.IssueTicket(Identity{Name: "bob"}, "")
	sm.Revise(Identity{Name: "gwen", Role: world.RolePlayer}, phrase.AccountChanged)
	sm.Revise(Identity{Name: "bob", Epoch: 1}, phrase.AccountChanged)

	first, second := sm.Open(1, "test", Peer{}, nil), sm.Open(2, "test", Peer{}, nil)
	sm.Redeem(first, "gwen", demoted)
	sm.Redeem(second, "bob", banned)
	gwen, bob := first.Session, second.Session
	if gwen.Ended() || gwen.Account() == nil || gwen.Role() != world.RolePlayer {
		t.Errorf("gwen: ended %v, with the role %v", gwen.Ended(), gwen.Role())
	}
	if !bob.Ended() {
		t.Error("a ticket outlived a ban")
	}
}
