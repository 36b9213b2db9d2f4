package tests

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/wire/uo"
)

// windowsScript gives a player one of each thing that has a window, and tells what they have made of them.
const windowsScript = `
local kit = state.get("kit")
command.register{ name = "kit", role = "player", run = function(ctx)
  local me = ctx.player
  for _, id in ipairs { "book", "map", "dyes", "dye_tub", "bandage" } do kit[id] = me:give(id) end
  kit.board, kit.pet = item.spawn("bulletin_board", { x = me.x + 1, y = me.y - 1 }), mobile.spawn("dire_wolf", me.place)
  ai.set_master(kit.pet, me)
  ai.order(kit.pet, { kind = "stay" })
  me.hits, me.followers, me.max_followers = 1, 2, 7
  require("lib.buffs").apply(me, "night_sight", 600)
  require("lib.arrow").point(me, { x = me.x + 9, y = me.y }, "The well")
  region.add { id = "frost", map = me.map, area = { { x1 = 0, y1 = 0, x2 = 280, y2 = 280 } }, params = { season = "winter" } }
  require("lib.seasons").show(me)
end }
command.register{ name = "made", role = "player", run = function(ctx)
  local me, text, post = ctx.player, require("lib.book").read(kit.book), require("lib.board").posts(kit.board)[1]
  ctx:reply(table.concat({ text.title, text.pages[1][1], post.subject, post.text, #require("lib.chart").pins(kit.map), kit.dye_tub.hue,
    kit.pet.name, me.vars.profile, require("lib.stat_locks").get(me, "dexterity"), tostring(me.vars.arrow) }, "|"))
end }`

const madeInWindows = "Log|<b>Day one|Lost|A cat|1|33|Rex|A bard|down|nil"

func TestClassicUOsOwnWindowsWorkOverASocket(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/kit.lua": windowsScript}})
	p := s.Join(bot.UO, "alice")
	p.Command(".kit")
	s.Tick(1)
	serial := func(name string) string {
		var id uint32
		if _, err := fmt.Sscan(s.Eval(`return state.get("kit").`+name+`.id`), &id); err != nil {
			t.Fatal(err)
		}
		return string(binary.BigEndian.AppendUint32(nil, id))
	}
	self := string(binary.BigEndian.AppendUint32(nil, uint32(p.Self)))
	send := func(id byte, body ...string) {
		p.Must(p.SendPacket(id, []byte(strings.Join(body, ""))...))
		s.Tick(2)
	}
	send(0x06, serial("book.holder.backpack"))
	for _, name := range []string{"book", "map", "board"} {
		send(0x06, serial(name))
	}
	send(0xD4, serial("book"), "\x00\x00\x00\x00\x00\x03Log\x00\x00")
	send(0x66, serial("book"), "\x00\x01\x00\x01\x00\x08<b>Day one", strings.Repeat("\x00", 9))
	send(0x71, "\x05", serial("board"), "\x00\x00\x00\x00\x05Lost\x00\x01\x06A cat\x00")
	send(0x56, serial("map"), "\x01\x00\x00\x10\x00\x10")
	s.Eval(`local kit = state.get("kit") kit.dyes.holder:use(kit.dyes, kit.dye_tub)`)
	s.Tick(2)
	send(0x95, serial("dye_tub"), "\x00\x00\x00\x21")
	send(0x75, serial("pet"), "Rex", strings.Repeat("\x00", 27))
	send(0xB8, "\x01", self, "\x00\x01\x00\x06\x00A\x00 \x00b\x00a\x00r\x00d")
	send(0xB8, "\x00", self)
	send(0xBF, "\x00\x1A\x01\x01")
	send(0xBF, "\x00\x07\x01")
	send(0xBF, "\x00\x2C", serial("bandage"), self)
	send(0x12, "\xF41\x00")
	send(0xFA)
	p.Command(".made")

	for _, want := range []string{madeInWindows, "You begin to bind the wounds.", "This shard has no virtues.", "This shard has no store."} {
		if !slices.ContainsFunc(p.Lines, func(line bot.Line) bool { return line.Text == want }) {
			t.Errorf("%q is not among %+v", want, p.Lines)
		}
	}
	for _, id := range []byte{0xD4, 0x66, 0x71, 0xF5, 0x56, 0x95, 0xB8, 0xDF, 0xBA} {
		if !slices.ContainsFunc(p.Packets, func(frame []byte) bool { return frame[0] == id }) {
			t.Errorf("no packet 0x%02X came", id)
		}
	}
}

func TestClassicUOMakesAnElfAndIsNotOfferedAGargoyle(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	for name, race := range map[string]struct {
		number uint8
		want   string
	}{"Elf": {5, "606 1246 12236 52"}, "Gargoyle": {6, "400 8251"}} {
		c := uoRedeem(t, s, name, uoRelay(t, s, name).Key)
		var features uo.Features
		c.await(&features)
		shown(t, "the flag for gargoyles", features.Flags&0x10000, 0)
		c.send(&uo.CreateCharacter{Name: name, RaceAndSex: race.number, SkinHue: 1246, Hair: 0x2FCC, HairHue: 52})
		var status uo.Status
		c.await(&status)
		if s.Tick(1); status.StatCap == 0 { // the first comes before the rules have run
			c.await(&status)
		}
		made := s.Eval(`local me = accounts.characters("` + name + `")[1] local hair = me:wearing("hair")
if me.body == 400 then return me.body, hair.graphic end return me.body, me.hue, hair.graphic, hair.hue`)
		shown(t, name, made, race.want)
		shown(t, "the status", fmt.Sprint(status.StatCap, status.Followers, status.MaxFollowers), "225 0 5")
	}
}
