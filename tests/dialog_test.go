package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/service/window"
)

const hostileText = `} { button 0 0 1 1 1 0 9 }<b>&amp;`

const dialogScript = `
local function verb(name, run) command.register{ name = name, role = "player", run = run } end
verb("form", function(ctx)
  local towns = {}
  for i = 1, 20 do towns[i] = { label = "Town " .. i, value = i * 10 } end
  local a = ctx.player:ask{ title = "Papers", text = [[` + hostileText + `]],
    { checkbox = "news", label = "Send news" },
    { field = "motto", label = "Motto", value = "none", max = 8 },
    { list = "town", options = towns, per_page = 4, selected = 2 },
    { list = "gear", options = { "Rope", "Lamp" }, multiple = true },
    buttons = { "Sign", { label = "Later", value = "no" } } }
  log.info(a and "form answered" or "form cancelled")
  ctx:reply(a and table.concat({ "v1", a.button, tostring(a.news), a.motto, tostring(a.town), table.concat(a.gear, "+") }, "|") or "nil")
end)
verb("pickone", function(ctx) ctx:reply(tostring(ctx.player:choose{ id = "one", options = { "Ale", "Mead" } })) end)
verb("askname", function(ctx) ctx:reply("named " .. tostring(ctx.player:prompt("Your name?"))) end)
verb("insist", function(ctx) repeat until ctx.player:prompt("Well?") end)
verb("fails", function(ctx) ctx.player:ask{ { checkbox = "a" }, { field = "a" } } end)
events.on("tooltip", function(e) if e.entity.vars.motto then table.insert(e.lines, e.entity.vars.motto) end end)
events.on("context_menu", function(e)
  if e.entity.vars.entry then
    e:add(e.entity.vars.entry, function(player, entity) player:tell(entity.name .. " gives " .. player:choose{ options = { "Ale" } }) end)
  end
end)`

func eachDialogShard(t *testing.T, scenario func(*testing.T, bot.Protocol, *hosttest.Shard, *hosttest.Player)) {
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/forms.lua": dialogScript}})
		scenario(t, protocol, s, s.Join(protocol, "alice"))
	})
}

// caused returns the lines that a player reads because of act.
func caused(p *hosttest.Player, act func() error) string {
	from := len(p.Lines)
	p.Must(act())
	var lines []string
	for _, line := range p.Lines[from:] {
		lines = append(lines, line.Text)
	}
	return strings.Join(lines, "\n")
}

func TestDialogIsAnsweredOnceByItsOwnSession(t *testing.T) {
	t.Parallel()
	eachDialogShard(t, func(t *testing.T, protocol bot.Protocol, s *hosttest.Shard, p *hosttest.Player) {
		p.Command(".form")
		d := p.Dialog()
		shown(t, "the title", d.Title, "Papers")
		shown(t, "the text", d.Text, hostileText+" Motto")
		shown(t, "the controls", len(d.Controls), 26)
		shown(t, "the selection", d.Control("Town 2").Checked, true)
		id := func(label string) uint32 { return d.Control(label).ID }
		reply := window.Reply{
			Button: id("Later"), Checked: []uint32{id("Send news"), id("Town 19"), id("Rope"), id("Lamp")},
			Texts: map[uint32]string{id("none"): "é\n漢 and more"},
		}
		bob := s.Join(protocol, "bob")
		bob.Must(bob.Reply(d.ID, reply))
		shown(t, "the answer", caused(p, func() error { return p.Reply(d.ID, reply) }), "v1|no|true|é 漢 and |190|Rope+Lamp")
		p.Command(".form")
		shown(t, "a replay", caused(p, func() error { return p.Reply(d.ID, reply) }), "")
		shown(t, "nothing filled in", caused(p, func() error { return p.Answer("Sign") }), "v1|Sign|false|none|nil|")

		sign := id("Sign")
		for name, forged := range map[string]window.Reply{
			"a cancel":             {},
			"no such button":       {Button: 99},
			"an option as button":  {Button: id("Rope")},
			"no such option":       {Button: sign, Checked: []uint32{99}},
			"a button as option":   {Button: sign, Checked: []uint32{sign}},
			"two towns":            {Button: sign, Checked: []uint32{id("Town 1"), id("Town 2")}},
			"an option twice":      {Button: sign, Checked: []uint32{id("Rope"), id("Rope")}},
			"text for a non-field": {Button: sign, Texts: map[uint32]string{sign: "x"}},
		} {
			p.Command(".form")
			shown(t, name, caused(p, func() error { return p.Reply(p.Dialog().ID, forged) }), "nil")
		}
	})
}

func TestDialogsAreBoundedAndEndWithTheSession(t *testing.T) {
	t.Parallel()
	eachDialogShard(t, func(t *testing.T, _ bot.Protocol, s *hosttest.Shard, p *hosttest.Player) {
		p.Command(".fails")
		shown(t, "a faulty dialog", len(p.Dialogs) == 0 && strings.Contains(s.Log(), "row 2: the name"), true)
		p.Command(".pickone")
		p.Command(".pickone")
		shown(t, "dialogs with one id", len(p.Dialogs), 1)
		shown(t, "the pick", caused(p, func() error { return p.Answer("Mead") }), "Mead")
		for range window.MaxDialogs + 2 {
			p.Command(".form")
		}
		s.Tick(2)
		shown(t, "open dialogs", len(p.Dialogs), window.MaxDialogs)
		shown(t, "displaced scripts", strings.Count(s.Log(), "form cancelled"), 2)
		p.Must(p.Logout())
		s.Tick(1)
		shown(t, "scripts resumed", strings.Count(s.Log(), "form cancelled"), window.MaxDialogs+2)
	})
}

func TestDialogFinishesOnItsOldCodeOrExpires(t *testing.T) {
	t.Parallel()
	eachDialogShard(t, func(t *testing.T, _ bot.Protocol, s *hosttest.Shard, p *hosttest.Player) {
		p.Command(".form")
		p.Command(".form")
		s.Write("lua/forms.lua", strings.Replace(dialogScript, "v1", "v2", 1))
		shown(t, "errors", s.Reload().HasErrors(), false)
		shown(t, "the old code", caused(p, func() error { return p.Answer("Sign") })[:2], "v1")
		p.Command(".form")
		s.Advance(10*time.Minute + time.Second)
		shown(t, "dialogs left", len(p.Dialogs), 1)
		shown(t, "the new code", caused(p, func() error { return p.Answer("Sign") })[:2], "v2")
	})
}

func TestPrompt(t *testing.T) {
	t.Parallel()
	eachDialogShard(t, func(t *testing.T, _ bot.Protocol, s *hosttest.Shard, p *hosttest.Player) {
		shown(t, "the question", p.Command(".askname"), []string{"Your name?"})
		id := p.Prompt
		shown(t, "the answer", caused(p, func() error { return p.Type(" Zoë 😀 ") }), "named Zoë 😀")
		p.Prompt = id
		shown(t, "a replay", caused(p, func() error { return p.Type("again") }), "")
		p.Command(".askname")
		shown(t, "a cancel", caused(p, func() error { return p.Type("") }), "named nil")

		p.Command(".insist")
		p.Command(".insist")
		s.Tick(3) // two scripts that displace each other must not hold the tick
		p.Must(p.Type("yes"))
		s.Tick(2)
		p.Must(p.Type("yes"))
		s.Tick(2)
		shown(t, "the prompt left", p.Prompt, 0)
	})
}

// restOfMenu follows the entry by which an Ultima Online client's own menu leads to those that it has no words for.
func restOfMenu(t *testing.T, protocol bot.Protocol, p *hosttest.Player) {
	t.Helper()
	if protocol == bot.UO {
		shown(t, "the party's entry is the client's own", p.Menu.Control("Add Party Member").ID != 0 && p.Menu.GumpType == 0, true)
		p.Must(p.Pick(bot.RestOfMenu))
	}
}

func TestTooltipsMenusAndPanels(t *testing.T) {
	t.Parallel()
	eachDialogShard(t, func(t *testing.T, protocol bot.Protocol, s *hosttest.Shard, p *hosttest.Player) {
		bob := s.Join(protocol, "bob")
		onBob := func(code string) {
			s.Eval(fmt.Sprintf("local bob = mobile.get(%d)\n%s", bob.Self, code))
			s.Tick(1)
		}
		onBob(`bob.vars.motto = "<i>hi"`)
		p.Must(p.Hover(bob.Self))
		tip, motto := p.Tooltips[bob.Self], "<i>hi"
		if protocol == bot.UO {
			motto = "‹i›hi"
		}
		shown(t, "the tooltip", []string{tip[0], tip[len(tip)-1]}, []string{"bob", motto})
		onBob(`bob.name = "Rob"`)
		shown(t, "a stale tooltip", p.Tooltips[bob.Self], nil)

		for _, label := range []string{"Talk", "Ask for a drink"} { // UO has its own word for the first
			onBob(fmt.Sprintf("bob.vars.entry = %q", label))
			p.Must(p.OpenMenu(bob.Self))
			if label != "Talk" {
				restOfMenu(t, protocol, p)
			}
			menu := p.Menu
			p.Must(p.Pick(label))
			shown(t, label, caused(p, func() error { return p.Answer("Ale") }), "Rob gives Ale")
			p.Menu = menu
			p.Must(p.Pick(label))
			shown(t, "a replayed pick", len(p.Dialogs), 0)
		}
		p.Must(p.OpenMenu(bob.Self))
		restOfMenu(t, protocol, p)
		onBob(`bob.hidden = true; bob:panel("deeds", { done = { 1, 2 }, who = "Rob" })`)
		p.Must(p.Pick("drink"))
		p.Must(p.Hover(bob.Self))
		p.Must(p.OpenMenu(bob.Self))
		shown(t, "someone hidden gives nothing", len(p.Dialogs) == 0 && p.Menu == nil && p.Tooltips[bob.Self] == nil, true)
		if protocol != bot.UO {
			shown(t, "the panel", bob.Panels["deeds"], `{"done":[1,2],"who":"Rob"}`)
		}
	})
}
