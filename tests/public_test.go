package tests

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

func TestAPublicListenerTurnsCheatsOff(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Set: []string{"network.sync=0.0.0.0:0"}})
	for _, protocol := range []bot.Protocol{bot.UO, bot.WebSocket} {
		admin := s.Join(protocol, "admin")
		for _, line := range []string{".gold", ".lua 1"} {
			wantText(t, strings.Join(admin.Command(line), " "), "network.public_cheats")
		}
	}
	shown(t, "shard.cheats_allowed()", s.Eval("return shard.cheats_allowed()"), "false")
	wantText(t, s.Log(), "network.sync opens this shard")

	s = hosttest.Start(t, hosttest.Options{Set: []string{"network.sync=0.0.0.0:0", "network.public_cheats=true"}})
	shown(t, ".lua", s.Console(world.RoleAdmin, "lua 6 * 7"), []string{"42"})
}

func TestAClusterSharesItsLastAdminAndItsBanOnCheats(t *testing.T) {
	t.Parallel()
	c := newCluster(t, nil)
	first, north := c.Add("first", "cluster.public_http=https://first.example").Start(), c.Add("north").Start()
	c.AwaitLive(first, north)
	admin, err := bot.Dial(bot.Sync, north.Address(bot.Sync))
	if err != nil {
		t.Fatal(err)
	}
	defer admin.Close()
	if err := admin.JoinWorld("North", "admin", hosttest.Password); err != nil {
		t.Fatal(err)
	}
	for line, answer := range map[string]string{".gold": "the world first is open", ".role @admin player": "changed: that is the last admin"} {
		if err := sayAndHear(admin, line, answer); err != nil {
			t.Errorf("%s: %v, after %v", line, err, admin.Lines)
		}
	}
}

func TestTheLastAdminStays(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	api, inGame := s.LogIn("admin"), s.Join(bot.Sync, "admin")
	s.NewAccount("other", "admin")
	for _, line := range []string{"ban @ADMIN", "role @admin gm"} {
		api.Ask("POST /commands", map[string]string{"line": line}).Want(http.StatusOK, "your own account")
	}
	api.Ask("POST /accounts/other/ban", map[string]string{}).Want(http.StatusOK) // which leaves one
	for _, line := range []string{"ban @admin", "ban @admin 1h", "role @admin gm"} {
		wantText(t, strings.Join(s.Console(world.RoleAdmin, line), " "), "last admin")
	}
	inGame.Must(sayAndHear(inGame.Bot, ".role @admin player", "last admin"))
	api.Ask("GET /me", nil).Want(http.StatusOK, `"role":"admin"`)

	api.Ask("DELETE /accounts/other/ban", nil).Want(http.StatusOK)
	wantText(t, strings.Join(s.Console(world.RoleAdmin, "role @admin gm"), " "), "is now gm")
}

func TestTheAuditLogHasTheTrueOutcome(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{"lua/audited.lua": `
command.register { name = "broken", run = function() error("out of mandrake") end }
command.register { name = "later", run = function(ctx) wait(5) ctx:refuse("Too late.") end }`}})
	admin := s.LogIn("admin")
	latest := func() string {
		var page struct{ Items []struct{ Outcome string } }
		admin.Ask("GET /audit?limit=1", nil).Into(&page)
		return page.Items[0].Outcome
	}
	for line, outcome := range map[string]string{
		"save": "ok", "lua 1": "ok", "nonsense": "Unknown command", "role": "Usage", "where": "needs a character", "broken": "out of mandrake",
		"lua error('no reagents')": "no reagents", "kick nobody": "No account", "ban nobody": "no account", "ban nobody soon": "The length",
	} {
		admin.Ask("POST /commands", map[string]string{"line": line}).Want(http.StatusOK)
		if got := latest(); !strings.Contains(got, outcome) || (got == "ok") != (outcome == "ok") {
			t.Errorf("%s: the outcome is %q, want %q", line, got, outcome)
		}
	}

	admin.Ask("POST /commands", map[string]any{"line": "later", "wait_seconds": 1}).Want(http.StatusOK, `"finished":false`)
	shown(t, "while it waits", latest(), "unfinished")
	s.Advance(6 * time.Second)
	eventually(t, "the outcome is recorded", func() bool { return latest() == "Too late." })

	s.Write("lua/audited.lua", "this is not Lua")
	admin.Ask("POST /reload", nil).Want(http.StatusOK, `"ok":false`)
	wantText(t, latest(), "Reload failed")
	admin.Ask("POST /commands", map[string]string{"line": "reload"}).Want(http.StatusOK)
	wantText(t, latest(), "Reload failed")
}

func TestAScriptsPostIsDeliveredOrFails(t *testing.T) {
	t.Parallel()
	var tries atomic.Int32
	mock := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/old/s3cret":
			http.Redirect(w, r, "/new/s3cret", http.StatusMovedPermanently)
		case "/found":
			http.Redirect(w, r, "/new", http.StatusFound)
		case "/form":
			http.Redirect(w, r, "/thanks", http.StatusSeeOther)
		case "/closed":
			w.Header().Set("Retry-After", time.Now().Add(time.Hour).UTC().Format(http.TimeFormat))
			w.WriteHeader(http.StatusTooManyRequests)
		case "/always":
			w.Header().Set("Retry-After", "0")
			w.WriteHeader(http.StatusTooManyRequests)
		case "/busy":
			if tries.Add(1) < 3 {
				w.Header().Set("Retry-After", "0.01")
				w.WriteHeader(http.StatusTooManyRequests)
			}
			fallthrough
		default:
			body, _ := io.ReadAll(r.Body)
			fmt.Fprintf(w, "%s %s %s", r.Method, r.URL.Path, body)
		}
	}))
	defer mock.Close()
	s := hosttest.Start(t, hosttest.Options{Set: []string{"http.allowed_hosts=" + mock.Listener.Addr().String()}})
	for request, want := range map[string]string{
		`"/old/s3cret", body = "hail"`: "false 301 the POST was not delivered, since its address has moved to " + mock.URL + "/new/...;",
		`"/found", method = "DELETE"`:  "false 302 the DELETE was not delivered, since its address has moved to " + mock.URL + "/new;",
		`"/found"`:                     "true 200 GET /new",
		`"/form", body = "hail"`:       "true 200 GET /thanks",
		`"/busy", body = "hail"`:       "true 200 POST /busy hail",
		`"/closed", body = "hail"`:     "false 429",
		`"/always", body = "hail"`:     "false 429",
	} {
		code := fmt.Sprintf(`lua local r = http.request { url = %q .. %s } print(("%%s %%d %%s"):format(tostring(r.ok), r.status, r.error or r.body))`, mock.URL, request)
		wantText(t, strings.Join(s.Console(world.RoleAdmin, code), " "), want)
	}
}
