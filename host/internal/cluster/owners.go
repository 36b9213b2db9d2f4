package cluster

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"moongate/host/internal/cluster/link"
	"moongate/host/internal/save/store"
)

const (
	subjectOwners = "logins.owners"
	ownersPage    = 1000
)

// ownersReport is some of the account names that own characters in a world. One with no names ends the list.
type ownersReport struct {
	World string
	Names []string
}

// owners includes the accounts of travellers, who are in no world while they are on their way.
func (n *Node) owners() []string {
	names := map[string]bool{}
	for a := range n.World().Accounts().All() {
		if len(a.Characters()) > 0 {
			names[a.Name()] = true
		}
	}
	for t := range n.Saver().Transfers.All() {
		if t.World != "" {
			names[t.Account] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// ReserveNames follows the load of the save. If accounts have been lost, it keeps newcomers from the names that own
// characters here, and from all names until each world node has said which own characters there.
func (n *Node) ReserveNames() error {
	if n.Book == nil {
		return nil
	}
	if err := n.reserve(n.owners()); err != nil || n.Link == nil {
		return err
	}
	ids, err := store.ReadWorldNodes(filepath.Join(n.SaveFolder, store.WorldFile))
	for _, id := range ids {
		if awaited, err := n.Book.AwaitWorld(id); err != nil {
			return err
		} else if awaited {
			n.Log.Warn(fmt.Sprintf("Nobody can register until the world %q is up, since it may have characters whose accounts were lost.\n"+
				"If it is gone for good, run \"moongate account forget-world %s\".", id, id))
		}
	}
	return err
}

func (n *Node) reserve(owners []string) error {
	reserved, err := n.Book.Reserve(owners)
	if err == nil && len(reserved) > 0 {
		n.Log.Warn("Some characters have lost their accounts. The names are reserved, and \"moongate account list\" shows them.\n"+
			"Give one back with \"moongate account password NAME\".", "names", len(reserved))
	}
	return err
}

// reportOwners is a world node's part, once for each start of either node.
func (n *Node) reportOwners() error {
	var names []string
	if !n.Loop.Call(func() { names = n.owners() }) {
		return link.ErrUnavailable
	}
	for _, page := range append(slices.Collect(slices.Chunk(names, ownersPage)), nil) {
		if _, err := link.Call[ownersReport, struct{}](context.Background(), n.Link, subjectOwners, ownersReport{n.Link.World(), page}); err != nil {
			return err
		}
	}
	return nil
}

func (n *Node) receiveOwners(r ownersReport) (none struct{}, err error) {
	if len(r.Names) > 0 {
		return none, n.reserve(r.Names)
	}
	if err := n.Book.StopAwaiting(r.World); err != nil {
		return none, err
	}
	return none, n.Saver().AddWorldNode(r.World)
}
