package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/pack"
	"moongate/host/world"
)

// artisan plays through a bot. Only its skills, its bought supplies and its walks between places are staged.
type artisan struct {
	*hosttest.Player
	t *testing.T
	s *hosttest.Shard
}

func (a artisan) eval(lua string) string {
	defer a.s.Tick(1)
	return a.s.Eval(fmt.Sprintf("local m = mobile.get(%d)\n%s", a.Self, lua))
}

func (a artisan) serial(lua string) (serial world.Serial) {
	a.t.Helper()
	if _, err := fmt.Sscan(a.eval(lua), &serial); err != nil {
		a.t.Fatalf("%s: %v\n%v", lua, err, a.Lines)
	}
	return serial
}

// carried opens the backpack, and finds the newest item of a template in it.
func (a artisan) carried(template string) world.Serial {
	a.t.Helper()
	a.Backpack()
	return a.serial(fmt.Sprintf(`local found
		for _, it in ipairs(m.backpack.contents) do found = it.template.id == %q and it.id or found end
		return found`, template))
}

func (a artisan) goTo(x, y int) { a.eval(fmt.Sprintf("m:move_to { x = %d, y = %d }", x, y)) }

// use double-clicks a carried item, gives these answers to its window, and waits for the work.
func (a artisan) use(template string, answers ...string) {
	a.t.Helper()
	a.Must(a.Use(a.carried(template)))
	for _, answer := range answers {
		a.Must(a.Answer(answer))
	}
	a.s.Advance(2 * time.Second)
	if a.Dialog() != nil {
		a.Must(a.Answer("Close"))
	}
}

func (a artisan) gather(tool string, at geo.Point, times int) {
	a.t.Helper()
	for range times {
		a.Must(a.Use(a.carried(tool)))
		a.Must(a.TargetPlace(at))
		a.s.Advance(2 * time.Second)
	}
}

func (a artisan) wear(template string, layer pack.Layer) {
	a.t.Helper()
	made := a.carried(template)
	a.Must(a.Lift(made, 1))
	a.Must(a.Equip(made))
	if worn := a.Worn(layer); worn == nil || worn.Serial != made {
		a.t.Fatalf("the %s is not worn:\n%v", template, a.Lines)
	}
}

func (a artisan) put(template, into string) {
	a.t.Helper()
	thing, target := a.carried(template), a.carried(into)
	a.Must(a.Lift(thing, 1))
	a.Must(a.DropOn(thing, target))
}

func (a artisan) cast(protocol bot.Protocol, name string, number int, at string) {
	a.t.Helper()
	if protocol == bot.UO {
		a.Must(a.Cast(number))
	} else {
		a.Command(".cast " + name)
	}
	a.s.Advance(2 * time.Second)
	a.Must(a.Target(a.carried(at)))
	a.s.Advance(2 * time.Second)
}

func TestABotCraftsItsGearFillsABookRecallsAndDigsUpATreasure(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Systems: true, Set: []string{"packs.classic.vein_yield=0"}})
		a := artisan{s.Join(protocol, "alice"), t, s}
		a.eval(`m.strength, m.max_mana, m.vars.skills = 100, 200, {}
			m.mana = 200
			for id in ("mining blacksmithy tailoring lumberjacking fletching inscription magery cartography"):gmatch("%S+") do
				m.vars.skills[id] = 1000
			end
			for _, worn in ipairs(m.equipment) do if worn:param("damage") then worn:delete() end end
			for _, it in ipairs(m.backpack.contents) do it:delete() end
			for id in ("shovel tongs farm_sickle scissors sewing_kit hatchet fletcher_tools scribes_pen spellbook recall_rune"):gmatch("%S+") do
				m:give(id)
			end
			for _, id in ipairs { "black_pearl", "bloodmoss", "mandrake_root", "blank_scroll" } do m:give(id, 5) end
			events.on("attack", function() return false end)`)

		a.goTo(176, 63)
		a.gather("shovel", geo.Point{X: 175, Y: 63}, 5)
		a.goTo(162, 179)
		a.use("iron_ore")
		a.use("tongs", "Categories", "Ringmail", "gloves")
		a.wear("ringmail_gloves", pack.LayerGloves)

		a.goTo(213, 174)
		a.gather("farm_sickle", geo.Point{X: 213, Y: 175}, 1)
		a.goTo(166, 212)
		a.use("cotton")
		a.use("spool_of_thread")
		a.use("scissors", "cloth (1 bolts")
		a.use("sewing_kit", "Categories", "Hats", "wizard")
		a.wear("wizards_hat", pack.LayerHelm)

		var tree geo.Point
		_, _ = fmt.Sscan(a.eval(`for _, tile in ipairs(terrain.tiles(region.location("orchard").place, 8)) do
			if tile.graphic == 0x0CDA and terrain.standing { x = tile.x + 1, y = tile.y, z = tile.z } then
				m:move_to { x = tile.x + 1, y = tile.y, z = tile.z }
				return tile.x, tile.y, tile.z
			end end`), &tree.X, &tree.Y, &tree.Z)
		a.gather("hatchet", tree, 1)
		a.use("log")
		a.use("fletcher_tools", "a bow (7 boards), 100%")
		a.wear("bow", pack.LayerTwoHanded)

		for scroll := range strings.FieldsSeq(a.eval(`return table.concat(data.ids("spell"), "_scroll ") .. "_scroll"`)) {
			a.eval(fmt.Sprintf("m:give(%q)", scroll))
			a.put(scroll, "spellbook")
			s.Advance(time.Second)
		}
		shown(t, "the spells in the book", a.eval(fmt.Sprintf(
			`return #require("lib.magic.books").contents(item.get(%d))`, a.carried("spellbook"))), "64")
		a.use("scribes_pen", "Categories", "Fourth circle", "Recall")
		a.carried("recall_scroll")

		marked := a.At
		a.cast(protocol, "mark", 45, "recall_rune")
		a.goTo(140, 190)
		a.cast(protocol, "recall", 32, "recall_rune")
		shown(t, "where Recall led", a.At, marked)

		a.eval(`m:give("treasure_map_1")`)
		a.Must(a.Use(a.carried("treasure_map_1")))
		a.eval(`for map in item.each("treasure_map_1") do m:move_to(map.vars.site) end`)
		a.Must(a.Use(a.carried("treasure_map_1")))
		s.Advance(9 * time.Second)
		if a.Items[a.serial(`for chest in item.each("treasure_chest") do return chest.id end`)] == nil {
			t.Error("the bot does not see the chest")
		}
	})
}

func TestCheckFindsDeadEndsAndLoopsThatAStartDoesNotLookFor(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, Files: map[string]string{"content/base/extra.json": `[
		{"type": "item", "id": "mithril", "itemId": "0x1BF2"},
		{"type": "recipe", "id": "elf_blade", "result": "katana", "craft": "blacksmithy", "needs": {"mithril": 1}},
		{"type": "vendor", "id": "fence", "buys": [{"item": "clock", "price": 59}]},
		{"type": "recipe", "id": "quick_clock", "result": "clock", "tool": "saw", "needs": {"board": 2}}]`}})
	if problems := s.Reload(); len(problems) > 0 {
		t.Errorf("a reload found %v", problems)
	}
	got := sharedProgram(t).Run("check", "--dir", s.Dir)
	for _, want := range []string{
		"extra.json:3: warning: nobody can get mithril, which the recipe elf_blade needs",
		"extra.json:4: warning: this makes gold from nothing: buy board from", "then make clock, then sell clock to fence",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}
