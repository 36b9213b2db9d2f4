package tests

import (
	"runtime"
	"strings"
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// accidentShard has a command .oops, whose body is on line 3 and follows a gift that a failure must undo.
func accidentShard(t *testing.T, body string) (s *hosttest.Shard, admin, walker *hosttest.Player) {
	s = hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/oops.lua": `local cache = {} local function spin() while true do end end
		command.register{name = "oops", run = function(ctx) ctx.player:give("gold")
		` + body + `
		end}
		command.register{name = "cached", run = function(ctx) ctx.player:tell("cached " .. #cache) end}`}})
	return s, s.Join(bot.Sync, "admin"), s.Join(bot.UO, "walker")
}

func keepsWalking(t *testing.T, walker *hosttest.Player) {
	t.Helper()
	from := walker.At
	if walker.Walk(geo.South, 1); walker.At == from || walker.Heard("oops.lua") {
		t.Errorf("the other player is at %v and heard %v", walker.At, walker.Lines)
	}
}

// It is not parallel, since its scripts fill the process's heap.
func TestAnAccidentCostsOneCall(t *testing.T) {
	const long = "ran too long"
	for _, c := range []struct{ name, body, want string }{
		{"loop", `while true do end`, long},
		{"loop in pcall", `return pcall(function() while true do end end)`, long},
		{"loop in a coroutine", `coroutine.resume(coroutine.create(function() while true do end end))`, long},
		{"rep", `string.rep("x", 1e10)`, "string is too long"},
		{"concat", `local s, t = ("x"):rep(1e6), {} for i = 1, 1e4 do t[i] = s end table.concat(t)`, "string is too long"},
		{"doubling", `local s = "x" while true do s = s .. s end`, "string is too long"},
		{"pattern", `string.match(("a b "):rep(60), "(.*) (.*) (.*) (.*)!")`, long},
		{"gsub", `string.gsub(("a"):rep(1e5), "a-b", "")`, long},
		// Its keys repeat, or the collector's timing would decide whether it met the limit on memory first.
		{"sparse tables", `local t = {} for i = 1, 1e9 do t[1e7 + i % 1e4 * 1000] = 1 end`, long},
		{"recursion", `local function f() f() end f()`, "stack overflow"},
		{"coroutines", `local t = {} while true do t[#t + 1] = coroutine.create(spin) end`, "too many coroutines"},
		{"wait in a comparator", `table.sort({1, 2}, function() wait(1) end)`, "cannot wait inside"},
		{"files", `io.open("x")`, `"io" is not defined`},
		{"nil", `local door; door.open = true`, "local 'door' (a nil value)"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s, admin, walker := accidentShard(t, c.body)
			gold := asPlayer(s, admin, `return me:count("gold")`)
			reply := answers(t, admin, ".oops", "lua/oops.lua:3")
			if !strings.Contains(reply, c.want) || strings.Count(s.Log(), " ERROR ") != 1 {
				t.Errorf("want one error with %q, heard:\n%s", c.want, reply)
			}
			if now := asPlayer(s, admin, `return me:count("gold")`); now != gold {
				t.Errorf("gold went from %s to %s", gold, now)
			}
			keepsWalking(t, walker)
			answers(t, admin, ".cached", "cached 0")
		})
	}
}

// It is not parallel, since the limit is on the process's heap.
func TestATableThatGrowsOnEveryCall(t *testing.T) {
	s, admin, walker := accidentShard(t, `timer.every(0.1, function() cache[#cache + 1] = ("x"):rep(8e6) end)`)
	admin.Command(".oops")
	for i := 0; i < 100 && !admin.Heard("too much memory"); i++ {
		s.Tick(1)
		runtime.GC() // the limit is noticed after a collection
	}
	keepsWalking(t, walker)
	s.Tick(2)
	if !admin.Heard("local 'cache' in lua/oops.lua") || !admin.Heard("restarted") || strings.Count(s.Log(), "too much memory") != 1 {
		t.Error(s.Log())
	}
	answers(t, admin, ".cached", "cached 0")
}

func TestANamedTimerThatDoublesIsStoppedAndNotSaved(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/oops.lua": `timer.define("twin", function()
		timer.start{handler = "twin", every = 0.1}
		end)`}})
	admin := s.Join(bot.Sync, "admin")
	s.Eval(`timer.start{handler = "twin", every = 0.1}`)
	s.Tick(20)
	if !admin.Heard("lua/oops.lua:2") || !admin.Heard("keeps multiplying") || strings.Count(s.Log(), " ERROR ") != 1 {
		t.Error(admin.Lines)
	}
	s.Restart()
	evaluates(t, s, `return #timer.list("twin")`, "0")
}
