package admin

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"moongate/host/internal/load/config"
	"moongate/host/internal/save/account"
	"moongate/host/world"
)

func TestGuardsBeyondTheRouteTable(t *testing.T) {
	book := account.NewBook(filepath.Join(t.TempDir(), account.File), account.Cost{MemoryKiB: 8, Passes: 1}, time.Now)
	if err := book.Open(); err != nil {
		t.Fatal(err)
	}
	defer book.Close()
	a := New(Options{Accounts: book, Config: config.Default(), Log: slog.New(slog.DiscardHandler), Now: time.Now})
	huma.Get(a.huma, "/forgotten", func(context.Context, *none) (*none, error) { return nil, nil })
	a.mux.Handle("/outside", a.Require(world.RoleAdmin, http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})))
	server := httptest.NewServer(a)
	defer server.Close()

	as := func(role world.Role) http.Header {
		made, err := book.Add(role.String(), "x", role)
		if err != nil {
			t.Fatal(err)
		}
		return http.Header{"Authorization": {"Bearer " + a.grant(made).Token}}
	}
	admin := as(world.RoleAdmin)
	for _, c := range []struct {
		why, method, path string
		header            http.Header
		status            int
	}{
		{"a route with no role", "GET", "/forgotten", admin, 403},
		{"no token", "GET", "/outside", nil, 401},
		{"a lower role", "GET", "/outside", as(world.RoleGM), 403},
		{"the role", "GET", "/outside", admin, 200},
		{"another site's page", "POST", prefix + "/register", http.Header{"Sec-Fetch-Site": {"cross-site"}}, 403},
		{"the shard's own page, with no body", "POST", prefix + "/register", http.Header{"Sec-Fetch-Site": {"same-origin"}}, 400},
	} {
		request, _ := http.NewRequest(c.method, server.URL+c.path, nil)
		request.Header = c.header
		response, err := server.Client().Do(request)
		if err != nil {
			t.Fatal(err)
		}
		if response.Body.Close(); response.StatusCode != c.status {
			t.Errorf("%s: got %d, want %d", c.why, response.StatusCode, c.status)
		}
	}
}
