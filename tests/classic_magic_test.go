package tests

import (
	"fmt"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

const runeGraphic, runebookGraphic = 0x1F14, 0x22C5

// equipMage is Lua that makes m a master with reagents, a rune, a runebook and the scrolls of Mark and Recall.
const equipMage = `m.vars.skills, m.max_mana = { magery = 1000 }, 200
	m.mana = 200
	for _, id in ipairs { "black_pearl", "bloodmoss", "mandrake_root", "spiders_silk", "sulfurous_ash" } do m:give(id, 9) end
	for _, id in ipairs { "recall_rune", "runebook", "mark_scroll", "recall_scroll" } do m:give(id) end
	require("lib.magic").chance = function() return 1 end`

func TestAMageCopiesScrollsMarksARuneAndRecalls(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Systems: true})
		alice := s.Join(protocol, "alice")
		home := alice.At
		s.Eval(fmt.Sprintf("local m = mobile.get(%d)\n%s", alice.Self, equipMage))
		put := func(graphic, into uint16) {
			thing, book := alice.Packed(graphic).Serial, alice.Packed(into).Serial
			alice.Must(alice.Lift(thing, 1))
			alice.Must(alice.DropOn(thing, book))
			s.Advance(time.Second)
		}
		const markScroll, recallScroll, mark = 0x1F59, 0x1F4C, 45
		put(markScroll, spellbookGraphic)
		put(recallScroll, spellbookGraphic)
		if protocol == bot.UO {
			alice.Must(alice.Use(alice.Packed(spellbookGraphic).Serial))
			shown(t, "the spells in the book", len(alice.Spellbook), 14)
			alice.Must(alice.Cast(mark))
		} else {
			alice.Command(".cast mark")
		}
		s.Advance(2 * time.Second)
		alice.Must(alice.Target(alice.Packed(runeGraphic).Serial))
		put(runeGraphic, runebookGraphic)

		s.Eval(fmt.Sprintf(`mobile.get(%d):move_to(region.location("farmhouse").place)`, alice.Self))
		s.Tick(1)
		alice.Must(alice.Use(alice.Packed(runebookGraphic).Serial))
		alice.Must(alice.Answer("Recall", "the town"))
		s.Advance(2 * time.Second)
		shown(t, "where Recall led", alice.At, home)
	})
}

func TestSpellsEndCleanlyAfterARestartWithClassicSwitchedOff(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, Set: []string{"packs.classic.wild_magic_in_town=true"}})
	alice := s.Join(bot.Sync, "alice")
	self := fmt.Sprintf("local m = mobile.get(%d)\n", alice.Self)
	s.Eval(self + equipMage + `; m:give("full_spellbook")`)
	alice.Command(".cast fire_field")
	s.Advance(2 * time.Second)
	ahead := alice.At
	ahead.Y += 2
	alice.Must(alice.TargetPlace(ahead))
	s.Advance(time.Second)
	alice.Command(".cast polymorph")
	s.Advance(2 * time.Second)
	alice.Must(alice.Answer("Dog"))
	s.Eval(self + `require("classic:lib.spells.afflictions").paralyze(m, 30)`)
	state := self + `return m.body, m.frozen, #item.near(m, 4)`
	shown(t, "under the spells", s.Eval(state), "217 true 5")

	s.Write("settings.toml", "[packs.classic]\nenabled = false\n")
	s.Restart()
	s.Join(bot.Sync, "alice")
	s.Advance(121 * time.Second)
	shown(t, "the pack", s.Eval(`return pack.version("classic")`), "nil")
	shown(t, "once they are over", s.Eval(state), "400 false 0")
}
