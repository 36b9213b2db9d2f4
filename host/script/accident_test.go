package script_test

import "testing"

func TestHooksThatTriggerHooksAreCapped(t *testing.T) {
	s := start(t, files{"content/base/wand.json": wand, "lua/x.lua": `
function on_item_items_magic_wand_create(ctx) item.spawn("wand", {x=1, y=1}) end
events.define("echo")
events.on("echo", function() events.emit("echo") end)`})
	for _, code := range []string{`item.spawn("wand", {x=1, y=1})`, `events.emit("echo")`} {
		s.failures = nil
		_, err := s.rt.Eval("eval", code)
		if err != nil || len(s.failures) != 1 {
			t.Fatal(code, err, s.failures)
		}
		mentions(t, s.failures[0].Message, "nested too deeply")
	}
	s.expect(`return #item.near({x=1, y=1}, 1)`, "0")
}

func TestRunawaysAfterAWaitOrInFreshTimersAreSwitchedOff(t *testing.T) {
	const runaway = `print("run"); while true do pcall(string.rep, "x", 1e6) end`
	for _, body := range []string{`wait(0); ` + runaway, `timer.after(0, function() ` + runaway + ` end)`} {
		s := start(t, files{"lua/x.lua": `timer.every(0.3, function() ` + body + ` end)`})
		s.tick(18)
		s.expectPrinted("run", "run", "run")
	}
}

func TestGlobalsAreStrictAndRequireStaysInside(t *testing.T) {
	s := start(t, files{"secret.lua": `print("outside")`, "lua/x.lua": `timer.after(0, function() total = 1 end)`})
	s.tick(1)
	if len(s.failures) != 1 {
		t.Fatal(s.failures)
	}
	mentions(t, s.failures[0].Error(), `lua/x.lua:1: assignment to "total"`)
	for _, name := range []string{"../secret", "lib/../../secret", "secret", "base:../../secret", "io"} {
		if _, err := s.rt.Eval("eval", `require("`+name+`")`); err == nil {
			t.Error(name)
		}
	}
	s.expectPrinted()
}

func TestRecentFailuresAreCountedAndBounded(t *testing.T) {
	f := files{"lua/x.lua": `timer.every(0.1, function() error("at " .. timer.now() * 10 - timer.now() * 10 % 1) end)`}
	s := start(t, f)
	s.tick(5)
	s.mustLoad(f)
	s.tick(2)
	if got := s.rt.RecentFailures(); len(got) != 1 || got[0].Count != 7 || len(s.failures) != 2 {
		t.Error(got, s.failures)
	}
	if got := s.rt.Profile(); len(got) != 1 || got[0].Runs != 2 || got[0].Failures != 2 || got[0].Handler != "timer.every" {
		t.Error(got)
	}
	s.mustLoad(files{"lua/x.lua": `local text = ""; timer.every(0.1, function() text = text .. "z"; error(text) end)`})
	s.tick(150)
	if got := s.rt.RecentFailures(); len(got) != 100 || len(got[0].Message) != 150 {
		t.Error(len(got), got[0])
	}
}
