package tests

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestAPIShowsCharactersTheirItemsAndTheLedger(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	zoe := s.Join(bot.UO, "zoe")
	s.Join(bot.UO, "alice")
	sword := s.Eval(fmt.Sprintf(`return mobile.get(%d):give("dragon_fang", 1).id`, zoe.Self))
	s.Restart()
	s.Join(bot.UO, "yann")
	d := gmClient(t, s)

	d.expect(d.get("/characters"), "total", 3, "items.0.account", "yann", "items.0.online", true, "items.1.account", "alice", "items.1.online", false)
	d.expect(d.get("/characters?limit=1&offset=2"), "total", 3, "items.0.account", "zoe", "items.1", nil)
	d.expect(d.get("/characters?q=ZO"), "total", 1)
	d.expect(d.get("/characters?account=Alice"), "total", 1)
	d.expect(d.get("/characters?account=nobody&offset=9223372036854775807"), "total", 0, "items", "[]")
	d.expect(d.get("/characters/%s", zoe.Self), "account", "zoe", "stats.level", 1)

	backpack := d.get("/characters/%d/inventory?q=backpack", zoe.Self).at("items.0")
	d.expect(backpack, "layer", "backpack", "parent", uint32(zoe.Self), "depth", 0)
	d.expect(d.get("/characters/%d/inventory?q=fang", zoe.Self), "total", 1, "items.0.serial", sword, "items.0.parent", backpack.at("serial"), "items.0.depth", 1)

	s.Eval("item.get(" + sword + "):delete()")
	d.expect(d.get("/items/%s/ledger", sword), "total", 2, "items.0.deed", "created", "items.1.deed", "destroyed", "items.1.template", "dragon_fang")
	d.refused(http.StatusNotFound, "/characters/99999", "/characters/"+sword+"/inventory", "/monsters/"+zoe.Self.String())
	d.refused(http.StatusUnprocessableEntity, "/characters/zoe", "/characters/-1/inventory", "/items/0x100000000/ledger", "/characters?limit=0")

	s.Eval(`mobile.spawn("rat", session.all()[1].player)`)
	s.Tick(10)
	d.expect(d.get("/stats"), "points.0.players", 1, "points.0.monsters", 1)
}

func TestAPIListsTemplatesAndPacks(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
		"content/oddities/pack.toml":  "name = \"oddities\"\nversion = \"1.2.0\"\n",
		"content/oddities/items.json": `{ "type": "item", "id": "odd_stone", "itemId": "0x0F0C", "weight": 3 }`,
		"content/idle/pack.toml":      "name = \"idle\"\nversion = \"1.0.0\"\nenabled = false\n",
	}})
	d := adminClient(t, s)
	d.expect(d.get("/templates?pack=oddities"), "total", 1, "items.0.id", "odd_stone", "items.0.file", "content/oddities/items.json", "items.0.fields.weight", 3)
	d.expect(d.get("/templates?kind=mobile&q=giant_rat"), "total", 1, "items.0.kind", "mobile")
	d.expect(d.get("/templates?kind=mobile&pack=oddities"), "total", 0)
	d.expect(d.get("/packs?q=oddities"), "items.0.version", "1.2.0", "items.0.enabled", true, "items.0.items", 1)
	d.expect(d.get("/packs?q=idle"), "items.0.enabled", false)
}

const deskCommands = `
command.register { name = "secretly", role = "admin", run = function(ctx) ctx:reply("done") end }
command.register { name = "slowly", args = { { name = "seconds", type = "integer" } }, run = function(ctx, seconds)
  ctx:reply("before")
  wait(seconds)
  ctx:reply("after")
end }
`

func TestAPIRunsCommandsWithTheCallersRole(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{RealClock: true, Files: map[string]string{"lua/desk.lua": deskCommands}})
	admin := adminClient(t, s)
	gm := gmClient(t, s)
	admin.expect(admin.run(".secretly"), "replies", "[done]", "finished", true)
	if replies := gm.run("secretly").at("replies").String(); strings.Contains(replies, "done") {
		t.Errorf("a gm ran an admin's command: %s", replies)
	}
	admin.expect(admin.get("/commands/complete?line=.secr"), "total", 1)
	gm.expect(gm.get("/commands/complete?line=.secr"), "total", 0)

	gm.expect(gm.run("slowly 0"), "replies", "[before after]", "finished", true)
	gm.expect(gm.post("/commands", map[string]any{"line": "slowly 3600", "wait_seconds": 1}), "finished", false)
	admin.expect(admin.get("/audit?q=slowly"), "total", 2, "items.0.account", "gina", "items.0.detail", "slowly 3600", "items.0.outcome", "unfinished")
}

func TestAPIBroadcastsToEveryClient(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p, d := s.Join(protocol, "alice"), adminClient(t, s)
		d.expect(d.post("/broadcast", map[string]any{"text": "Back in five"}), "players", 1)
		if s.Tick(1); !p.Heard("[Staff] Back in five") {
			t.Error("the player heard nothing")
		}
		d.Ask("POST /broadcast", map[string]any{"text": "two\nlines"}).Want(http.StatusUnprocessableEntity)
		d.expect(d.get("/audit?q=broadcast"), "total", 1, "items.0.detail", "Back in five")
	})
}
