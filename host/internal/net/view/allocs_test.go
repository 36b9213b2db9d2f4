package view_test

import (
	"fmt"
	"testing"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
	syncnet "moongate/host/internal/net/gateway/syncnet/outbound"
	uo "moongate/host/internal/net/gateway/uo/outbound"
	"moongate/host/internal/net/send"
	"moongate/host/internal/net/view"
	"moongate/host/pack"
	"moongate/host/service/roster"
	"moongate/host/service/window"
	"moongate/host/world"
)

type drain struct{}

func (drain) Queue([]byte) {}
func (drain) Flush()       {}
func (drain) Close()       {}

// pacing is the cost of two ticks in which a crowd of both protocols steps east, and then back.
func pacing(t *testing.T, players int) (allocations, entries float64) {
	ground, err := terrain.Parse("land grass 3\nsize 100 100 grass\nstart 50 50")
	if err != nil {
		t.Fatal(err)
	}
	s := &scene{World: world.New(ground, &pack.Content{}, 1), t: t}
	windows := window.NewManager(s.World)
	s.Roster, s.sender = roster.New(s.World, windows), view.NewSender(s.World, windows, send.NewPool(0))
	crowd := make([]*world.Mobile, players)
	for n := range crowd {
		session := s.OpenSession(world.SessionID(n+1), "test")
		s.sender.Attach(session, []view.Protocol{uo.Game{Log: quiet}, syncnet.Protocol{}}[n%2], drain{})
		s.SignIn(session, fmt.Sprint("player", n), world.RolePlayer)
		crowd[n], err = s.Accounts().CreateCharacter(session.Account(), world.Choices{Name: fmt.Sprint("Ann ", n)})
		s.must(err)
		s.Enter(session, crowd[n])
		// The crowd is wider than a view, so that mobiles also come into sight and leave it.
		s.must(s.Teleport(crowd[n], geo.Point{X: 40 + n%25, Y: 40 + n/25}))
		s.sender.Answer(session)
	}
	const east, west = geo.Direction(2), geo.Direction(6)
	pace := func() {
		for _, ways := range [][2]geo.Direction{{east, west}, {west, east}} {
			for n, m := range crowd {
				s.Step(m, ways[n%2], false) // a turn
				s.Step(m, ways[n%2], false)
			}
			s.Advance()
			s.sender.Tick()
		}
	}
	for range 3 {
		pace() // until the buffers have grown
	}
	before := s.sender.Totals().Entries
	pace()
	entries = float64(s.sender.Totals().Entries - before)
	return testing.AllocsPerRun(5, pace), entries
}

func TestAnEntryAllocatesNothing(t *testing.T) {
	const few, many = 25, 200
	fewAllocations, fewEntries := pacing(t, few)
	manyAllocations, manyEntries := pacing(t, many)
	t.Logf("%v allocations for %v entries; %v for %v", fewAllocations, fewEntries, manyAllocations, manyEntries)
	if manyEntries < many*many || manyEntries < 30*fewEntries {
		t.Fatal("too few entries to tell")
	}
	// Entries grow with the square of the crowd, so a cost for each would raise the cost for each player.
	if manyAllocations/many > fewAllocations/few+1 {
		t.Error("allocations grow faster than the crowd")
	}
}
