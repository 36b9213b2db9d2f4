package bindings

import (
	"strings"

	"moongate/host/script"
	"moongate/host/service/roster"
	"moongate/host/world"
)

// sessionModule finds who is connected.
//
//moongate:module session
type sessionModule struct {
	World  *world.World
	Roster *roster.Roster
}

// tell sends a chat line for each line of text, since clients show no line breaks.
func tell(w *world.World, to *world.Session, text string, hue uint16) {
	for line := range strings.Lines(text) {
		w.Post(to, &world.Message{Text: strings.TrimRight(line, "\r\n"), Hue: hue})
	}
}

// all lists the sessions that are in the world, oldest first.
//
//moongate:func all
func (m *sessionModule) all() []*world.Session { return m.World.Players() }

// id is unique until the shard stops.
//
//moongate:get Session.id
func (*sessionModule) id(s *world.Session) world.SessionID { return s.ID() }

// client is the kind of program that the player uses.
//
//moongate:get Session.client
func (*sessionModule) client(s *world.Session) string { return s.Client() }

// role is "player", "counselor", "builder", "gm" or "admin".
//
//moongate:get Session.role
func (*sessionModule) role(s *world.Session) string { return s.Role().String() }

// operator is the name of whoever is behind it: its account's, or on a console that of the account which opened it.
//
//moongate:get Session.operator
func (*sessionModule) operator(s *world.Session) string { return s.Operator() }

// player is the character being played, or nil on a console and once the session has ended.
//
//moongate:get Session.player
func (*sessionModule) player(s *world.Session) *world.Mobile { return s.Mobile() }

// owner is the account that has logged in, or nil on a console.
//
//moongate:get Session.account
func (*sessionModule) owner(s *world.Session) *account { return s.Account() }

// ended is true once the character has left, been kicked, or passed to a new connection.
//
//moongate:get Session.ended
func (*sessionModule) ended(s *world.Session) bool { return s.Ended() }

// connected is false once the player has gone, even if the character is still in the world.
//
//moongate:get Session.connected
func (*sessionModule) connected(s *world.Session) bool { return s.Connected() }

// kick disconnects the player, who is shown the reason.
//
//moongate:method Session.kick
func (m *sessionModule) kick(s *world.Session, reason script.Opt[string]) {
	m.Roster.Kick(s, reason.Value)
}

// account is a player's account.
//
//moongate:type Account
type account = world.Account

// accountName is what the player logs in with.
//
//moongate:get Account.name
func (*sessionModule) accountName(a *account) string { return a.Name() }

// accountRole is "player", "counselor", "builder", "gm" or "admin".
//
//moongate:get Account.role
func (*sessionModule) accountRole(a *account) string { return a.Role().String() }

// accountSession is its connection, or nil. It has no player while a character is being chosen.
//
//moongate:get Account.session
func (*sessionModule) accountSession(a *account) script.Opt[*world.Session] {
	return orNil(a.Session())
}

// characters is its characters, oldest first.
//
//moongate:get Account.characters
func (*sessionModule) characters(a *account) []*world.Mobile { return a.Characters() }

// accountVars is plain data that stays with the account.
//
//moongate:get Account.vars
func (*sessionModule) accountVars(a *account) *world.Table { return world.Vars(a) }
