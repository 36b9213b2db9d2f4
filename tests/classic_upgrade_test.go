package tests

import (
	"fmt"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

// veteranCommands work under both releases' rules. ".sheet" lists what a character must keep.
const veteranCommands = `local skills = require("lib.skills")
command.register { name = "veteran", role = "player", run = function(ctx)
	local me = ctx.player
	skills.set(me, "magery", 100)
	skills.set(me, "swords", 71.5)
	skills.set_lock(me, "swords", "down")
	require("lib.levels").set(me, 10)
	me:wear("leather_tunic")
	me:give("longsword")
	me:give("iron_ingot", 40)
end }
command.register { name = "away", role = "player", run = function(ctx) ctx.player:move_to { x = 98, y = 178 } end }
command.register { name = "sheet", role = "player", run = function(ctx)
	local me, spells = ctx.player, {}
	for spell in pairs(require("lib.magic.books").known(me)) do spells[#spells + 1] = spell.id end
	table.sort(spells)
	ctx:reply(("%d spells: %s"):format(#spells, table.concat(spells, " ")))
	ctx:reply(("magery %s, swords %s %s, level %d, %d hits, %d mana, %d swords, %d ingots, wears %s"):format(
		skills.get(me, "magery"), skills.get(me, "swords"), skills.lock(me, "swords"), me.level, me.max_hits, me.max_mana,
		me:count("longsword"), me:count("iron_ingot"), me:wearing("inner_torso").template.id))
	local rune = 0
	for _, it in ipairs(me.backpack.contents) do rune = it.template.id == "recall_rune" and it.id or rune end
	ctx:reply(("serials %d %d"):format(rune, me.backpack.id))
end }`

func TestACharacterOfTheFirstReleaseKeepsSkillsSpellsGearAndMarkUnderClassic(t *testing.T) {
	t.Parallel()
	program, dir := sharedProgram(t), firstReleaseShard(t)
	hosttest.WriteFile(t, dir, "lua/commands/veteran.lua", veteranCommands)
	var p *bot.Bot
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%v\n%v", err, p.Lines)
		}
	}
	say := func(line, answer string) string {
		t.Helper()
		p.Lines = nil
		must(p.Say(line))
		must(p.Await(func() bool { return strings.Contains(fmt.Sprint(p.Lines), answer) }))
		return fmt.Sprint(p.Lines)
	}
	sheet := func() (kept, rest string) {
		kept, rest, _ = strings.Cut(say(".sheet", "serials "), "serials ")
		return kept[strings.Index(kept, " spells: ")-2:], rest
	}

	shard := program.Launch(dir)
	p = shard.Join(bot.UO, "Vera")
	say(".veteran", "level 10")
	say(".cast mark", "Recall will bring you here")
	marked := p.At
	had, _ := sheet()
	must(p.Say(".away"))
	shard.Stop()

	program.Run("upgrade", "--dir", dir)
	shard = program.Launch(dir)
	p = shard.Join(bot.UO, "Vera")
	has, rest := sheet()
	if has != had || !strings.HasPrefix(has, "19 spells") || p.At == marked {
		t.Errorf("at %v she has\n%s\nand had\n%s", p.At, has, had)
	}
	var rune, backpack world.Serial
	_, err := fmt.Sscanf(rest, "%d %d", &rune, &backpack)
	must(err)
	must(p.Use(backpack))
	must(p.Cast(32))
	must(p.Await(func() bool { return p.Cursor != 0 }))
	must(p.Target(rune))
	must(p.Await(func() bool { return p.At == marked }))
	shard.Stop()
}
