package shard

import (
	"moongate/host/internal/cluster"
	"moongate/host/internal/save/store"
	"moongate/host/service/topic"
	"moongate/host/world"
)

// FakeCluster is what a headless world takes for the rest of its cluster. The zero value is none.
type FakeCluster struct {
	Others   []topic.World
	Unlinked bool
	// Published is all that scripts have published, oldest first.
	Published []topic.Message
}

// Hear delivers, at the next tick, a message that another world is supposed to have published.
func (h *Headless) Hear(from, name string, data world.Value) {
	m := topic.Message{Topic: name, From: from, Data: store.EncodePlain(data)}
	h.World.After(0, func() { h.shard.node.Receive(m) })
}

func (o offline) Linked() bool { return !o.headless.Cluster.Unlinked }

func (o offline) KnownWorlds() []topic.World {
	return cluster.SortByID(append(o.control.KnownWorlds(), o.headless.Cluster.Others...))
}

func (o offline) Publish(m topic.Message) {
	o.headless.Cluster.Published = append(o.headless.Cluster.Published, m)
	o.control.Publish(m)
}
