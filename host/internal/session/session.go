// Package session keeps who is connected to a world, and takes each client from its password to a character.
// All of it runs on that world's goroutine, and answers through notices.
package session

import (
	"log/slog"
	"time"

	"moongate/host/internal/net/limit"
	"moongate/host/service/roster"
	"moongate/host/world"
)

// Phase is a set of the stages that a client passes through.
type Phase uint8

// The stages, in order.
const (
	Anonymous     Phase = 1 << iota
	Authenticated       // its password was right
	Choosing            // at the character list
	Playing
	Leaving  // for another world
	AnyPhase = Anonymous | Authenticated | Choosing | Playing | Leaving
)

// Accounts checks passwords.
type Accounts interface {
	// Authenticate returns at once, and calls done later on the world's goroutine.
	Authenticate(name, password string, from limit.Source, done func(Identity, *LoginRefused))
}

// Identity is an account that has proved itself.
type Identity struct {
	Name string
	Role world.Role
	// Epoch rises when the account is banned or its password changes.
	Epoch int64
}

// Peer is the far end of a connection. The zero value has no limits.
type Peer struct {
	Address string
	Source  limit.Source
	// Remote says that it is on another computer, or came through a proxy.
	Remote bool
	// NoStaff says that it is remote and uses plain HTTP, over which a staff password is not taken.
	NoStaff bool
	// Proved, if set, is called once the peer has given a good password, key or token.
	Proved func()
	// Charge, if set, counts that many more requests against the peer's rate. It does not block.
	Charge func(requests int)
}

func (p Peer) proved() {
	if p.Proved != nil {
		p.Proved()
	}
}

// Options are a Manager's collaborators.
type Options struct {
	World     *world.World
	Roster    *roster.Roster
	Accounts  Accounts
	Cluster   Cluster // nil on a lone shard
	ShardName string
	Log       *slog.Logger
	Guesses   *limit.Logins
	// ReconnectTime is how long a dropped player's character waits in the world.
	ReconnectTime time.Duration
}

// Manager holds the clients of one world.
type Manager struct {
	Options
	clients    map[world.SessionID]*Client
	tickets    tickets
	passes     map[string]*pass // by passKey
	limitedLog *slog.Logger     // for what a client can cause at will
}

// Client is one connection, and how far it has come in logging in.
type Client struct {
	Session  *world.Session
	phase    Phase
	identity Identity
	peer     Peer
	pass     *pass
	waiting  bool
	answered func()
	offered  []Listing
	claim    *pendingClaim
}

// Phase is the stage that the client is at.
func (c *Client) Phase() Phase { return c.phase }

// Charge counts more requests against the client's rate.
func (c *Client) Charge(requests int) {
	if c.peer.Charge != nil && requests > 0 {
		c.peer.Charge(requests)
	}
}

// Waiting reports whether the client waits for a password check or another node. Its further requests must wait too.
func (c *Client) Waiting() bool { return c.waiting }

// NewManager makes a manager with no clients.
func NewManager(o Options) *Manager {
	return &Manager{
		Options: o, clients: map[world.SessionID]*Client{}, tickets: tickets{byKey: map[uint32]ticket{}},
		passes: map[string]*pass{}, limitedLog: limit.Log(o.Log),
	}
}

// Open starts a connection's session. answered is called each time that the client stops Waiting.
func (sm *Manager) Open(id world.SessionID, kind string, peer Peer, answered func()) *Client {
	c := &Client{Session: sm.Roster.OpenSession(id, kind), peer: peer, phase: Anonymous, answered: answered}
	c.Session.Remote, sm.clients[id] = peer.Remote, c
	return c
}

// Address is where a session is connected from, or "" if it has none.
func (sm *Manager) Address(id world.SessionID) string {
	if c := sm.clients[id]; c != nil {
		return c.peer.Address
	}
	return ""
}

// Drop ends a client's connection, with a reason for the player. Its character waits in the world.
func (sm *Manager) Drop(c *Client, reason string) {
	sm.Roster.DropSession(c.Session, reason, sm.ReconnectTime)
}

// Close forgets a client whose connection has gone.
func (sm *Manager) Close(c *Client) {
	delete(sm.clients, c.Session.ID())
	sm.Drop(c, "")
}

// CloseAll ends every session, with a reason for the players.
func (sm *Manager) CloseAll(reason string) {
	for _, c := range sm.clients {
		sm.Roster.Kick(c.Session, reason)
	}
	for _, s := range sm.World.Players() { // those with no connection
		sm.Roster.Kick(s, reason)
	}
	sm.Roster.EndKicked()
}

// Tick forgets the tickets that have expired.
func (sm *Manager) Tick() { sm.tickets.expire(sm.World.Now()) }

func (sm *Manager) reply(c *Client, n world.Notice) { sm.World.Post(c.Session, n) }
