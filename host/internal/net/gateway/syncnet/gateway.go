// Package syncnet is the gateway of Moongate's own protocol, over TCP and WebSocket alike.
package syncnet

import (
	"log/slog"
	"net"

	"moongate/host/internal/net/gateway/syncnet/inbound"
	"moongate/host/internal/net/gateway/syncnet/outbound"
	"moongate/host/internal/net/intent"
	"moongate/host/internal/net/transport"
)

// Options are the gateway's collaborators.
type Options struct {
	Log *slog.Logger
}

type gateway struct{ Options }

// New makes the gateway.
func New(o Options) transport.Gateway { return gateway{o} }

func (g gateway) Serve(conn net.Conn, open transport.Opener) error {
	log := g.Log.With("from", conn.RemoteAddr().String())
	return inbound.Read(conn, log, func() intent.Sink { return open("syncnet", outbound.Protocol{}) })
}
