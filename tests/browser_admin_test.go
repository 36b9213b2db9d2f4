package tests

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// markup would add an element, and run a script, if a page took it for HTML.
const markup = `<img src=x onerror=alert(1)><u>boo</u>`

const (
	faultyLine = `    error("` + markup + `")`
	wishScript = "command.register {\n  name = \"wishing_well\",\n  help = \"" + markup + "\",\n  run = function(ctx)\n" + faultyLine + "\n  end,\n}\n"
)

// visit opens a page of the admin UI from its menu.
func (b *tab) visit(page, title string) {
	b.t.Helper()
	b.click(`nav a[href="#/`+page+`"]`, 1)
	b.sees("h1", title)
}

// seesAsText waits for markup to be shown letter for letter.
func (b *tab) seesAsText(selector string) {
	b.t.Helper()
	b.sees(selector, markup)
	b.counts("u, img[onerror]", 0)
}

func TestBrowserAdminLooksAfterAShard(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
		"lua/wish.lua":             wishScript,
		"content/odd/pack.toml":    "name = \"odd\"\nversion = \"1.0.0\"\ndescription = \"" + markup + "\"\n",
		"content/odd/trinket.json": `{"type": "item", "id": "trinket", "name": "` + markup + `", "itemId": "0x0F0C"}`,
	}})
	mallory := s.Join(bot.UO, "mallory")
	s.Eval(`local me = session.all()[1].player
		me.max_hits = 5000 me:heal(5000) me:give("trinket", 1)`)
	s.Tick(20)

	b := openTab(t, s.URL()+"/admin")
	b.login("mallory", hosttest.Password)
	b.sees(".problem", "These pages are for staff")
	b.login("admin", hosttest.Password)
	b.sees("#players .reading", "1")
	b.sees("#tick .legend", "monsters")

	// A command is completed and run, and its error is found with its line.
	b.visit("console", "Console")
	b.fill("command", ".wishing")
	b.seesAsText("#completions")
	b.page.Keyboard.MustType(input.Tab, input.Enter)
	b.sees("#commands .lines", "› .wishing_well")
	b.seesAsText("#log")
	b.visit("scripts", "Scripts")
	b.sees("#errors header", "lua/wish.lua:5")
	b.sees(`#errors .culprit[data-line="5"]`, faultyLine)
	b.seesAsText("#errors .fault > p")

	// A boss is picked on the map itself, and watched as it is wounded.
	boss := s.Eval(`local me = session.all()[1].player
		me:move_to{x = me.x + 3, y = me.y}
		local boss = mobile.spawn("dragon", terrain.start())
		boss.name = "` + markup + `"
		return boss.id`)
	b.visit("map", "Live map")
	b.seesAsText("#nearby")
	b.click("#nearby .pin.monsters", 1) // which puts it in the middle
	b.click(`#monster [aria-label="Close"]`, 1)
	b.seesAsText("#nearby")
	b.until("the map to be drawn", `() => {
		const map = document.querySelector("#map");
		return map.getContext("2d").getImageData(5, map.height / 2, 1, 1).data[3] === 255;
	}`)
	b.page.Mouse.MustMoveTo(middleOf(b, "#map")).MustClick(proto.InputMouseButtonLeft)
	b.seesAsText("#monster h2")
	b.sees(`#phases [aria-current="true"]`, "steady")
	b.sees("#tree .taken > div > .action", "engage")
	s.Eval(`local boss = mobile.get(` + boss + `) boss.hits = math.floor(boss.max_hits / 3)`)
	s.Tick(15)
	b.sees(`#phases [aria-current="true"]`, "enraged")
	b.sees("#monster .facts", mallory.Mobiles[mallory.Self].Name)
	b.sees("#tree .taken > div > .holds", "engaged")
	b.sees("#monster ol", "attack")

	b.visit("packs", "Packs")
	b.seesAsText("#packs")
	b.click(`#packs a[href*="pack=odd"]`, 1)
	b.seesAsText("#templates")
	b.visit("players", "Players")
	b.click("#sessions td:first-child a", 1)
	b.seesAsText("#inventory")
	b.click("#inventory a", 1)
	b.sees("#ledger", "created")

	b.visit("accounts", "Accounts")
	b.click("#accounts .danger", 1)
	b.sees("dialog h2", "Ban mallory?")
	b.fill("reason", markup)
	b.press("Ban account")
	b.sees("#accounts .badge.bad", "Banned")
	b.seesAsText("#accounts")
	b.visit("players", "Players")
	b.sees("#sessions .empty", "Nobody is online")
	if mallory.Connected() {
		t.Error("the banned player is still connected")
	}
	b.visit("backups", "Backups")
	b.press("Back up now")
	b.sees("#backups .badge", "backup")
	b.visit("audit", "Audit log")
	b.sees("#audit", "ban-account")
	b.seesAsText("#audit")

	// A token that the shard has ended leads to the login form, and then back to the same page.
	b.expectErrors("401 (Unauthorized)")
	b.page.MustEval(`async () => {
		const { token } = JSON.parse(sessionStorage.getItem("moongate-admin"));
		await fetch("/api/v1/logout", { method: "POST", headers: { Authorization: "Bearer " + token } });
	}`)
	b.sees("#login .notice", "Your login has ended")
	b.login("admin", hosttest.Password)
	b.sees("#audit", "ban-account")
}

func TestBrowserAdminAppointsAGameMaster(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	s.Join(bot.UO, "mallory")
	b := openTab(t, s.URL()+"/admin#/accounts")
	b.login("admin", hosttest.Password)

	// A refusal leaves the form open, with what was typed.
	b.expectErrors("409 (Conflict)")
	b.press("New account")
	b.fill("password", "first")
	b.create("mallory")
	b.sees("dialog .problem", "")
	b.create("wren")
	b.sees("#accounts", "wren")
	b.counts("dialog", 0)
	b.click("#accounts tr:last-child button:first-child", 1)
	b.sees("dialog h2", "The role of wren")
	b.page.MustElement("select[name=role]").MustSelect("gm")
	b.press("Change role")
	b.sees("#accounts tr:last-child .badge", "gm")

	s.Write("lua/broken.lua", "local sound = true\nlocal = 1\n")
	b.visit("scripts", "Scripts")
	b.press("Reload now")
	b.sees("#reload .culprit", "local = 1")
	b.sees("nav .badge", "1")

	b.visit("audit", "Audit log")
	b.sees("#audit", "set-role")
	b.expectErrors("401 (Unauthorized)") // a poll may be on its way as a token ends
	b.click("#logout", 1)
	b.login("wren", "first")
	b.sees(".empty", "This page needs the role admin.")
	b.counts(`nav a[href="#/audit"]`, 0)
	b.visit("players", "Players")
	b.press("Kick")
	b.press("Disconnect")
	b.sees("#sessions .empty", "Nobody is online")
	b.visit("accounts", "Accounts")
	b.press("Change your password")
	b.fill("old", "first")
	b.fill("password", "second")
	b.press("Set password")
	b.sees("#toast", "Your password has changed.")
	b.visit("players", "Players")
	b.sees("#characters", "mallory")
}

func middleOf(b *tab, selector string) (x, y float64) {
	box := b.page.MustElement(selector).MustShape().Box()
	return box.X + box.Width/2, box.Y + box.Height/2
}
