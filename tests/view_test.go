package tests

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

// The sender keeps no list of what a client knows, so this checks that list against the world, whatever happens between ticks.
func TestClientsKnowExactlyWhatIsInView(t *testing.T) {
	t.Parallel()
	for _, workers := range []int{0, 3} {
		t.Run(fmt.Sprint(workers, " workers"), func(t *testing.T) {
			t.Parallel()
			s := hosttest.Start(t, hosttest.Options{Set: []string{fmt.Sprint("network.send_workers=", workers)}})
			players := []*hosttest.Player{s.Join(bot.UO, "alice"), s.Join(bot.Sync, "bob"), s.Join(bot.UO, "admin"), s.Join(bot.WebSocket, "carol")}
			chaos := &chaos{Rand: rand.New(rand.NewPCG(7, uint64(workers)))}
			s.Do(func(w *world.World) {
				for _, p := range players {
					chaos.mobiles = append(chaos.mobiles, w.Mobile(p.Self))
				}
			})
			for tick := range 400 {
				for range chaos.IntN(4) {
					s.Do(chaos.stir)
				}
				s.Tick(1)
				for _, p := range players {
					var want map[world.Serial]geo.Point
					s.Do(func(w *world.World) { want = inView(w, w.Mobile(p.Self)) })
					if got := known(p); !maps.Equal(got, want) {
						t.Fatalf("tick %d: %s at %v knows\n%v\nand should know\n%v", tick, p.Status.Name, p.At, got, want)
					}
				}
			}
		})
	}
}

type chaos struct {
	*rand.Rand
	mobiles []*world.Mobile
	items   []*world.Item
}

func (c *chaos) stir(w *world.World) {
	for range 1 + c.IntN(8) {
		place := offset(start, c.IntN(61)-30, c.IntN(61)-30)
		m := c.mobiles[c.IntN(len(c.mobiles))]
		switch roll := c.IntN(20); {
		case roll < 1:
			orc, _ := w.SpawnMobile("orc", place)
			c.mobiles = append(c.mobiles, orc)
		case roll < 3 || len(c.items) == 0:
			it, _ := w.SpawnItem("dagger", world.Ground(place), 1)
			c.items = append(c.items, it)
		case roll < 5:
			_ = w.Move(c.items[c.IntN(len(c.items))], world.Ground(place))
		case roll < 6:
			w.SetItemFlag(c.items[c.IntN(len(c.items))], world.Invisible, c.IntN(2) == 0)
		case roll < 7:
			w.DeleteItem(c.items[c.IntN(len(c.items))])
		case m.Deleted():
		case roll < 8:
			_ = w.DeleteMobile(m)
		case roll < 10:
			w.SetMobileFlag(m, world.Hidden, c.IntN(3) == 0)
		case roll < 13:
			_ = w.Teleport(m, place)
		default:
			w.Step(m, geo.Direction(c.IntN(8)), false)
		}
	}
}

func inView(w *world.World, self *world.Mobile) map[world.Serial]geo.Point {
	all, view := map[world.Serial]geo.Point{}, world.InView(self.Position())
	for m := range w.MobilesIn(view) {
		if m != self && w.Perceives(self.Session(), m) {
			all[m.Serial()] = m.Position()
		}
	}
	for it := range w.ItemsIn(view) {
		if w.Perceives(self.Session(), it) {
			all[it.Serial()] = it.Position()
		}
	}
	return all
}

func known(p *hosttest.Player) map[world.Serial]geo.Point {
	all := map[world.Serial]geo.Point{}
	for serial, m := range p.Mobiles {
		if serial != p.Self {
			all[serial] = m.At
		}
	}
	for _, it := range p.Select((*bot.Item).OnGround) {
		all[it.Serial] = it.At
	}
	return all
}

func TestResyncSendsEverythingAgain(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p, other := s.Join(protocol, "alice"), s.Join(protocol, "bob")
		delete(p.Mobiles, other.Self)
		p.At.X = 0
		p.Must(p.Resync())
		s.Tick(1)
		if p.At != start || p.Mobiles[other.Self] == nil {
			t.Errorf("at %v, seeing %v", p.At, p.Mobiles)
		}
		other.Must(other.Logout())
		for p.Mobiles[other.Self] != nil { // until the shard has noticed
			s.Tick(1)
		}
	})
}
