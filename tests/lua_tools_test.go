package tests

import (
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

func consoleAnswers(t *testing.T, s *hosttest.Shard, role world.Role, line string, wants ...string) {
	t.Helper()
	reply := strings.Join(s.Console(role, line), "\n")
	for _, want := range wants {
		if !strings.Contains(reply, want) {
			t.Errorf("%s: missing %q in the reply:\n%s", line, want, reply)
		}
	}
}

func TestCommandsWithNoCharacter(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{RealClock: true, Files: map[string]string{"lua/x.lua": `
command.register{name="late", run=function(ctx) ctx:reply("first"); wait(0); ctx:reply("unsent"); error("oops") end}`}})
	consoleAnswers(t, s, world.RoleAdmin, "help", ".lua <code>")
	consoleAnswers(t, s, world.RoleGM, ".save", "The world is saved.")
	consoleAnswers(t, s, world.RoleGM, "reload", "no file changed")
	consoleAnswers(t, s, world.RoleGM, "lua 1", "Unknown command")
	consoleAnswers(t, s, world.RolePlayer, "save", "Unknown command")
	consoleAnswers(t, s, world.RoleAdmin, "lua wait(0); return me, 2", "nil  2")
	for _, line := range []string{"where", "item gold", "tp 1 1", "spawn orc", "hooks", "trace"} {
		consoleAnswers(t, s, world.RoleAdmin, line, "That command needs a character")
	}
	if strings.Contains(s.Log(), "ERROR") {
		t.Error("the lack of a character was logged as a script's error")
	}
	if got := s.Console(world.RoleGM, "late"); len(got) != 2 || got[0] != "first" || !strings.Contains(got[1], "lua/x.lua:2: oops") {
		t.Error(got)
	}
	if got := s.Complete(world.RoleAdmin, ".lu"); len(got) != 1 || got[0].Line != "lua" || len(s.Complete(world.RoleGM, "lu")) != 0 {
		t.Error(got)
	}
}

func TestTheLuaCommand(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	p := s.Join(bot.UO, "admin")
	answers(t, p, `.lua me:count("gold"), {1, a = "b"}`, `100  {1, a = "b"}`)
	answers(t, p, ".lua kept = 7")
	answers(t, p, `.lua print(kept); me:take("gold", 5); itme.get(1)`, "7\n", `Did you mean "item"?`)
	answers(t, p, ".lua x = = 1", "typed:1")
	for range 4 { // typing a runaway does not switch the command off
		if got := answers(t, p, ".lua while true do end", "ran too long"); strings.Count(got, "ran too long") != 1 {
			t.Error(got)
		}
	}
	answers(t, p, `.lua me:count("gold")`, "100")

	s = hosttest.Start(t, hosttest.Options{Set: []string{"network.allow_debug_commands=false"}})
	answers(t, s.Join(bot.UO, "admin"), ".lua 1", "Cheats are disabled")
	consoleAnswers(t, s, world.RoleAdmin, "lua 1", "Cheats are disabled")
}

func TestProfileAndHooks(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"content/base/lua/x.lua": `
events.on("speech", function(e) e.text = e.text .. "!" end, -1)
events.on("speech", function(e) e.text = e.text:upper(); return e.text ~= "HUSH" end, 5)`}})
	p := s.Join(bot.Sync, "admin")
	answers(t, p, ".profile reset")
	answers(t, p, "hello", "HELLO!")
	if got := p.Command("hush"); len(got) != 0 {
		t.Error(got)
	}
	answers(t, p, ".profile", "event speech (content/base/lua/x.lua:3): runs 2", "x.lua:2): runs 1", " ms base", " ms lua/")
	answers(t, p, ".hooks speech", "priority 5: content/base/lua/x.lua:3\npriority -1: content/base/lua/x.lua:2")
	answers(t, p, ".hooks healing_potion", "double_click: lua/items/healing_potion.lua:")
	answers(t, p, ".hooks gold", "no scriptId")
	answers(t, p, ".hooks nothing", "No item template or event")
}
