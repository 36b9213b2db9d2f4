package script_test

import (
	"fmt"
	"testing"
)

func TestTimersThatMultiplyAreStopped(t *testing.T) {
	const prelude = `runs = 0 local function again(handler) runs = runs + 1 timer.start{handler=handler, every=0.1} end
timer.define("bystander", function() print("bystander") end) events.on("runs", function() print(runs) end) events.define("runs")
local function f() `
	for name, body := range map[string]string{
		"named":              `again("a") end timer.define("a", f)`,
		"named, in a pcall":  `pcall(again, "a") end timer.define("a", f)`,
		"through another":    `again("b") end timer.define("a", f) timer.define("b", function() again("a") end)`,
		"with keys":          `runs = runs + 1 timer.start{handler="a", key=runs, every=0.1} end timer.define("a", f)`,
		"repeating":          `runs = runs + 1 timer.every(0.1, f) end timer.define("a", function() timer.stop("a", "first") f() end)`,
		"twice after":        `runs = runs + 1 timer.after(0, f) timer.after(0, f) end timer.define("a", function() timer.stop("a", "first") f() end)`,
		"twice after a wait": `runs = runs + 1 wait(0) timer.after(0, f) timer.after(0, f) end timer.define("a", function() timer.stop("a", "first") f() end)`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := start(t, files{"lua/x.lua": prelude + body})
			s.expect(`timer.start{handler="a", key="first", every=0.1} timer.start{handler="bystander", after=6}`, "")
			s.tick(50)
			if name != "named, in a pcall" {
				mentions(t, fmt.Sprint(s.failures), "lua/x.lua:", "keeps multiplying")
			}
			s.expect(`events.emit("runs") return #timer.list("a"), #timer.list("b")`, "0 0")
			runs := s.printed[0]
			s.tick(10)
			s.expect(`events.emit("runs")`, "")
			s.expectPrinted(runs, "bystander", runs)
		})
	}
}

func TestManyTimersThatDoNotMultiplyRun(t *testing.T) {
	s := start(t, files{"lua/x.lua": `local grown = 0
timer.define("grow", function(stage)
  if stage < 3 then timer.start{handler="grow", after=0.1, args={stage + 1}} else grown = grown + 1 end
end)
timer.define("sow", function() for i = 1, 12000 do timer.start{handler="grow", after=0.1, args={1}} end end)
timer.start{handler="sow", key=1, after=0.1}
local turns = 0
local function turn() turns = turns + 1 timer.after(0, turn) timer.after(0, function() end) end
timer.after(0, turn)
timer.after(1100, function() print(grown, turns > 10000) end)`})
	s.tick(11000)
	s.expectPrinted("12000\ttrue")
}

func TestAHandlerHasOnlySoManyTimers(t *testing.T) {
	s := start(t, files{"lua/x.lua": `timer.define("a", print) timer.define("b", print)`})
	for range 199_999 {
		s.world.NamedTimers().Start("a", "", 1<<50, 0, nil)
	}
	s.expect(`timer.start{handler="a", key=1, after=9} timer.start{handler="a", key=1, after=8} timer.start{handler="b", after=9}
		local ok, why = pcall(timer.start, {handler="a", after=9})
		return ok, why:match("limit is %d+"), timer.stop("a", 1), timer.start{handler="a", after=9}.active`, "false limit is 200000 true true")
}
