package cluster

import (
	"slices"
	"strings"

	"moongate/host/internal/cluster/link"
	"moongate/host/internal/save/store"
	"moongate/host/service/topic"
	"moongate/host/world"
)

// topicsSubject carries scripts' messages to every world, and with "." and an id after it, to one.
const topicsSubject = "scripts"

// subscribeToTopics waits for room in the world's queue, so that a flood backs up in the link, which drops it.
func (n *Node) subscribeToTopics() {
	for _, subject := range []string{topicsSubject, topicsSubject + "." + n.Link.World()} {
		link.Subscribe(n.Link, subject, func(m topic.Message) {
			if m.From != n.Link.World() {
				n.Loop.Post(func() { n.Receive(m) })
			}
		})
	}
}

// KnownWorlds includes this one.
func (n *Node) KnownWorlds() []topic.World {
	own := n.Config.WorldID()
	worlds := []topic.World{{ID: own, Name: n.Config.Shard.Name, Players: len(n.World().Players()), Live: true}}
	if n.Link != nil {
		for _, w := range n.Link.Worlds() {
			if w.ID != own {
				worlds = append(worlds, topic.World{ID: w.ID, Name: w.Name, Players: w.Players, Live: w.Live})
			}
		}
	}
	return SortByID(worlds)
}

// SortByID sorts in place, and returns the list.
func SortByID(worlds []topic.World) []topic.World {
	slices.SortFunc(worlds, func(a, b topic.World) int { return strings.Compare(a.ID, b.ID) })
	return worlds
}

// Publish serves its own world without the hub, so that an outage changes nothing here.
func (n *Node) Publish(m topic.Message) {
	if m.To == "" || m.To == m.From {
		n.World().After(0, func() { n.Receive(m) })
	}
	if n.Link != nil && m.To != m.From {
		_ = n.Link.Publish(strings.TrimSuffix(topicsSubject+"."+m.To, "."), m) // the link counts what it drops
	}
}

// Receive hands a message to the scripts. It runs on the world's goroutine.
func (n *Node) Receive(m topic.Message) {
	if _, err := store.DecodePlain(m.Data); err != nil {
		n.Log.Warn("dropped a message that cannot be read", "topic", m.Topic, "from", m.From, "error", err)
		return
	}
	world.Emit(n.World().Bus(), &topic.Arrived{Topic: m.Topic, From: m.From, Data: func() world.Value {
		data, _ := store.DecodePlain(m.Data) // it has just been read once
		return data
	}})
}
