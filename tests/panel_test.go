package tests

import (
	"fmt"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/service/window"
)

const panelScript = `
local function verb(name, run) command.register{ name = name, role = "player", run = run } end
local function show(player, count)
  player:panel("counter", { title = "Counter", buttons = { { label = "Add", action = "add", args = { by = 2 } } },
    rows = { [[` + hostileText + `]], { text = "Count", value = count, max = 10 }, { field = "why", label = "Why" }, { checkbox = "loud" } } })
end
verb("counter", function(ctx) show(ctx.player, 0) end)
panel.action{ panel = "counter", name = "add", args = { by = "integer", why = "string?", loud = "boolean?" }, run = function(player, args, state)
  show(player, state.rows[2].value + args.by)
  player:tell(("now %d|%s|%s"):format(state.rows[2].value + args.by, args.why or "", tostring(args.loud)))
end }
panel.action{ panel = "counter", name = "close", run = function(player) player:tell("closed") end }
verb("plain", function(ctx) ctx.player:panel("deeds", { great_deeds = { "Rat", "Orc" } }) end)
verb("malformed", function(ctx) ctx.player:panel("party", { leader = 1, members = { { id = "one" } } }) end)

uo.present{ panel = "faulty", show = function(player, state)
  uo.packet(0xBF):u16(0x7001):u8(state.n):send(player)
  if state.n == 1 then uo.packet(0x95):zeros(3):send(player) end
  while state.n == 2 do end
end }
verb("faulty", function(ctx, n) ctx.player:panel("faulty", { n = tonumber(n) }); ctx:reply("stands") end)
uo.claim{ id = 0xBF, sub = 0x7002, cost = 1000, run = function() end }
uo.claim{ id = 0xBF, sub = 0x7001, run = function(player, packet) player:tell("got " .. packet:u16()) end }

verb("gump", function(ctx)
  local a = ctx.player:gump{ id = "tailor", title = "Tailor", x = 5, y = 6,
    { background = 9200, width = 300, height = 200 }, { image = 100, x = 1, y = 2, hue = 33 },
    { text = [[` + hostileText + `]], x = 10, y = 10 },
    { page = 1 }, { radio = "cloth", value = "wool", label = "Wool", x = 10, y = 40 },
    { checkbox = "hood", label = "Hood", x = 10, y = 70 }, { turn_to = 2, x = 10, y = 100 },
    { page = 2 }, { radio = "cloth", value = "silk", label = "Silk", x = 10, y = 40 },
    { page = 0 }, { button = "buy", label = "Buy", art = 247, pressed = 248, x = 10, y = 150 } }
  ctx:reply(a and table.concat({ a.button, tostring(a.cloth), tostring(a.hood) }, "|") or "no answer")
end)`

func startPanelShard(t *testing.T, realClock bool) *hosttest.Shard {
	return hosttest.Start(t, hosttest.Options{RealClock: realClock, Files: map[string]string{"lua/panels.lua": panelScript}})
}

func TestOneScriptGivesBothClientsAWindow(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := startPanelShard(t, false)
		p := s.Join(protocol, "alice")
		add := func() error { return p.Answer("Add") }
		if protocol != bot.UO {
			add = func() error { return p.Act("counter", "add", `{"by":2,"loud":false}`) }
			shown(t, "an action of a closed panel", caused(p, add), "")
		}
		p.Command(".counter")
		shown(t, "the first press", caused(p, add), "now 2||false")
		shown(t, "the reload", len(s.Reload()), 0)
		s.Tick(2)
		shown(t, "a press after a reload", caused(p, add), "now 4||false")
		if s.Tick(2); protocol == bot.UO {
			shown(t, "one dialog, up to date", len(p.Dialogs) == 1 && strings.Contains(p.Dialog().Text, "Count: 4 / 10"), true)
			shown(t, "cancelling", caused(p, func() error { return p.Reply(p.Dialog().ID, window.Reply{}) }), "closed")
			return
		}
		for _, args := range []string{``, `{`, `null`, `[1]`, `{"by":1e999}`, `{"by":{}}`, strings.Repeat("[", 15000)} {
			shown(t, "bad arguments", caused(p, func() error { return p.Act("counter", "add", args) }), "")
		}
		shown(t, "closing", caused(p, func() error { return p.Act("counter", "close", "") }), "closed")
		shown(t, "the panel", p.Panels["counter"], "null")
	})
}

func TestAFaultyPresenterCostsOneCall(t *testing.T) {
	t.Parallel()
	s := startPanelShard(t, false)
	p := s.Join(bot.UO, "alice")
	p.Packets = nil
	for n := 1; n <= 3; n++ {
		shown(t, "the rule", p.Command(fmt.Sprint(".faulty ", n)), []string{"stands"})
	}
	shown(t, "the packets", p.Packets, [][]byte{{0xBF, 0, 6, 0x70, 0x01, 3}})
	shown(t, "the report", strings.Contains(s.Log(), "packet 0x95 takes 8 bytes"), true)
	shown(t, "a short packet", caused(p, func() error { return p.SendPacket(0xBF, 0x70, 0x01, 1) }), "")
	shown(t, "an unclaimed one", caused(p, func() error { return p.SendPacket(0xBF, 0x70) }), "")
	shown(t, "a whole one", caused(p, func() error { return p.SendPacket(0xBF, 0x70, 0x01, 1, 2) }), "got 258")
}

func TestAClaimsCostCountsAgainstTheClientsRate(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/panels.lua": panelScript}, Set: []string{"limits.requests_per_second=2000"}})
	p := s.Join(bot.UO, "alice")
	for sent := 0; !strings.Contains(s.Log(), "slowed a client that exceeds limits.requests_per_second"); sent++ {
		if p.Must(p.SendPacket(0xBF, 0x70, 0x02)); sent > 1000 {
			t.Fatal("the client was never slowed")
		}
	}
}

func TestAGumpIsDrawnAsPlacedAndItsReplyIsChecked(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		p := startPanelShard(t, false).Join(protocol, "alice")
		p.Command(".gump")
		first := p.Dialog()
		shown(t, "the text", first.Text, hostileText)
		if protocol == bot.UO {
			shown(t, "the layout", first.Layout, "{ page 0 }{ resizepic 0 0 9200 300 200 }{ gumppic 1 2 100 hue=32 }{ text 10 10 0 0 }"+
				"{ page 1 }{ checkbox 10 70 210 211 0 3 }{ text 46 70 0 1 }{ button 10 100 4005 4007 0 2 0 }"+
				"{ page 0 }{ button 10 150 247 248 1 0 4 }{ text 46 150 0 2 }"+
				"{ page 1 }{ group 2 }{ radio 10 40 208 209 0 1 }{ text 46 40 0 3 }{ page 2 }{ radio 10 40 208 209 0 2 }{ text 46 40 0 4 }")
		}
		shown(t, "an answer", caused(p, func() error { return p.Answer("Buy", "Silk", "Hood") }), "buy|silk|true")
		shown(t, "a replay", caused(p, func() error { return p.Reply(first.ID, window.Reply{Button: 4}) }), "")
		p.Command(".gump")
		shown(t, "its type", p.Dialog().GumpType, first.GumpType)
		shown(t, "a button that was not offered", caused(p, func() error { return p.Reply(p.Dialog().ID, window.Reply{Button: 9}) }), "no answer")
	})
}

func TestBrowserDrawsAnyPanelAndAGump(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := startPanelShard(t, true)
	b := openTab(t, s.URL())
	b.login("admin", hosttest.Password)
	b.create("Avery")
	b.sees("#play", "Welcome to Moongate")
	b.say(".counter")
	b.sees("#panel-counter", hostileText)
	b.fill("why", "luck")
	b.click(`#panel-counter input[type="checkbox"]`, 1)
	b.press("Add")
	b.sees("#play", "now 2|luck|true")
	b.sees("#panel-counter", "2 / 10")
	b.say(".plain")
	b.sees("#panel-deeds", "Orc")
	b.say(".malformed")
	b.sees(".report", `party.members[1].id must be number, but is "one"`)
	b.click(`.report [aria-label="Close"]`, 1)
	b.say(".gump")
	b.sees(`[aria-label="Tailor"]`, hostileText)
	b.picture("panels")
	b.click(`[aria-label="Tailor"] input[type="radio"]`, 1)
	b.press("Buy")
	b.sees("#play", "buy|silk|false")
	b.click(`#panel-counter [aria-label="Close"]`, 1)
	b.sees("#journal", "closed")
	b.counts("#panel-counter", 0)
}
