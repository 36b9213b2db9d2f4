package intent

import (
	"log/slog"
	"testing"

	"moongate/host/internal/load/terrain"
	"moongate/host/pack"
	"moongate/host/world"
)

func TestTicketsFollowTheirAccount(t *testing.T) {
	p := NewProcessor(Options{
		World: world.New(terrain.Flat(8, 8), &pack.Content{}, 1), Log: slog.New(slog.DiscardHandler), Answer: func(*world.Session) {},
	})
	demoted := p.IssueTicket(Identity{Name: "gwen", Role: world.RoleGM}, "")
	banned := p.IssueTicket(Identity{Name: "bob"}, "")
	p.Revise(Identity{Name: "gwen", Role: world.RolePlayer}, "")
	p.Revise(Identity{Name: "bob", Epoch: 1}, "")

	gwen, bob := p.Open(1, "test"), p.Open(2, "test")
	p.Apply(1, Redeem{Account: "gwen", Key: demoted})
	p.Apply(2, Redeem{Account: "bob", Key: banned})
	if gwen.Ended() || gwen.Account() == nil || gwen.Role() != world.RolePlayer {
		t.Errorf("gwen: ended %v, with the role %v", gwen.Ended(), gwen.Role())
	}
	if !bob.Ended() {
		t.Error("a ticket outlived a ban")
	}
}
