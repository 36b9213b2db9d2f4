package tests

import (
	"io"
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

func get(t *testing.T, url string) (int, string) {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response.StatusCode, string(body)
}

func TestHealthAndMetrics(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	s.Join(bot.Sync, "alice")
	s.Eval(`mobile.spawn("orc", {x = 146, y = 190})`)
	s.Tick(30)
	if status, body := get(t, s.URL()+"/health"); status != http.StatusOK || !strings.Contains(body, `"players":1`) {
		t.Errorf("/health: %d %s", status, body)
	}
	_, body := get(t, s.URL()+"/metrics")
	for _, name := range []string{"moongate_ai_thinks_total", "moongate_ai_steps_total", "moongate_send_writes_total", "moongate_send_bytes_total", "moongate_players"} {
		if !regexp.MustCompile(`(?m)^` + name + ` [1-9]`).MatchString(body) {
			t.Errorf("/metrics has no %s above 0", name)
		}
	}
	if !strings.Contains(body, `moongate_tick_phase_seconds_count{phase="send"} 31`) {
		t.Error("/metrics has not timed the send phase of every tick")
	}
}

func TestPerfShowsASlowPhase(t *testing.T) {
	t.Parallel()
	var milliseconds atomic.Int64
	s := hosttest.Start(t, hosttest.Options{Now: func() time.Time { return time.UnixMilli(milliseconds.Load()) }})
	s.Do(func(w *world.World) { w.After(0, func() { milliseconds.Add(150) }) })
	s.Tick(3)
	got := strings.Join(s.Console(world.RoleGM, "perf"), "\n")
	for _, want := range []string{`last 3 ticks, with 1 overrun`, `timers: .* longest 150\.`, `0 writes, 0 entries, 0.0 kB`} {
		if !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}
