package tests

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

const marketScript = `
command.register{ name = "market", role = "player", run = function(ctx)
  local me = ctx.player
  mobile.spawn("shopkeeper", me.place).name = "Tam"
  me:take("gold", me:count("gold"))
  me:give("gold", 100)
  me:give("hides", 5)
end }`

func TestBrowserShopsTradesLootsAndJoinsAParty(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{RealClock: true, Files: map[string]string{"lua/market.lua": marketScript}})
	iolo := s.Dial(bot.Sync)
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(iolo.Join("Iolo", hosttest.Password))
	b := openTab(t, s.URL())
	b.page.MustSetViewport(1280, 720, 1, false)
	b.login("wren", hosttest.Password)
	b.create("Wren")
	b.counts("#view", 1)
	b.say(".market")
	b.page.Keyboard.MustType(input.KeyB)

	b.choose("Tam", "Buy")
	b.click(`[aria-label="More: a bag"]`, 1)
	b.sees("#shop", "Total: 6 gold")
	b.playerShows()
	b.picture("shop")
	b.press("Buy")
	b.sees("#gold", "94 gold")
	b.choose("Tam", "Sell")
	b.click(`[aria-label^="More:"][aria-label*="hide"]`, 1)
	b.press("Sell")
	b.sees("#gold", "98 gold")

	// A stack is split, a part goes into the new bag, and all comes out again.
	const hides = ` .slot[aria-label*="hide"]`
	b.click(".backpack"+hides, 1)
	b.press("Split")
	b.press("Move")
	b.counts(".backpack"+hides, 2)
	const newBag = `.backpack [aria-label="a bag"] ~ [aria-label="a bag"]`
	b.drag(b.middle(".backpack"+hides, ""), b.middle(newBag, ""))
	b.click(newBag, 2)
	b.sees(".container"+hides, "2")
	b.press("Take all")
	b.sees(".backpack"+hides, "4")
	b.counts(".container .slot", 0)
	b.click(`.container [aria-label="Close"]`, 1)

	const dagger, hidesGraphic = 0x0F52, 0x1079
	b.drag(b.middle(slot(".backpack", "a dagger"), ""), b.middle("#nearby button", "Iolo"))
	b.counts(slot("#trade .offer:first-child", "a dagger"), 1)
	b.drag(b.middle(".backpack"+hides, ""), b.middle("#trade .socket", ""))
	b.counts("#trade .slot", 2)
	b.drag(b.middle(slot("#trade", "a dagger"), ""), b.middle(".backpack .socket", ""))
	b.counts("#trade .slot", 1)
	pack := iolo.Worn(21).Serial
	packed := func(graphic uint16) []*bot.Item {
		return iolo.Select(func(it *bot.Item) bool { return it.Graphic == graphic && it.Container == pack })
	}
	must(iolo.Use(pack))
	must(iolo.Await(func() bool { return iolo.Trade != nil && len(packed(dagger)) == 1 }))
	offered := packed(dagger)[0].Serial
	must(iolo.Lift(offered, 1))
	must(iolo.DropOn(offered, iolo.Trade.Box))
	b.counts(slot("#trade .offer:last-child", "a dagger"), 1)
	// A mark is refused for a second after the other's offer has changed.
	b.until("the mark to be allowed", `() => {
		if (performance.now() - (window.tried ?? 0) > 500) {
			window.tried = performance.now();
			document.querySelector("#trade .primary")?.click();
		}
		return document.querySelector("#trade .accepted") !== null;
	}`)
	b.picture("trade")
	must(iolo.AcceptTrade(true))
	b.counts("#trade", 0)
	b.counts(slot(".backpack", "a dagger"), 2)
	must(iolo.Await(func() bool { return len(packed(hidesGraphic)) == 1 }))

	b.drag(b.middle(slot(".backpack", "a dagger"), ""), proto.Point{X: 640, Y: 392})
	must(iolo.Await(func() bool {
		return len(iolo.Select(func(it *bot.Item) bool { return it.OnGround() && it.Graphic == dagger })) == 1
	}))
	b.counts(slot(".backpack", "a dagger"), 1)
	b.drag(b.onGround("dagger", 1, 1), b.middle(".backpack .socket", ""))
	b.counts(slot(".backpack", "a dagger"), 2)

	s.Eval(`local at = terrain.start()
		require("lib.combat").kill(mobile.spawn("orc", { x = at.x + 2, y = at.y + 2, z = at.z, map = at.map }))`)
	b.clickAt(b.onGround("corpse", 2, 2), proto.InputMouseButtonLeft, 2)
	b.sees(`.container .slot[aria-label*="gold"]`, "")
	b.playerShows()
	b.picture("corpse")
	b.press("Take all")
	b.counts(".container .slot", 0)
	b.until("more gold", `() => parseInt(document.querySelector("#gold").textContent) > 98`)

	b.page.Keyboard.MustType(input.KeyP)
	b.press("Invite")
	b.sees(".banner", "Pick a target")
	b.clickAt(b.middle("#nearby button", "Iolo"), proto.InputMouseButtonLeft, 1)
	b.sees("#journal", "You invite Iolo.")
	must(iolo.Say(".party accept"))
	b.sees("#companions", "Iolo")
	b.fill("text", "well met")
	b.page.Keyboard.MustType(input.Enter)
	b.sees("#journal", ": well met")
	b.click(`#party input[type="checkbox"]`, 1)
	b.sees("#journal", "Your party may loot")
	b.picture("party")
	b.press("Remove")
	b.counts("#companions", 0)
}

func TestBrowserCastsFromTheHotbarAndShowsStaffTheirErrors(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{RealClock: true, Set: []string{"network.allow_debug_commands=false"}})
	b := openTab(t, s.URL())
	b.page.MustSetViewport(1280, 720, 1, false)
	b.login("admin", hosttest.Password)
	b.create("Avery")
	b.counts("#view", 1)

	// With cheats off, .hp, .heal and .hide are not among these.
	b.page.Keyboard.MustType(input.Slash, input.KeyH)
	b.sees("#completions", "/hooks")
	b.counts("#completions button", 2)
	b.page.Keyboard.MustType(input.Tab, input.Enter)
	b.sees("#journal", "useskill")
	b.page.Keyboard.MustType(input.Enter, input.ArrowUp)
	b.until("the last line", `() => document.querySelector("#chat input").value === "/help"`)
	b.page.Keyboard.MustType(input.Escape, input.Enter)
	b.page.MustInsertText(".party ")
	b.sees("#completions", ".party invite")
	b.picture("completion")
	b.page.Keyboard.MustType(input.Escape)

	s.Write("lua/mine.lua", "this is not Lua")
	s.Reload()
	b.sees(".report.failed", "lua/mine.lua:1")
	s.Write("lua/mine.lua", `command.register{ name = "oops", run = function() error("out of cheese") end }`)
	s.Reload()
	b.sees(".report.good", "Reloaded")
	b.counts(".report.failed", 0)
	b.say(".oops")
	b.sees(".report.failed", "out of cheese")
	b.picture("report")
	b.click(".report.failed button", 1)

	b.page.Keyboard.MustType(input.KeyB, input.KeyK)
	b.click(`[aria-label="Magery: May rise"]`, 1)
	b.counts(`[aria-label="Magery: May fall"]`, 1)
	b.click(`.slot[aria-label*="spellbook"]`, 2)
	b.click(`[aria-label="Hotbar: Heal"]`, 1)
	b.sees("#hotbar", "Heal")
	b.page.Keyboard.MustType(input.Digit1)
	b.sees(".banner", "Pick a target")
	b.playerShows()
	b.picture("spells")
}
