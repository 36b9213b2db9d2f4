package tests

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

const (
	magery, meditation = 25, 46
	fireball           = 18
	spellbookGraphic   = 0x0EFA
)

func TestAFireballIsCastFromTheStartingBook(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		a := openArena(t, protocol)
		alice := a.alice
		a.play(`alice.vars.skills = { magery = 1000 }`)
		alice.Must(alice.Use(alice.Packed(spellbookGraphic).Serial))
		if protocol == bot.UO {
			shown(t, "the book has fireball", slices.Contains(alice.Spellbook, fireball), true)
			alice.Must(alice.Cast(fireball))
		} else {
			alice.Command(".cast fireball")
		}
		a.Tick(11)
		shown(t, "the cursor while the words are spoken", alice.Cursor, 0)
		a.Tick(1)
		alice.Must(alice.Target(a.dummy))
		a.Tick(1)
		shown(t, "an onlooker heard the words", a.bob.Heard("Vas Flam"), true)
		shown(t, "what flew", a.bob.Effects, []bot.Effect{{Source: alice.Self, Target: a.dummy, Graphic: 0x36D4}})
		shown(t, "the dummy is hurt", a.bob.Mobiles[a.dummy].Health < 100, true)
		shown(t, "mana", alice.Status.Mana, alice.Status.MaxMana-9)
	})
}

func TestTheSkillsWindowShowsLocksAndUses(t *testing.T) {
	t.Parallel()
	a := openArena(t, bot.UO)
	alice := a.alice
	a.play(`alice.vars.skills = { magery = 305 }`)
	alice.Must(alice.AskSkills())
	shown(t, "magery", alice.Skills[magery], world.Skill{Number: magery, Value: 305, Cap: 1000})
	for _, lock := range []world.SkillLock{world.SkillDown, 200} {
		alice.Must(alice.LockSkill(magery, lock))
		shown(t, "its lock", alice.Skills[magery].Lock, world.SkillDown)
	}
	alice.Must(alice.UseSkill(meditation))
	shown(t, "meditation answered", alice.Heard("You are at peace."), true)
}

func TestBuffsAndPoisonOutlastAReloadAndARestartExactly(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	s.Write("lua/zz_trial.lua", `
		local buffs, poison = require("lib.buffs"), require("lib.poison")
		events.on("regenerate", function() return false end)
		events.on("speech", function(e)
			buffs.apply(e.player, "might", 20, { strength = 10 })
			poison.apply(e.player, 2)
		end)`)
	reload := func() {
		if problems := s.Reload(); problems.HasErrors() {
			t.Fatal(problems)
		}
	}
	reload()
	alice := s.Join(bot.UO, "alice")
	state := fmt.Sprintf(`local m = mobile.get(%d) return ("%%d/%%d %%s"):format(m.hits, m.max_hits, tostring(m.poisoned))`, alice.Self)
	s.Eval(fmt.Sprintf(`mobile.get(%d).hits = 50`, alice.Self))
	alice.Must(alice.Say("now"))
	s.Advance(3 * time.Second)
	reload()
	s.Advance(2 * time.Second)
	s.Restart()
	s.Join(bot.UO, "alice")
	shown(t, "after two doses", s.Eval(state), "42/60 true")
	s.Advance(14800 * time.Millisecond) // joining took a tick
	shown(t, "a tick before the end", s.Eval(state), "26/60 false")
	s.Tick(1)
	shown(t, "at the end", s.Eval(state), "26/50 false")
}
