package script_test

import (
	"strings"
	"testing"
)

func TestAFailedCallIsUndone(t *testing.T) {
	s := start(t, nil)
	s.expect(`local orc = mobile.spawn("orc", {x=5, y=5}); orc:give("gold", 10); state.get("t").orc = orc`, "")
	_, err := s.rt.Eval("bad", `
		local t = state.get("t")
		local orc = t.orc
		orc:take("gold", 10)
		orc.hits = 1
		orc.vars.angry = true
		orc:move_to{x=9, y=9}
		item.spawn("gold", orc, 3)
		timer.after(1, function() print("timer") end)
		events.on("login", print)
		command.register{name="late", run=print}
		t.orc = nil
		orc:delete()
		error("oops")`)
	if err == nil || !strings.HasPrefix(err.Error(), "bad:14: oops") {
		t.Fatal(err)
	}
	s.expect(`local orc = state.get("t").orc; return orc:count("gold"), orc.hits, orc.vars.angry, orc.x, #item.near(orc, 9)`, "10 60 nil 5 0")
	s.tick(20)
	s.expectPrinted()
	if counts := s.rt.Counts(); counts["event handler"]+counts["command"] != 0 {
		t.Error(counts)
	}
}

func TestAWaitMakesWhatCameBeforeFinal(t *testing.T) {
	s := start(t, nil)
	s.expect(`local t = state.get("t"); t.before = 1; pcall(wait, 0.3); t.after = 1; print("woke"); error("oops")`, "")
	s.tick(2)
	s.expectPrinted()
	s.tick(1)
	s.expectPrinted("woke")
	s.expect(`return state.get("t").before, state.get("t").after`, "1 nil")
}

func TestANestedHookIsASavepoint(t *testing.T) {
	s := start(t, files{"content/base/wand.json": wand, "lua/x.lua": `
function on_item_items_magic_wand_create() state.get("t").inner = 1; error("oops") end`})
	s.expect(`local t = state.get("t"); t.outer = 1; return item.spawn("wand", {x=1, y=1}), t.outer, t.inner`, "nil 1 nil")
	if len(s.failures) != 1 {
		t.Error(s.failures)
	}
}

func TestACaughtErrorUndoesNothing(t *testing.T) {
	start(t, nil).expect(`local t = state.get("t"); return pcall(function() t.x = 1; error("oops") end), t.x`, "false 1")
}

func TestTimers(t *testing.T) {
	s := start(t, nil)
	s.expect(`
		local n, pulse = 0
		pulse = timer.every(0.2, function() n = n + 1; print("pulse " .. n); if n == 2 then pulse:cancel() end end)
		timer.after(0.3, function() print("once at " .. timer.now()) end)
		return timer.after(0.1, print):cancel()`, "true")
	s.tick(10)
	s.expectPrinted("pulse 1", "once at 0.3", "pulse 2")
}

func TestEventsOfTheScriptsOwn(t *testing.T) {
	s := start(t, files{"lua/x.lua": `
events.on("toll", function(e) e.price = e.price + 1; return e.price < 100 end)
events.on("toll", function(e) e.price = 0; error("oops") end, 5)
events.on("toll", function(e) e.price = e.price * 2 end, 10)
events.define("toll")`})
	s.expect(`local e = {price=3}; return events.emit("toll", e), e.price`, "true 7")
	s.expect(`return events.emit("toll", {price=50})`, "false")
}
