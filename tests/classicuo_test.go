package tests

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/pack"
	"moongate/host/wire/uo"
	"moongate/host/world"
)

func TestUOWindowKeepsItsTypeFromClickToClick(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/pages.lua": `
command.register{ name = "leaves", role = "player", run = function(ctx)
  while ctx.player:ask{ "A page", buttons = { "Next" } } do end
end }`}})
	p := s.Join(bot.UO, "alice")
	p.Command(".leaves")
	p.Command(".leaves")
	other, first := p.Dialogs[0], p.Dialogs[1]
	p.Must(p.Answer("Next"))
	if next := p.Dialog(); len(p.Dialogs) != 2 || next.ID == first.ID || next.GumpType != first.GumpType || next.GumpType == other.GumpType {
		t.Errorf("%+v follows %+v, beside %+v", next, first, other)
	}
}

func TestSpeechComesBeforeItsReply(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
			"lua/echo.lua": `events.on("speech", function(e) e.player:tell("Who is there?") e.text = e.text .. "!" end)`,
		}})
		p := s.Join(protocol, "alice")
		shown(t, "the lines", caused(p, func() error { return p.Say("Knock") }), "Knock!\nWho is there?")
	})
}

// uoSince returns what a client is sent because of act.
func uoSince(s *hosttest.Shard, c *uoConn, act func()) [][]byte {
	settle := func() {
		c.send(&uo.Ping{})
		c.await(new(uo.Ping))
		s.Tick(1)
		c.send(&uo.Ping{})
		c.await(new(uo.Ping))
	}
	settle()
	from := len(c.frames)
	act()
	settle()
	return c.frames[from:]
}

func TestUOSkyIsSentAsClassicUONeedsIt(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	c, self := uoEnter(t, s, "alice")
	shown(t, "the city", uoAll[uo.CharacterList](c.frames)[0].Cities[0].Name, "the town")
	shown(t, "the season's music", uoAll[uo.Season](c.frames)[0].Music, uint8(uo.NoSeasonMusic))
	kinds := func(act func()) (sent []uint8) {
		for _, p := range uoAll[uo.Weather](uoSince(s, c, act)) {
			sent = append(sent, p.Kind)
		}
		return sent
	}
	for _, intensity := range []uint8{31, 83} {
		shown(t, "new rain", kinds(func() {
			s.Do(func(w *world.World) {
				w.Effects().SetAmbience(w.Mobile(world.Serial(self.Serial)).Session(), world.Ambience{Weather: world.Weather{Kind: world.Rain, Intensity: intensity}})
			})
		}), []uint8{uo.WeatherNone, uo.WeatherRain})
	}
	shown(t, "rain after a denied step", kinds(func() { c.send(&uo.Step{Seq: 0}, &uo.Step{Seq: 9}) }), []uint8{uo.WeatherRain})

	s.Eval(`for m in mobile.each() do require("lib.combat").kill(m) end`)
	frames := uoSince(s, c, func() { s.Eval(`shard.set_rules{ season = "winter" }`) })
	var bodies []uint16
	for _, p := range uoAll[uo.Mobile](frames[slices.Index(uoIDs(frames), 0xBC)+1:]) {
		bodies = append(bodies, p.Body)
	}
	shown(t, "a ghost's bodies after a new season", bodies, []uint16{0x190, 0x192})
}

func TestUOReloadLeavesAnOpenSpellbookAlone(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	p := s.Join(bot.UO, "alice")
	book, dagger := p.Packed(0x0EFA), p.Packed(0x0F52)
	p.Must(p.Use(book.Serial))
	book = p.Items[book.Serial]
	s.Write("content/base/pebble.json", `[{ "type": "item", "id": "test_pebble", "itemId": "0x1363" }]`)
	shown(t, "the reload's errors", s.Reload().HasErrors(), false)
	s.Tick(2)
	// The bot makes a new Item whenever it is shown one, which is when ClassicUO closes that item's window.
	shown(t, "the dagger is shown again", p.Items[dagger.Serial] != dagger, true)
	shown(t, "the book is shown again", p.Items[book.Serial] != book, false)
}

func TestUOMageGetsAllItsPoints(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	c := uoRedeem(t, s, "alice", uoRelay(t, s, "alice").Key)
	c.await(new(uo.CharacterList))
	mage := &uo.CreateCharacter{Name: "Alice"}
	for i, id := range []uint8{99, 25, 43, 46} { // the shard has no skill 99
		mage.Skills[i].ID, mage.Skills[i].Points = id, 30
	}
	c.send(mage)
	c.await(new(uo.LoginComplete))
	shown(t, "the total and magery", s.Eval(`local skills = require("lib.skills")
local m = accounts.characters("Alice")[1] return skills.total(m) .. " " .. skills.get(m, "magery")`), "120 40")
}

func TestClothingIsWornOnTheClientsLayer(t *testing.T) {
	t.Parallel()
	tiledata := make([]byte, 3_188_736)
	for graphic, layer := range map[int]pack.Layer{0x13CB: pack.LayerPants, 0x13B2: pack.LayerOneHanded} {
		record := tiledata[493_568+graphic/32*1316+4+graphic%32*41:]
		binary.LittleEndian.PutUint32(record, uint32(geo.Wearable))
		record[9] = byte(layer)
	}
	game := t.TempDir()
	hosttest.WriteFile(t, game, "tiledata.mul", string(tiledata))
	for name, size := range map[string]int64{"map0.mul": 77_070_336, "staidx0.mul": 768 * 512 * 12, "statics0.mul": 0} {
		hosttest.WriteFile(t, game, name, "")
		noError(t, os.Truncate(filepath.Join(game, name), size))
	}
	s := hosttest.Start(t, hosttest.Options{Set: []string{"uo.directory=" + game}, Files: map[string]string{"content/base/layers.json": `[
{ "type": "item", "id": "test_leggings", "itemId": "0x13CB", "layer": "leg_armor" },
{ "type": "item", "id": "test_bow", "itemId": "0x13B2", "layer": "two_handed" }]`}})
	c, _ := uoEnter(t, s, "alice")
	shown(t, "the city", uoAll[uo.CharacterList](c.frames)[0].Cities[0].Name, "Britain")
	shown(t, "what is worn", s.Eval(`for m in mobile.each() do
  m:wearing("pants"):delete()
  m:wear("test_leggings")
  m:wear("test_bow")
  return m:wearing("pants").template.id .. " " .. m:wearing("two_handed").template.id
end`), "test_leggings test_bow")
}
