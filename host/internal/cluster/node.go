// Package cluster is one world's part in a shard of many: its link, its logins, its travellers and its scripts' messages.
// A lone shard is a Node with no link.
package cluster

import (
	"log/slog"
	"sync/atomic"
	"time"

	"moongate/host/internal/cluster/cut"
	"moongate/host/internal/cluster/link"
	"moongate/host/internal/cluster/transfer"
	"moongate/host/internal/load/config"
	"moongate/host/internal/net/limit"
	"moongate/host/internal/save/account"
	"moongate/host/internal/save/store"
	"moongate/host/internal/session"
	"moongate/host/internal/shard/tick"
	"moongate/host/service/phrase"
	"moongate/host/world"
)

// Options are the parts of a shard that a Node works with. The functions are called only once the save has loaded.
type Options struct {
	Config       config.Config
	SaveFolder   string
	PasswordCost account.Cost
	Log          *slog.Logger
	Now          func() time.Time
	Loop         *tick.Loop
	// Beside is the first node of this process, whose hub this one uses, or nil.
	Beside *Node

	World    func() *world.World
	Scripts  func() transfer.Migrator
	Sessions func() *session.Manager
	Saver    func() *store.Saver
	// Flush waits until the present is on disk.
	Flush func() error
	// Status gives the players, the share of its time that the world's goroutine works, and the health of the save.
	Status func() (players int, load float64, save string)
}

// Node implements what scripts, sessions and backups need of the cluster.
type Node struct {
	Options
	Link    *link.Link      // nil on a lone shard
	Worlds  session.Cluster // nil on a lone shard
	Book    *account.Book   // nil on a world node
	Logins  *account.Checker
	Guesses *limit.Logins // failed logins, however they came

	taker      *cut.Taker // nil except on the login node
	hub        *link.Hub  // nil unless this node started it
	route      link.Route
	public     link.World // the addresses that it announces
	packNames  atomic.Pointer[[]string]
	membership store.Membership  // as the file had it before this start
	transfers  *transfer.Service // belongs to the world's goroutine
}

// New does no I/O.
func New(o Options) *Node {
	n := &Node{Options: o}
	if c := o.Config; c.Cluster.Clustered() {
		n.Link = link.New(link.Options{World: c.WorldID(), Login: c.Cluster.Role != config.RoleWorld, Log: o.Log, Describe: n.Describe})
		n.subscribeToTopics()
		if n.Link.IsLogin() {
			n.taker = &cut.Taker{Link: n.Link, Log: o.Log}
		} else {
			cut.Serve(n.Link, o.SaveFolder, o.Flush)
		}
	}
	n.wireLogins()
	return n
}

// Join starts transfers and announces the world, once its goroutine runs.
func (n *Node) Join() {
	if n.Link == nil {
		return
	}
	o := transfer.Options{Link: n.Link, Loop: n.Loop, World: n.World(), Scripts: n.Scripts(), Saver: n.Saver(), Log: n.Log}
	o.Sessions, o.Roster = n.Sessions(), n.Sessions().Roster
	if n.taker != nil {
		o.Recording = n.taker.Recording.RLocker()
	}
	n.Loop.Call(func() { n.transfers = transfer.Start(o) })
	n.Link.Start()
}

// Leave undoes Join, before the world's goroutine stops.
func (n *Node) Leave() {
	if n.Link != nil {
		n.Link.Close()
		n.transfers.Stop()
	}
}

// Cut is cut.Taker.Take, on any shard.
func (n *Node) Cut(folder string, copyOwn func() error) error {
	if n.taker == nil {
		return copyOwn()
	}
	return n.taker.Take(folder, copyOwn)
}

// Transfer is transfer.Service.Send, on any shard.
func (n *Node) Transfer(m *world.Mobile, to string, place world.Landing, done func(error)) {
	if n.transfers != nil {
		n.transfers.Send(m, to, place, done)
	} else {
		n.World().After(0, func() { done(phrase.NoOtherWorld) })
	}
}
