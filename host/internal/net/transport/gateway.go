// Package transport accepts TCP and WebSocket connections and hands each to a protocol's gateway.
package transport

import (
	"net"

	"moongate/host/internal/net/intent"
	"moongate/host/internal/net/view"
)

// Gateway speaks one protocol.
type Gateway interface {
	// Serve reads a connection until it ends or breaks the protocol, and returns why.
	// It never writes to conn or closes it. A panic ends this connection alone.
	Serve(conn net.Conn, open Opener) error
}

// Opener starts the connection's session, once the gateway knows how its answers
// must be encoded. It is called at most once. client labels the session, such as "uo".
type Opener func(client string, protocol view.Protocol) intent.Sink
