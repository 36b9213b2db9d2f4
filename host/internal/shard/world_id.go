package shard

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/account"
	"moongate/host/internal/store"
	"moongate/host/internal/store/sqlitefile"
)

// worldIDFile, in the save folder, has the id under which the cluster knows the save's characters.
const worldIDFile = "world-id"

// savedWorldID is "" if the save has never been in a cluster.
func (s *Shard) savedWorldID() (string, error) {
	text, err := os.ReadFile(filepath.Join(s.saves.folder, worldIDFile))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return strings.TrimSpace(string(text)), err
}

// checkWorldID keeps a save from joining as another world, which would be sent that world's characters.
func (s *Shard) checkWorldID() error {
	if s.link == nil || !sqlitefile.Exists(filepath.Join(s.saves.folder, store.WorldFile)) {
		return nil
	}
	saved, err := s.savedWorldID()
	accounts := filepath.Join(s.saves.folder, account.File)
	switch {
	case err != nil:
		return err
	case saved != "" && saved != s.link.World():
		return diag.Problem{
			File: s.saves.folder, Message: fmt.Sprintf("this save belongs to the world %q, not %q", saved, s.link.World()),
			Hint: fmt.Sprintf("If it is the same world under a new shard.name, set cluster.world = %q. For a new world, start with no save folder.", saved),
		}
	case saved == "" && !s.link.IsLogin() && sqlitefile.Exists(accounts):
		return diag.Problem{
			File: accounts, Message: "this save has accounts of its own, and on a world node its characters would go to whoever has those names at the login node",
			Hint: "Make this folder the login node. Or add its accounts there, and then move this file away.",
		}
	}
	return nil
}

// keepWorldID comes late in a start, so that an id which was refused is not kept.
func (s *Shard) keepWorldID() error {
	if s.link == nil {
		return nil
	}
	if saved, err := s.savedWorldID(); err != nil || saved == s.link.World() {
		return err
	}
	return os.WriteFile(filepath.Join(s.saves.folder, worldIDFile), []byte(s.link.World()+"\n"), 0o600)
}
