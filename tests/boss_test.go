package tests

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

// The dragon names each attack aloud, so that the test learns of it as a player would.
const bossCommentary = `
events.on("attack", function(e) e.mobile:say("uses " .. e.name) end)
`

func TestAPlayerFightsTheBossDiesReturnsAndLootsIt(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Wildlife: true, Files: map[string]string{"lua/commentary.lua": bossCommentary}})
		p := s.Join(protocol, "alice")
		s.Advance(time.Second)
		stage := func(code string) {
			t.Helper()
			s.Eval("local me = session.all()[1].player " + code)
			s.Tick(1)
		}
		until := func(what string, done func() bool) {
			t.Helper()
			for range 600 {
				if done() {
					return
				}
				s.Tick(5)
			}
			t.Fatalf("five minutes passed before %s", what)
		}
		number, err := strconv.Atoi(s.Eval(`return spawner.members("cave_boss")[1].id`))
		p.Must(err)
		dragon := world.Serial(number)
		const toTheDragon = `me:move_to(spawner.members("cave_boss")[1].place) `
		corpseOf := func(who world.Serial) world.Serial {
			for _, death := range p.Deaths {
				if death.Mobile == who {
					return death.Corpse
				}
			}
			return 0
		}

		stage(`me.max_hits, me.attack = 900, 30 me:heal(900) me:wear("dragon_fang") me:wear("plate_chest") ` + toTheDragon)
		p.Must(p.SetWarMode(true))
		p.Must(p.Attack(dragon))
		p.Must(p.AskStatus(dragon))
		if !p.WarMode || p.Combatant != dragon {
			t.Fatalf("war mode is %v and the combatant %v", p.WarMode, p.Combatant)
		}
		until("the cleave", func() bool { return p.Heard("uses cleave") })
		until("the nova", func() bool { return p.Heard("uses nova") })
		if health := p.Mobiles[dragon].Health; health < 25 || health > 55 {
			t.Errorf("the second phase began at %d%% health", health)
		}
		hurt := map[world.Serial]bool{}
		for _, damage := range p.Damage {
			hurt[damage.Serial] = true
		}
		if !hurt[dragon] || !hurt[p.Self] || len(p.Animations) == 0 || len(p.Sounds) == 0 || len(p.Effects) == 0 {
			t.Errorf("the fight showed damage %v, %d animations, %d sounds and %d effects", hurt, len(p.Animations), len(p.Sounds), len(p.Effects))
		}

		// Against a lowered weapon and a newcomer's hits, the dragon wins.
		p.Must(p.SetWarMode(false))
		stage(`me.max_hits = 50`)
		until("the player's death", func() bool { return p.Mobiles[p.Self].Dead })
		if p.Status.Hits != 0 || p.Status.Gold != 0 {
			t.Errorf("the ghost has %d hits and %d gold", p.Status.Hits, p.Status.Gold)
		}
		p.Must(p.Attack(dragon))
		if p.Combatant != 0 {
			t.Error("a ghost may fight")
		}

		stage(`me:move_to{x = 122, y = 180}`)
		p.Walk(geo.West, 1)
		if p.Mobiles[p.Self].Dead || p.Status.Hits == 0 {
			t.Fatal("the shrine did not resurrect the player")
		}

		stage(`me.max_hits = 900 me:heal(900) me:wear("dragon_fang") me:wear("plate_chest") ` + toTheDragon)
		p.Must(p.Attack(dragon))
		until("the dragon's death", func() bool { return corpseOf(dragon) != 0 })
		if p.Mobiles[dragon] != nil || !p.Heard("You gain 1200 experience.") {
			t.Errorf("the dragon is %v, and the player heard %v", p.Mobiles[dragon], p.Lines)
		}

		corpse := corpseOf(dragon)
		p.Must(p.Use(corpse))
		hoard := p.Inside(corpse)
		i := slices.IndexFunc(hoard, func(it *bot.Item) bool { return it.Graphic == 0x0EED })
		if i < 0 {
			t.Fatalf("the corpse holds no gold among %d items", len(hoard))
		}
		gold := *hoard[i]
		p.Must(p.Lift(gold.Serial, gold.Amount))
		p.Must(p.DropOn(gold.Serial, p.Self))
		s.Tick(1)
		if gold.Amount < 220 || p.Status.Gold != gold.Amount {
			t.Errorf("the player has %d gold, from a pile of %d", p.Status.Gold, gold.Amount)
		}
	})
}
