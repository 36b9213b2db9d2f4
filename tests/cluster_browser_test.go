package tests

import (
	"fmt"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// gateScript opens a gate east of the player, whose other end is the same tile of another world.
const gateScript = `
command.register { name = "gateway", role = "player", run = function(ctx, world)
  local place = { x = ctx.player.x + 1, y = ctx.player.y }
  local gate = item.spawn("moongate", place)
  gate.vars.world, gate.vars.to = world, place
  ctx.player:give("apple", 7)
  ctx:reply("A gate opens to " .. world)
end }`

const toadScript = `
events.on("login", function(e)
  require("lib.daylight").set(12)
  require("lib.sky").force(e.player, "clear", 0)
  require("lib.sky").show(e.player)
  mobile.spawn("toad", { x = e.player.x, y = e.player.y + 2 })
end)`

func TestClusterBrowserPicksAWorldChatsAndStepsThroughAGate(t *testing.T) {
	findChromium(t)
	t.Parallel()
	c := newCluster(t, map[string]string{"lua/gateway.lua": gateScript})
	router, public := startRelay(t, "")
	first, north, south := c.Add("first").Start(), c.Add("north", "cluster.public_http="+public).Start(), c.Add("south")
	router.point(north.Address(bot.WebSocket))
	for name, text := range toadPack(t, magenta) {
		hosttest.WriteFile(t, south.Dir, name, text)
	}
	hosttest.WriteFile(t, south.Dir, "lua/toad.lua", toadScript)
	c.AwaitLive(first, north)
	fay := joinAsTalker(t, first, bot.UO, "Fay")

	b := openTab(t, localhost(first))
	b.page.MustSetViewport(1280, 720, 1, false)
	b.press("New here")
	b.fill("account", "wren")
	b.fill("password", hosttest.Password)
	b.fill("again", hosttest.Password)
	b.press("Register")
	b.counts(".world", 2)
	b.picture("worlds")
	b.press("North")
	b.sees("#characters h1", "North")
	b.create("Wren")
	b.counts("#play.playing", 1)

	b.say(".chat Hello from the north.")
	fay.hears("[Chat] Wren (North): Hello from the north.")
	fay.says(".chat Come over!")
	b.sees("#journal", "[Chat] Fay (First): Come over!")

	b.expectErrors("WebSocket connection to")
	b.expectErrors("net::ERR_")
	router.point("")
	b.sees("#reconnecting", "The connection was lost.")
	router.point(north.Address(bot.WebSocket))
	b.counts("#play.playing", 1)
	north.Stop()
	b.sees("#reconnecting", "The shard has stopped.")
	north.Start()
	b.counts("#play.playing", 1)
	b.say(".whisper Fay Back north.")
	fay.hears("Wren (North) whispers: Back north.")

	b.stepThroughGate("first", "First")
	b.say("Here I am.")
	fay.hears("Here I am.")

	// The page was served before this world began, so its policy forbids the way there until it has loaded again.
	b.expectErrors("Content Security Policy")
	c.AwaitLive(first, north, south.Start())
	b.stepThroughGate("south", "South")
	b.until("the sprite of South's pack", showsColor, magenta.R, magenta.G, magenta.B)
	b.picture("south")

	north.Kill()
	b.page.MustNavigate(first.origin() + "/admin#/worlds")
	b.login("admin", hosttest.Password)
	b.sees("#worlds tbody tr:nth-child(2)", "Unreachable")
	b.sees("#worlds tbody tr:nth-child(3)", "Healthy")
	b.picture("admin-worlds")
}

// backpack opens it, and returns its items with their amounts.
func (b *tab) backpack() string {
	b.t.Helper()
	b.counts(".backpack", 0)
	b.page.Keyboard.MustType(input.KeyB)
	b.sees(`.backpack .slot[aria-label*="apple"]`, "")
	return b.page.MustEval(`() => [...document.querySelectorAll(".backpack .slot")].map((e) => e.ariaLabel + e.textContent).sort().join()`).Str()
}

func (b *tab) stepThroughGate(id, name string) {
	b.t.Helper()
	b.say(".gateway " + id)
	b.sees("#journal", "A gate opens to "+id)
	before := b.backpack()
	b.picture("gate-to-" + id)
	b.page.Keyboard.MustType(input.KeyB)
	var x, y int
	if _, err := fmt.Sscanf(b.place(), "%d, %d", &x, &y); err != nil {
		b.t.Fatal(err)
	}
	b.walkTo(x+1, y)
	b.sees("#world", name)
	shown(b.t, "the backpack on "+name, b.backpack(), before)
	b.picture("arrived-on-" + id)
	b.page.Keyboard.MustType(input.KeyB)
}
