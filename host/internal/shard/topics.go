package shard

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

// hearTopics waits for room in the world's queue, so that a flood backs up in the link, which drops it.
func (s *Shard) hearTopics() {
	if s.link == nil {
		return
	}
	for _, subject := range []string{topicsSubject, topicsSubject + "." + s.link.World()} {
		link.Subscribe(s.link, subject, func(m topic.Message) {
			if m.From != s.link.World() {
				s.loop.Post(func() { s.hear(m) })
			}
		})
	}
}

func (c control) WorldID() string { return c.shard.opts.Config.WorldID() }

func (c control) Linked() bool { return c.shard.link == nil || c.shard.link.Connected() }

func (c control) KnownWorlds() []topic.World {
	s, own := c.shard, c.WorldID()
	worlds := []topic.World{{ID: own, Name: c.Name(), Players: len(s.world.Players()), Live: true}}
	if s.link != nil {
		for _, w := range s.link.Worlds() {
			if w.ID != own {
				worlds = append(worlds, topic.World{ID: w.ID, Name: w.Name, Players: w.Players, Live: w.Live})
			}
		}
	}
	return byID(worlds)
}

func byID(worlds []topic.World) []topic.World {
	slices.SortFunc(worlds, func(a, b topic.World) int { return strings.Compare(a.ID, b.ID) })
	return worlds
}

func (control) EncodeMessage(data world.Value) string { return store.EncodePlain(data) }

// Publish serves its own world without the hub, so that an outage changes nothing here.
func (c control) Publish(m topic.Message) {
	s := c.shard
	if m.To == "" || m.To == m.From {
		s.world.After(0, func() { s.hear(m) })
	}
	if s.link != nil && m.To != m.From {
		_ = s.link.Publish(strings.TrimSuffix(topicsSubject+"."+m.To, "."), m) // the link counts what it drops
	}
}

// hear hands a message to the scripts. It runs on the world's goroutine.
func (s *Shard) hear(m topic.Message) {
	if _, err := store.DecodePlain(m.Data); err != nil {
		s.log.Warn("dropped a message that cannot be read", "topic", m.Topic, "from", m.From, "error", err)
		return
	}
	world.Emit(s.world.Bus(), &topic.Arrived{Topic: m.Topic, From: m.From, Data: func() world.Value {
		data, _ := store.DecodePlain(m.Data) // it has just been read once
		return data
	}})
}
