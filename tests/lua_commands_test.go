package tests

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// answers says a line, and checks that the reply has each of the texts.
func answers(t *testing.T, p *hosttest.Player, line string, wants ...string) string {
	t.Helper()
	reply := strings.Join(p.Command(line), "\n")
	for _, want := range wants {
		if !strings.Contains(reply, want) {
			t.Errorf("%s: missing %q in the reply:\n%s", line, want, reply)
		}
	}
	return reply
}

func logged(t *testing.T, s *hosttest.Shard, parts ...string) {
	t.Helper()
	for line := range strings.Lines(s.Log()) {
		if !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(line, part) }) {
			return
		}
	}
	t.Errorf("no line of the log has all of %q", parts)
}

// asPlayer runs Lua with the player's handle in the local me.
func asPlayer(s *hosttest.Shard, p *hosttest.Player, code string) string {
	return s.Eval(fmt.Sprintf("local me = mobile.get(%d); %s", p.Self, code))
}

func helpNames(p *hosttest.Player) string {
	var names []string
	for _, line := range p.Command(".help") {
		names = append(names, strings.Fields(line)[0])
	}
	return strings.Join(names, " ")
}

func TestCheats(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, proto bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(proto, "admin")
		if got := helpNames(p); !regexp.MustCompile(`\.help .*\.item .*\.reload .*\.spawn .*\.tp .*\.where`).MatchString(got) {
			t.Error(got)
		}
		answers(t, p, ".help .SPAWN", ".spawn <template> [count] [radius]")
		for _, line := range []string{".where", "[WHERE", "/where"} {
			answers(t, p, line, fmt.Sprintf("%d, %d, %d", p.At.X, p.At.Y, p.At.Z))
		}

		to := p.At
		to.X += 5
		answers(t, p, fmt.Sprintf(".tp %d %d", to.X, to.Y), "You are now at")
		answers(t, p, ".tp 0 0", "Nobody can stand there")
		answers(t, p, ".tp 9000 1", "is outside")
		answers(t, p, ".tp 1 1 0 9", "There is no map 9")
		answers(t, p, ".tp 1", "both x and y")
		if s.Tick(1); p.At != to {
			t.Errorf("at %v, want %v", p.At, to)
		}

		answers(t, p, ".item Gold 400", "400 x gold")
		if s.Tick(1); p.Packed(0x0EED).Amount != 500 {
			t.Error(p.Packed(0x0EED))
		}
		answers(t, p, ".item", "The template is missing", "Usage: .item <template> [count]")
		answers(t, p, ".item heeling_potion", `Did you mean "healing_potion"?`)
		answers(t, p, ".item gold 0", "1 or more")
		answers(t, p, ".item dagger 5000", "does not stack")
		answers(t, p, ".itme gold", "Did you mean .item?")

		answers(t, p, ".spawn orc 3 2", "Spawned 3")
		s.Tick(1)
		orcs := 0
		for _, m := range p.Mobiles {
			if m.Body == 0x11 && m.At.Distance(p.At) <= 3 {
				orcs++
			}
		}
		if orcs != 3 {
			t.Errorf("%d orcs are near", orcs)
		}
		logged(t, s, "admin", "spawn orc 3 2", "run")
	})
}

func TestAGreatSpawnIsSpreadOverTicks(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	p := s.Join(bot.Sync, "admin")
	if reply := p.Command(".spawn orc 5000 100"); len(reply) > 0 {
		t.Error(reply)
	}
	if s.Tick(10); !p.Heard("Spawned 5000 x orc") {
		t.Error(p.Lines)
	}
}

func TestCheatsSwitchedOff(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, proto bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Set: []string{"network.allow_debug_commands=false"}})
		p := s.Join(proto, "admin")
		answers(t, p, ".item gold 5", "network.allow_debug_commands")
		if gold := asPlayer(s, p, `return me:count("gold")`); gold != "100" {
			t.Error(gold)
		}
		logged(t, s, "admin", "item gold 5", "cheats are off")
		shown := answers(t, p, ".help", ".reload") + answers(t, p, ".help spawn") + answers(t, p, ".spwan")
		if proto != bot.UO {
			for _, line := range []string{".", ".s", ".item "} {
				options, err := p.Complete(line)
				p.Must(err)
				shown += " ." + strings.Join(options, " .")
			}
		}
		for _, cheat := range []string{"item", "spawn", "gold", "god"} {
			if regexp.MustCompile(`\.` + cheat + `\b`).MatchString(shown) {
				t.Errorf("%s is shown in:\n%s", cheat, shown)
			}
		}
	})
}

func TestCommandRoles(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, proto bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/mine.lua": `
local function run(ctx, ...) ctx:reply("ran " .. table.concat({...}, "+")) end
command.register{name="anyone", role="player", run=run}
command.register{name="staff", run=run}
command.register{name="sly", role="player", cheat=true, run=run}`}})
		alice, admin := s.Join(proto, "alice"), s.Join(proto, "admin")
		if got := helpNames(alice); !strings.Contains(got, ".anyone ") || strings.Contains(got, ".staff") || strings.Contains(got, ".sly") {
			t.Error(got)
		}
		answers(t, alice, `.anyone a  "b c" 3`, "ran a+b c+3")
		for _, line := range []string{".staff", ".sly", ".reload", ".item gold"} {
			answers(t, alice, line, "Unknown command")
			logged(t, s, "alice", line[1:], "refused")
		}
		answers(t, admin, ".staff", "ran")
		answers(t, admin, ".sly", "ran")
		if s.Tick(1); admin.Heard(".anyone") {
			t.Error("a command was heard as speech")
		}
	})
}

func TestTypedArgumentsAndCompletion(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/mine.lua": `
command.register{name="errand", args={
  {name="action", choices={"accept", "reset"}},
  {name="quest", choices_from=function() return {"rats", "Lost Ring"} end},
  {name="who", type="player"},
  {name="loud", type="boolean", default=false},
  {name="share", type="number", default=1, max=16},
  {name="note", type="text", optional=true},
}, run=function(ctx, action, quest, who, loud, share, note)
  ctx:reply(("%s|%s|%s|%s|%s|%s"):format(action, quest, who.name, loud, share * 2, note))
end}`}})
	p := s.Join(bot.Sync, "admin")
	for line, want := range map[string]string{
		`.errand ACCEPT "lost ring" Admin`:      "accept|Lost Ring|admin|false|2|nil",
		".errand reset rats admin on 0x10 a  b": "reset|rats|admin|true|32|a  b",
		".errand drop":                          "Choose from: accept, reset.",
		".errand reset rat":                     `Did you mean "rats"?`,
		".errand reset rats bob":                `Nobody named "bob" is online.`,
		".errand reset rats admin maybe":        "on or off",
		".errand reset rats admin on nan":       "must be a number",
		".errand reset rats admin on 16.5":      "16 or less",
		".item gold 1.5":                        "whole number",
		".where now":                            "more than this command takes",
	} {
		answers(t, p, line, want)
	}
	for line, want := range map[string]string{
		".err":                 ".errand",
		"[SPA":                 "[spawn",
		".item healing":        ".item healing_potion",
		".help er":             ".help errand",
		".errand reset ":       `.errand reset rats,.errand reset "Lost Ring"`,
		".errand reset rats a": ".errand reset rats admin",
		".where ":              "",
	} {
		if got, err := p.Complete(line); err != nil || strings.Join(got, ",") != want {
			t.Errorf("%q: got %q, %v", line, got, err)
		}
	}
}

func TestAFailedCommandIsUndone(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, proto bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/mine.lua": `
command.register{name="buy", role="player", run=function(ctx)
  ctx.player:take("gold", 60)
  ctx:reply("Sold!")
  ctx.player:give("daggre")
end}`}})
		alice, admin := s.Join(proto, "alice"), s.Join(proto, "admin")
		answers(t, alice, ".buy", "failed")
		s.Tick(1)
		if alice.Heard("Sold!") || alice.Heard("mine.lua") || alice.Packed(0x0EED).Amount != 100 {
			t.Error(alice.Lines, alice.Packed(0x0EED))
		}
		if !admin.Heard("lua/mine.lua:5") {
			t.Error(admin.Lines)
		}
		logged(t, s, "lua/mine.lua:5")
	})
}

func TestStaffHearTheirOwnCommandsErrorOnce(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
		"lua/boom.lua": `command.register { name = "boom", run = function() string.fromat("x") end }`,
	}})
	p := s.Join(bot.UO, "admin")
	for range 2 { // the second failure is folded, so only the reply can name it
		reply := answers(t, p, ".boom", "was undone", `Did you mean "format"?`)
		if n := strings.Count(reply, "lua/boom.lua:1"); n != 1 {
			t.Errorf("heard the error %d times:\n%s", n, reply)
		}
	}
}
