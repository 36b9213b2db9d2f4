// Package view works out what each player should be told, and has it encoded
// and queued: private notices at once, and the surroundings once a tick, in parallel.
package view

import (
	"moongate/host/geo"
	"moongate/host/world"
)

// Protocol makes encoders for one wire format. It must be comparable: sessions
// with equal protocols share encoded bytes.
type Protocol interface {
	NewEncoder(w *world.World) Encoder
}

// Encoder turns notices into bytes. One goroutine uses it at a time, while the
// world stands still, so it may keep scratch space and read the world, but it
// must keep nothing about a session: its output is copied to many.
type Encoder interface {
	// Append adds a notice from package world or intent, or a message from this
	// file. It returns dst as it was for one that the protocol has no use for,
	// and must not keep n.
	Append(dst []byte, n world.Notice) []byte

	// AppendStep adds one entry of a run of steps. A viewer's run is BeginSteps,
	// entries copied from anywhere, and EndSteps with len(dst) as it was before BeginSteps.
	AppendStep(dst []byte, s *Step) []byte
	BeginSteps(dst []byte) []byte
	EndSteps(dst []byte, start int) []byte
	// StepsHaveNotoriety reports whether AppendStep uses it, so that viewers who differ on it cannot share the bytes.
	StepsHaveNotoriety() bool
}

// Step is another mobile's step or turn, within view.
type Step struct {
	Mobile    *world.Mobile
	To        geo.Point
	Facing    geo.Direction
	Running   bool
	Notoriety world.Standing // for those who are sent it
}

// ShowMobile introduces a mobile, or replaces all that the client knows of it and what it wears.
// Sent for the player's own, it does not move them.
type ShowMobile struct {
	Mobile    *world.Mobile
	Notoriety world.Standing // for those who are sent it
}

// ShowItem gives an item's look and its place: on the ground, in a container, or worn.
type ShowItem struct{ Item *world.Item }

// ShowContainer opens a container's window on the items that this viewer may see.
type ShowContainer struct {
	Container *world.Item
	Items     []*world.Item
}

// Hide has the client forget an item or a mobile, and all that it holds.
type Hide struct{ Serial world.Serial }

// Health is another mobile's health bar, from 0 to 100.
type Health struct {
	Mobile  *world.Mobile
	Percent int
	Asked   bool // it answers a status request, so it carries the name too
	// Commanded is set, if it was asked, for the mobile's master.
	Commanded bool
}

// Status is the player's own stats.
type Status struct {
	Mobile       *world.Mobile
	Gold, Weight int
	GaitChanged  bool // since the last Status
}

// ShowMap has the client forget all but the player and their belongings, and
// any terrain that it keeps. A world.Placed and the player's ShowMobile follow.
type ShowMap struct {
	Map    geo.MapInfo
	Mobile *world.Mobile // the player's own
}

// Ready ends the entry into the world, which is: world.Entered, ShowMap,
// world.Placed, ShowMobile, Status, Ready. The surroundings follow at the next tick.
type Ready struct{}
