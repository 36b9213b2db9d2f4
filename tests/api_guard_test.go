package tests

import (
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/world"
)

// routeRoles reads the route table from /openapi.json: the role of each "METHOD /path".
func routeRoles(t *testing.T, s *hosttest.Shard) map[string]string {
	var document struct {
		Paths map[string]map[string]struct {
			Role string `json:"x-role"`
		}
	}
	_, body := get(t, s.URL()+"/openapi.json")
	if err := json.Unmarshal([]byte(body), &document); err != nil {
		t.Fatal(err)
	}
	roles := map[string]string{}
	for path, methods := range document.Paths {
		rest, ok := strings.CutPrefix(path, "/api/v1")
		if !ok {
			t.Errorf("%s is outside /api/v1", path)
		}
		for method, operation := range methods {
			roles[strings.ToUpper(method)+" "+rest] = operation.Role
		}
	}
	return roles
}

func TestAPIDeniesEveryRouteByDefault(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	roles := routeRoles(t, s)
	// Opening a route to strangers or players takes a change here too.
	open := []string{"POST /login", "POST /register"}
	forPlayers := []string{"GET /me", "POST /me/password", "POST /logout"}
	forAdmins := []string{"POST /accounts", "PUT /accounts/{name}/role", "PUT /accounts/{name}/password", "GET /audit", "GET /backups", "POST /backups"}
	for role, routes := range map[string][]string{"anyone": open, "player": forPlayers, "admin": forAdmins} {
		for _, route := range routes {
			if roles[route] != role {
				t.Errorf("%s is for %q, want %s", route, roles[route], role)
			}
		}
	}
	for _, role := range world.RoleNames() {
		s.NewAccount("a "+role, role)
	}
	forger := s.Stranger()
	forger.Token = strings.Repeat("A", 26)
	for route, needed := range roles {
		if slices.Contains(open, route) {
			continue
		}
		least, known := world.ParseRole(needed)
		if !known || least == world.RolePlayer && !slices.Contains(forPlayers, route) {
			t.Errorf("%s is open to %q", route, needed)
		}
		// The path, the query and the body are all wrong, and none of that may be noticed before the token is.
		request := regexp.MustCompile(`\{\w+\}`).ReplaceAllString(route, "nonsense") + "?limit=-1"
		for _, nobody := range []hosttest.Caller{s.Stranger(), forger} {
			if nobody.Ask(request, "{").Want(http.StatusUnauthorized).Header.Get("WWW-Authenticate") != "Bearer" {
				t.Errorf("%s does not ask for a token", route)
			}
		}
		for rank, role := range world.RoleNames() {
			answer := s.LogIn("a "+role).Ask(request, "{")
			if world.Role(rank) < least {
				answer.Want(http.StatusForbidden)
			} else if answer.Status == http.StatusUnauthorized || answer.Status == http.StatusForbidden || answer.Status >= 500 {
				t.Errorf("%s as %s: %d %s", route, role, answer.Status, answer.Body)
			}
		}
	}
	for _, path := range []string{"/docs", "/api/v1/docs", "/api/v2/accounts"} {
		if status, _ := get(t, s.URL()+path); status != http.StatusNotFound {
			t.Errorf("%s: %d", path, status)
		}
	}
}

func TestAPIExplainsBadInput(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	s.NewAccount("alice", "player")
	admin := s.LogIn("admin")
	for _, c := range []struct {
		request, body string
		status        int
		says          string
	}{
		{"POST /login", ``, 400, "body is required"},
		{"POST /login", `{"name":`, 400, "unexpected end"},
		{"POST /login", `{"name":"admin"}`, 422, "password"},
		{"POST /login", `{"name":"` + strings.Repeat("x", 70_000) + `"}`, 413, "too large"},
		{"POST /register", `{"name":"eve","password":"x","role":"admin"}`, 422, "unexpected property"},
		{"POST /register", `{"name":"<b>","password":"x"}`, 422, "letters, digits"},
		{"POST /register", `{"name":"eve","password":""}`, 422, "1 to 16"},
		{"POST /accounts", `{"name":"ALICE","password":"x"}`, 409, "exists"},
		{"PUT /accounts/alice/role", `{"role":"king"}`, 422, "player, counselor, builder, gm, admin"},
		{"PUT /accounts/nobody/role", `{"role":"gm"}`, 404, "no account"},
		{"POST /accounts/alice/ban", `{"until":"tomorrow"}`, 422, "RFC 3339"},
		{"POST /accounts/alice/ban", `{"until":"2001-01-01T00:00:00Z"}`, 422, "has passed"},
		{"POST /sessions/99/kick", `{}`, 404, "session 99"},
		{"GET /accounts?limit=501", ``, 422, "500"},
		{"GET /accounts?offset=-1", ``, 422, "offset"},
		{"GET /audit?offset=9223372036854775807", ``, 200, `"items":[]`},
		{"GET /accounts?q=%25", ``, 200, `"total":0`},
	} {
		admin.Ask(c.request, c.body).Want(c.status, c.says)
	}
}
