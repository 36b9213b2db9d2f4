package shard

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"moongate/host/internal/save/account"
	"moongate/host/internal/save/backup"
	"moongate/host/internal/web/admin"
	"moongate/host/world"
)

func (a adminWorld) Sessions() (list []admin.Session, err error) {
	if !a.loop.Call(func() {
		for _, s := range a.world.SignedIn() {
			list = append(list, a.describeSession(s))
		}
	}) {
		return nil, admin.ErrUnavailable
	}
	return list, nil
}

func (a adminWorld) describeSession(s *world.Session) admin.Session {
	row := admin.Session{
		ID: uint64(s.ID()), Account: s.Account().Name(), Role: s.Role().String(), Client: s.Client(),
		Address: a.intents.Address(s.ID()), Connected: s.Connected(),
	}
	if m := s.Mobile(); m != nil {
		at := m.Position()
		row.Character = &admin.SessionCharacter{Serial: uint32(m.Serial()), Name: m.Name(), Map: int(at.Map), X: int(at.X), Y: int(at.Y)}
	}
	return row
}

func (a adminWorld) Kick(id uint64, by world.Role, reason string) error {
	var err error
	if !a.loop.Call(func() {
		switch s := a.world.Session(world.SessionID(id)); {
		case s == nil:
			err = fmt.Errorf("session %d: %w", id, admin.ErrNotFound)
		case s.Role() > by:
			err = account.ErrOutranked
		default:
			a.world.Kick(s, reason)
		}
	}) {
		return admin.ErrUnavailable
	}
	return err
}

func (a adminWorld) Backups() (list []admin.Backup) {
	for _, c := range slices.Backward(backup.Save{Folder: a.saves.folder}.List()) {
		list = append(list, a.describeCopy(c))
	}
	return list
}

// Backup, like a snapshot, leaves out the check of every item's place.
func (a adminWorld) Backup() (admin.Backup, error) {
	now := a.now()
	path, err := backup.Save{Folder: a.saves.folder}.Backup("", now)
	if err != nil {
		return admin.Backup{}, err
	}
	a.log.Info("wrote a backup", "file", path)
	return a.describeCopy(backup.Copy{Path: path, Kind: "backup", Taken: now.UTC()}), nil
}

func (a adminWorld) describeCopy(c backup.Copy) admin.Backup {
	file, _ := filepath.Rel(a.opts.Dir, c.Path) // the save folder is inside Dir
	row := admin.Backup{File: filepath.ToSlash(file), Kind: c.Kind, Taken: c.Taken}
	if info, err := os.Stat(c.Path); err == nil && !info.IsDir() {
		row.Bytes = info.Size()
	}
	return row
}
