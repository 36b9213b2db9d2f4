package inbound

import (
	flatbuffers "github.com/google/flatbuffers/go"

	"moongate/host/internal/net/intent"
	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

//moongate:packet wire.RequestAcceptTrade
func (d *decoder) acceptTrade(body flatbuffers.Table) intent.Intent {
	m := as[wire.AcceptTrade](body)
	return intent.AcceptTrade{Box: world.Serial(m.Box()), Accepted: m.Accepted()}
}

//moongate:packet wire.RequestCancelTrade
func (d *decoder) cancelTrade(body flatbuffers.Table) intent.Intent {
	return intent.CancelTrade{Box: world.Serial(as[wire.CancelTrade](body).Box())}
}
