package roster

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"moongate/host/internal/load/terrain"
	"moongate/host/pack"
	"moongate/host/service/window"
	"moongate/host/world"
)

func playing(t *testing.T) (*Roster, *world.Session) {
	w := world.New(terrain.Flat(8, 8), &pack.Content{}, 1)
	r := New(w, window.NewManager(w))
	s := r.OpenSession(1, "test")
	r.SignIn(s, "ann", world.RolePlayer)
	m, err := w.Accounts().CreateCharacter(s.Account(), world.Choices{Name: fmt.Sprint("Ann ", w.Accounts().CharacterCount())})
	if err != nil {
		t.Fatal(err)
	}
	r.Enter(s, m)
	return r, s
}

func TestEveryEndCancelsWhatWaitsAndKeepsNothing(t *testing.T) {
	for name, end := range map[string]func(*Roster, *world.Session){
		"logout":        (*Roster).LogOut,
		"kick":          func(r *Roster, s *world.Session) { r.Kick(s, ""); r.EndKicked() },
		"another login": func(r *Roster, _ *world.Session) { r.SignIn(r.OpenSession(2, "test"), "ANN", world.RolePlayer) },
		"reconnection": func(r *Roster, s *world.Session) {
			r.DropSession(s, "", time.Minute)
			again := r.OpenSession(2, "test")
			r.SignIn(again, "ann", world.RolePlayer)
			r.Enter(again, s.Mobile())
		},
	} {
		r, s := playing(t)
		cancels := 0
		if err := r.windows.AskTarget(s, window.Cursor{}, func(*window.Target) { cancels++ }); err != nil {
			t.Fatal(err)
		}
		end(r, s)
		if cancels != 1 || !s.Ended() || s.Mobile() != nil {
			t.Errorf("%s: %d cancels, ended %v, playing %v", name, cancels, s.Ended(), s.Mobile() != nil)
		}
		if r.Session(1) != nil || len(r.disconnectedAt) > 0 || slices.Contains(r.world.Players(), s) {
			t.Errorf("%s: the session is still kept", name)
		}
	}
}

func TestAKickIsUndone(t *testing.T) {
	r, s := playing(t)
	p := r.world.Begin()
	r.Kick(s, "")
	r.world.Rollback(p)
	if r.EndKicked(); !s.Connected() {
		t.Error("the session has ended")
	}
}
