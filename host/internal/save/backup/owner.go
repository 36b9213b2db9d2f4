package backup

import (
	"cmp"
	"fmt"
	"path/filepath"

	"moongate/host/diag"
	"moongate/host/internal/save/account"
	"moongate/host/internal/save/sqlitefile"
	"moongate/host/internal/save/store"
)

// membership is empty for a world that is missing or damaged, which those who go on to read it report.
func (s Save) membership() store.Membership {
	m, _ := store.ReadMembership(filepath.Join(s.Folder, store.WorldFile))
	return m
}

// HasAccounts is false for a world node's save, whose copies hold the world alone.
// The settings alone cannot tell, since another folder's cluster.also may run it.
func (s Save) HasAccounts() bool {
	return s.holdsAccountsFile() || !s.WorldNode && !s.membership().WorldNode
}

func (s Save) holdsAccountsFile() bool {
	return sqlitefile.Exists(filepath.Join(s.Folder, account.File))
}

// accepts refuses a copy of another world, whose characters would then be in two. from is where the copy came from.
func (s Save) accepts(copied Save, from string) error {
	own, other := s.membership(), copied.membership()
	switch id := cmp.Or(own.World, s.WorldID); {
	case id != "" && other.World != "" && other.World != own.World && other.World != s.WorldID:
		return diag.Problem{
			File: from, Message: fmt.Sprintf("this is a copy of the world %q, and this folder is %q", other.World, id),
			Hint: "Restore it in that world's folder, or in an empty one.",
		}
	case other.WorldNode && s.holdsAccountsFile() && !copied.holdsAccountsFile():
		return diag.Problem{
			File: from, Message: fmt.Sprintf("this is a copy of the world node %q, so it has no %s, and this save has accounts", other.World, account.File),
			Hint: "Restore it in that world's folder, or in an empty one.",
		}
	case other.World == "" && !s.HasAccounts() && other.Lineage != own.Lineage:
		return diag.Problem{
			File: from, Message: "this is a copy of a lone shard, and this folder is a world node",
			Hint: "Restore it in that shard's folder, or in an empty one.",
		}
	}
	return nil
}
