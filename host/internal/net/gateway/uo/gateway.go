// Package uo is the gateway for Ultima Online clients. One listener takes both
// of a client's connections: the login, and then the game.
package uo

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"

	"moongate/host/internal/net/gateway/uo/inbound"
	"moongate/host/internal/net/gateway/uo/outbound"
	"moongate/host/internal/net/intent"
	"moongate/host/internal/net/transport"
	"moongate/host/internal/session"
	wire "moongate/host/wire/uo"
)

// Client labels the sessions of this gateway.
const Client = "uo"

// Options are the gateway's settings.
type Options struct {
	// PublicAddress is where clients are sent after the server list: a host, a host:port, or "".
	PublicAddress string
	Log           *slog.Logger
}

type gateway struct{ Options }

// New makes the gateway.
func New(o Options) transport.Gateway { return gateway{o} }

// Serve tells the two connections apart by how they open: a login with Seed, and a game with four bytes of key.
func (g gateway) Serve(conn net.Conn, open transport.Opener) error {
	src := bufio.NewReader(conn)
	head, err := src.Peek(5)
	if err != nil {
		return err
	}
	switch {
	case head[0] == new(wire.Seed).ID():
		return g.serveLogin(conn, src, open)
	case head[4] == new(wire.GameLogin).ID():
		_, _ = src.Discard(4) // GameLogin repeats the key
		return inbound.ReadGame(wire.NewReader(src), open(Client, outbound.Game{Log: g.Log}))
	case head[4] == new(wire.AccountLogin).ID():
		return g.refuseConnection(conn, open, "its version is below 6.0.4.0")
	}
	return errors.New("it uses encryption, or is not an Ultima Online client")
}

func (g gateway) serveLogin(conn net.Conn, src *bufio.Reader, open transport.Opener) error {
	packets := wire.NewReader(src)
	frame, err := packets.Next()
	if err != nil {
		return err
	}
	var seed wire.Seed
	if err := new(wire.Codec).Decode(frame, &seed); err != nil {
		return err
	}
	if seed.Version.Before(wire.Oldest()) {
		return g.refuseConnection(conn, open, "its version is "+seed.Version.String())
	}
	packets.Version = seed.Version
	if id, err := packets.Peek(); err != nil {
		return err
	} else if id != new(wire.AccountLogin).ID() {
		return g.refuseConnection(conn, open, "it seems to use encryption")
	}
	return inbound.ReadLogin(packets, open(Client, outbound.Login{Relay: g.relay(conn), Log: g.Log}))
}

// refuseConnection refuses in so many bytes, because a client that is merely hung up on waits for ever.
// It has no words for the reason, so those go to the log.
func (g gateway) refuseConnection(conn net.Conn, open transport.Opener, why string) error {
	g.Log.Warn(fmt.Sprintf("refused an Ultima Online client because %s: set it to version %s or later, with encryption off", why, wire.Oldest()),
		"from", conn.RemoteAddr().String())
	open(Client, outbound.Login{Log: g.Log})(intent.Refuse{Reason: session.Unsupported})
	_, err := io.Copy(io.Discard, conn) // until the refusal is written and the session closed
	return err
}
