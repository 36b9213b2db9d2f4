package world

import (
	"fmt"
	"testing"
)

func TestACrowdsStepsAreSavedInTurnsOrAllAtOnce(t *testing.T) {
	const crowd = fewWalkers*2 + 5
	s := newScene(t)
	var sessions []*Session
	for n := range crowd {
		session := s.OpenSession(SessionID(100+n), "test")
		s.SignIn(session, fmt.Sprint("walker", n), RolePlayer)
		m, err := s.Accounts().CreateCharacter(session.Account(), Choices{Name: fmt.Sprint("Walker ", n)})
		s.must(err)
		s.Enter(session, m)
		sessions = append(sessions, session)
	}
	saved := func(all bool) int {
		s.saving.MarkWalkers(all)
		return len(s.saving.TakeSnapshot().Mobiles)
	}
	turn := func() {
		for _, session := range sessions {
			s.Walk(session, (session.mobile.facing+1)%8, false)
		}
	}
	saved(true)

	turn()
	turn()
	expect(t, "at first", saved(false), fewWalkers)
	for range walkerWait / TickLength {
		s.Advance()
	}
	expect(t, "once they have waited", saved(false), crowd-fewWalkers)
	expect(t, "standing still", saved(false), 0)
	turn()
	expect(t, "when a save is asked for", saved(true), crowd)
}
