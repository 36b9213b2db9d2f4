package tests

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/hosttest/tool"
)

// It is not parallel, since it weighs the process's heap.
func TestAHundredReloadsUnderLoad(t *testing.T) {
	const script = `
local t, ballast = state.get("t"), {}
for i = 1, 20 do ballast[i] = ("."):rep(100000) end
t.loads = (t.loads or 0) + 1
timer.every(0.1, function() t.pulses = (t.pulses or 0) + 1 end)
timer.after(0.2, function() t.once = (t.once or 0) + 1 end)
events.on("speech", function(e) e:reply("heard by @") end)
command.register{name="only@", run=function() wait(3600); return ballast end}
function on_item_items_healing_potion_double_click(ctx) ctx:reply("began @"); wait(0.1); ctx:reply("ended @") end`
	s := hosttest.Start(t, hosttest.Options{})
	alice, admin := s.Join(bot.UO, "alice"), s.Join(bot.Sync, "admin")
	admin.Command(".spawn orc 50 100")
	potion := alice.Packed(0x0F0C).Serial
	heap := func() int64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&m)
		return int64(m.HeapAlloc)
	}
	var early int64
	for i := 1; i <= 100; i++ {
		s.Write("lua/items/healing_potion.lua", strings.ReplaceAll(script, "@", fmt.Sprint(i)))
		if problems := s.Reload(); len(problems) > 0 {
			t.Fatal(problems)
		}
		s.Tick(1)
		if i > 1 && !alice.Heard(fmt.Sprint("ended ", i-1)) {
			t.Fatalf("reload %d: the sleeping call did not finish on its own code: %v", i, alice.Lines)
		}
		alice.Lines, admin.Lines = nil, nil
		alice.Walk(geo.Direction(i%2*4), 1)
		if got := answers(t, alice, "hello", fmt.Sprint("heard by ", i)); strings.Count(got, "heard by") != 1 {
			t.Fatal(got)
		}
		answers(t, admin, fmt.Sprint(".only", i-1), "Unknown command")
		admin.Command(fmt.Sprint(".only", i)) // which pins this state until the limit of retired ones
		if alice.Must(alice.Use(potion)); !alice.Heard(fmt.Sprint("began ", i)) {
			t.Fatal(i, alice.Lines)
		}
		if i == 20 {
			early = heap()
		}
	}
	// Each state holds 2 MB, so keeping them all would add 160 MB. The rest of the process wavers by a few.
	if grown := heap() - early; grown > 40<<20 {
		t.Errorf("the heap grew by %d KB in 80 reloads", grown>>10)
	}
	logged(t, s, "old code was still waiting here", "9 reloads")
	s.Eval(`local t = state.get("t"); t.pulses, t.once = 0, 0`)
	s.Reload()
	s.Reload()
	s.Tick(10)
	if got := s.Eval(`local t = state.get("t"); return t.loads, t.pulses, t.once`); got != "102 10 1" {
		t.Error(got)
	}
}

func commandFile(name string) string {
	return fmt.Sprintf("command.register{name=%q, run=function(ctx)\nctx:reply('I am %s')\nend}\n", name, name)
}

func TestEveryWayOfSavingGoesLive(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Watch: true})
	p := s.Join(bot.Sync, "admin")
	told := func(want string) {
		t.Helper()
		p.Must(p.Await(func() bool { return p.Heard(want) }))
		p.Lines = nil
	}
	s.Write("lua/new/deep/a.lua", commandFile("one"))
	told("1 file, 1 command added.")

	s.Write("lua/new/deep/.a.lua.tmp", commandFile("two"))
	folder := filepath.Join(s.Dir, "lua/new/deep")
	p.Must(os.Rename(filepath.Join(folder, ".a.lua.tmp"), filepath.Join(folder, "a.lua")))
	told("1 file, 1 command added, 1 command removed.")

	s.Write("lua/new/deep/a.lua", commandFile("three")[:50])
	told("Reload failed")
	answers(t, p, ".two", "I am two")
	s.Write("lua/new/deep/a.lua", commandFile("three"))
	told("Reloaded")

	tool.Find(t, "git")
	git := func(args ...string) {
		t.Helper()
		cmd := exec.Command("git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...)
		cmd.Dir, cmd.Env = s.Dir, []string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1"}
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("git %v: %v\n%s", args, err, out)
		}
	}
	git("init", "-b", "first")
	git("add", "lua", "content")
	git("commit", "-m", "first")
	git("checkout", "-b", "second")
	p.Must(os.RemoveAll(filepath.Join(s.Dir, "lua/new")))
	s.Write("content/base/pebble.json", `{"type": "item", "id": "pebble", "itemId": "0x1363"}`)
	told("1 item template added")
	git("add", "lua", "content")
	git("commit", "-m", "second")
	git("checkout", "first")
	told("1 command added")
	answers(t, p, ".three", "I am three")
	s.Write("lua/new/deep/a.lua", commandFile("four")) // in a folder that git has made anew
	told("1 command removed")
}
