package tests

import (
	"errors"
	"slices"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/pack"
	"moongate/host/world"
)

// offerGoldForShirt has alice offer 30 gold and bob his shirt, both by a drop on the other.
func offerGoldForShirt(alice, bob *hosttest.Player) (gold, shirt world.Serial) {
	gold, shirt = alice.Packed(goldGraphic).Serial, bob.Worn(pack.LayerShirt).Serial
	alice.Must(alice.Lift(gold, 30))
	alice.Must(alice.DropOn(gold, bob.Self))
	bob.Must(bob.Lift(shirt, 1))
	bob.Must(bob.DropOn(shirt, alice.Self))
	return gold, shirt
}

func expectOffers(t *testing.T, when string, p *hosttest.Player, own, other world.Serial) {
	t.Helper()
	if p.Trade == nil {
		t.Fatalf("%s, %s has no trade window", when, p.Status.Name)
	}
	for box, want := range map[world.Serial]world.Serial{p.Trade.Box: own, p.Trade.OtherBox: other} {
		if inside := p.Inside(box); len(inside) != 1 || inside[0].Serial != want {
			t.Fatalf("%s, %s sees %v in a box, want %s alone", when, p.Status.Name, inside, want)
		}
	}
}

func hasPacked(p *hosttest.Player, serial world.Serial) bool {
	return slices.ContainsFunc(p.Backpack(), func(it *bot.Item) bool { return it.Serial == serial })
}

func TestPlayersTrade(t *testing.T) {
	t.Parallel()
	for _, pair := range [][2]bot.Protocol{{bot.UO, bot.UO}, {bot.Sync, bot.Sync}, {bot.UO, bot.Sync}, {bot.Sync, bot.UO}} {
		t.Run(string(pair[0]+" with "+pair[1]), func(t *testing.T) {
			t.Parallel()
			s := hosttest.Start(t, hosttest.Options{})
			alice, bob, carol := s.Join(pair[0], "alice"), s.Join(pair[1], "bob"), s.Join(pair[0], "carol")
			marks := func(when string, ofAlice, ofBob bool) {
				t.Helper()
				s.Sync()
				if a, b := alice.Trade, bob.Trade; a.Accepted != ofAlice || b.OtherAccepted != ofAlice || b.Accepted != ofBob || a.OtherAccepted != ofBob {
					t.Fatalf("%s, alice sees %+v and bob %+v", when, a, b)
				}
			}
			gold, shirt := offerGoldForShirt(alice, bob)
			s.Advance(2 * time.Second)
			expectOffers(t, "at first", alice, gold, shirt)
			expectOffers(t, "at first", bob, shirt, gold)
			if bob.Trade.Name != "alice" || bob.Trade.Partner != alice.Self || carol.Items[gold] != nil {
				t.Errorf("bob's window is %+v, and carol sees %+v", bob.Trade, carol.Items[gold])
			}

			bob.Must(bob.Lift(gold, 30))
			bob.Must(bob.AcceptTrade(true))
			s.Reload()
			alice.Must(alice.SetWarMode(true))
			s.Tick(1)
			expectOffers(t, "after a grab, a reload and a new stance", alice, gold, shirt)
			expectOffers(t, "after a grab, a reload and a new stance", bob, shirt, gold)
			marks("once bob accepts", false, true)

			alice.Must(alice.Lift(gold, 10))
			alice.Must(alice.DropOn(gold, alice.Self))
			alice.Must(alice.AcceptTrade(true))
			marks("once alice takes some back", true, false)
			bob.Must(bob.AcceptTrade(true))
			marks("when bob clicks too soon", true, false)

			s.Advance(2 * time.Second)
			bob.Must(bob.AcceptTrade(true))
			s.Tick(1)
			if alice.Trade != nil || bob.Trade != nil || alice.Status.Gold != 80 || bob.Status.Gold != 120 || bob.Items[shirt] != nil || !hasPacked(alice, shirt) {
				t.Errorf("alice has %+v and %d gold, bob has %+v and %d", alice.Trade, alice.Status.Gold, bob.Trade, bob.Status.Gold)
			}
		})
	}
}

func TestAnUnfinishedTradeReturnsBothOffers(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		alice, bob := s.Join(protocol, "alice"), s.Join(protocol, "bob")
		gold, shirt := offerGoldForShirt(alice, bob)
		stale := *bob.Trade
		bob.Must(bob.CancelTrade())
		s.Tick(1)
		if alice.Trade != nil || bob.Trade != nil || bob.Items[gold] != nil || alice.Status.Gold != 100 || !hasPacked(bob, shirt) {
			t.Fatalf("after a cancel, alice has %+v and %d gold, and bob %+v", alice.Trade, alice.Status.Gold, bob.Trade)
		}

		gold = alice.Packed(goldGraphic).Serial // the returned coins have joined the rest
		alice.Must(alice.Lift(gold, 30))
		alice.Must(alice.DropOn(gold, bob.Self))
		s.Sync()
		bob.Trade = &stale // ClassicUO cancels each window as it closes, perhaps after the next has opened
		bob.Must(bob.CancelTrade())
		if s.Tick(1); alice.Trade == nil {
			t.Fatal("cancelling an old window closed the new one")
		}
		bob.Must(bob.Close())
		alice.Must(alice.Await(func() bool { return alice.Trade == nil }))
		if alice.Status.Gold != 100 {
			t.Errorf("after bob's line dropped, alice has %d gold", alice.Status.Gold)
		}
	})
}

func TestACrashInMidTradeReturnsBothOffers(t *testing.T) {
	t.Parallel()
	program := sharedProgram(t)
	dir := program.Init(nil)
	first := program.Launch(dir)
	alice, bob := first.Join(bot.UO, "alice"), first.Join(bot.Sync, "bob")
	offered := map[string]world.Serial{}
	for name, way := range map[string][2]*bot.Bot{"alice": {alice, bob}, "bob": {bob, alice}} {
		from, shirt := way[0], way[0].Worn(pack.LayerShirt).Serial
		offered[name] = shirt
		if err := errors.Join(from.Lift(shirt, 1), from.DropOn(shirt, way[1].Self)); err != nil || from.Trade == nil {
			t.Fatalf("%s has the window %+v: %v", name, from.Trade, err)
		}
	}
	if _, err := askShard(first.Join(bot.Sync, "admin"), ".save", "is saved"); err != nil {
		t.Fatal(err)
	}
	first.Kill()

	second := program.Launch(dir)
	for name, shirt := range offered {
		b := second.Join(bot.Sync, name)
		backpack := b.Worn(pack.LayerBackpack).Serial
		if err := b.Use(backpack); err != nil || b.Items[shirt] == nil || b.Items[shirt].Container != backpack {
			t.Errorf("%s's shirt is %+v: %v", name, b.Items[shirt], err)
		}
	}
}
