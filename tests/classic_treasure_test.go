package tests

import (
	"fmt"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

// equipHunter is Lua that makes m a treasure hunter whom the guardians leave in peace.
const equipHunter = `m.vars.skills = {
		cartography = 1000, lockpicking = 1000, detect_hidden = 1000, remove_trap = 1000, hiding = 1000,
	}
	for _, id in ipairs { "treasure_map_1", "shovel", "lockpick" } do m:give(id) end
	events.on("attack", function() return false end)
	`

// goToTreasure is Lua that puts m beside the site of their map.
const goToTreasure = `for map in item.each("treasure_map_1") do
		local site = map.vars.site
		m:move_to(terrain.standing { x = site.x + 1, y = site.y + 1, z = site.z, map = site.map })
	end`

func TestAHunterDecodesAMapAndDigsUpATreasure(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		const mapGraphic, lockpickGraphic, removeTrap = 0x14EC, 0x14FC, 48
		s := hosttest.Start(t, hosttest.Options{Systems: true})
		alice := s.Join(protocol, "alice")
		self := fmt.Sprintf("local m = mobile.get(%d)\n", alice.Self)
		serial := func(lua string) (serial world.Serial) {
			if _, err := fmt.Sscan(s.Eval(lua), &serial); err != nil {
				t.Fatalf("%s: %v", lua, err)
			}
			return serial
		}
		s.Eval(self + equipHunter)
		treasureMap := alice.Packed(mapGraphic).Serial
		alice.Must(alice.Use(treasureMap))
		s.Eval(self + goToTreasure)
		s.Tick(1)
		alice.Must(alice.Use(treasureMap))
		s.Advance(9 * time.Second)

		chest := serial(`for chest in item.each("treasure_chest") do return chest.id end`)
		if protocol == bot.UO {
			alice.Must(alice.UseSkill(removeTrap))
		} else {
			alice.Command(".useskill remove_trap")
		}
		alice.Must(alice.Target(chest))
		alice.Must(alice.Use(alice.Packed(lockpickGraphic).Serial))
		alice.Must(alice.Target(chest))
		s.Advance(4 * time.Second)
		alice.Must(alice.Use(chest))
		s.Eval(self + `m:take("gold", m:count("gold"))`)
		gold := serial(fmt.Sprintf(`return item.get(%d).contents[1].id`, chest))
		alice.Must(alice.Lift(gold, 1000))
		alice.Must(alice.DropOn(gold, serial(self+`return m.backpack.id`)))
		shown(t, "the gold, and whether she is unhurt", s.Eval(self+`return m:count("gold"), m.hits == m.max_hits`), "1000 true")
	})
}

func TestHidingOutlastsAReloadAndARestartAndEndsWithClassicSwitchedOff(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, Set: []string{"packs.classic.hiding_seconds=20", "packs.classic.skill_delay=0"}})
	alice := s.Join(bot.Sync, "alice")
	self := fmt.Sprintf("local m = mobile.get(%d)\n", alice.Self)
	concealed := func(when, want string) { shown(t, "hidden "+when, s.Eval(self+`return m.concealed`), want) }
	s.Eval(self + `m.vars.skills = { hiding = 1000 }`)
	for when, interrupt := range map[string]func(){
		"after a reload":  func() { s.Reload() },
		"after a restart": func() { s.Restart(); alice = s.Join(bot.Sync, "alice") },
	} {
		alice.Command(".useskill hiding")
		interrupt()
		concealed(when, "true")
		alice.Must(alice.Say("Here I am."))
		concealed("after speaking", "false")
	}
	alice.Command(".useskill hiding")
	s.Write("settings.toml", "[packs.classic]\nenabled = false\n")
	s.Restart()
	s.Join(bot.Sync, "alice")
	s.Advance(21 * time.Second)
	concealed("once the time is up", "false")
}
