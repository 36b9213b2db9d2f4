package intent

import (
	"moongate/host/geo"
	"moongate/host/world"
)

// The types in this file are notices that answer an intent. They are posted as pointers.

// Pong answers Ping.
type Pong struct{ Token uint32 }

// StepAccepted says that the client guessed right, and where that leaves the player.
type StepAccepted struct {
	Seq       uint8
	At        geo.Point
	Notoriety uint8
}

// StepDenied is always followed by world.Placed.
type StepDenied struct {
	Seq    uint8
	Mobile *world.Mobile
}

// Resynced follows the world.Placed that answers Resync. The sender resends the player and all in view.
type Resynced struct{}

// StatusAsked has the sender show a mobile's status: in full if it is the player's own.
type StatusAsked struct{ Mobile *world.Mobile }

// Named answers AskName.
type Named struct{ Mobile *world.Mobile }

// ViewRange answers AskViewRange.
type ViewRange struct{ Tiles int }

// ChunkSize is the width and height of a TerrainChunk, in tiles.
const ChunkSize = 16

// TerrainChunk has outbound code describe the tiles from ChunkX*ChunkSize, ChunkY*ChunkSize.
type TerrainChunk struct{ Map, ChunkX, ChunkY int }

// Completions answers Complete. Each option's Line starts with the prefix that was typed.
type Completions struct {
	Text    string
	Options []world.CompletionOption
}
