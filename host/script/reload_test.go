package script_test

import (
	"strings"
	"testing"
)

func version(name string) files {
	return files{"content/base/wand.json": wand, "lua/x.lua": strings.ReplaceAll(`
state.get("t").loads = (state.get("t").loads or 0) + 1
timer.every(1, function() print("pulse V") end)
command.register{name="cmd_V", run=print}
function on_item_items_magic_wand_double_click() print("use V"); wait(0.5); print("done V") end`, "V", name)}
}

func TestReloadSwapsEverything(t *testing.T) {
	s := start(t, version("old"))
	it := s.spawn("wand")
	s.use(it)
	s.mustLoad(version("new"))
	s.use(it)
	s.tick(10)
	s.expectPrinted("use old", "use new", "done old", "done new", "pulse new")
	s.expect(`return state.get("t").loads`, "2")
	if names := s.rt.Names("command"); len(names) != 1 || names[0] != "cmd_new" {
		t.Error(names)
	}
}

func TestAFailedReloadChangesNothing(t *testing.T) {
	for text, want := range map[string]string{
		"\nlocal x = = 1":          "lua/z.lua:2",
		"if true then\nprint(1)\n": "lua/z.lua:2",
		"\n\nerror('oops')":        "lua/z.lua:3: oops",
		"while true do end":        "lua/z.lua:1: script ran too long",
		"wait(1)":                  "lua/z.lua:1: cannot wait",
		"require('lib.none')":      `lua/z.lua:1: there is no library "lib.none"`,
		`command.register{name="cmd_new", run=print}`: "already defined at lua/x.lua:4",
	} {
		s := start(t, version("old"))
		broken := version("new")
		broken["lua/z.lua"] = text
		mentions(t, s.load(broken).String(), want)
		s.use(s.spawn("wand"))
		s.tick(10)
		s.expectPrinted("use old", "done old", "pulse old")
		s.expect(`return state.get("t").loads`, "1")
	}
}

func TestOldCodeRegistersNothingAndEnds(t *testing.T) {
	s := start(t, nil)
	s.expect(`wait(1); timer.every(1, print)`, "")
	s.expect(`wait(3600); print("too late")`, "")
	s.mustLoad(nil)
	s.tick(40_000)
	s.expectPrinted()
	if len(s.failures) != 2 {
		t.Fatal(s.failures)
	}
	mentions(t, s.failures[0].Message, "cannot register")
	mentions(t, s.failures[0].Hint, "timer.start")
	mentions(t, s.failures[1].Message, "10 minutes after a reload")
}

func TestWhatLoadsAndInWhichOrder(t *testing.T) {
	start(t, files{
		"lua/b.lua":              `print("b", require("lib.shared").n)`,
		"lua/a/z.lua":            `require("lib.shared").n = 2; print("a")`,
		"lua/lib/shared.lua":     `print("shared"); return {n = 1}`,
		"lua/lib/unused.lua":     `print("unused")`,
		"lua/b_test.lua":         `print("test")`,
		"lua/b.lua~":             `print("backup")`,
		"content/base/lua/a.lua": "\uFEFFprint(\"pack\")\r\n",
	}).expectPrinted("shared", "a", "b\t2", "pack")
}
