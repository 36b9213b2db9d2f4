package view_test

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
	syncnet "moongate/host/internal/net/gateway/syncnet/outbound"
	uo "moongate/host/internal/net/gateway/uo/outbound"
	"moongate/host/internal/net/send"
	"moongate/host/internal/net/view"
	"moongate/host/pack"
	"moongate/host/service/perf"
	"moongate/host/service/roster"
	"moongate/host/service/window"
	"moongate/host/world"
)

// habit is what a client does with its connection.
type habit int

const (
	reads   habit = iota
	stalls        // it reads nothing, so that its outbox overflows
	hangsUp       // its outbox is closed from outside while a tick is being sent
	habits
)

// client is a real outbox, and what came out of it.
type client struct {
	*send.Outbox
	scene    *scene
	session  *world.Session
	habit    habit
	patience int // ticks' updates, until it hangs up

	offered  []byte // whether or not the outbox took it
	writes   uint64
	received bytes.Buffer
}

func (c *client) take(b []byte, add func([]byte)) {
	s := c.scene
	if s.pushing.Add(1) > 1 {
		s.overlapped.Store(true)
	}
	defer s.pushing.Add(-1)
	runtime.Gosched() // so that the workers interleave even on one core
	c.offered, c.writes = append(c.offered, b...), c.writes+1
	if c.habit == hangsUp && s.sending {
		if c.patience--; c.patience == 0 {
			s.connections.Go(c.Outbox.Close) // races with the bytes being added
			defer func() { <-c.Ended() }()
		}
	}
	sound := c.Err() == nil
	add(b)
	if sound && s.sending && errors.Is(c.Err(), send.ErrOverflow) {
		s.overflows.Add(1)
	}
}

func (c *client) Queue(b []byte) { c.take(b, c.Outbox.Queue) }

// scene is a crowd that does the same things in every run.
type scene struct {
	*world.World
	*roster.Roster
	t       testing.TB
	dice    *rand.Rand
	sender  *view.Sender
	clients []*client

	sending     bool
	connections sync.WaitGroup
	pushing     atomic.Int32
	overlapped  atomic.Bool
	overflows   atomic.Int32 // in the middle of a tick's send
}

func (s *scene) must(err error) {
	if err != nil {
		s.t.Helper()
		s.t.Fatal(err)
	}
}

// anywhere is in an area a little larger than a view, so that mobiles come into sight and leave it.
func (s *scene) anywhere() geo.Point {
	return geo.Point{X: 30 + s.dice.IntN(40), Y: 30 + s.dice.IntN(40)}
}

func (s *scene) join() {
	n := len(s.clients)
	c := &client{scene: s, session: s.OpenSession(world.SessionID(n+1), "test"), habit: habit(n) % habits, patience: 2 + n%17}
	if c.habit == stalls {
		c.Outbox = send.NewOutbox(3000 + 50*n)
	} else {
		c.Outbox = send.NewOutbox(4 << 20)
		s.connections.Go(func() { c.Pump(&c.received) })
	}
	s.clients = append(s.clients, c)
	s.sender.Attach(c.session, []view.Protocol{uo.Game{Log: quiet}, syncnet.Protocol{}}[n%2], c)
	role := world.RolePlayer
	if n%5 == 0 {
		role = world.RoleGM // who sees the hidden
	}
	s.SignIn(c.session, fmt.Sprint("player", n), role)
	m, err := s.Accounts().CreateCharacter(c.session.Account(), world.Choices{Name: fmt.Sprint("Ann ", s.Accounts().CharacterCount())})
	s.must(err)
	s.Enter(c.session, m)
	s.must(s.Teleport(m, s.anywhere()))
	s.sender.Answer(c.session)
}

var quiet = slog.New(slog.DiscardHandler)

func (s *scene) act(m *world.Mobile) {
	switch s.dice.IntN(30) {
	case 0:
		s.must(s.Teleport(m, s.anywhere()))
	case 1:
		s.SetMobileFlag(m, world.Hidden, !m.Is(world.Hidden))
	case 2:
		s.SetStat(m, world.Hits, 1+s.dice.IntN(50))
	case 3, 4:
		s.SpeakTo(world.Hearers{}, m, world.Yell, 0, world.ViewRange, fmt.Sprint("Hail ", s.dice.Int()))
	case 5:
		_, err := s.SpawnItem("dagger", world.Ground(m.Position()), 1)
		s.must(err)
	case 6:
		_, err := s.SpawnMobile("orc", s.anywhere())
		s.must(err)
	default:
		s.Step(m, geo.Direction(s.dice.IntN(8)), s.dice.IntN(2) == 0)
	}
	s.sender.Answer(m.Session())
}

func (s *scene) tick() {
	s.join()
	for _, c := range s.clients {
		select {
		case <-c.Ended():
			s.EndSession(c.session, "")
		default:
			s.act(c.session.Mobile())
		}
	}
	s.Advance()
	s.sending = true
	s.sender.Tick()
	s.sending = false
}

func play(t *testing.T, workers int) *scene {
	ground, err := terrain.Parse("land grass 3\nsize 100 100 grass\nstart 50 50")
	if err != nil {
		t.Fatal(err)
	}
	w := world.New(ground, &pack.Content{
		Mobiles: map[string]*pack.Mobile{"orc": {ID: "orc", Hits: 100, Variants: []pack.Variant{{Body: 17}}}},
		Items:   map[string]*pack.Item{"dagger": {ID: "dagger", Graphic: 0xF52, Movable: true}},
	}, 1)
	pool := send.NewPool(workers)
	pool.Start()
	defer pool.Stop()
	windows := window.NewManager(w)
	s := &scene{World: w, Roster: roster.New(w, windows), t: t, dice: rand.New(rand.NewPCG(8, 8)), sender: view.NewSender(w, windows, pool)}
	for range 30 {
		s.join()
	}
	for range 60 {
		s.tick()
	}
	for _, c := range s.clients {
		c.Close()
	}
	s.connections.Wait()
	return s
}

func TestWorkersChangeNoByteAndNoCount(t *testing.T) {
	alone := play(t, 0)
	for _, workers := range []int{1, 3, 8} {
		t.Run(fmt.Sprint(workers, " workers"), func(t *testing.T) {
			s := play(t, workers)
			if !s.overlapped.Load() || s.overflows.Load() < 5 {
				t.Errorf("too tame: workers overlapped: %t; overflows in mid-send: %d", s.overlapped.Load(), s.overflows.Load())
			}
			counted := perf.Traffic{Entries: alone.sender.Totals().Entries}
			left := 0
			for i, c := range s.clients {
				want := alone.clients[i]
				if !bytes.Equal(c.offered, want.offered) || c.Err() != want.Err() {
					t.Errorf("client %d was sent %d bytes (%v), which differ from the %d (%v) without workers",
						i, len(c.offered), c.Err(), len(want.offered), want.Err())
				}
				got := c.received.Bytes()
				if !bytes.HasPrefix(c.offered, got) || c.habit == reads && len(got) != len(c.offered) {
					t.Errorf("the %d bytes that client %d received are not the %d that it was sent", len(got), i, len(c.offered))
				}
				if c.habit == hangsUp && c.session.Ended() {
					left++
				}
				counted = counted.Add(perf.Traffic{Writes: c.writes, Bytes: uint64(len(c.offered))})
			}
			if left < 5 {
				t.Errorf("only %d clients left in mid-send", left)
			}
			if got := s.sender.Totals(); got != counted || got.Entries == 0 {
				t.Errorf("the sender counted %+v, want %+v", got, counted)
			}
		})
	}
}
