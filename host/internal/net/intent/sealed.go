package intent

import "moongate/host/internal/seal"

// These types are each a world.Notice.

func (*Pong) IsNotice(seal.Host)         {}
func (*StepAccepted) IsNotice(seal.Host) {}
func (*StepDenied) IsNotice(seal.Host)   {}
func (*Resynced) IsNotice(seal.Host)     {}
func (*StatusAsked) IsNotice(seal.Host)  {}
func (*Named) IsNotice(seal.Host)        {}
func (*ViewRange) IsNotice(seal.Host)    {}
func (*TerrainChunk) IsNotice(seal.Host) {}
func (*Completions) IsNotice(seal.Host)  {}
