package cluster

import (
	"fmt"
	"path/filepath"

	"moongate/host/diag"
	"moongate/host/internal/save/account"
	"moongate/host/internal/save/sqlitefile"
	"moongate/host/internal/save/store"
)

// CheckMembership keeps a save from joining as another world, which would be sent that world's characters,
// and from running under accounts that are not those of its characters.
func (n *Node) CheckMembership() (err error) {
	if n.membership, err = store.ReadMembership(filepath.Join(n.SaveFolder, store.WorldFile)); err != nil {
		return err
	}
	saved, accounts := n.membership, filepath.Join(n.SaveFolder, account.File)
	switch worldNode := n.Book == nil; {
	case n.Link != nil && saved.World != "" && saved.World != n.Link.World():
		return diag.Problem{
			File: n.SaveFolder, Message: fmt.Sprintf("this save belongs to the world %q, not %q", saved.World, n.Link.World()),
			Hint: fmt.Sprintf("If it is the same world under a new shard.name, set cluster.world = %q. For a new world, start with no save folder.", saved.World),
		}
	case worldNode && sqlitefile.Exists(accounts):
		return diag.Problem{
			File: accounts, Message: "this save has accounts of its own, and on a world node its characters would go to whoever has those names at the login node",
			Hint: "Make this folder the login node. Or add its accounts there, and then move this file away.",
		}
	case !worldNode && saved.WorldNode && !sqlitefile.Exists(accounts):
		return diag.Problem{
			File: n.SaveFolder, Message: fmt.Sprintf("this is the save of the world node %q, and its accounts are at the login node", saved.World),
			Hint: `Set cluster.role to "world", or run the folder that has this one in cluster.also. To run it with no login node, give it the ` + account.File + " of that node's backup.",
		}
	}
	return nil
}

// KeepMembership comes late in a start, so that an id which was refused is not kept.
// It writes only a change, since a full disk must not stop the start.
func (n *Node) KeepMembership() error {
	saved := n.membership
	id, worldNode := saved.World, n.Book == nil
	if n.Link != nil {
		id = n.Link.World()
	}
	if id == saved.World && worldNode == saved.WorldNode {
		return nil
	}
	return n.Saver().SetMembership(id, worldNode)
}
