package tests

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/world"
)

func consoleSays(t *testing.T, s *hosttest.Shard, role world.Role, line, want string) {
	t.Helper()
	if got := strings.Join(s.Console(role, line), "\n"); !strings.Contains(got, want) {
		t.Errorf("%s: got %q, want %q", line, got, want)
	}
}

func TestHTTPIsSentOnlyOnceItsCallCommits(t *testing.T) {
	t.Parallel()
	var calls atomic.Int32
	mock := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		calls.Add(1)
		_, _ = io.Copy(w, r.Body)
	}))
	defer mock.Close()
	s := hosttest.Start(t, hosttest.Options{
		Set: []string{"http.allowed_hosts=" + mock.Listener.Addr().String()},
		Files: map[string]string{"lua/hook.lua": `
local function echo(n) return http.request { url = "` + mock.URL + `", json = { n = n } } end
events.define("hook")
events.on("hook", function() echo(1) end)
command.register { name = "undone", run = function() events.emit("hook"); error("changed my mind") end }
command.register { name = "echo", run = function(ctx) ctx:reply("got " .. json.decode(echo(7).body).n) end }`},
	})
	consoleSays(t, s, world.RoleGM, "undone", "changed my mind")
	consoleSays(t, s, world.RoleGM, "echo", "got 7")
	if s.Stop(); calls.Load() != 1 {
		t.Errorf("the server had %d requests, want 1", calls.Load())
	}
}

func TestSchedulesAndCooldownsOutlastARestart(t *testing.T) {
	t.Parallel()
	var now atomic.Int64
	at := func(day, hour int) { now.Store(time.Date(2026, time.May, day, hour, 0, 0, 0, time.UTC).Unix()) }
	at(1, 10)
	s := hosttest.Start(t, hosttest.Options{
		Now: func() time.Time { return time.Unix(now.Load(), 0) }, Set: []string{"shard.time_zone=Asia/Tokyo"},
		Files: map[string]string{"lua/daily.lua": `
local function note(name) return function(e)
  pack.vars().runs = (pack.vars().runs or "") .. name .. os.date(" %d %R;", e.due)
end end
schedule.add { name = "patient", at = "20:00", catch_up = 7 * 86400, run = note("patient") }
schedule.add { name = "prompt", at = "20:00", run = note("prompt") }`},
	})
	s.Eval(`local stone = item.spawn("dagger", terrain.start()); pack.vars().stone = stone; require("lib.cooldown").take(stone, "x", 100)`)
	for _, moment := range [][2]int{{1, 11}, {1, 11}, {4, 15}, {4, 16}} {
		s.Stop()
		at(moment[0], moment[1])
		s.Restart()
		s.Advance(2 * time.Second)
	}
	if got := s.Eval(`return pack.vars().runs`); got != "patient 01 20:00;prompt 01 20:00;patient 04 20:00;" {
		t.Errorf("the runs were %q", got)
	}
	if got := s.Eval(`return require("lib.cooldown").remaining(pack.vars().stone, "x")`); got != "92" {
		t.Errorf("the cooldown has %s seconds left, want 92", got)
	}
}
