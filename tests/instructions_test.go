package tests

import (
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

const loyalHound = `
ai.temperament { name = "loyal", extends = "pet", tree = { ai.when("flag hungry", "emit beg"), "inherit" },
  on_emit = function(e) e.mobile.vars.signal = e.name ai.set_flag(e.mobile, "hungry", false) end }
ai.brain("hound", function() ai.act(ai.is("flag hungry") and "emit beg" or "idle") end)`

// withPet defines pet and me for a piece of Lua.
const withPet = `local pet, me = pack.vars().pet, pack.vars().me `

const tamePet = `local me = session.all()[1].player
local pet = mobile.spawn("orc", me.place)
pack.vars().pet, pack.vars().me = pet, me
ai.set_master(pet, me) `

func expectLua(t *testing.T, s *hosttest.Shard, code, want string) {
	t.Helper()
	if got := s.Eval(withPet + code); got != want {
		t.Fatalf("%s\ngave %q, want %q\n%s", code, got, want, s.Log())
	}
}

func TestInstructionsAreSavedUndoneAndOutlastTheirScripts(t *testing.T) {
	t.Parallel()
	const instructions = `local why, order = ai.explain(pet), ai.order_of(pet)
		return table.concat({ ai.master(pet).id - me.id, why.temperament, why.backend, why.brain, order.kind, order.place.x - me.x,
			pet.home.x - me.x, tostring(ai.flag(pet, "hungry")) }, " ")`
	const want = "0 loyal lua hound stay 3 3 true"
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/hound.lua": loyalHound}})
	s.Join(bot.Sync, "alice")
	s.Eval(tamePet + `ai.set_temperament(pet, "loyal") ai.set_backend(pet, "lua", "hound") ai.set_flag(pet, "hungry", true)
		ai.order(pet, { kind = "stay", place = { x = me.x + 3, y = me.y } })`)
	s.Advance(5 * time.Second)
	expectLua(t, s, instructions, want)

	s.Eval(withPet + `timer.after(0.1, function()
		ai.set_master(pet, nil) ai.set_temperament(pet, nil) ai.set_backend(pet, "tree") ai.set_flag(pet, "hungry", false)
		ai.set_target(pet, me) pet.home = me.place pet:stow() me.backpack:stow()
		error("second thoughts")
	end)`)
	s.Tick(3)
	wantText(t, s.Log(), "second thoughts")
	expectLua(t, s, instructions, want)
	expectLua(t, s, `return tostring(pet.stowed or me.backpack.stowed)`, "false")

	s.Restart()
	expectLua(t, s, instructions, want)

	s.Write("lua/hound.lua", "")
	s.Reload()
	s.Eval(withPet + `pet.hue = 33`)
	s.Restart()
	s.Join(bot.Sync, "bob")
	s.Advance(5 * time.Second)
	expectLua(t, s, `return tostring(ai.target(pet))`, "nil")
	s.Write("lua/hound.lua", loyalHound)
	s.Reload()
	expectLua(t, s, instructions, want)

	for _, backend := range []string{`"lua", "hound"`, `"tree"`, `"ecs"`} {
		s.Eval(withPet + `pet.vars.signal = nil ai.order(pet, nil) ai.set_flag(pet, "hungry", true) ai.set_backend(pet, ` + backend + `)`)
		s.Tick(2)
		expectLua(t, s, `return pet.vars.signal .. " " .. tostring(ai.flag(pet, "hungry"))`, "beg false")
	}
}

func TestAWildMonsterHasNoInstructions(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
		"content/base/x.json": `{"type": "mobile", "id": "x", "body": 1, "hits": 9, "brain": "aggressive"}`,
	}})
	s.Join(bot.Sync, "alice")
	s.Eval(tamePet + `mobile.spawn("x", me.place) mobile.spawn("orc", me.place) ai.set_master(pet, nil)`)
	s.Advance(3 * time.Second)
	s.Do(func(w *world.World) {
		w.Saving().MarkAllUnsaved()
		for _, m := range w.Saving().TakeSnapshot().Mobiles {
			if m.Instructions != nil {
				t.Errorf("a %s stores %+v", m.Template.ID, m.Instructions)
			}
		}
	})
}

func TestAnOrderToAttackOutlastsARestart(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	s.Join(bot.Sync, "alice")
	s.Eval(tamePet + `pet.vars.prey = mobile.spawn("troll", me.place) ai.set_temperament(pet.vars.prey, "still") ai.set_target(pet, pet.vars.prey)`)
	s.Restart()
	s.Advance(3 * time.Second)
	expectLua(t, s, `return tostring(ai.target(pet) == pet.vars.prey)`, "true")
}

func TestStowedThingsLeaveBothClientsAndAreSaved(t *testing.T) {
	t.Parallel()
	for _, protocol := range []bot.Protocol{bot.UO, bot.Sync} {
		s := hosttest.Start(t, hosttest.Options{})
		alice := s.Join(protocol, "alice")
		s.Eval(tamePet + `ai.set_temperament(pet, "pet") pet.vars.bag = item.spawn("bag", me.place) pet.vars.gold = item.spawn("gold", pet.vars.bag, 7)`)
		var pet, bag, gold world.Serial
		s.Do(func(w *world.World) {
			m := w.Relations().Followers(w.Mobile(alice.Self))[0]
			pet, bag, gold = m.Serial(), world.Vars(m).Get("bag").(world.Serial), world.Vars(m).Get("gold").(world.Serial)
		})
		expectShown := func(want bool) {
			t.Helper()
			s.Tick(1)
			alice.Must(alice.Use(bag))
			s.Tick(1)
			if a, b, c := alice.Mobiles[pet] != nil, alice.Items[bag] != nil, alice.Items[gold] != nil; a != want || b != want || c != want {
				t.Fatalf("%v shows the pet: %v, the bag: %v, its gold: %v; want %v", protocol, a, b, c, want)
			}
		}
		expectShown(true)
		s.Eval(withPet + `pet:stow() pet.vars.bag:stow()`)
		expectShown(false)
		s.Eval(withPet + `pet.hue, pet.vars.bag.hue, pet.vars.gold.amount = 33, 33, 8`)
		_, _ = alice.Lift(gold, 8), alice.Lift(bag, 1)
		expectShown(false)

		s.Restart()
		alice = s.Join(protocol, "alice")
		expectShown(false)
		expectLua(t, s, `return tostring(pet.stowed and pet.vars.gold.stowed and not pet.vars.bag.on_ground)`, "true")
		s.Eval(withPet + `pet:move_to(me.place) pet.vars.bag:move_to(me.place)`)
		expectShown(true)
		s.Restart()
		expectLua(t, s, `return pet.vars.gold.amount .. tostring(ai.master(pet) == me and not pet.stowed and pet.vars.bag.on_ground)`, "8true")
	}
}

func TestASummonEndsAcrossARestart(t *testing.T) {
	t.Parallel()
	const count = `local n = 0 for _ in mobile.each("summoned_wolf") do n = n + 1 end return n`
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
		// As after a crash, the master leaves without a word.
		"lua/zz.lua": `events.off("magic.logout")`,
	}})
	summon := func() {
		s.Join(bot.Sync, "alice")
		s.Eval(`require("lib.magic.summons").call(session.all()[1].player, "summoned_wolf", 10)`)
		s.Restart()
		expectLua(t, s, count, "1")
	}
	summon()
	s.Advance(11 * time.Second)
	expectLua(t, s, count, "0")
	summon()
	s.Join(bot.Sync, "alice")
	expectLua(t, s, count, "0")
	if strings.Contains(s.Log(), "ERROR") {
		t.Error(s.Log())
	}
}
