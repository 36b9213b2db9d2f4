package roster

import "moongate/host/internal/seal"

// These types are each a world.Notice.

func (*SteppedOut) IsNotice(seal.Host) {}
