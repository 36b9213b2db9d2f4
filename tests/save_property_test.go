package tests

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/pack"
	"moongate/host/world"
)

// Each way of running .meddle leaves every total as it was: by being a fair trade, or by failing.
const meddling = `
command.register { name = "meddle", role = "player", run = function(ctx, how, id, to)
  local me, it, other = ctx.player, item.get(tonumber(id)), mobile.get(tonumber(to))
  if me:take("gold", 7) then other:give("gold", 7) end
  if how == "pay" then return end
  if how == "late" then wait(0.1) end
  me:give("gold", 1000)
  other:take("gold", 3)
  if it and not it.deleted then
    if how == "move" then it:move_to(other.backpack) else it:delete() end
  end
  item.spawn("dagger", me)
  error("on purpose")
end }`

// census is what must be conserved, and where everything is.
type census struct {
	totals  map[string]int // by template; one that does not stack counts under its serial
	places  map[world.Serial]string
	nearby  []world.Serial // what the players might handle
	faults  []string
	trading bool
}

func takeCensus(s *hosttest.Shard) census {
	c := census{totals: map[string]int{}, places: map[world.Serial]string{}}
	s.Do(func(w *world.World) {
		listed := map[*world.Item]int{}
		for it := range w.Items() {
			for _, inner := range it.Contents() {
				listed[inner]++
			}
		}
		for m := range w.Mobiles() {
			for _, it := range m.Equipment() {
				listed[it]++
			}
			if session := m.Session(); session != nil && session.Dragging() != nil {
				listed[session.Dragging()]++
			}
		}
		for it := range w.ItemsIn(geo.Around(w.Terrain().Start(), 5)) {
			listed[it]++
		}
		for it := range w.Items() {
			name, at := it.Template().ID, it.Location()
			if !it.Template().Stackable {
				name += " " + it.Serial().String()
			}
			if at.Layer == pack.LayerTrade {
				c.trading = true // its box comes and goes with the trade
			} else {
				c.totals[name] += it.Amount()
			}
			place := fmt.Sprint(it.Amount(), " ", name, " at ", it.Position())
			if at.Container != nil {
				place += " in " + at.Container.Serial().String()
			} else if at.Mobile != nil {
				place += fmt.Sprint(" on ", at.Mobile.Serial(), " layer ", at.Layer)
			}
			c.places[it.Serial()] = place
			if it.Position().Distance(w.Terrain().Start()) <= 5 {
				c.nearby = append(c.nearby, it.Serial())
				if listed[it] != 1 {
					c.faults = append(c.faults, fmt.Sprintf("%s is in %d places", place, listed[it]))
				}
			}
			delete(listed, it)
		}
		for it := range listed {
			c.faults = append(c.faults, fmt.Sprintf("%s is gone, but still has a place", it.Serial()))
		}
	})
	return c
}

// tradingPlayers is players on one tile, who handle their own and each other's things.
type tradingPlayers struct {
	shard   *hosttest.Shard
	players []*hosttest.Player
	first   census
	now     census
	held    map[int]world.Serial
}

func (b *tradingPlayers) join(i int) {
	b.players[i] = b.shard.Join([]bot.Protocol{bot.UO, bot.Sync}[i%2], []string{"alice", "bob", "carol"}[i])
	b.players[i].Backpack()
	delete(b.held, i)
}

func (b *tradingPlayers) someone(t *rapid.T) (int, *hosttest.Player) {
	i := rapid.IntRange(0, len(b.players)-1).Draw(t, "player")
	return i, b.players[i]
}

// something is most often a stack, since splits and merges are where items get lost.
func (b *tradingPlayers) something(t *rapid.T, p *hosttest.Player) world.Serial {
	stacks := p.Select(func(it *bot.Item) bool { return it.Amount > 1 })
	if len(stacks) > 0 && rapid.IntRange(0, 2).Draw(t, "stack") < 2 {
		return stacks[rapid.IntRange(0, len(stacks)-1).Draw(t, "which")].Serial
	}
	return rapid.SampledFrom(b.now.nearby).Draw(t, "item")
}

// drag lifts with an empty hand and lets go with a full one, so other actions fall in the middle of drags.
func (b *tradingPlayers) drag(t *rapid.T) {
	i, p := b.someone(t)
	held, holding := b.held[i]
	delete(b.held, i)
	if !holding {
		b.held[i] = b.something(t, p)
		p.Must(p.Lift(b.held[i], rapid.IntRange(0, 120).Draw(t, "amount")))
		return
	}
	switch rapid.SampledFrom([]string{"item", "ground", "backpack", "player", "body"}).Draw(t, "onto") {
	case "item":
		p.Must(p.DropOn(held, b.something(t, p)))
	case "ground":
		at := p.At
		at.X += rapid.IntRange(-1, 3).Draw(t, "dx")
		p.Must(p.DropAt(held, at))
	case "backpack":
		p.Must(p.DropOn(held, p.Worn(pack.LayerBackpack).Serial))
	case "player":
		_, other := b.someone(t)
		p.Must(p.DropOn(held, other.Self))
	case "body":
		p.Must(p.Equip(held))
	}
	b.shard.Tick(1)
}

func (b *tradingPlayers) meddle(t *rapid.T) {
	_, p := b.someone(t)
	_, other := b.someone(t)
	how := rapid.SampledFrom([]string{"delete", "move", "late", "pay"}).Draw(t, "how")
	p.Command(fmt.Sprintf(".meddle %s %d %d", how, b.something(t, p), other.Self))
}

func (b *tradingPlayers) disconnect(t *rapid.T) {
	i, p := b.someone(t)
	p.Must(p.Close())
	b.join(i)
}

func (b *tradingPlayers) check(t *rapid.T) {
	if b.now = takeCensus(b.shard); len(b.now.faults) > 0 || !maps.Equal(b.now.totals, b.first.totals) {
		t.Fatalf("faults: %q\nbefore: %v\nafter:  %v", b.now.faults, b.first.totals, b.now.totals)
	}
}

// restart stops the shard with whatever is on the cursors or on offer. All else must be just where it was.
func (b *tradingPlayers) restart(t *rapid.T) {
	dragging := false
	b.shard.Do(func(w *world.World) {
		dragging = slices.ContainsFunc(w.Players(), func(s *world.Session) bool { return s.Dragging() != nil })
	})
	before := b.now
	b.shard.Restart()
	if b.check(t); !dragging && !before.trading && !maps.Equal(before.places, b.now.places) {
		t.Fatalf("before the restart: %v\nafter: %v", before.places, b.now.places)
	}
}

// Explore further with -rapid.seed=0 -rapid.checks=1000.
func TestRandomHandlingConservesEveryItem(t *testing.T) {
	t.Parallel()
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "12", "rapid.steps": "120", "rapid.nofailfile": "true"} {
		given := false
		flag.Visit(func(f *flag.Flag) { given = given || f.Name == name })
		if !given {
			if err := flag.Set(name, value); err != nil {
				t.Fatal(err)
			}
		}
	}
	moved := 0
	rapid.Check(t, func(r *rapid.T) {
		s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/meddle.lua": meddling}})
		defer s.Stop()
		b := &tradingPlayers{shard: s, players: make([]*hosttest.Player, 3), held: map[int]world.Serial{}}
		for i := range b.players {
			b.join(i)
		}
		b.first = takeCensus(s)
		r.Repeat(map[string]func(*rapid.T){
			"": b.check, "drag": b.drag, "drag again": b.drag, "drag more": b.drag, "drag on": b.drag,
			"meddle": b.meddle, "disconnect": b.disconnect,
			"save": func(t *rapid.T) {
				if err := s.Save(); err != nil {
					t.Fatal(err)
				}
			},
		})
		s.Tick(2) // so that no script is still waiting
		b.check(r)
		b.restart(r)
		for i := range b.players {
			b.join(i)
		}
		b.check(r)
		b.restart(r)
		for serial, place := range b.now.places {
			if b.first.places[serial] != place {
				moved++
			}
		}
	})
	if moved == 0 {
		t.Error("no run moved any item")
	}
}
