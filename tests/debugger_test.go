package tests

import (
	"bytes"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-dap"

	"moongate/host/hosttest"
)

const steppedTest = `local bonus = 10
local function hurt(amount)
  local total = amount + bonus
  return total
end
test.case("stepped", function()
  local me, sum = test.player { name = "Alice" }.mobile, 0
  for i = 1, 3 do
    -- a comment
    sum = sum + hurt(i)
  end
  do local gone = 1 end
  timer.after(0.5, function()
    me.vars.log = { kills = { 7 } }
  end)
  local ok = pcall(function()
    wait(1)
    sum = sum + hurt(0)
  end)
  test.equal({ ok, sum, me.vars.watched, me.vars.typed }, { true, 1000, nil, 1 })
end)
`

func TestAnEditorDebugsATest(t *testing.T) {
	t.Parallel()
	const file = "lua/stepped_test.lua"
	dir := sharedProgram(t).Init(map[string]string{file: steppedTest})
	if launch, _ := os.ReadFile(filepath.Join(dir, ".vscode/launch.json")); !bytes.Contains(launch, []byte(`"debugServer": 4711`)) {
		t.Errorf("the launch file is %q", launch)
	}
	e := startDebugged(t, dir, "test", file).attach()
	set := e.breakAt(file, dap.SourceBreakpoint{Line: 9, Condition: "i == 2"}, dap.SourceBreakpoint{Line: 17}, dap.SourceBreakpoint{Line: 99})
	e.same([]any{set[0].Verified, set[0].Line, set[2].Verified}, "[true 10 false]")
	e.same(e.breakAt("../elsewhere.lua", dap.SourceBreakpoint{Line: 1})[0].Message, "this is not a Lua file in the shard's folder")
	ask[*dap.ErrorResponse](e, "stackTrace", nil)
	ask[*dap.ErrorResponse](e, "anEditorsOwnCommand", nil)
	ask[*dap.ConfigurationDoneResponse](e, "configurationDone", nil)

	stack := e.stopsAt("breakpoint", 10)
	e.same(stack[0].Source.Path, filepath.Join(dir, file))
	e.same(e.scope(stack[0], 0)[1:], "[sum=11 i=2]")
	e.resume("stepIn").stopsAt("step", 3, 10)
	stack = e.resume("next").stopsAt("step", 4, 10)
	e.same(stack[0].Name, "function 'hurt'")
	e.same([]any{e.scope(stack[0], 0), e.scope(stack[0], 1), e.scope(stack[1], 0)[1:]}, "[[amount=2 total=12] [bonus=10] [sum=11 i=2]]")
	e.same(e.evaluate("hover", "total * bonus, {amount}").Result, "120, {2}")
	for code, want := range map[string]string{"totl": `"totl" is not defined`, "while true do end": "ran too long", "wait(1)": "cannot wait", "1 +": "syntax error"} {
		if got := ask[*dap.ErrorResponse](e, "evaluate", arguments{"expression": code, "context": "repl"}).Message; !strings.Contains(got, want) {
			t.Errorf("%s: got %q", code, got)
		}
	}
	e.resume("stepOut").stopsAt("step", 10)
	e.resume("next").stopsAt("step", 12)
	stack = e.resume("next").stopsAt("step", 13)
	e.same(e.scope(stack[0], 0)[1:], "[sum=36]")
	if fields := e.variables(e.evaluate("watch", "me").VariablesReference); !slices.Contains(fields, `name="Alice"`) {
		t.Errorf("a mobile's fields are %v", fields)
	}

	// The timer runs during the wait, and the step does not stray into it.
	e.resume("continue").stopsAt("breakpoint", 17, 16)
	e.resume("next").stopsAt("step", 18, 16)
	e.resume("stepOut").stopsAt("step", 20)
	e.same(e.variables(e.evaluate("watch", "me.vars.log").VariablesReference), "[kills={7}]")
	e.evaluate("watch", "rawset(me.vars, 'watched', 1)")
	e.evaluate("repl", "sum, me.vars.typed = 1000, 1")
	e.resume("continue")
	awaitEvent[*dap.TerminatedEvent](e)
	e.await("1 passed, 0 failed")
}

const counter = `command.register { name = "count", run = function(ctx)
  local me = pack.vars()
  me.n = (me.n or 0) + 1
  if me.n == 2 then
    repeat wait(0.1) until me.go
  end
  ctx:reply("counted " .. me.n)
end }
`

func TestAnEditorDebugsALiveShard(t *testing.T) {
	t.Parallel()
	const file = "lua/counter.lua"
	dir := sharedProgram(t).Init(map[string]string{file: counter})
	shard := startDebugged(t, dir, "run")
	shard.await("is running")
	e := shard.attach()
	e.same(ask[*dap.ErrorResponse](shard.dial(), "initialize", nil).Message, "another debugger is attached")

	e.breakAt(file, dap.SourceBreakpoint{Line: 7, LogMessage: "{'n'} is {me.n} in {me}, {nope}"})
	shard.typeLine(".count")
	shard.await("counted 1")
	e.same(awaitEvent[*dap.OutputEvent](e).Body.Output, "n is 1 in {n = 1}, <\"nope\" is not defined>\n")

	// A call that sleeps through a reload stops in the code that it began with, which the editor is sent.
	e.breakAt(file, dap.SourceBreakpoint{Line: 4})
	shard.typeLine(".count")
	e.stopsAt("breakpoint", 4)
	e.breakAt(file, dap.SourceBreakpoint{Line: 7})
	e.resume("continue")
	hosttest.WriteFile(t, dir, file, strings.Replace(counter, "counted", "now at", 1)+`pack.vars().go = true`)
	old := e.stopsAt("breakpoint", 7)[0].Source
	e.same(ask[*dap.SourceResponse](e, "source", arguments{"sourceReference": old.SourceReference}).Body.Content, counter)
	e.resume("continue").await("counted 2")

	// The breakpoint outlasts the reload. An editor that vanishes lets the script finish.
	shard.typeLine(".count")
	e.same(e.stopsAt("breakpoint", 7)[0].Source.Path, filepath.Join(dir, file))
	_ = e.conn.Close()
	shard.await("now at 3")

	// So does a Ctrl-C, and what the script did is saved.
	e = shard.attach()
	e.breakAt(file, dap.SourceBreakpoint{Line: 3, Condition: "me.n.oops"})
	shard.typeLine(".count")
	e.stopsAt("breakpoint", 3)
	if said := awaitEvent[*dap.OutputEvent](e).Body.Output; !strings.Contains(said, `The condition "me.n.oops" failed`) {
		t.Errorf("the editor was told %q", said)
	}
	shard.interrupt()
	awaitEvent[*dap.TerminatedEvent](e)
	shard = startDebugged(t, dir, "run")
	shard.await("is running")
	shard.typeLine(".count")
	shard.await("now at 5")
}

func TestOnlyAnEditorOnADevelopmentShardMayDebug(t *testing.T) {
	t.Parallel()
	dir := sharedProgram(t).Init(nil)
	path, _ := buildOnce()
	out, err := exec.CommandContext(t.Context(), path, "--dir", dir, "--debug", "--debug-port", "0",
		"--set", "network.uo=127.0.0.1:0", "--set", "network.sync=127.0.0.1:0", "--set", "network.http=127.0.0.1:0",
		"--set", "network.public_address=192.0.2.1", "--set", "network.public_cheats=true").CombinedOutput()
	if err == nil || !bytes.Contains(out, []byte("only for a development shard, and network.public_address opens")) {
		t.Errorf("a public shard gave %v: %s", err, out)
	}

	// This is what a page's fetch sends.
	shard := startDebugged(t, dir, "test")
	var body bytes.Buffer
	_ = dap.WriteBaseMessage(&body, []byte(`{"seq":1,"type":"request","command":"initialize"}`))
	page := shard.dial()
	request, _ := http.NewRequest(http.MethodPost, "http://"+shard.address+"/", &body)
	_ = request.Write(page.conn)
	if answer, _ := io.ReadAll(page.conn); len(answer) > 0 || !strings.HasPrefix(shard.address, "127.0.0.1:") {
		t.Errorf("%s answered a web page with %q", shard.address, answer)
	}
	shard.dial() // one that says nothing does not take the editor's place
	shard.attach()
}
