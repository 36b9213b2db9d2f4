package tests

import (
	"fmt"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/pack"
	"moongate/host/world"
)

func TestAGrantOpensAnothersBackpackAndBank(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/grant.lua": `
			events.on("item_access", function(e) e.allowed = e.allowed or e.player.vars.trusted == true end)`}})
		owner, guest := s.Join(protocol, "alice"), s.Join(protocol, "bob")
		s.Tick(1)
		backpack, gold := owner.Worn(pack.LayerBackpack).Serial, owner.Packed(goldGraphic).Serial
		if guest.Must(guest.Use(backpack)); guest.Items[gold] != nil || !guest.Heard("does not belong") {
			t.Fatalf("without a grant bob sees %+v, and reads %q", guest.Items[gold], guest.Lines)
		}
		asPlayer(s, guest, `me.vars.trusted = true`)
		if guest.Must(guest.Use(backpack)); guest.Items[gold] == nil {
			t.Fatal("the backpack did not open")
		}
		var bank world.Serial
		fmt.Sscan(s.Eval(fmt.Sprintf(`return mobile.get(%d):wear("bank_box").id`, owner.Self)), &bank)
		s.Tick(1)
		asPlayer(s, guest, fmt.Sprintf(`me:open(item.get(%d))`, bank))
		guest.Must(guest.Lift(gold, 30))
		guest.Must(guest.DropOn(gold, bank))
		s.Tick(1)
		if got := guest.Inside(bank); len(got) != 1 || got[0].Amount != 30 || owner.Status.Gold != 70 || owner.Items[gold] != nil {
			t.Errorf("bob sees %+v in the bank; alice has %d gold and sees %+v", got, owner.Status.Gold, owner.Items[gold])
		}
	})
}

func TestTooMuchWeightIsExplained(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(protocol, "alice")
		var heap world.Serial
		fmt.Sscan(asPlayer(s, p, `return item.spawn("hides", me.place, 60000).id`), &heap)
		s.Tick(1)
		p.Must(p.Lift(heap, 60000))
		p.Must(p.DropOn(heap, p.Self))
		s.Tick(1)
		if it := p.Items[heap]; it == nil || !it.OnGround() || p.DragsUndone != 1 || !p.Heard("too much weight") {
			t.Errorf("alice sees %+v, and reads %q", it, p.Lines)
		}
	})
}

func TestDecayIsUndoneAndSaved(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	s.Eval(`
		for i, name in ipairs { "soon", "never", "later" } do pack.vars()[name] = item.spawn("cloak", terrain.start()) end
		pack.vars().soon.decays_at, pack.vars().later.decays_at = timer.now() + 10, timer.now() + 20`)
	s.Eval(`item.spawn("bag", terrain.start()):if_fits(function()
		local v = pack.vars()
		v.never.decays_at, v.later.decays_at = 0, nil
		v.soon:delete()
		v.never:clone()
		return false
	end)`)
	const left = `local n = 0; for _ in item.each("cloak") do n = n + 1 end; return n`
	s.Advance(5 * time.Second)
	evaluates(t, s, left, "3")
	s.Advance(6 * time.Second)
	evaluates(t, s, left, "2")
	s.Restart()
	evaluates(t, s, left, "2")
	s.Advance(10 * time.Second)
	evaluates(t, s, left, "1")
	evaluates(t, s, `return pack.vars().never.deleted`, "false")
}
