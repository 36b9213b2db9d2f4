package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"moongate/host/internal/cli/luatest"
)

func expectRun(t *testing.T, args []string, status int, wants ...string) (stdout string) {
	t.Helper()
	var out, errs strings.Builder
	got := testProgram(&out, &errs).execute(t.Context(), args)
	all := out.String() + errs.String()
	if got != status {
		t.Errorf("%q: status %d, want %d\n%s", args, got, status, all)
	}
	for _, want := range wants {
		if !strings.Contains(all, want) {
			t.Errorf("%q: missing %q in:\n%s", args, want, all)
		}
	}
	return out.String()
}

func TestTheShippedGamesLuaTests(t *testing.T) {
	if testing.Short() {
		t.Skip("these Lua tests share no memory between goroutines, and take minutes under the race detector")
	}
	t.Parallel()
	expectRun(t, []string{"test", "--dir", "../../.."}, exitOK, " 0 failed")
}

func TestHowLuaTestsFail(t *testing.T) {
	for body, want := range map[string]string{
		`test.equal(1, 2, "gold")`:                                                   "lua/a_test.lua:2: test.equal: gold: expected 2, got 1",
		`test.equal({a = {1, 2}}, {a = {1, "2"}})`:                                   `at ["a"][2], expected "2", got 2`,
		`test.equal({1, 2}, {1})`:                                                    "at [2], expected nil, got 2",
		`local a, b = {}, {}; a.x = a; b.x = b; test.equal(a, b)`:                    "hold themselves",
		`test.between(5, 1, 4)`:                                                      "expected 1 to 4, got 5",
		`test.contains({"a"}, "b")`:                                                  `expected "b", got {"a"}`,
		`wait(5); assert(false, "late")`:                                             "late",
		`test.player():say("boom")`:                                                  "lua/game.lua:1: bang",
		`timer.after(1, function() error("tick") end); test.advance(2)`:              "lua/a_test.lua:2: tick",
		`test.expect_error("bang"); local p = test.player(); p:say("a"); p:say("b")`: "lua/game.lua:1: bang",
		`test.expect_error("bang")`:                                                  `expected a script error with "bang"`,
		`test.player().mobile:target()`:                                              "lua/a_test.lua:2: still waiting",
		`while true do end`:                                                          "ran too long",
		`test.player { name = "?" }`:                                                 "that name is not allowed",
		`test.player():target(nil)`:                                                  "has no target cursor",
		`test.player():equip()`:                                                      "holds nothing",
		`local p = test.player(); p:log_out(); p:say("hi")`:                          "is not online",
		`test.player():walk("up")`:                                                   "is not a direction",
		`print("clue"); error("x")`:                                                  "| clue",
		`end end`:                                                                    "FAIL lua/a_test.lua does not load",
	} {
		dir := shardWith(t, map[string]string{
			"lua/game.lua":   `events.on("speech", function() error("bang") end)`,
			"lua/a_test.lua": "test.case('bad', function()\n" + body + "\nend)",
			"lua/b_test.lua": "test.case('good', function() test.expect_error('bang'); test.player():say('boom') end)",
		})
		out := expectRun(t, []string{"test", "--dir", dir}, exitFailure, "1 passed, 1 failed")
		if !strings.Contains(strings.ToLower(out), strings.ToLower(want)) {
			t.Errorf("%s: missing %q in:\n%s", body, want, out)
		}
	}
}

func TestLuaTestsAreFreshSeededAndFiltered(t *testing.T) {
	dir := shardWith(t, map[string]string{"lua/a_test.lua": `
local runs = 0
for _, name in ipairs { "zebra", "ant" } do
  test.case(name, function()
    runs = runs + 1
    local alice = test.player()
    error(table.concat({ runs, alice.mobile.id, #session.all(), os.time(), dice.between(1, 1e9), math.random(1e9) }, " "))
  end)
end`})
	run := func(args ...string) (report struct {
		Tests []struct {
			Name     string
			Failures []struct{ Message string }
		}
	}) {
		out := expectRun(t, append([]string{"test", "--json", "--dir", dir}, args...), exitFailure)
		if err := json.Unmarshal([]byte(out), &report); err != nil {
			t.Fatal(err, out)
		}
		return report
	}
	both, one := run().Tests, run("--seed", "2", "ANT").Tests
	if len(both) != 2 || both[0].Name != "zebra" || both[0].Failures[0] != both[1].Failures[0] {
		t.Fatal(both)
	}
	if len(one) != 1 || one[0].Name != "ant" || one[0].Failures[0] == both[1].Failures[0] {
		t.Error(one)
	}
	expectRun(t, []string{"test", "--dir", dir, "nothing"}, exitFailure, `no test's file or name contains "nothing"`)
}

func TestADisabledPackCanBeTested(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "shard")
	expectRun(t, []string{"init", dir}, exitOK)
	if stubs, _ := os.ReadFile(filepath.Join(dir, "stubs", "test.lua")); string(stubs) != luatest.Stubs() {
		t.Error("init wrote no stubs for tests")
	}
	for name, text := range map[string]string{
		"pack.toml":        "name = \"swamp\"\nversion = \"1\"\nenabled = false",
		"lua/lib/mud.lua":  "return 7",
		"lua/mud_test.lua": `test.case("mud", function() test.equal({ require("lib.mud"), pack.name() }, { 7, "swamp" }) end)`,
	} {
		if err := createFile(filepath.Join(dir, "content", "swamp", name), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	expectRun(t, []string{"test", "--dir", dir, "swamp"}, exitFailure, "0 passed")
	expectRun(t, []string{"test", "--dir", dir, "--pack", "swamp", "swamp"}, exitOK, "1 passed")
	expectRun(t, []string{"test", "--dir", dir, "--pack", "swomp"}, exitFailure, `no pack named "swomp"`)
}

func TestWatchRunsTheTestsAgain(t *testing.T) {
	dir := shardWith(t, map[string]string{"lua/a_test.lua": `test.case("a", function() end)`})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	from, to := io.Pipe()
	go func() {
		testProgram(to, io.Discard).execute(ctx, []string{"test", "--watch", "--dir", dir})
		to.Close()
	}()
	for lines := bufio.NewScanner(from); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "2 passed") {
			cancel()
		} else if err := createFile(filepath.Join(dir, "lua/b_test.lua"), []byte(`test.case("b", function() end)`)); err != nil {
			t.Error(err)
		}
	}
	if ctx.Err() == nil {
		t.Error("it stopped before the second run")
	}
}

func TestTheLuaCommand(t *testing.T) {
	dir := shardWith(t, map[string]string{
		"lua/noisy.lua":   `print("loading"); timer.every(1, function() end)`,
		"lua/lib/two.lua": "return 2",
		"good.lua":        "#!/usr/bin/env moongate\n" + `n = require("lib.two"); timer.after(90, function() print("last") end); pcall(wait, 60); print(n, timer.now())`,
		"late.lua":        "print('first')\nwait(1)\nerror('oops')",
		"syntax.lua":      "\nx = = 1",
		"escape.lua":      "io.open('x')",
	})
	args := func(name string) []string { return []string{"lua", "--dir", dir, filepath.Join(dir, name)} }
	if out := expectRun(t, args("good.lua"), exitOK); out != "2\t60\nlast\n" {
		t.Errorf("printed %q", out)
	}
	if out := expectRun(t, args("late.lua"), exitFailure, "late.lua:3: oops"); out != "first\n" {
		t.Errorf("printed %q", out)
	}
	expectRun(t, args("syntax.lua"), exitFailure, "syntax.lua:2:")
	expectRun(t, args("escape.lua"), exitFailure, "escape.lua:1:")
	expectRun(t, args("missing.lua"), exitFailure, "missing.lua: cannot be read")
	expectRun(t, []string{"lua"}, exitUsage)
}
