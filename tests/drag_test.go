package tests

import (
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/pack"
	"moongate/host/world"
)

const goldGraphic = 0x0EED

func TestSplitDropPickUpAndStack(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		giver, taker := s.Join(protocol, "alice"), s.Join(protocol, "bob")
		gold, spot := giver.Packed(goldGraphic).Serial, offset(start, 1, 1)
		giver.Must(giver.Lift(gold, 30))
		giver.Must(giver.DropAt(gold, spot))
		s.Tick(1)
		if it := taker.Items[gold]; it == nil || it.Amount != 30 || it.At != spot || giver.Packed(goldGraphic).Amount != 70 || giver.Status.Gold != 70 {
			t.Fatalf("bob sees %+v; alice has %+v", it, giver.Status)
		}

		own := taker.Packed(goldGraphic).Serial
		taker.Must(taker.Lift(gold, 9999))
		taker.Must(taker.DropOn(gold, own))
		s.Tick(1)
		if taker.Items[own].Amount != 130 || taker.Items[gold] != nil || giver.Items[gold] != nil || taker.DragsUndone != 0 {
			t.Errorf("bob's stack is %+v; he sees %+v and alice sees %+v", taker.Items[own], taker.Items[gold], giver.Items[gold])
		}
	})
}

func TestUndressAndDress(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p, onlooker := s.Join(protocol, "alice"), s.Join(protocol, "bob")
		shirt, backpack := p.Worn(pack.LayerShirt).Serial, p.Worn(pack.LayerBackpack).Serial
		p.Must(p.Lift(shirt, 1))
		p.Must(p.DropOn(shirt, backpack))
		s.Tick(1)
		if p.Items[shirt].Container != backpack || onlooker.Items[shirt] != nil {
			t.Fatalf("alice sees %+v, bob sees %+v", p.Items[shirt], onlooker.Items[shirt])
		}
		p.Must(p.Lift(shirt, 1))
		p.Must(p.Equip(shirt))
		s.Tick(1)
		if seen := onlooker.Items[shirt]; p.Worn(pack.LayerShirt) == nil || seen == nil || seen.Wearer != p.Self {
			t.Errorf("alice sees %+v, bob sees %+v", p.Items[shirt], seen)
		}
	})
}

func TestDragsThatAreRefused(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		owner, thief := s.Join(protocol, "alice"), s.Join(protocol, "bob")
		gold, loot := owner.Packed(goldGraphic).Serial, thief.Worn(pack.LayerBackpack).Serial
		var distant *world.Item
		s.Do(func(w *world.World) { distant, _ = w.SpawnItem("dagger", world.Ground(offset(start, 8, 0)), 1) })
		refused := func(what string, p *hosttest.Player, try func() error) {
			t.Helper()
			before := p.DragsUndone
			if p.Must(try()); p.DragsUndone == before {
				t.Errorf("%s was not refused", what)
			}
		}
		refused("lifting from another's pack", thief, func() error { return thief.Lift(gold, 100) })
		refused("lifting from afar", thief, func() error { return thief.Lift(distant.Serial(), 1) })
		owner.Must(owner.Lift(gold, 100))
		refused("dropping what another lifted", thief, func() error { return thief.DropOn(gold, loot) })
		refused("dropping out of reach", owner, func() error { return owner.DropAt(gold, offset(start, 9, 0)) })
		s.Tick(1)
		if owner.Items[gold] == nil || owner.Status.Gold != 100 || thief.Status.Gold != 100 || thief.Items[gold] != nil {
			t.Errorf("alice has %+v and %d gold, bob has %d", owner.Items[gold], owner.Status.Gold, thief.Status.Gold)
		}
	})
}

func TestDisconnectInMidDragPutsTheItemBack(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(protocol, "alice")
		items := len(p.Backpack())
		p.Must(p.Lift(p.Packed(goldGraphic).Serial, 40))
		p.Close()
		again := s.Join(protocol, "alice")
		if again.Packed(goldGraphic).Amount != 100 || len(again.Backpack()) != items {
			t.Errorf("the backpack has %d items, with %d gold", len(again.Backpack()), again.Status.Gold)
		}
	})
}

func TestOpenContainerIsKeptUpToDate(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p, watcher, passer := s.Join(protocol, "alice"), s.Join(protocol, "bob"), s.Join(protocol, "carol")
		var bag *world.Item
		s.Do(func(w *world.World) { bag, _ = w.SpawnItem("bag", world.Ground(offset(start, 1, 0)), 1) })
		s.Tick(1)
		watcher.Must(watcher.Use(bag.Serial()))
		gold := p.Packed(goldGraphic).Serial
		p.Must(p.Lift(gold, 5))
		p.Must(p.DropOn(gold, bag.Serial()))
		s.Tick(1)
		if inside := watcher.Inside(bag.Serial()); len(inside) != 1 || inside[0].Amount != 5 || passer.Items[gold] != nil {
			t.Errorf("bob sees %v inside; carol sees %+v", inside, passer.Items[gold])
		}
	})
}
