// Package admin is the HTTP API under /api/v1. Its handlers never run on the world's goroutine.
package admin

import (
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"moongate/host/internal/cli/console"
	"moongate/host/internal/cluster/link"
	"moongate/host/internal/load/config"
	"moongate/host/internal/net/limit"
	"moongate/host/internal/save/account"
	"moongate/host/internal/save/audit"
	"moongate/host/internal/web/inspect"
	"moongate/host/service/roster"
	"moongate/host/world"
)

const prefix = "/api/v1"

// World is a running world, as the routes reach it.
type World struct {
	*inspect.Inspector
	Commands console.Commands
	Logs     *inspect.Log
	// Do runs work on the world's goroutine and waits for it. It reports false if the world has stopped.
	Do func(work func(*world.World)) bool
	// Address is where a session is connected from, and Publish sends a topic to the other worlds' scripts. They and Roster are for use inside Do.
	Roster  *roster.Roster
	Address func(world.SessionID) string
	Publish func(topic string, data world.Value)
	// Reload has the files read again, and calls done when it has an outcome.
	Reload func(done func())
	// Save waits until the world as it is now is on disk, and Backup copies what is on disk and returns the copy's path.
	Save   func() error
	Backup func(now time.Time) (string, error)
	// Dir is the shard's folder.
	Dir string
	// Link is nil on a lone shard, which Describe tells of.
	Link     *link.Link
	Describe func() link.World
}

// Options are an API's collaborators.
type Options struct {
	Accounts account.Store
	World    World
	Audit    *audit.Log
	// Guesses counts failed logins, together with those of the game's ports.
	Guesses *limit.Logins
	// Signups counts new accounts and passwords, which cost a hash and a row even when they succeed.
	Signups *limit.Logins
	Config  config.Config
	Log     *slog.Logger
	Now     func() time.Time
}

// API serves /api/ and /openapi.json.
type API struct {
	Options
	mux        *http.ServeMux
	huma       huma.API
	tokens     *tokens
	hashing    chan struct{} // a slot for each hash that may run at once
	limitedLog *slog.Logger  // for what a client can cause at will
	editing    sync.Mutex    // held from comparing roles to changing the account
	copying    sync.Mutex    // held while a backup is written
	serving    sync.RWMutex  // each request holds it for reading
	closed     bool
}

// New makes the route table.
func New(o Options) *API {
	a := &API{
		Options: o, mux: http.NewServeMux(), tokens: newTokens(o.Now), hashing: make(chan struct{}, account.Hashers()),
		limitedLog: limit.Log(o.Log),
	}
	settings := huma.DefaultConfig("Moongate", "1")
	// The docs page would load from another host, and the hooks would add a "$schema" link to every answer.
	settings.DocsPath, settings.SchemasPath, settings.CreateHooks = "", "", nil
	settings.Components.SecuritySchemes = map[string]*huma.SecurityScheme{bearer: {Type: "http", Scheme: "bearer"}}
	a.huma = humago.New(a.mux, settings)
	a.huma.UseMiddleware(a.guard)

	a.loginRoutes()
	a.accountRoutes()
	a.sessionRoutes()
	a.saveRoutes()
	a.auditRoutes()
	a.helpRoutes()
	a.contentsRoutes()
	a.mapRoutes()
	a.diagnosticRoutes()
	a.commandRoutes()
	a.worldRoutes()
	return a
}

// Close waits for the requests under way, which may be writing a backup or the audit log, and refuses any more.
func (a *API) Close() {
	a.serving.Lock()
	defer a.serving.Unlock()
	a.closed = true
}

func (a *API) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	a.serving.RLock()
	defer a.serving.RUnlock()
	if a.closed {
		http.Error(w, ErrUnavailable.Error(), http.StatusServiceUnavailable)
		return
	}
	header := w.Header()
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
	// Any page that the owner visits could otherwise try passwords from loopback, which has no limits.
	new(http.CrossOriginProtection).Handler(a.mux).ServeHTTP(w, r)
}
