package outbound

import (
	"moongate/host/internal/net/intent"
	"moongate/host/internal/net/view"
	"moongate/host/internal/session"
	"moongate/host/service/phrase"
	wire "moongate/host/wire/syncnet"
	"moongate/host/world"
)

// session writes the notices that lead into the world and out of it.
func (e *encoder) session(n world.Notice) (wire.Notice, offset) {
	b := e.b
	switch n := n.(type) {
	case *session.LoginRefused:
		text := e.text(e.world.Rules().Text(n.Reason.Phrase()))
		wire.LoginRefusedStart(b)
		wire.LoginRefusedAddText(b, text)
		wire.LoginRefusedAddVersion(b, uint16(wire.ProtocolVersion))
		if n.Reason == session.PlainStaff { // the text tells the two apart
			wire.LoginRefusedAddReason(b, wire.LoginReasonBlocked)
		} else {
			wire.LoginRefusedAddReason(b, wire.LoginReason(n.Reason))
		}
		return wire.NoticeLoginRefused, wire.LoginRefusedEnd(b)
	case *session.Worlds:
		return wire.NoticeWorlds, e.worlds(n)
	case *session.Ticket:
		name, address, url := e.text(n.World), e.text(n.Sync), e.text(n.WebSocket)
		wire.TicketStart(b)
		wire.TicketAddWorld(b, name)
		wire.TicketAddAddress(b, address)
		wire.TicketAddUrl(b, url)
		wire.TicketAddKey(b, n.Key)
		return wire.NoticeTicket, wire.TicketEnd(b)
	case *session.Characters:
		return wire.NoticeCharacters, e.characters(n)
	case *session.CharacterRefused:
		text := e.text(n.Text)
		wire.CharacterRefusedStart(b)
		wire.CharacterRefusedAddText(b, text)
		wire.CharacterRefusedAddReason(b, wire.CharacterReason(n.Reason))
		return wire.NoticeCharacterRefused, wire.CharacterRefusedEnd(b)
	case *world.Entered:
		wire.EnteredStart(b)
		wire.EnteredAddSerial(b, uint32(n.Mobile.Serial()))
		wire.EnteredAddViewRange(b, world.ViewRange)
		return wire.NoticeEntered, wire.EnteredEnd(b)
	case *view.Ready:
		return wire.NoticeReady, e.empty()
	case *intent.Pong:
		wire.PongStart(b)
		wire.PongAddToken(b, n.Token)
		return wire.NoticePong, wire.PongEnd(b)
	case *session.LoggedOut:
		return wire.NoticeLoggedOut, e.empty()
	case *world.Closed:
		reason := e.text(n.Reason)
		wire.ClosedStart(b)
		wire.ClosedAddReason(b, reason)
		wire.ClosedAddStopping(b, n.Reason == e.world.Rules().Text(phrase.ShuttingDown))
		return wire.NoticeClosed, wire.ClosedEnd(b)
	}
	return wire.NoticeNONE, 0
}

func (e *encoder) worlds(n *session.Worlds) offset {
	worlds := vector(e, n.List, func(w session.Listing) offset {
		name, id := e.text(w.Name), e.text(w.ID)
		wire.WorldStart(e.b)
		wire.WorldAddName(e.b, name)
		wire.WorldAddId(e.b, id)
		wire.WorldAddPlayers(e.b, uint32(w.Players))
		wire.WorldAddLoad(e.b, w.Load)
		return wire.WorldEnd(e.b)
	})
	wire.WorldsStart(e.b)
	wire.WorldsAddWorlds(e.b, worlds)
	return wire.WorldsEnd(e.b)
}

func (e *encoder) characters(n *session.Characters) offset {
	characters := vector(e, n.Names, func(name string) offset {
		text := e.text(name)
		wire.CharacterStart(e.b)
		wire.CharacterAddName(e.b, text)
		return wire.CharacterEnd(e.b)
	})
	token := e.text(n.ResumeToken)
	wire.CharactersStart(e.b)
	wire.CharactersAddResumeToken(e.b, token)
	wire.CharactersAddCharacters(e.b, characters)
	wire.CharactersAddSlots(e.b, uint8(e.world.Rules().SlotsShown(len(n.Names))))
	wire.CharactersAddRole(e.b, wireRoles[n.Role])
	return wire.CharactersEnd(e.b)
}

// wireRoles is needed because the schema only grows, so its roles are not in order of rank.
var wireRoles = map[world.Role]wire.Role{
	world.RoleCounselor: wire.RoleCounselor, world.RoleBuilder: wire.RoleBuilder, world.RoleGM: wire.RoleGM, world.RoleAdmin: wire.RoleAdmin,
}
