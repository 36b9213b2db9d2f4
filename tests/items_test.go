package tests

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestTheCookbookQuotesItsPacks(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob("../content/example_*/lua/*.lua")
	var scripts []string
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		scripts = append(scripts, string(text))
	}
	for _, block := range codeBlocks(t, "../docs/cookbook.md", "lua") {
		if !slices.Contains(scripts, block) {
			t.Errorf("no example pack has this script:\n%s", block)
		}
	}
}

func TestTheItemManualsExamples(t *testing.T) {
	t.Parallel()
	blocks := codeBlocks(t, "../docs/items.md", "json")
	program := sharedProgram(t)
	dir := program.Init(map[string]string{
		"content/manual/pack.toml":  "name = \"manual\"\nversion = \"1\"\ndependencies = [\"base\"]",
		"content/manual/vault.json": blocks[0],
		"content/manual/bread.json": blocks[1],
		"content/manual/lua/manual_test.lua": `
			test.case("the vault", function()
			  local alice = test.player { at = { x = 142, y = 187 } }
			  local door = item.near(alice.mobile, 1)[1]
			  test.contains(alice:use(door), "locked")
			  alice.mobile:give("vault_key")
			  alice:use(door)
			  assert(door.vars.doorway)
			end)
			test.case("wheat to bread", function()
			  local alice = test.player()
			  local me = alice.mobile
			  local function stand_at(graphic, location)
			    for _, tile in ipairs(terrain.tiles(region.location(location).place, 10)) do
			      if not tile.land and tile.graphic == graphic then return me:move_to(tile) end
			    end
			  end
			  stand_at(0x0C55, "wheat_field")
			  for _ = 1, 2 do
			    alice:use(me:give("sickle"))
			    alice:target(me.place)
			    test.advance(2)
			  end
			  stand_at(0x0DE3, "orc_camp")
			  alice:use(me:give("wheat"))
			  test.advance(2)
			  test.equal({ me:count("wheat"), me:count("bread") }, { 1, 1 })
			end)`,
	})
	if out := program.Run("test", "--dir", dir, "manual_test"); !strings.Contains(out, "2 passed") || strings.Contains(out, "warning") {
		t.Error(out)
	}
}

func TestOreBecomesABladeOverEachProtocol(t *testing.T) {
	t.Parallel()
	const pickaxe, ore, hammer = 0x0E86, 0x19B9, 0x13E3
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(protocol, "alice")
		stage := func(code string) string {
			defer s.Tick(1)
			return s.Eval("local me = session.all()[1].player " + code)
		}
		stage(`me:give("pickaxe") me:give("smith_hammer") me:move_to { x = 176, y = 63 }`)
		for range 8 {
			p.Must(p.Use(p.Packed(pickaxe).Serial))
			p.Must(p.TargetPlace(geo.Point{X: 175, Y: 63}))
			s.Advance(2 * time.Second)
		}
		stage(`me:move_to { x = 162, y = 179 }`)
		p.Must(p.Use(p.Packed(ore).Serial))
		s.Advance(2 * time.Second)
		p.Must(p.Use(p.Packed(hammer).Serial))
		p.Must(p.Answer("a dagger (3 iron ingots)"))
		s.Advance(2 * time.Second)
		if got := stage(`return me:count("dagger")`); got != "2" || !p.Heard("You make a dagger.") {
			t.Error(got, p.Lines)
		}
	})
}
