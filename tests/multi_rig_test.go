package tests

import (
	"fmt"
	"strings"
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

// The yard is grass west of x 60 and sea from there on, with a tree at 20 20, a mound at 30 10 and a rock in the sea at 70 10.
var yardMap = `land grass 0x0003 color=5A9645
land water 0x00A8 color=2A5E9E impassable wet
item tree 0x0CCA height=20 impassable
symbol . grass
symbol T tree
size 160 100 water
start 40 50
grid 0 0
` + strings.Repeat("|"+strings.Repeat(".", 60)+"\n", 100) + `grid 20 20
|T
grid 70 10
|T
heights 30 10
|99
|99
`

const hutDesign = `item planks      0x04A9 height=2  color=8F6B3E surface
item wooden_wall 0x0006 height=20 color=6B4A2B wall impassable noshoot
item roof        0x05C4 height=2  color=FF00FF roof
symbol . planks
symbol # planks wooden_wall@2
symbol D planks fixture:door_ew@2
symbol ^ roof

level 0
|#####
|#...#
|#...#
|#...#
|##D##

level 22
|^^^^^
|^^^^^
|^^^^^
|^^^^^
|^^^^^
`

const raftDesign = `item planks 0x07CD height=1 color=B98B4E surface east=0x07C9
symbol = planks
level 0
|===
|===
|===
|===
|===
`

const hutParts, raftParts = 25 + 15 + 25, 15

// yardLua is a small housing and boating game, in Lua alone.
const yardLua = `
command.register { name = "build", help = "Builds a hut.", role = "player", run = function(ctx)
  local site = ctx.player:target { multi = "hut" }
  if not site then return end
  local fits, why = multi.fits("hut", site, { margin = 1 })
  if not fits then return ctx.player:tell("No room: " .. why.reason) end
  local house = multi.spawn("hut", site)
  for _, place in ipairs(house.footprint.fixtures) do item.spawn(place.template, place) end
end }

events.on("speech", function(e)
  local boat = multi.at(e.player)
  if boat and e.text == "forward" then
    local moved, why = boat:sail(boat.footprint.facing, 0.25)
    if not moved then e.player:tell("Stopped by " .. why.reason) end
  end
end)
`

func yardFiles() map[string]string {
	return map[string]string{
		"content/isle/isle.map":   yardMap,
		"content/yard/pack.toml":  "name = \"yard\"\nversion = \"1.0.0\"\ndependencies = [\"base\"]\n",
		"content/yard/hut.multi":  hutDesign,
		"content/yard/raft.multi": raftDesign,
		"content/yard/wall.multi": "item wall 0x0080 height=20 impassable\nsymbol # wall\nlevel 0\n|" + strings.Repeat("#", 41),
		"content/yard/multis.json": `[
			{"type": "item", "id": "hut", "multi": {"file": "hut.multi", "preview": "0x64"}},
			{"type": "item", "id": "long_wall", "multi": {"file": "wall.multi"}},
			{"type": "item", "id": "raft", "multi": {"file": "raft.multi", "floats": true}}]`,
		"content/yard/lua/yard.lua": yardLua,
	}
}

type yard struct {
	*hosttest.Shard
	t *testing.T
}

func startYard(t *testing.T) yard {
	return yard{hosttest.Start(t, hosttest.Options{Files: yardFiles()}), t}
}

func (y yard) spawn(template string, at geo.Point, amount int) (serial world.Serial) {
	y.t.Helper()
	y.Do(func(w *world.World) {
		it, err := w.SpawnItem(template, world.Ground(at), amount)
		if err != nil {
			y.t.Error(err)
			return
		}
		serial = it.Serial()
	})
	y.Tick(1)
	return serial
}

func (y yard) put(p *hosttest.Player, at geo.Point) {
	y.Eval(fmt.Sprintf("mobile.get(%d):move_to{x=%d, y=%d, z=%d}", p.Self, at.X, at.Y, at.Z))
	y.Tick(1)
}

func (y yard) position(serial world.Serial) (at geo.Point) {
	y.Do(func(w *world.World) { at = w.Entity(serial).Position() })
	return at
}

func (y yard) expect(want, code string, args ...any) {
	y.t.Helper()
	code = fmt.Sprintf(code, args...)
	if got := y.Eval(code); !strings.Contains(got, want) {
		y.t.Errorf("%s\ngave %q, want %q", code, got, want)
	}
}

// parts counts the parts of designs that a client has in view, by tile.
func parts(p *hosttest.Player) (byTile map[[2]int]int, total int) {
	byTile = map[[2]int]int{}
	add := func(x, y int) { byTile[[2]int{x, y}]++; total++ }
	for _, it := range p.Select(func(it *bot.Item) bool { return it.Serial.IsPart() }) {
		add(it.At.X, it.At.Y)
	}
	for _, m := range p.Multis {
		for _, part := range m.Parts {
			if at := (geo.Point{X: m.At.X + part.X, Y: m.At.Y + part.Y}); world.InView(p.At).Contains(at) {
				add(at.X, at.Y)
			}
		}
	}
	return byTile, total
}

// agrees checks that a client has just what is in its view, each thing where the shard has it.
func (y yard) agrees(p *hosttest.Player) {
	y.t.Helper()
	want, got := map[string]int{}, map[string]int{}
	y.Do(func(w *world.World) {
		view := world.InView(w.Mobile(p.Self).Position())
		for it := range w.ItemsIn(view) {
			if it.Multi() == nil && !it.Is(world.Invisible) {
				want[fmt.Sprint(it.Serial(), it.Position())] = it.Amount()
			}
		}
		for m := range w.MobilesIn(view) {
			if !m.Is(world.Hidden) {
				want[fmt.Sprint(m.Serial(), m.Position())] = 1
			}
		}
		for m := range w.Multis().In(view) {
			for _, part := range m.Footprint().Parts {
				if at := m.Item().Position(); view.Contains(geo.Point{X: at.X + part.X, Y: at.Y + part.Y}) {
					want[fmt.Sprint([2]int{at.X + part.X, at.Y + part.Y})]++
				}
			}
		}
	})
	byTile, _ := parts(p)
	for tile, n := range byTile {
		got[fmt.Sprint(tile)] = n
	}
	for _, it := range p.Select(func(it *bot.Item) bool { return it.OnGround() && !it.Serial.IsPart() }) {
		got[fmt.Sprint(it.Serial, it.At)] = it.Amount
	}
	for serial, m := range p.Mobiles {
		if serial != p.Self {
			got[fmt.Sprint(serial, m.At)] = 1
		}
	}
	got[fmt.Sprint(p.Self, p.At)] = 1
	if fmt.Sprint(got) != fmt.Sprint(want) {
		y.t.Fatalf("the client has\n%v\nand the shard\n%v", got, want)
	}
}
