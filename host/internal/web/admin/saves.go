package admin

import (
	"context"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"moongate/host/world"
)

// Saves is a world's save folder.
type Saves interface {
	// Save waits until the world as it is now is on disk.
	Save() error
	// Backups lists the copies, newest first.
	Backups() []Backup
	// Backup copies what is on disk.
	Backup() (Backup, error)
}

// Backup is a copy that "moongate restore" takes.
type Backup struct {
	File  string    `json:"file" doc:"Its path in the shard's folder."`
	Kind  string    `json:"kind" enum:"backup,snapshot,replaced"`
	Taken time.Time `json:"taken"`
	Bytes int64     `json:"bytes" doc:"0 for a replaced save, which is a folder."`
}

func (a *API) saveRoutes() {
	action(a, op{id: "save", pattern: "POST /save", role: world.RoleGM, summary: "Wait until the world as it is now is on disk"},
		func(context.Context, Caller, *none) error { return a.World.Save() })
	route(a, op{id: "list-backups", pattern: "GET /backups", role: world.RoleAdmin, summary: "List backups and snapshots, newest first"},
		func(_ context.Context, _ Caller, in *Paging) (Page[Backup], error) {
			return pageOf(a.World.Backups(), *in, func(b Backup) string { return b.File }), nil
		})
	route(a, op{id: "make-backup", pattern: "POST /backups", role: world.RoleAdmin, summary: "Save, and write a verified backup"}, a.backup)
}

func (a *API) backup(context.Context, Caller, *none) (Backup, error) {
	if !a.copying.TryLock() {
		return Backup{}, huma.Error409Conflict("a backup is being written already")
	}
	defer a.copying.Unlock()
	if err := a.World.Save(); err != nil {
		return Backup{}, err
	}
	return a.World.Backup()
}
