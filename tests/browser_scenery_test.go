package tests

import (
	"testing"

	"moongate/host/hosttest"
)

const showroom = `
command.register{ name = "showroom", role = "player", run = function(ctx)
  local me, i = ctx.player, 0
  me:move_to{ x = 48, y = 48, map = 1 }
  for id in ([[lamp_post_1 candelabra_stand placed_candelabra candle_large wall_torch hanging_lantern brazier placed_armoire placed_drawer
    library_bookcase fillable_barrel fillable_metal_chest iron_gate light_wood_gate portcullis_ns secret_stone_door_1 barred_metal_door training_dummy
    archery_butte dart_board spike_trap mushroom_trap stone_face_trap placed_cannon loom_east_addon stone_oven_east_addon large_bed_south_addon
    water_trough_east_addon ankh_west public_moongate placed_sign placed_clock dice_cup chessboard placed_lever warning_item]]):gmatch("%S+") do
    local across, down = i % 9 * 2 - 8, math.floor(i / 9) * 2 - 4
    item.spawn(id, { x = me.x + across + down, y = me.y - across + down + 1, map = 1 })
    i = i + 1
  end
end }
command.register{ name = "play", role = "player", run = function(ctx) ctx.player:use(ctx.player:give("chessboard")) end }`

func TestBrowserShowsSceneryAndPlaysChess(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, RealClock: true, Files: map[string]string{
		"lua/showroom.lua":         showroom,
		"content/field/pack.toml":  "name = \"field\"\nversion = \"1.0.0\"\n",
		"content/field/field.map":  "land grass 0x0003 color=5A8A48\nsize 96 96 grass\n",
		"content/field/field.json": `{"type": "map", "id": "field", "index": 1, "file": "field.map"}`,
	}})
	b := openTab(t, s.URL())
	b.page.MustSetViewport(1280, 720, 1, false)
	b.login("wren", hosttest.Password)
	b.create("Wren")
	b.counts("#view", 1)
	b.say(".showroom")
	b.say(".play")
	b.click(`[aria-label="Square 8: white rook"]`, 1)
	b.counts(`#game-board [aria-pressed="true"]`, 1)
	b.click(`[aria-label="Square 2: black pawn"]`, 1)
	b.counts(`[aria-label="Square 2: white rook"], [aria-label="Off the board: black pawn"]`, 2)
	b.picture("chess")
	b.click(`#game-board [aria-label="Close"]`, 1)
	b.counts("#game-board", 0)
	b.picture("scenery")
}
