package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func wantText(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}

// duel records every step, turn and event of some monsters, while a player jumps about among houses and hurts,
// orders and stows them.
const duel = `
local trace, herd, tick = {}, {}, {}
local function note(...) tick[#tick + 1] = table.concat({ ... }, " ") end
events.on("aggro", function(e) note("aggro", e.mobile.id) end)
events.on("phase", function(e) note("phase", e.mobile.id, e.name) end)
events.on("attack", function(e) note("attack", e.mobile.id, e.name) return false end, 1000)
events.on("arrived", function(e) note("arrived", e.mobile.id) end)
command.register { name = "duel", role = "player", run = function(ctx, backend)
  local me, start = ctx.player, ctx.player.place
  for i, name in ipairs { "aggressive", "passive", "boss", "aggressive", "passive", "boss" } do
    herd[i] = mobile.spawn("orc", { x = start.x + i - 3, y = start.y + 2 })
    ai.set_temperament(herd[i], name)
    ai.set_backend(herd[i], backend, backend == "lua" and name or nil)
  end
  timer.after(89, function() state.get("duel").trace = table.concat(trace, "\n") end)
  local last = {}
  timer.every(0.1, function()
    for i, m in ipairs(herd) do
      local now = m.x .. " " .. m.y .. " " .. m.facing
      if now ~= last[i] then note("step", m.id, now) end
      last[i] = now
    end
    table.sort(tick) -- within a tick, passes go by action and brains by monster
    trace[#trace + 1], tick = table.concat(tick, ", "), {}
  end)
  local turn = 0
  timer.every(3.3, function()
    local m, near = herd[math.random(#herd)], { x = start.x + math.random(-3, 3), y = start.y + math.random(-3, 3) }
    local orders = {
      { kind = "go", place = near }, { kind = "follow", target = me }, { kind = "attack", target = me },
      { kind = "stay" }, { kind = "guard", place = near }, { kind = "guard", target = me },
    }
    turn = turn % 9 + 1
    ai.order(m, orders[turn])
    if turn == 7 then
      m:stow()
      timer.after(2, function() m:move_to(near) end)
    end
  end)
  timer.every(7, function()
    local m = herd[math.random(#herd)]
    m.hits = math.ceil(m.hits / 2)
    ai.provoke(m, me)
    me:move_to { x = start.x + math.random(-12, 12), y = start.y + math.random(-12, 12) }
  end)
end }`

func TestBackendsActAlike(t *testing.T) {
	t.Parallel()
	for seed := 1; seed <= 3; seed++ {
		play := func(backend string) []string {
			s := hosttest.Start(t, hosttest.Options{
				Files: map[string]string{"lua/duel.lua": duel}, Set: []string{fmt.Sprint("world.seed=", seed)},
			})
			s.Join(bot.Sync, "alice").Command(".duel " + backend)
			s.Advance(90 * time.Second)
			if got := s.Eval(`for m in mobile.each("orc") do return ai.explain(m).backend end`); got != backend {
				t.Fatalf("ran on %s, not %s:\n%s", got, backend, s.Log())
			}
			return strings.Split(s.Eval(`return state.get("duel").trace`), "\n")
		}
		want := play("ecs")
		wantText(t, strings.Join(want, "\n"), "aggro", "phase", "melee", "cleave", "step", "arrived")
		for _, backend := range []string{"tree", "lua"} {
			got := append(play(backend), "the end")
			for i, line := range append(want, "the end") {
				if got[i] != line {
					t.Fatalf("seed %d, line %d: %s did %q where ecs did %q", seed, i, backend, got[i], line)
				}
			}
		}
	}
}

func TestTemperamentMistakes(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	for code, wants := range map[string][]string{
		`sihgt = 3`:                                       {"x.lua:1", `"sight"?`},
		`sight = 99`:                                      {"x.lua:1", "sight must be from 1 to 32"},
		"tree = {\nai.when('engagd', 'chase') }":          {"x.lua:2", `"engaged"?`},
		"tree = {\n\nai.when('engaged', 'chace') }":       {"x.lua:3", `"chase"?`},
		`tree = { "emit two words" }`:                     {"x.lua:1", "one word"},
		`tree = { "obey" }`:                               {"x.lua:1", "no action"},
		`tree = { "chase", "idle" }`:                      {"x.lua:1", "never chosen"},
		`tree = { { "chase" } }`:                          {"x.lua:1", "ai.when"},
		`tree = { "attack mele" }`:                        {"x.lua:1", `"melee"?`},
		`attacks = { mele = false }`:                      {"x.lua:1", `"melee"?`},
		`attacks = { bite = { rnage = 2 } }`:              {"x.lua:1", `"range"?`},
		`extends = "bos"`:                                 {"x.lua:1", `"boss"?`},
		`extends = "x"`:                                   {"x.lua:1", "and so itself"},
		`name = "boss"`:                                   {"already defined"},
		`tree = { ai.when("engaged or strayed", "flee")}`: {"a branch for each"},
	} {
		s.Write("lua/x.lua", `ai.temperament { name = "x", extends = "aggressive", `+code+" }")
		wantText(t, s.Reload().String(), wants...)
	}
	s.Write("lua/x.lua", "")
	s.Write("content/base/x.json", `{"type": "mobile", "id": "x", "body": 1, "ai": "cowrad", "brain": "pasive"}`)
	problems := s.Reload()
	wantText(t, problems.String(), "x.json:1", `"coward"?`, `"passive"?`)
	if !problems.HasErrors() {
		t.Error("an unknown ai did not cancel the load")
	}
}

func TestSavingATemperamentChangesItsMonsters(t *testing.T) {
	t.Parallel()
	const hooks = `, attacks = { melee = { venom = 3 } },
		on_spawn = function(e) log.info("spawned " .. e.mobile.name) end,
		on_aggro = function(e) log.info("saw " .. e.target.name) end,
		on_attack = function(e) log.info("venom " .. e.attack.venom .. " range " .. e.attack.range) return false end,
		on_death = function(e) log.info("mourned " .. e.mobile.name) end }`
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
		"lua/a.lua":           `ai.temperament { name = "x", extends = "passive"` + hooks,
		"content/base/x.json": `{"type": "mobile", "id": "x", "name": "Ix", "body": 1, "hits": 9, "ai": "x"}`,
	}})
	s.Join(bot.Sync, "admin").Command(".spawn x 1 1")
	s.Advance(5 * time.Second)
	if strings.Contains(s.Log(), "saw ") {
		t.Fatal("a passive monster picked a fight")
	}
	s.Write("lua/a.lua", `ai.temperament { name = "x", extends = "aggressive"`+hooks)
	s.Reload()
	s.Advance(5 * time.Second)
	s.Eval(`for m in mobile.each("x") do ai.died(m) end`)
	wantText(t, s.Log(), "spawned Ix", "saw ", "venom 3 range 1", "mourned Ix")
}

func TestBrains(t *testing.T) {
	t.Parallel()
	const brain = `ai.brain("counter", function(me)
		me.vars.starts = (me.vars.starts or 0) + 1
		while true do
			wait(1)
			assert(not me.vars.cursed, "cursed")
			me.vars.version = ai.is("not engaged") and %d
			ai.act("idle")
		end
	end)`
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
		"lua/a.lua":           fmt.Sprintf(brain, 1),
		"content/base/x.json": `{"type": "mobile", "id": "x", "body": 1, "hits": 9, "ai": "still", "brain": "counter"}`,
	}})
	check := func(want string) {
		t.Helper()
		s.Advance(5 * time.Second)
		if got := s.Eval(`local out = {}
			for m in mobile.each("x") do out[#out + 1] = ("%s %d v%d"):format(ai.explain(m).backend, m.vars.starts, m.vars.version) end
			table.sort(out)
			return table.concat(out, ", ")`); got != want {
			t.Fatalf("got %q, want %q\n%s", got, want, s.Log())
		}
	}
	s.Join(bot.Sync, "admin").Command(".spawn x 2")
	check("lua 1 v1, lua 1 v1")

	s.Eval(`for m in mobile.each("x") do m.vars.cursed = true break end`)
	check("ecs 1 v1, lua 1 v1")
	wantText(t, s.Log(), "lua/a.lua:5", "cursed")

	s.Eval(`for m in mobile.each("x") do m.vars.cursed = nil end`)
	s.Write("lua/a.lua", fmt.Sprintf(brain, 2))
	s.Reload()
	check("lua 2 v2, lua 2 v2")

	s.Restart()
	check("lua 3 v2, lua 3 v2")

	s.Eval(`for m in mobile.each("x") do m:delete() end`)
	check("")
	if strings.Contains(s.Log(), "deleted") {
		t.Errorf("a brain outlived its monster:\n%s", s.Log())
	}
}
