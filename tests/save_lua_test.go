package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func evaluates(t *testing.T, s *hosttest.Shard, code, want string) {
	t.Helper()
	if got := s.Eval(code); got != want {
		t.Errorf("%s\ngot  %q\nwant %q", code, got, want)
	}
}

func TestVarsChangedInPlaceAreSaved(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	p := s.Join(bot.Sync, "alice")
	asPlayer(s, p, `local q = { kills = {} }; me.vars.q = q; wait(2); q.n = 1; table.insert(q.kills, me); me.vars.q.deep = { { 7 } }`)
	p.Must(s.Save())
	s.Advance(3 * time.Second)
	s.Restart()
	if got := asPlayer(s, p, `local q = me.vars.q; return q.n, q.kills[1] == me, q.deep[1][1]`); got != "1 true 7" {
		t.Error(got)
	}
}

func TestNamedTimersSurviveReloadAndRestart(t *testing.T) {
	t.Parallel()
	handler := func(version string) string {
		return `timer.define("ring", function(a, b, c) pack.vars().rung = ("` + version + ` %s %s %s"):format(a, tostring(b), c.n) end)`
	}
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/bell.lua": handler("old")}})
	s.Eval(`timer.start { handler = "ring", key = "k", after = 10, args = { "x", nil, { n = 3 } } }`)
	s.Advance(4 * time.Second)
	s.Write("lua/bell.lua", handler("new"))
	s.Reload()
	s.Restart()
	evaluates(t, s, `return timer.find("ring", "k").remaining`, "6")

	s.Write("lua/bell.lua", "")
	s.Reload()
	s.Advance(7 * time.Second)
	logged(t, s, `no script defines its handler`, "ring")
	s.Restart()
	s.Tick(2)
	evaluates(t, s, `return pack.vars().rung, timer.find("ring", "k").active`, "nil true")
	s.Write("lua/bell.lua", handler("newest"))
	s.Reload()
	s.Tick(2)
	evaluates(t, s, `return pack.vars().rung, timer.find("ring", "k")`, "newest x nil 3 nil")
}

func TestADoorLeftOpenShutsAfterARestart(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	p := s.Join(bot.Sync, "alice")
	door := asPlayer(s, p, `return item.spawn("door_ew", { x = me.x + 2, y = me.y }).id`)
	s.Tick(1)
	for _, it := range p.Select(func(it *bot.Item) bool { return fmt.Sprint(uint32(it.Serial)) == door }) {
		p.Must(p.Use(it.Serial))
	}
	s.Restart()
	swing := "local door = item.get(" + door + "); return door.graphic - door.template.graphic"
	s.Advance(19 * time.Second)
	evaluates(t, s, swing, "1")
	s.Advance(2 * time.Second)
	evaluates(t, s, swing, "0")
}

func TestMigrationsRunOnceAndInOrder(t *testing.T) {
	t.Parallel()
	const manifest, code = "content/bog/pack.toml", "content/bog/lua/migrate.lua"
	version := func(v string) string { return fmt.Sprintf("name = \"bog\"\nversion = %q", v) }
	step := func(v, more string) string {
		return fmt.Sprintf("pack.migration(%q, function() for it in item.each('reed') do it.name = it.name .. ' %s' end %s end)\n", v, v, more)
	}
	steps := step("1.0.0", "")
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
		manifest: version("1.0.0"), code: steps, "content/bog/reed.json": `{ "type": "item", "id": "reed", "itemId": 1 }`,
	}})
	name := "return item.get(" + s.Eval(`return item.spawn("reed", { x = 5, y = 5 }).id`) + ").name"
	reload := func(v, want string) {
		t.Helper()
		s.Write(code, steps)
		s.Write(manifest, version(v))
		if problems := s.Reload(); want == "" && len(problems) > 0 || !strings.Contains(fmt.Sprint(problems), want) {
			t.Errorf("version %s: got %v, want %q", v, problems, want)
		}
	}
	// The loop is beyond an ordinary call's budget.
	steps += step("1.10", "for _ = 1, 6e6 do end") + step("1.9", "")
	reload("1.0.0", "has not run")
	good := steps
	steps += step("1.11", "error('oops')")
	reload("1.11", "migrate.lua:4: the migration of bog to 1.11.0 failed: oops")
	evaluates(t, s, name, "reed")

	steps = good
	reload("1.11", "")
	s.Restart()
	reload("1.9.5", "its saved data is from 1.11")
	reload("1.11", "")
	evaluates(t, s, name, "reed 1.9 1.10")

	s.Write(code, steps+step("2", ""))
	s.Write(manifest, version("2.0.0"))
	s.Restart()
	s.Restart()
	evaluates(t, s, name, "reed 1.9 1.10 2")
}

func TestAnInertItemRunsNoHooks(t *testing.T) {
	t.Parallel()
	const reed = `{ "type": "item", "id": "reed", "itemId": "0x0D05", "scriptId": "reed" }`
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
		"content/base/reed.json": reed,
		"lua/reed.lua":           `function on_item_reed_double_click(ctx) ctx.item.vars.used = true end`,
	}})
	asPlayer(s, s.Join(bot.Sync, "alice"), `me:give("reed")`)
	for _, stage := range []struct{ templates, want string }{{"[]", "true nil"}, {reed, "false true"}} {
		s.Write("content/base/reed.json", stage.templates)
		s.Restart()
		p := s.Join(bot.Sync, "alice")
		p.Must(p.Use(p.Packed(0x0D05).Serial))
		evaluates(t, s, `local it = item.each("reed")(); return it.inert, it.vars.used`, stage.want)
	}
}

func TestSaveAndTraceCommands(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Set: []string{"network.allow_debug_commands=false"}})
		admin, alice := s.Join(protocol, "admin"), s.Join(protocol, "alice")
		// The answers come from the disk, in their own time.
		hears := func(text string) {
			t.Helper()
			for deadline := time.Now().Add(2 * time.Minute); !admin.Heard(text); s.Tick(1) {
				if time.Now().After(deadline) {
					t.Fatalf("missing %q in %v", text, admin.Lines)
				}
			}
		}
		answers(t, alice, ".save", "nknown")
		admin.Command(".save")
		hears("The world is saved.")

		dagger := admin.Packed(0x0F52).Serial
		admin.Command(".trace")
		admin.Must(admin.Target(dagger))
		hears("lua/rules/new_character.lua:")

		s.Eval(fmt.Sprintf("\n\nitem.get(%d):delete()", dagger))
		admin.Command(".trace " + dagger.String())
		hears("eval:3")
		admin.Command(".trace 0x7000FFFF")
		hears("nothing on 0x7000FFFF")
	})
}
