package shard

import (
	"moongate/host/internal/store"
	"moongate/host/topic"
	"moongate/host/world"
)

func (c control) WorldID() string { return "world" }

func (c control) Linked() bool { return true }

func (c control) KnownWorlds() []topic.World {
	return []topic.World{{ID: c.WorldID(), Name: c.Name(), Players: len(c.shard.world.Players()), Live: true}}
}

func (control) EncodeMessage(data world.Value) string { return store.EncodePlain(data) }

// Publish serves its own world without the hub, so that an outage changes nothing here.
func (c control) Publish(m topic.Message) {
	s := c.shard
	if m.To == "" || m.To == m.From {
		s.world.After(0, func() { s.hear(m) })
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
