package tests

import (
	"net/http"
	"strings"
	"testing"

	"moongate/host/hosttest"
)

const faultyScript = `command.register { name = "boom", run = function()
  local nothing
  return nothing.at_all
end }
command.register { name = "blame", run = function() error("content/isle/pack.toml:1: not mine", 0) end }
`

func TestAPIShowsScriptErrorsWithTheirSource(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/faulty.lua": faultyScript}})
	d := adminClient(t, s)
	gm := gmClient(t, s)
	d.expect(d.get("/reload"), "ok", true)
	d.run("boom")
	d.run("boom")
	d.expect(d.get("/scripts/errors").at("items.0"), "file", "lua/faulty.lua", "line", 3, "count", 2, "source.2.line", 3, "source.2.text", "  return nothing.at_all")
	gm.expect(gm.get("/scripts/errors"), "items.0.line", 3, "items.0.source", "[]")
	d.expect(d.get("/scripts/profile?q=boom"), "items.0.runs", 2, "items.0.failures", 2)

	d.run("blame")
	if blamed := d.get("/scripts/errors?q=mine"); blamed.at("total").number() != 1 || strings.Contains(blamed.String(), "version") {
		t.Errorf("an error that names another file: %s", blamed)
	}

	s.Write("lua/faulty.lua", "local fine = 1\nlocal = 2\n")
	d.expect(d.post("/reload", nil), "ok", false, "problems.0.line", 2, "problems.0.source.1.text", "local = 2")
	gm.expect(gm.get("/reload"), "ok", false, "problems.0.source", "[]")
	d.expect(d.get("/reload"), "problems.0.source.1.text", "local = 2")
	d.expect(d.get("/scripts/errors").at("items.1"), "outdated", false, "source.2.text", "  return nothing.at_all")

	s.Write("lua/faulty.lua", "-- one\n-- two\n-- three\n")
	d.expect(d.post("/reload", nil), "ok", true)
	d.expect(d.get("/scripts/errors").at("items.1"), "line", 3, "outdated", true, "source", "[]")
	d.expect(d.get("/audit?q=reload"), "total", 2)
}

func TestAPIFollowsTheLogAndCountsWhatItMissed(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	d := adminClient(t, s)
	gmClient(t, s).refused(http.StatusForbidden, "/logs")
	s.Eval(`log.info("mark")`)
	cursor := d.get("/logs").at("next")
	d.expect(d.get("/logs?after=%s", cursor), "items", "[]", "next", cursor)

	s.Eval(`log.warn("first") log.info(("x"):rep(100000))`)
	page := d.get("/logs?after=%s&limit=1", cursor)
	d.expect(page, "items.0.level", "warn", "items.1", nil, "missed", 0)
	long := d.get("/logs?after=%s", page.at("next")).at("items.0.text").String()
	if !strings.Contains(page.at("items.0.text").String(), "first") || !strings.Contains(long, "xxx") || len(long) > 5000 {
		t.Errorf("got %s, and then %d bytes", page, len(long))
	}

	s.Eval(`for i = 1, 2098 do log.info("line " .. i) end`)
	d.expect(d.get("/logs?after=%s", cursor), "missed", 100, "items.0.id", cursor.number()+101)
	d.expect(d.get("/logs?after=999999&limit=1"), "items.0.id", cursor.number()+2100) // a cursor from before a restart
}

func TestAPIKeepsFiveMinutesOfFigures(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
		"content/busy/pack.toml":    "name = \"busy\"\nversion = \"1.0.0\"\n",
		"content/busy/lua/busy.lua": "timer.every(1, function() local sum = 0 for i = 1, 2000 do sum = sum + i end end)\n",
	}})
	d := adminClient(t, s)
	d.expect(d.get("/stats"), "points", "[]", "phases.0", "timers")
	s.Tick(3020)
	d.expect(d.get("/stats"), "points.0.tick", 30, "points.299.tick", 3020, "points.300", nil)
	d.expect(d.get("/stats?after=99999"), "points.0.tick", 30)

	s.Reload()
	s.Tick(20)
	last := d.get("/stats?after=3020")
	d.expect(last, "points.0.tick", 3030, "points.2", nil)
	if first, second := last.at("points.0.lua_ms.busy").number(), last.at("points.1.lua_ms.busy").number(); first < 0 || second <= 0 {
		t.Errorf("after a reload the pack took %v and %v ms", first, second)
	}
}
