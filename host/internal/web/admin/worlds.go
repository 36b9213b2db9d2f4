package admin

import (
	"context"
	"time"

	"moongate/host/internal/cluster/link"
	"moongate/host/world"
)

// Directory is the cluster as this world hears it.
type Directory struct {
	Link    string        `json:"link" enum:"none,up,down" doc:"To the hub. A lone shard has none."`
	Trouble string        `json:"trouble,omitempty" doc:"Why the link is down."`
	Worlds  []WorldHealth `json:"worlds" nullable:"false" doc:"Every world heard since this one started, the login node first."`
}

// WorldHealth is a world's latest announcement.
type WorldHealth struct {
	ID       string    `json:"id"`
	Name     string    `json:"name"`
	This     bool      `json:"this" doc:"It is the world that answers."`
	Login    bool      `json:"login" doc:"It owns the accounts."`
	Listed   bool      `json:"listed" doc:"Players can choose it."`
	Live     bool      `json:"live"`
	LastSeen time.Time `json:"last_seen"`
	Players  int       `json:"players"`
	Load     float64   `json:"load" doc:"The share of the time that its goroutine works, from 0 to 1."`
	Save     string    `json:"save" enum:"ok,behind,failing"`
	Packs    []string  `json:"packs" nullable:"false"`
	UO       string    `json:"uo,omitempty" doc:"The public addresses, which a lone shard does not announce."`
	Sync     string    `json:"sync,omitempty"`
	HTTP     string    `json:"http,omitempty"`
}

func (a *API) worldRoutes() {
	route(a, op{id: "list-worlds", pattern: "GET /worlds", role: world.RoleGM, summary: "List the cluster's worlds and their health"},
		func(context.Context, Caller, *none) (Directory, error) { return a.directory(), nil })
}

func (a *API) directory() Directory {
	own := a.Config.WorldID()
	d := Directory{Link: "none"}
	var worlds []link.World
	if a.World.Link == nil {
		w := a.World.Describe()
		w.ID, w.Login, w.Live, w.LastSeen = own, true, true, time.Now()
		worlds = append(worlds, w)
	} else if status := a.World.Link.Status(); status.Connected {
		d.Link, worlds = "up", a.World.Link.Worlds()
	} else {
		d.Link, d.Trouble, worlds = "down", status.Trouble, a.World.Link.Worlds()
	}
	for _, w := range worlds {
		d.Worlds = append(d.Worlds, WorldHealth{
			ID: w.ID, Name: w.Name, This: w.ID == own, Login: w.Login, Listed: !w.Unlisted, Live: w.Live, LastSeen: w.LastSeen,
			Players: w.Players, Load: w.Load, Save: w.Save, Packs: append([]string{}, w.Packs...), UO: w.UO, Sync: w.Sync, HTTP: w.HTTP,
		})
	}
	return d
}
