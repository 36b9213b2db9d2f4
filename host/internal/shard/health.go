package shard

import (
	"encoding/json"
	"net/http"
	"time"

	"moongate/host/internal/load/config"
)

// freshSave is how old the save may be before /health calls it behind.
const freshSave = 2 * time.Second

type health struct {
	Status  string         `json:"status"` // "ok", or "degraded" while saving or the cluster is not
	Tick    uint64         `json:"tick"`
	Players uint64         `json:"players"`
	Save    saveHealth     `json:"save"`
	Cluster *clusterHealth `json:"cluster,omitempty"`
}

type clusterHealth struct {
	Status     string `json:"status"` // "ok", "disconnected" or "no_login_node"
	World      string `json:"world"`
	Role       string `json:"role"`
	LiveWorlds int    `json:"live_worlds"` // with this one
	Error      string `json:"error,omitempty"`
}

type saveHealth struct {
	Status     string  `json:"status"` // "ok", "behind" or "failing"
	AgeSeconds float64 `json:"age_seconds"`
	Writing    int     `json:"writing"` // records in the commit under way
	Error      string  `json:"error,omitempty"`
}

// serveHealth always answers 200, since the shard takes logins for as long as HTTP is served.
// A supervisor that restarted a shard for its failing disk would lose the changes that it holds.
func (s *Shard) serveHealth(w http.ResponseWriter, _ *http.Request) {
	h := health{Status: "ok", Tick: s.metrics.Tick.Load(), Players: uint64(s.meter.Figures().Players), Save: s.saveHealth()}
	if s.link != nil {
		h.Cluster = new(s.clusterHealth())
	}
	if h.Save.Status != "ok" || h.Cluster != nil && h.Cluster.Status != "ok" {
		h.Status = "degraded"
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(h)
}

func (s *Shard) saveHealth() saveHealth {
	status := s.saves.Status()
	age := time.Since(status.SavedAt)
	h := saveHealth{Status: "ok", AgeSeconds: float64(age.Milliseconds()) / 1000, Writing: status.Writing}
	if status.Err != nil {
		h.Status, h.Error = "failing", status.Err.Error()
	} else if age > freshSave {
		h.Status = "behind"
	}
	return h
}

func (s *Shard) clusterHealth() clusterHealth {
	link := s.link.Status()
	h := clusterHealth{Status: "no_login_node", World: s.link.World(), Role: config.RoleWorld, Error: link.Trouble}
	if s.link.IsLogin() {
		h.Role = config.RoleLogin
	}
	for _, w := range s.link.Worlds() {
		if w.Live {
			h.LiveWorlds++
		}
		if w.Live && w.Login {
			h.Status = "ok"
		}
	}
	if !link.Connected {
		h.Status = "disconnected"
	}
	return h
}
