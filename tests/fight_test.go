package tests

import (
	"fmt"
	"reflect"
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

// These tests drive the primitives of a fight by hand, so that they hold whatever the rules are.

type arena struct {
	*hosttest.Shard
	alice, bob *hosttest.Player
	dummy      world.Serial
}

func openArena(t *testing.T, protocol bot.Protocol) *arena {
	s := hosttest.Start(t, hosttest.Options{})
	s.Write("content/base/arena.json", `[
		{"type": "mobile", "id": "arena_dummy", "name": "a dummy", "body": 17, "hits": 40, "ai": "still"},
		{"type": "item", "id": "arena_remains", "name": "remains", "itemId": 3701}]`)
	if problems := s.Reload(); problems.HasErrors() {
		t.Fatal(problems)
	}
	a := &arena{Shard: s, alice: s.Join(protocol, "alice"), bob: s.Join(protocol, "bob")}
	fmt.Sscan(s.Eval(`return mobile.spawn("arena_dummy", terrain.start()).id`), (*uint32)(&a.dummy))
	s.Tick(1)
	return a
}

// play runs Lua that knows alice and the dummy, and then a tick.
func (a *arena) play(code string) {
	a.Eval(fmt.Sprintf("local alice, dummy = mobile.get(%d), mobile.get(%d)\n%s", a.alice.Self, a.dummy, code))
	a.Tick(1)
}

func shown[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestStanceAndTargetFollowTheRules(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		a := openArena(t, protocol)
		a.play(`alice.war_mode = true
			events.on("attack_request", function(e) e.player.combatant = e.target end, -1000)
			events.on("war_mode", function() return false end, 1000)`)
		shown(t, "war mode set by a script", a.alice.WarMode, true)
		a.alice.Must(a.alice.SetWarMode(false))
		shown(t, "war mode after a refusal", a.alice.WarMode, true)

		a.alice.Must(a.alice.Attack(a.dummy))
		shown(t, "combatant", a.alice.Combatant, a.dummy)
		for _, nobody := range []world.Serial{a.alice.Self, 0, 0x7FFFFFFF} {
			a.alice.Must(a.alice.Attack(nobody))
			shown(t, "combatant after a senseless request", a.alice.Combatant, a.dummy)
		}
		a.play(`alice.combatant = nil`)
		shown(t, "combatant once cleared", a.alice.Combatant, 0)
	})
}

func TestOnlookersSeeABlow(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		a := openArena(t, protocol)
		alice := a.alice.Self
		a.play(`alice:swing(dummy) alice:animate("slash") dummy:sound(0x23B) dummy:show_damage(10)
			effect.fly(alice, dummy, 0xF42) effect.at(dummy.place, 0x3709, 33)
			dummy.hits, dummy.poisoned = 30, true
			alice.armor, alice.min_damage, alice.max_damage = 12, 3, 9`)
		want := bot.Fight{
			Swings: []bot.Swing{{Attacker: alice, Defender: a.dummy}}, Animations: []world.Serial{alice}, Sounds: []uint16{0x23B},
			Damage:  []bot.Damage{{Serial: a.dummy, Amount: 10}},
			Effects: []bot.Effect{{Source: alice, Target: a.dummy, Graphic: 0xF42}, {Graphic: 0x3709, Hue: 33}},
		}
		shown(t, "the blow", a.bob.Fight, want)
		shown(t, "health", a.bob.Mobiles[a.dummy].Health, 75)
		shown(t, "poisoned", a.bob.Mobiles[a.dummy].Poisoned, true)
		shown(t, "status", []int{a.alice.Status.Armor, a.alice.Status.MinDamage, a.alice.Status.MaxDamage}, []int{12, 3, 9})

		a.play(`dummy.poisoned, alice.hidden = false, true alice:animate("bow") alice:show_damage(1)`)
		shown(t, "poisoned after a cure", a.bob.Mobiles[a.dummy].Poisoned, false)
		shown(t, "what a hidden player gives away", a.bob.Fight, want)
		shown(t, "her own animations", len(a.alice.Animations), 2)
	})
}

func TestAMonsterDeletedAsItDiesLeavesASavedCorpse(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		a := openArena(t, protocol)
		a.play(`dummy.facing = "west"
			local corpse = item.spawn("arena_remains", dummy.place)
			corpse:become_corpse(dummy)
			item.spawn("gold", corpse, 7)
			dummy:delete()`)
		if len(a.bob.Deaths) != 1 || a.bob.Deaths[0].Mobile != a.dummy || a.bob.Mobiles[a.dummy] != nil {
			t.Fatalf("bob saw the deaths %v, and still knows %+v", a.bob.Deaths, a.bob.Mobiles[a.dummy])
		}
		corpse := a.bob.Deaths[0].Corpse

		a.Restart()
		bob := a.Join(protocol, "bob")
		a.Tick(1)
		if it := bob.Items[corpse]; it == nil || it.CorpseOf != 17 || it.Facing != geo.West {
			t.Fatalf("after a restart the corpse is %+v", it)
		}
		bob.Must(bob.Use(corpse))
		if loot := bob.Inside(corpse); len(loot) != 1 || loot[0].Amount != 7 {
			t.Errorf("the corpse holds %+v", loot)
		}
	})
}

func TestAGhostStaysInViewAndComesBack(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		a := openArena(t, protocol)
		for _, dead := range []bool{true, false} {
			a.play(fmt.Sprintf(`alice.dead = %v
				if alice.dead then item.spawn("arena_remains", alice.place):become_corpse(alice) end`, dead))
			for _, p := range []*hosttest.Player{a.alice, a.bob} {
				if m := p.Mobiles[a.alice.Self]; m == nil || m.Dead != dead || len(p.Deaths) != 1 {
					t.Errorf("with dead %v, %s sees %+v and the deaths %v", dead, p.Status.Name, m, p.Deaths)
				}
			}
		}
	})
}
