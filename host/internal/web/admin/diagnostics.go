package admin

import (
	"context"
	"errors"

	"moongate/host/internal/web/inspect"
	"moongate/host/world"
)

func (a *API) diagnosticRoutes() {
	type stats struct {
		After uint64 `query:"after" doc:"Only the points after this tick."`
	}
	type logs struct {
		After uint64 `query:"after" doc:"The last answer's next. Without it, the latest records."`
		Limit int    `query:"limit" minimum:"1" maximum:"500" default:"200"`
	}
	route(a, op{id: "get-stats", pattern: "GET /stats", role: world.RoleGM, summary: "Get the figures of the last five minutes"},
		func(_ context.Context, _ Caller, in *stats) (inspect.Stats, error) {
			return a.World.Stats(in.After), nil
		})
	// The log has players' addresses and every command, so it is not for a gm.
	route(a, op{id: "list-logs", pattern: "GET /logs", role: world.RoleAdmin, summary: "Follow the shard's log"},
		func(_ context.Context, _ Caller, in *logs) (inspect.LogPage, error) {
			return a.World.Logs.After(in.After, in.Limit), nil
		})
	route(a, op{id: "list-script-errors", pattern: "GET /scripts/errors", role: world.RoleGM, summary: "List the last 100 different script errors, the latest first"},
		func(_ context.Context, who Caller, in *Paging) (Page[inspect.ScriptError], error) {
			page, err := paged(a.World.ScriptErrors(in.query()))
			for i := range page.Items {
				page.Items[i].Mistake = who.shown(page.Items[i].Mistake)
			}
			return page, err
		})
	route(a, op{id: "list-profile", pattern: "GET /scripts/profile", role: world.RoleGM, summary: "List what each Lua handler has cost, the costliest first"},
		func(_ context.Context, _ Caller, in *Paging) (Page[inspect.HandlerCost], error) {
			return paged(a.World.Profile(in.query()))
		})
	route(a, op{id: "get-reload", pattern: "GET /reload", role: world.RoleGM, summary: "Get the outcome of the last reload"},
		func(_ context.Context, who Caller, _ *none) (inspect.Reload, error) {
			return who.shownReload(a.World.LastReload()), nil
		})
	route(a, op{id: "reload", pattern: "POST /reload", role: world.RoleGM, summary: "Read the scripts and packs again", unaudited: true}, a.reload)
}

func (a *API) reload(ctx context.Context, who Caller, _ *none) (inspect.Reload, error) {
	finish, err := a.begin(who, "reload", nil)
	if err != nil {
		return inspect.Reload{}, err
	}
	var result inspect.Reload
	outcome := make(chan error, 1)
	a.World.Reload(func() {
		if result = a.World.LastReload(); result.OK {
			outcome <- nil
		} else {
			outcome <- errors.New(result.Summary)
		}
	})
	if ended, _ := a.finishWhenEnded(ctx, outcome, finish); !ended {
		return inspect.Reload{}, ctx.Err()
	}
	return who.shownReload(result), nil
}

// shown keeps source lines for admins, since a script may hold the key to another service.
func (c Caller) shown(m inspect.Mistake) inspect.Mistake {
	if c.Role < world.RoleAdmin {
		m.Source = []inspect.SourceLine{}
	}
	return m
}

func (c Caller) shownReload(r inspect.Reload) inspect.Reload {
	problems := make([]inspect.Mistake, len(r.Problems))
	for i, m := range r.Problems {
		problems[i] = c.shown(m)
	}
	r.Problems = problems
	return r
}
