// Package intent is what clients can ask for, in no protocol's terms, and the
// code that applies those requests to the world.
//
// Inbound code turns packets into intents and hands them to a Sink. Answers go
// the other way as notices, which only outbound code encodes.
package intent

import (
	"moongate/host/geo"
	"moongate/host/internal/session"
	"moongate/host/world"
)

// Intent is one request. Its numbers are unchecked: the world checks them.
type Intent interface {
	// phase is the stage of a session in which the request makes sense.
	phase() session.Phase
	apply(p *Processor, c *client)
}

// Sink takes one session's intents, in order. It blocks while the world is behind.
type Sink func(Intent)

// Ping is answered with Pong, after all that came before it.
type Ping struct{ Token uint32 }

// Walk is a turn, if the player faces another way, or else a step. Seq counts from 0 after
// each world.Entered or world.Placed, and wraps from 255 to 1. The answer is StepAccepted,
// or StepDenied and world.Placed, or world.Placed alone if the step set off a teleport.
type Walk struct {
	Direction geo.Direction
	Running   bool
	Seq       uint8
}

// Resync asks for the player's true position and everything in view.
type Resync struct{}

// Say is speech, or a command if it starts with one of the prefixes.
type Say struct {
	Text string
	Kind world.SpeechKind
	Hue  uint16
	// Keywords are the entries of a UO client's speech.mul that the text matches.
	Keywords []uint16
}

// Complete asks for ways to finish a command line, prefix included. The answer is Completions.
type Complete struct{ Text string }

// Look is a single click.
type Look struct{ Serial world.Serial }

// Use is a double click.
type Use struct{ Serial world.Serial }

// OpenDoor uses the door in front of the player.
type OpenDoor struct{}

// AskPaperdoll is answered with world.Paperdoll.
type AskPaperdoll struct{ Serial world.Serial }

// AskStatus is answered with StatusAsked.
type AskStatus struct{ Serial world.Serial }

// AskName is answered with Named.
type AskName struct{ Serial world.Serial }

// AskViewRange is answered with ViewRange.
type AskViewRange struct{}

// AskTerrain is answered with TerrainChunk, if the chunk is near the player and on their map.
type AskTerrain struct{ Map, ChunkX, ChunkY int }

// SetWarMode is answered with world.WarModeChanged.
type SetWarMode struct{ On bool }

// Attack asks to fight a mobile. It is answered with world.CombatantChanged.
type Attack struct{ Serial world.Serial }

// Lift is answered with world.Lifted or world.DragEnded.
type Lift struct {
	Serial world.Serial
	Amount int
}

// Drop is answered with world.DragEnded. Onto is 0 for the ground at X, Y. For a
// container, X and Y are a pixel in its window, or -1 for anywhere.
type Drop struct {
	Serial, Onto world.Serial
	X, Y         int
}

// Equip is answered with world.DragEnded.
type Equip struct{ Serial, Wearer world.Serial }

// PickTarget answers a window.Cursor: with an entity if Serial is not 0, or else with a place.
type PickTarget struct {
	Cursor    uint32
	Cancelled bool
	Serial    world.Serial
	X, Y, Z   int
	Graphic   uint16 // of a fixed object; 0 for bare ground
	// OnTop says that Z includes the height of Graphic if that is a surface, as UO clients report it.
	OnTop bool
}
