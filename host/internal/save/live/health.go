package live

import "time"

// fresh is how old the save may be before it counts as behind.
const fresh = 2 * time.Second

// Health is what /health says of the save.
type Health struct {
	Status     string  `json:"status"` // "ok", "behind" or "failing"
	AgeSeconds float64 `json:"age_seconds"`
	Writing    int     `json:"writing"` // records in the commit under way
	Error      string  `json:"error,omitempty"`
}

// Health may be called from any goroutine.
func (f *Folder) Health() Health {
	status := f.Status()
	age := time.Since(status.SavedAt)
	h := Health{Status: "ok", AgeSeconds: float64(age.Milliseconds()) / 1000, Writing: status.Writing}
	if status.Err != nil {
		h.Status, h.Error = "failing", status.Err.Error()
	} else if age > fresh {
		h.Status = "behind"
	}
	return h
}
