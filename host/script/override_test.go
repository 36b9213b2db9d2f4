package script_test

import (
	"fmt"
	"strings"
	"testing"

	"moongate/host/world"
)

// withPacks adds a pack for each script. "b<a" is the pack b, which depends on a.
func withPacks(f files, scripts map[string]string) files {
	for spec, script := range scripts {
		name, needs, _ := strings.Cut(spec, "<")
		f["content/"+name+"/pack.toml"] = fmt.Sprintf("name = %q\nversion = \"1\"\ndependencies = [%q]", name, needs)
		f["content/"+name+"/lua/main.lua"] = script
	}
	return f
}

func TestWhoReplacesWhom(t *testing.T) {
	const shipped = `
		events.define("ring")
		timer.define("bell", function() print("shipped") end)
		events.on("ring", function() print("shipped") end, { id = "bell", priority = 5 })`
	timer := func(says string) string {
		return `timer.define("bell", function() print("` + says + `") end, { override = true })`
	}
	handler := func(says string) string {
		return `events.on("ring", function() print("` + says + `") end, { id = "bell", override = true })`
	}
	offAndOn := func(says string) string {
		return `events.off("bell") events.on("ring", function() print("` + says + `") end, { id = "bell" })`
	}
	function := func(says string) string { return `require("lib.bell").ring = function() print("` + says + `") end` }
	for name, kind := range map[string]struct {
		replace func(string) string
		trigger string
	}{
		"timer":      {timer, `timer.start { handler = "bell", after = 0.1 }`},
		"handler":    {handler, `events.emit("ring")`},
		"off and on": {offAndOn, `events.emit("ring")`},
		"function":   {function, `require("lib.bell").ring()`},
	} {
		t.Run(name, func(t *testing.T) {
			load := func(own files, packs map[string]string) (*shard, string) {
				own["lua/m.lua"], own["lua/lib/bell.lua"] = shipped, `return { ring = function() print("shipped") end }`
				s := newShard(t)
				return s, s.load(withPacks(own, packs)).String()
			}
			wins := func(want string, own files, packs map[string]string) {
				t.Helper()
				s, problems := load(own, packs)
				if problems != "" {
					t.Fatal(problems)
				}
				s.expect(kind.trigger, "")
				s.tick(2)
				s.expectPrinted(want)
			}
			wins("shipped", files{}, nil)
			wins("early", files{"lua/a.lua": kind.replace("early")}, nil)
			wins("late", files{"lua/z.lua": kind.replace("late")}, nil)
			wins("a", files{}, map[string]string{"a": kind.replace("a")})
			wins("a", files{}, map[string]string{"a<b": kind.replace("a"), "b<c": "", "c": kind.replace("c")})
			_, problems := load(files{}, map[string]string{"a": kind.replace("a"), "b": kind.replace("b")})
			mentions(t, problems, `content/b/lua/main.lua:1: `, `the packs "b" and "a" both replace`, "content/a/lua/main.lua:1", "dependencies")
		})
	}
}

func TestAReplacedHandlerKeepsItsPlace(t *testing.T) {
	const override = `events.on("ring", function() print("new") end, { id = "second", override = true })`
	for _, file := range []string{"lua/a.lua", "lua/z.lua"} {
		s := start(t, files{file: override, "lua/m.lua": `
			events.define("ring")
			for _, id in ipairs { "first", "second", "third" } do
				events.on("ring", function() print(id) end, { id = id, priority = 3 })
			end`})
		s.expect(`events.emit("ring")`, "")
		s.expectPrinted("first", "new", "third")
	}
}

func TestEventsOff(t *testing.T) {
	const shipped = `events.define("ring") events.on("ring", function() print("rung") end, { id = "bell" })`
	const off = `events.off("bell")`
	for _, f := range []files{{"lua/a.lua": off}, {"lua/z.lua": off}, withPacks(files{}, map[string]string{"a": off, "b": off})} {
		f["lua/m.lua"] = shipped
		s := start(t, f)
		s.expect(`events.emit("ring")`, "")
		s.expectPrinted()
	}
	s := start(t, files{"lua/m.lua": shipped})
	if _, err := s.rt.Eval("eval", `events.off("bell") error("undo it")`); err == nil {
		t.Fatal("the call did not fail")
	}
	s.expect(`events.emit("ring") return events.off("bell"), events.off("bell"), events.off("gong"), events.emit("ring")`, "true false false true")
	s.expectPrinted("rung")
	s.expect(`events.on("ring", function() print("again") end, { id = "bell" }) events.emit("ring")`, "")
	s.expectPrinted("again")
}

func TestAScriptsEventHidesTheHostsUnlessARuleNeedsThat(t *testing.T) {
	const own = `events.define("logout") events.on("logout", function(e) print(e.n) end)`
	s := newShard(t)
	if problems := s.load(files{"lua/a.lua": own}); len(problems) != 1 || problems.HasErrors() {
		t.Fatal(problems)
	}
	s.expect(`events.emit("logout", { n = 5 })`, "")
	world.Emit(s.world.Bus(), &world.Logout{})
	s.expectPrinted("5")
	problems := newShard(t).load(files{"lua/a.lua": own, "lua/b.lua": `events.on("logout", function() end, { id = "b.tidy" })`})
	mentions(t, fmt.Sprint(problems.Err()), "lua/a.lua:1: ", "Choose another name", `"b.tidy"`)
}

func TestUnrelatedPacksMayBothWrapAFunction(t *testing.T) {
	const wrap = `local price = require("lib.price") local before = price.of function price.of() return before() * 2 end`
	s := start(t, withPacks(files{"lua/lib/price.lua": `return { of = function() return 5 end }`}, map[string]string{"a": wrap, "b": wrap}))
	s.expect(`return require("lib.price").of()`, "20")
}

func TestMistakesInReplacingAreExplained(t *testing.T) {
	const shipped = `
		command.register { name = "where", run = function() end }
		events.on("login", function() end, { id = "welcome" })`
	for script, want := range map[string]string{
		`command.register { name = "where", run = function() end }`:                 "override = true",
		`command.register { name = "wher", override = true, run = function() end }`: "no command \"wher\" to replace\n  Did you mean \"where\"?",
		`events.on("login", function() end, { id = "welcome" })`:                    `"welcome" is already used at lua/m.lua:3`,
		`events.on("login", function() end, { override = true })`:                   "needs the id",
		`events.on("login", function() end, { Priorty = 1 })`:                       `Did you mean "priority"?`,
		`events.off("welcom")`:                        "no handler \"welcom\" to remove or replace\n  Did you mean \"welcome\"?",
		`require("lib.gear").armour = function() end`: "no function \"armour\" to replace\n  Did you mean \"armor\"?",
	} {
		f := withPacks(files{"lua/m.lua": shipped, "lua/lib/gear.lua": `return { armor = function() end }`}, map[string]string{"a": script})
		mentions(t, newShard(t).load(f).String(), "content/a/lua/main.lua:1: ", want)
	}
}
