package shard

import (
	"fmt"
	"path/filepath"

	"moongate/host/diag"
	"moongate/host/internal/save/account"
	"moongate/host/internal/save/sqlitefile"
	"moongate/host/internal/save/store"
)

// checkMembership keeps a save from joining as another world, which would be sent that world's characters,
// and from running under accounts that are not those of its characters.
func (s *Shard) checkMembership() (err error) {
	if s.saves.membership, err = store.ReadMembership(filepath.Join(s.saves.folder, store.WorldFile)); err != nil {
		return err
	}
	saved, accounts := s.saves.membership, filepath.Join(s.saves.folder, account.File)
	switch worldNode := s.book == nil; {
	case s.link != nil && saved.World != "" && saved.World != s.link.World():
		return diag.Problem{
			File: s.saves.folder, Message: fmt.Sprintf("this save belongs to the world %q, not %q", saved.World, s.link.World()),
			Hint: fmt.Sprintf("If it is the same world under a new shard.name, set cluster.world = %q. For a new world, start with no save folder.", saved.World),
		}
	case worldNode && sqlitefile.Exists(accounts):
		return diag.Problem{
			File: accounts, Message: "this save has accounts of its own, and on a world node its characters would go to whoever has those names at the login node",
			Hint: "Make this folder the login node. Or add its accounts there, and then move this file away.",
		}
	case !worldNode && saved.WorldNode && !sqlitefile.Exists(accounts):
		return diag.Problem{
			File: s.saves.folder, Message: fmt.Sprintf("this is the save of the world node %q, and its accounts are at the login node", saved.World),
			Hint: `Set cluster.role to "world", or run the folder that has this one in cluster.also. To run it with no login node, give it the ` + account.File + " of that node's backup.",
		}
	}
	return nil
}

// keepMembership comes late in a start, so that an id which was refused is not kept.
// It writes only a change, since a full disk must not stop the start.
func (s *Shard) keepMembership() error {
	saved := s.saves.membership
	id, worldNode := saved.World, s.book == nil
	if s.link != nil {
		id = s.link.World()
	}
	if id == saved.World && worldNode == saved.WorldNode {
		return nil
	}
	return s.saves.Enrol(id, worldNode)
}
