package admin

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"moongate/host/internal/save/backup"
	"moongate/host/internal/save/store"
	"moongate/host/world"
)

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
			var all []Backup
			for _, c := range slices.Backward(backup.Save{Folder: filepath.Join(a.World.Dir, store.Folder)}.List()) {
				all = append(all, a.describeCopy(c))
			}
			return pageOf(all, *in, func(b Backup) string { return b.File }), nil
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
	now := a.Now()
	path, err := a.World.Backup(now)
	if err != nil {
		return Backup{}, err
	}
	a.Log.Info("wrote a backup", "file", path)
	return a.describeCopy(backup.Copy{Path: path, Kind: "backup", Taken: now.UTC()}), nil
}

func (a *API) describeCopy(c backup.Copy) Backup {
	file, _ := filepath.Rel(a.World.Dir, c.Path) // the save folder is inside Dir
	row := Backup{File: filepath.ToSlash(file), Kind: c.Kind, Taken: c.Taken}
	if info, err := os.Stat(c.Path); err == nil && !info.IsDir() {
		row.Bytes = info.Size()
	}
	return row
}
