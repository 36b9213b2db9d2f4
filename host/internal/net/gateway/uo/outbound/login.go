package outbound

import (
	"log/slog"
	"net/netip"

	"moongate/host/internal/net/intent"
	"moongate/host/internal/net/view"
	"moongate/host/internal/session"
	wire "moongate/host/wire/uo"
	"moongate/host/world"
)

// Login is the view.Protocol of a login connection, which is never compressed.
type Login struct {
	Relay netip.AddrPort // IPv4
	Log   *slog.Logger
}

// NewEncoder implements view.Protocol.
func (l Login) NewEncoder(*world.World) view.Encoder {
	return &loginEncoder{writer: writer{log: l.Log}, relay: l.Relay}
}

type loginEncoder struct {
	writer
	relay netip.AddrPort
}

func (e *loginEncoder) Append(dst []byte, n world.Notice) []byte {
	e.out = dst
	switch n := n.(type) {
	case *session.Worlds:
		var list wire.ServerList
		for i, w := range n.List {
			list.Servers = append(list.Servers, wire.Server{Index: uint16(i), Name: w.Name, PercentFull: w.Load, Address: e.relay.Addr().As4()})
		}
		e.put(&list)
	case *session.Ticket:
		e.relayTo(n)
	case *session.LoginRefused:
		e.refuseLogin(n.Reason)
	case *intent.Pong:
		e.put(&wire.Ping{Counter: uint8(n.Token)})
	}
	return e.done()
}

func (e *loginEncoder) relayTo(t *session.Ticket) {
	to := e.relay
	if t.World != "" {
		to = t.UO
	}
	if to.IsValid() {
		e.put(&wire.Relay{Address: to.Addr().As4(), Port: to.Port(), Key: t.Key})
	} else {
		e.refuseLogin(session.WorldDown)
	}
}

func (*loginEncoder) StepsHaveNotoriety() bool { return false }

func (*loginEncoder) AppendStep(dst []byte, _ *view.Step) []byte { return dst }

func (w *writer) refuseLogin(reason session.LoginReason) {
	refused := wire.LoginRefused{Reason: wire.LoginCommunication}
	switch reason {
	case session.BadCredentials:
		refused.Reason = wire.LoginWrongPassword
	case session.BadAccountName, session.BadTicket:
		refused.Reason = wire.LoginInvalid
	case session.Blocked:
		refused.Reason = wire.LoginBlocked
	case session.Elsewhere:
		refused.Reason = wire.LoginInUse
	case session.Busy, session.TooManyFailures, session.Unavailable, session.WorldDown:
		refused.Reason = wire.LoginCannotConnect
	}
	w.put(&refused)
}
