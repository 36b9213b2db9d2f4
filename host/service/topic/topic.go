// Package topic is the plain data of what the scripts of different worlds tell each other.
package topic

import "moongate/host/world"

// Limits on what scripts publish. They hold on a lone shard too, so that a script which works there works in a cluster.
const (
	MaxSize      = 64 << 10 // bytes of one message's data, as JSON
	MaxPerTick   = 1000     // messages from one world
	MaxTickBytes = 1 << 20
)

// Message is one publication.
type Message struct {
	Topic string `json:"topic"`
	From  string `json:"from"`         // a world's id
	To    string `json:"to,omitempty"` // likewise, or "" for all
	Data  string `json:"data"`         // JSON, in the form that vars are saved in
}

// Arrived is emitted on a world's bus, outside any script, for each message that reaches it.
type Arrived struct {
	Topic, From string
	// Data returns a fresh copy each time.
	Data func() world.Value
}

// World is a world of the cluster as scripts see it.
type World struct {
	ID, Name string
	Players  int
	Live     bool
}
