package ai

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/internal/net/gateway/syncnet/outbound"
	"moongate/host/internal/net/send"
	"moongate/host/internal/net/view"
	"moongate/host/world"
)

type mob struct {
	*field
	sender   *view.Sender
	players  []*world.Mobile
	anywhere func() geo.Point
}

type discard struct{}

func (discard) Queue([]byte) {}
func (discard) Flush()       {}
func (discard) Close()       {}

// newMob scatters players over ground with 16 tiles for each monster, where one tile in 20 is a wall.
func newMob(t testing.TB, monsters, players int) *mob {
	side := int(4 * math.Sqrt(float64(monsters)))
	rows := make([]string, side)
	for y := range rows {
		row := make([]byte, side)
		for x := range row {
			row[x] = ' '
			if (x*7+y*3)%20 == 0 {
				row[x] = '#'
			}
		}
		rows[y] = string(row)
	}
	f := newField(t, 50+side, rows...)
	anywhere := func() geo.Point {
		for {
			if p, ok := f.Standing(at(50+f.Rand().IntN(side), 50+f.Rand().IntN(side))); ok {
				return p
			}
		}
	}
	sender := view.NewSender(f.World, f.windows, send.NewPool(0))
	f.opened = func(s *world.Session) { sender.Attach(s, outbound.Protocol{}, discard{}) }
	var joined []*world.Mobile
	for range players {
		joined = append(joined, f.join(anywhere()))
	}
	sender.Tick()
	return &mob{f, sender, joined, anywhere}
}

func crowd(t testing.TB, monsters, players int) *mob {
	m := newMob(t, monsters, players)
	m.fill(monsters)
	return m
}

func (m *mob) fill(monsters int) {
	for range monsters {
		m.spawn("orc", m.anywhere())
	}
}

// use changes the backend through the temperament, which leaves the monsters untouched.
func (f *field) use(b Backend) {
	rules := usual(f.t)[0]
	rules.Backend = b
	f.load(rules)
}

// tick returns the milliseconds of a whole tick, and of the monsters' part.
func (m *mob) tick() (whole, monsters float64) {
	began := time.Now()
	m.Advance()
	before := time.Now()
	m.ai.Tick()
	monsters = time.Since(before).Seconds() * 1000
	m.sender.Tick()
	return time.Since(began).Seconds() * 1000, monsters
}

// race has the backends take turns of 20 ticks, so that a busy machine slows both alike, and reports medians.
func (m *mob) race(b *testing.B, between func()) {
	var whole, monsters [Tree + 1][]float64
	for range 10 {
		for backend := range Tree + 1 {
			m.use(backend)
			for range 2 * thinkInterval {
				between()
				w, a := m.tick()
				whole[backend], monsters[backend] = append(whole[backend], w), append(monsters[backend], a)
			}
		}
	}
	median := func(s []float64) float64 { slices.Sort(s); return s[len(s)/2] }
	for backend := range Tree + 1 {
		b.ReportMetric(median(whole[backend]), backend.String()+"-tick-ms")
		b.ReportMetric(median(monsters[backend]), backend.String()+"-ai-ms")
	}
	thinks, steps := m.ai.Counts()
	b.ReportMetric(float64(thinks)/float64(m.Tick()), "thinks/tick")
	b.ReportMetric(float64(steps)/float64(m.Tick()), "steps/tick")
	b.ReportMetric(0, "ns/op")
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func BenchmarkMonsters(b *testing.B) {
	for _, monsters := range []int{10_000, 40_000, 110_000, 1_000_000} {
		b.Run(fmt.Sprint(monsters), func(b *testing.B) {
			m := newMob(b, monsters, 50)
			before := liveHeap()
			m.fill(monsters)
			first, _ := m.tick()
			for range 5 * thinkInterval {
				m.tick()
			}
			b.ReportMetric(first, "first-tick-ms")
			b.ReportMetric((liveHeap()-before)/float64(monsters), "B/monster")
			m.race(b, func() {})
		})
	}
	b.Run("fight", func(b *testing.B) {
		m := newMob(b, 40_000, 50)
		players := m.players
		var orcs []*world.Mobile
		for len(orcs) < 2000 {
			player := players[len(orcs)%len(players)]
			p := player.Position()
			if p, ok := m.Standing(at(p.X-6+m.Rand().IntN(13), p.Y-6+m.Rand().IntN(13))); ok {
				orcs = append(orcs, m.spawn("orc", p))
				m.ai.Provoke(orcs[len(orcs)-1], player)
			}
		}
		m.race(b, func() {
			for i := int(m.Tick() % 4); i < len(players); i += 4 {
				m.Step(players[i], geo.Direction(m.Rand().IntN(8)), false)
			}
		})
		b.ReportMetric(float64(len(slices.DeleteFunc(orcs, func(o *world.Mobile) bool { return m.ai.Target(o) == nil }))), "engaged")
	})
}
