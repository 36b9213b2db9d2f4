package shard

import (
	"encoding/json"
	"net/http"
	"time"
)

// freshSave is how old the save may be before /health calls it behind.
const freshSave = 2 * time.Second

type health struct {
	Status  string     `json:"status"` // "ok", or "degraded" while saving is not
	Tick    uint64     `json:"tick"`
	Players uint64     `json:"players"`
	Save    saveHealth `json:"save"`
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
	status := s.saves.Status()
	age := time.Since(status.SavedAt)
	h := health{Status: "ok", Tick: s.metrics.ticks.Load(), Players: uint64(s.Perf().Players)}
	h.Save = saveHealth{Status: "ok", AgeSeconds: float64(age.Milliseconds()) / 1000, Writing: status.Writing}
	if status.Err != nil {
		h.Status, h.Save.Status, h.Save.Error = "degraded", "failing", status.Err.Error()
	} else if age > freshSave {
		h.Status, h.Save.Status = "degraded", "behind"
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(h)
}
