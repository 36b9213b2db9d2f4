package view_test

import (
	"encoding/binary"
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"sync"
	"testing"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
	uo "moongate/host/internal/net/gateway/uo/outbound"
	"moongate/host/internal/net/send"
	"moongate/host/internal/net/view"
	"moongate/host/pack"
	"moongate/host/service/roster"
	"moongate/host/service/window"
	"moongate/host/world"
)

// gather brings players into a square around a corner where four cells meet.
func gather(t testing.TB, pool *send.Pool, players, side int, protocol view.Protocol, outbox func() view.Outbox) (*scene, []*world.Mobile) {
	ground, err := terrain.Parse("land grass 3\nsize 128 128 grass\nstart 64 64")
	s := &scene{t: t, dice: rand.New(rand.NewPCG(2, 3))}
	s.must(err)
	s.World = world.New(ground, &pack.Content{}, 1)
	windows := window.NewManager(s.World)
	s.Roster, s.sender = roster.New(s.World, windows), view.NewSender(s.World, windows, pool)
	crowd := make([]*world.Mobile, players)
	for n := range crowd {
		session := s.OpenSession(world.SessionID(n+1), "test")
		s.sender.Attach(session, protocol, outbox())
		s.SignIn(session, fmt.Sprint("player", n), world.RolePlayer)
		crowd[n], err = s.Accounts().CreateCharacter(session.Account(), world.Choices{Name: fmt.Sprint("Ann ", n)})
		s.must(err)
		s.Enter(session, crowd[n])
		s.must(s.Teleport(crowd[n], geo.Point{X: 64 - side/2 + s.dice.IntN(side), Y: 64 - side/2 + s.dice.IntN(side)}))
		s.sender.Answer(session)
	}
	s.sender.Tick()
	return s, crowd
}

// plain is a protocol of a letter, a serial and a place. It counts what it encodes.
type plain struct{ encoded map[byte]int }

const recordSize = 7

func (p *plain) record(dst []byte, kind byte, serial world.Serial, at geo.Point) []byte {
	p.encoded[kind]++
	return append(binary.BigEndian.AppendUint32(append(dst, kind), uint32(serial)), byte(at.X), byte(at.Y))
}

func (p *plain) Append(dst []byte, n world.Notice) []byte {
	switch n := n.(type) {
	case *view.ShowMobile:
		return p.record(dst, 'm', n.Mobile.Serial(), n.Mobile.Position())
	case *view.Hide:
		return p.record(dst, 'h', n.Serial, geo.Point{})
	case *world.Spoken:
		return p.record(dst, 'w', n.Speaker, geo.Point{})
	}
	return dst
}

func (p *plain) AppendStep(dst []byte, s *view.Step) []byte {
	return p.record(dst, 's', s.Mobile.Serial(), s.To)
}
func (p *plain) NewEncoder(*world.World) view.Encoder { return p }
func (*plain) BeginSteps(dst []byte) []byte           { return dst }
func (*plain) EndSteps(dst []byte, _ int) []byte      { return dst }
func (*plain) StepsHaveNotoriety() bool               { return false }

// onlooker reads that protocol as soon as it is queued, and notes when it is flushed.
type onlooker struct {
	knows        map[world.Serial]geo.Point
	steps, lines int
	flushes      *flushes
	unflushed    int // updates; guarded by flushes
}

type flushes struct {
	sync.Mutex
	count uint64
}

func (o *onlooker) Queue(b []byte) {
	for ; len(b) > 0; b = b[recordSize:] {
		serial, at := world.Serial(binary.BigEndian.Uint32(b[1:])), geo.Point{X: int(b[5]), Y: int(b[6])}
		switch b[0] {
		case 's':
			o.steps++
			o.knows[serial] = at
		case 'm':
			o.knows[serial] = at
		case 'h':
			delete(o.knows, serial)
		case 'w':
			o.lines++
		}
	}
	o.flushes.Lock()
	defer o.flushes.Unlock()
	o.unflushed++
}

func (o *onlooker) Flush() {
	o.flushes.Lock()
	defer o.flushes.Unlock()
	o.unflushed = 0
	o.flushes.count++
}

func (*onlooker) Close() {}

func TestABusyCrowdSeesEverythingInFewerWrites(t *testing.T) {
	const players, ticks = 300, 12
	protocol, flushed := &plain{map[byte]int{}}, new(flushes)
	var clients []*onlooker
	s, crowd := gather(t, send.NewPool(0), players, 44, protocol, func() view.Outbox {
		clients = append(clients, &onlooker{knows: map[world.Serial]geo.Point{}, flushes: flushed})
		return clients[len(clients)-1]
	})
	settle := func() (writes uint64) { // other goroutines make most of the flushes
		for want := s.sender.Totals().Writes; writes != want; runtime.Gosched() {
			flushed.Lock()
			writes = flushed.count
			flushed.Unlock()
		}
		return writes
	}
	before := settle()
	for tick := range ticks {
		clear(protocol.encoded)
		was, stepped := map[*world.Mobile]geo.Point{}, map[*world.Mobile]bool{}
		for n, m := range crowd {
			was[m], clients[n].steps = m.Position(), 0
			stepped[m] = s.dice.IntN(2) == 0 && s.Step(m, geo.Direction(s.dice.IntN(8)), false)
		}
		s.Advance()
		s.sender.Tick()
		settle()
		for n, me := range crowd {
			want, steps := map[world.Serial]geo.Point{}, 0
			for m := range s.MobilesIn(world.InView(me.Position())) {
				want[m.Serial()] = m.Position()
				if m != me && stepped[m] && world.InView(was[me]).Intersect(world.InView(me.Position())).Contains(was[m]) {
					steps++
				}
			}
			c := clients[n]
			if c.knows[me.Serial()] = me.Position(); !maps.Equal(c.knows, want) || c.steps != steps || c.unflushed > 1 {
				t.Fatalf("tick %d: client %d knows %d of %d, saw %d steps of %d, and has %d updates held", tick, n, len(c.knows), len(want), c.steps, steps, c.unflushed)
			}
		}
		for kind, count := range protocol.encoded {
			if count > players {
				t.Errorf("tick %d: %c was encoded %d times", tick, kind, count)
			}
		}
	}
	if writes := settle() - before; writes != players*ticks/2 {
		t.Errorf("%d writes, want one for each player and two ticks", writes)
	}

	// Speech waits for no write, and is encoded once whether all may hear it or each hearer is weighed.
	for _, hearers := range []world.Hearers{{}, {Only: new(world.Audience), Otherwise: "OoO"}} {
		clear(protocol.encoded)
		for n, m := range crowd {
			clients[n].lines = 0
			s.Step(m, geo.Direction(s.dice.IntN(8)), false)
		}
		s.SpeakTo(hearers, crowd[0], world.Yell, 0, world.ViewRange, "Hail")
		s.sender.Tick()
		settle()
		for n, m := range crowd {
			if c := clients[n]; world.InView(crowd[0].Position()).Contains(m.Position()) && (c.lines != 1 || c.unflushed > 0) {
				t.Fatalf("client %d heard %d lines, and has %d updates held", n, c.lines, c.unflushed)
			}
		}
		if protocol.encoded['w'] > 2 {
			t.Errorf("a line was encoded %d times", protocol.encoded['w'])
		}
	}
}

// BenchmarkWorkers times the tick's send for a crowd in which a third take a step, with no sockets.
func BenchmarkWorkers(b *testing.B) {
	for _, players := range []int{500, 2000} {
		for _, workers := range []int{0, 1, 3, 7} {
			b.Run(fmt.Sprintf("%d-players/%d-workers", players, workers), func(b *testing.B) {
				pool := send.NewPool(workers)
				pool.Start()
				defer pool.Stop()
				s, crowd := gather(b, pool, players, 25, uo.Game{Log: quiet}, func() view.Outbox { return drain{} })
				for tick := 0; b.Loop(); tick++ {
					b.StopTimer()
					for n := tick % 3; n < players; n += 3 {
						s.Step(crowd[n], geo.Direction((n/3+tick/3*4)%8), false) // there and back
					}
					s.Advance()
					b.StartTimer()
					s.sender.Tick()
				}
			})
		}
	}
}
