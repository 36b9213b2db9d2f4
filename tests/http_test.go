package tests

import (
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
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
	for _, name := range []string{"moongate_ai_thinks_total", "moongate_ai_steps_total", "moongate_send_writes_total", "moongate_players"} {
		if !regexp.MustCompile(`(?m)^` + name + ` [1-9]`).MatchString(body) {
			t.Errorf("/metrics has no %s above 0", name)
		}
	}
}
