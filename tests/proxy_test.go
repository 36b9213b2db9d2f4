package tests

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// reverseProxy stands on loopback in front of a shard, and reports all its clients as one made-up visitor.
type reverseProxy struct {
	*httptest.Server
	t *testing.T
}

func startProxy(t *testing.T, start func(http.Handler) *httptest.Server, shard, visitor string) reverseProxy {
	p := reverseProxy{t: t, Server: start(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(&url.URL{Scheme: "http", Host: shard})
		r.SetXForwarded()
		r.Out.Header.Set("X-Forwarded-For", visitor)
		if r.In.URL.Path == "/sync" { // as a browser would, and a bot does not
			r.Out.Header.Set("Origin", r.Out.Header.Get("X-Forwarded-Proto")+"://"+r.In.Host)
		}
	}})}
	t.Cleanup(p.Close)
	return p
}

// want sends a request such as "GET /health", and returns the answer, which must have a status.
func (p reverseProxy) want(status int, request, token string, body any) string {
	p.t.Helper()
	method, path, _ := strings.Cut(request, " ")
	encoded, _ := json.Marshal(body)
	r, _ := http.NewRequest(method, p.URL+path, strings.NewReader(string(encoded)))
	r.Header.Set("Content-Type", "application/json")
	r.Header.Set("Authorization", "Bearer "+token)
	response, err := p.Client().Do(r)
	if err != nil {
		p.t.Fatal(err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	if response.StatusCode != status {
		p.t.Fatalf("%s: got %d, want %d: %s", request, response.StatusCode, status, text)
	}
	return string(text)
}

func (p reverseProxy) logIn(status int, name, password string) string {
	p.t.Helper()
	return p.want(status, "POST /api/v1/login", "", map[string]string{"name": name, "password": password})
}

func (p reverseProxy) token(name string) string {
	p.t.Helper()
	var login struct{ Token string }
	_ = json.Unmarshal([]byte(p.logIn(http.StatusOK, name, hosttest.Password)), &login)
	return login.Token
}

func (p reverseProxy) dial() (b *bot.Bot, err error) {
	if address := p.Listener.Addr().String(); p.TLS != nil {
		b, err = bot.DialTLS(address, p.Client())
	} else {
		b, err = bot.Dial(bot.WebSocket, address)
	}
	if err == nil {
		p.t.Cleanup(func() { _ = b.Close() })
	}
	return b, err
}

func (p reverseProxy) join(name string) (*bot.Bot, error) {
	b, err := p.dial()
	if err == nil {
		err = b.Join(name, hosttest.Password)
	}
	return b, err
}

// sayAndHear says a line, and reads until one that contains answer has come.
func sayAndHear(b *bot.Bot, line, answer string) error {
	if err := b.Say(line); err != nil {
		return err
	}
	return b.Await(func() bool { return hasLine(b, answer) })
}

func TestAProxysVisitorsHaveTheirOwnLimits(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Set: []string{"limits.failed_logins=2", "limits.registrations=1"}})
	eve := startProxy(t, httptest.NewTLSServer, s.Address(bot.WebSocket), "203.0.113.5")
	ann := startProxy(t, httptest.NewTLSServer, s.Address(bot.WebSocket), "2001:db8::7")

	eve.want(http.StatusOK, "GET /health", "", nil)
	eve.want(http.StatusUnauthorized, "GET /metrics", "", nil)
	eve.want(http.StatusOK, "POST /api/v1/register", "", map[string]string{"name": "eve", "password": "x"})
	eve.want(http.StatusTooManyRequests, "POST /api/v1/register", "", map[string]string{"name": "eve2", "password": "x"})
	eve.logIn(http.StatusUnauthorized, "admin", "typo")
	_, err := eve.join("eve")
	wantRefusal(t, "a wrong password", err)
	eve.logIn(http.StatusTooManyRequests, "eve", "x")

	if _, err := ann.join("ann"); err != nil {
		t.Fatal(err)
	}
	ann.want(http.StatusOK, "GET /metrics", ann.token("admin"), nil)
	s.LogIn("admin").Ask("GET /sessions", nil).Want(http.StatusOK, `"address":"2001:db8::7"`)
	s.LogIn("admin").Ask("GET /audit?q=register", nil).Want(http.StatusOK, `"address":"203.0.113.5"`)
	status, _ := get(t, s.URL()+"/metrics")
	shown(t, "the owner's own /metrics", status, http.StatusOK)
}

func TestAProxysConnectionsCountAgainstItsVisitors(t *testing.T) {
	t.Parallel()
	s := startLimited(t, "connections_per_address=2", "exempt_loopback=false")
	var last reverseProxy
	for _, visitor := range []string{"203.0.113.1", "203.0.113.2"} {
		last = startProxy(t, httptest.NewServer, s.Address(bot.WebSocket), visitor)
		for range 2 {
			if _, err := last.dial(); err != nil {
				t.Fatal(err)
			}
		}
	}
	if _, err := last.dial(); err == nil {
		t.Error("a visitor opened a third WebSocket")
	}
	last.want(http.StatusTooManyRequests, "GET /health", "", nil)
}

func TestStaffPasswordsNeedTLSFromAfar(t *testing.T) {
	t.Parallel()
	const key = "network.plain_staff_logins"
	program := sharedProgram(t)
	dir := program.Init(nil)
	shard := program.Launch(dir)
	plain := startProxy(t, httptest.NewServer, shard.Address(bot.WebSocket), "203.0.113.5")
	secure := startProxy(t, httptest.NewTLSServer, shard.Address(bot.WebSocket), "203.0.113.5")

	plain.logIn(http.StatusUnauthorized, "admin", "typo")
	wantText(t, plain.logIn(http.StatusForbidden, "admin", hosttest.Password), key)
	_, err := plain.join("admin")
	wantRefusal(t, "staff over a plain WebSocket", err)
	wantText(t, err.Error(), key)
	token := secure.token("admin")
	wantText(t, plain.want(http.StatusForbidden, "POST /api/v1/me/password", token, map[string]string{"old_password": hosttest.Password, "new_password": "x"}), key)
	wantText(t, plain.want(http.StatusForbidden, "POST /api/v1/accounts", token, map[string]string{"name": "gina", "password": "x", "role": "gm"}), key)
	for name, through := range map[string]reverseProxy{"ann": plain, "admin": secure} {
		if _, err := through.join(name); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	plain.token("ann")
	shard.Join(bot.WebSocket, "admin")

	shard.Stop()
	plain = startProxy(t, httptest.NewServer, program.Launch(dir, key+"=true").Address(bot.WebSocket), "203.0.113.5")
	plain.token("admin")
	if _, err := plain.join("admin"); err != nil {
		t.Error(err)
	}
}

func TestCheatsDoNotPassAProxy(t *testing.T) {
	t.Parallel()
	for set, answer := range map[string]string{"network.public_cheats=false": "network.public_cheats", "network.public_cheats=true": "4242"} {
		s := hosttest.Start(t, hosttest.Options{Set: []string{set}})
		p := startProxy(t, httptest.NewTLSServer, s.Address(bot.WebSocket), "203.0.113.5")
		line := map[string]string{"line": "lua 6 * 707"}
		wantText(t, p.want(http.StatusOK, "POST /api/v1/commands", p.token("admin"), line), answer)
		s.LogIn("admin").Ask("POST /commands", line).Want(http.StatusOK, `"4242"`)

		admin, err := p.join("admin")
		if err == nil {
			err = sayAndHear(admin, ".lua 6 * 707", answer)
		}
		if err != nil {
			t.Errorf("with %s: %v", set, err)
		}
	}
}
