package intent

import (
	"fmt"
	"log/slog"
	"slices"
	"time"

	"moongate/host/internal/net/limit"
	"moongate/host/world"
)

// phase is a set of the stages that a session passes through.
type phase uint8

const (
	anonymous phase = 1 << iota
	vouched         // its password was right
	choosing        // at the character list
	playing
	leaving  // for another world
	anyPhase = anonymous | vouched | choosing | playing | leaving
)

// maxBacklog bounds the requests that wait behind a password check or an early step.
const maxBacklog = 2048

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
	// Proved, if set, is called once the peer has given a good password, key or token.
	Proved func()
}

func (p Peer) proved() {
	if p.Proved != nil {
		p.Proved()
	}
}

// Options are a Processor's collaborators.
type Options struct {
	World     *world.World
	Accounts  Accounts
	Cluster   Cluster // nil on a lone shard
	ShardName string
	Log       *slog.Logger
	Guesses   *limit.Logins
	// ReconnectTime is how long a dropped player's character waits in the world.
	ReconnectTime time.Duration
	// Answer is called after each request, to pass on the notices that it caused.
	Answer func(*world.Session)
}

// Processor applies intents to a world, on that world's goroutine. Each session's are applied in order.
type Processor struct {
	Options
	clients    map[world.SessionID]*client
	stalled    []*client // those whose next request is a step that came too early
	tickets    tickets
	passes     map[string]*pass // by passKey
	limitedLog *slog.Logger     // for what a client can cause at will
}

// client is what the processor keeps for a session.
type client struct {
	session  *world.Session
	phase    phase
	identity Identity
	peer     Peer
	pass     *pass
	backlog  []Intent
	checking bool // it waits for a password check, or for another node
	offered  []Listing
	claim    *claim
	stalled  bool
	pace     pace
}

// NewProcessor makes a processor with no sessions.
func NewProcessor(o Options) *Processor {
	return &Processor{
		Options: o, clients: map[world.SessionID]*client{}, tickets: tickets{byKey: map[uint32]ticket{}},
		passes: map[string]*pass{}, limitedLog: limit.Log(o.Log),
	}
}

// Open starts a session that has no network address.
func (p *Processor) Open(id world.SessionID, kind string) *world.Session {
	return p.OpenRemote(id, kind, Peer{})
}

// OpenRemote starts a connection's session.
func (p *Processor) OpenRemote(id world.SessionID, kind string, peer Peer) *world.Session {
	c := &client{session: p.World.OpenSession(id, kind), peer: peer, phase: anonymous}
	p.clients[id] = c
	return c.session
}

// Address is the "host:port" of a session's connection, or "" if it has none.
func (p *Processor) Address(id world.SessionID) string {
	if c := p.clients[id]; c != nil {
		return c.peer.Address
	}
	return ""
}

// Close says that a connection has gone. Its character waits in the world.
func (p *Processor) Close(id world.SessionID) {
	if c := p.clients[id]; c != nil {
		delete(p.clients, id)
		p.World.DropSession(c.session, "", p.ReconnectTime)
	}
}

// CloseAll ends every session, with a reason for the players.
func (p *Processor) CloseAll(reason string) {
	for _, c := range p.clients {
		p.World.Kick(c.session, reason)
	}
	for _, s := range p.World.Players() { // those with no connection
		p.World.Kick(s, reason)
	}
	p.World.EndKicked()
}

// Apply carries out a request, or keeps it until those before it are done.
func (p *Processor) Apply(id world.SessionID, in Intent) {
	c := p.clients[id]
	switch {
	case c == nil || !c.session.Connected():
	case len(c.backlog) >= maxBacklog:
		p.limitedLog.Warn("dropped a client that sends requests faster than they can be answered", "session", id)
		p.World.DropSession(c.session, "Too many requests.", p.ReconnectTime)
	case c.checking || len(c.backlog) > 0:
		c.backlog = append(c.backlog, in)
		p.limitEarlySteps(c)
	case !p.attempt(c, in):
		c.backlog = append(c.backlog, in)
	}
}

// Tick lets through the steps whose time has come.
func (p *Processor) Tick() {
	stalled := p.stalled
	p.stalled = nil
	for _, c := range stalled {
		c.stalled = false
		p.resume(c)
	}
	p.tickets.expire(p.World.Now())
}

func (p *Processor) resume(c *client) {
	for len(c.backlog) > 0 && !c.checking && c.session.Connected() {
		// Taken off first, so that a request which panics is not tried for ever.
		in := c.backlog[0]
		c.backlog = c.backlog[1:]
		if !p.attempt(c, in) {
			c.backlog = slices.Insert(c.backlog, 0, in)
			return
		}
	}
}

// attempt applies a request, unless it is a step that must wait for a later tick.
func (p *Processor) attempt(c *client, in Intent) bool {
	if in.phase()&c.phase == 0 {
		p.Log.Debug("ignored a request out of phase", "session", c.session.ID(), "request", fmt.Sprintf("%T", in))
		return true
	}
	if step, ok := in.(Walk); ok && c.pace.early(c.session, step, p.World.Now()) {
		if !c.stalled {
			c.stalled = true
			p.stalled = append(p.stalled, c)
		}
		return false
	}
	p.World.SetActor(c.session)
	in.apply(p, c)
	p.World.SetActor(nil)
	p.Answer(c.session)
	return true
}

func (p *Processor) reply(c *client, n world.Notice) { p.World.Post(c.session, n) }

func (Ping) phase() phase { return anyPhase }

func (in Ping) apply(p *Processor, c *client) { p.reply(c, &Pong{Token: in.Token}) }

func (Logout) phase() phase { return anyPhase }

func (Logout) apply(p *Processor, c *client) {
	p.reply(c, &LoggedOut{})
	if c.pass != nil {
		c.pass.token = ""
	}
	p.World.LogOut(c.session)
}
