package web

import (
	"encoding/json"
	"net/http"

	"moongate/host/internal/load/config"
	"moongate/host/internal/save/live"
)

type health struct {
	Status  string         `json:"status"` // "ok", or "degraded" while saving or the cluster is not
	Tick    uint64         `json:"tick"`
	Players int            `json:"players"`
	Save    live.Health    `json:"save"`
	Cluster *clusterHealth `json:"cluster,omitempty"`
}

type clusterHealth struct {
	Status     string `json:"status"` // "ok", "disconnected" or "no_login_node"
	World      string `json:"world"`
	Role       string `json:"role"`
	LiveWorlds int    `json:"live_worlds"` // with this one
	Error      string `json:"error,omitempty"`
}

// serveHealth always answers 200, since the shard takes logins for as long as HTTP is served.
// A supervisor that restarted a shard for its failing disk would lose the changes that it holds.
func (s *Server) serveHealth(w http.ResponseWriter, r *http.Request) {
	h := health{Status: "ok"}
	h.Tick, h.Players, h.Save = s.Health()
	if s.Link != nil {
		h.Cluster = new(s.clusterHealth())
	}
	if h.Save.Status != "ok" || h.Cluster != nil && h.Cluster.Status != "ok" {
		h.Status = "degraded"
	}
	if !s.fromThisComputer(r) { // errors name files and private addresses
		if h.Save.Error = ""; h.Cluster != nil {
			h.Cluster.Error = ""
		}
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(h)
}

func (s *Server) clusterHealth() clusterHealth {
	link := s.Link.Status()
	h := clusterHealth{Status: "no_login_node", World: s.Link.World(), Role: config.RoleWorld, LiveWorlds: s.Link.LiveWorlds(), Error: link.Trouble}
	if s.Link.IsLogin() {
		h.Role = config.RoleLogin
	}
	for _, w := range s.Link.Worlds() {
		if w.Live && w.Login {
			h.Status = "ok"
		}
	}
	if !link.Connected {
		h.Status = "disconnected"
	}
	return h
}
