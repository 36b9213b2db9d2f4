package intent

import (
	"fmt"
	"log/slog"
	"slices"

	"moongate/host/internal/net/limit"
	"moongate/host/internal/session"
	"moongate/host/service/phrase"
	"moongate/host/service/window"
	"moongate/host/world"
)

// maxBacklog bounds the requests that wait behind a password check or an early step.
const maxBacklog = 2048

// Options are a Processor's collaborators.
type Options struct {
	World    *world.World
	Windows  *window.Manager
	Sessions *session.Manager
	Log      *slog.Logger
	// Answer is called after each request, to pass on the notices that it caused.
	Answer func(*world.Session)
}

// Processor applies intents to a world, on that world's goroutine. Each session's are applied in order.
type Processor struct {
	Options
	clients    map[world.SessionID]*client
	stalled    []*client    // those whose next request is a step that came too early
	limitedLog *slog.Logger // for what a client can cause at will
}

// client is a connection with its queue of requests.
type client struct {
	*session.Client
	backlog []Intent
	stalled bool
	pace    pace
}

// NewProcessor makes a processor with no sessions.
func NewProcessor(o Options) *Processor {
	return &Processor{Options: o, clients: map[world.SessionID]*client{}, limitedLog: limit.Log(o.Log)}
}

// Open starts a connection's session.
func (p *Processor) Open(id world.SessionID, kind string, peer session.Peer) *world.Session {
	c := &client{}
	c.Client = p.Sessions.Open(id, kind, peer, func() {
		p.Answer(c.Session)
		p.resume(c)
	})
	p.clients[id] = c
	return c.Session
}

// Close says that a connection has gone. Its character waits in the world.
func (p *Processor) Close(id world.SessionID) {
	if c := p.clients[id]; c != nil {
		delete(p.clients, id)
		p.Sessions.Close(c.Client)
	}
}

// Apply carries out a request, or keeps it until those before it are done.
func (p *Processor) Apply(id world.SessionID, in Intent) {
	c := p.clients[id]
	switch {
	case c == nil || !c.Session.Connected():
	case len(c.backlog) >= maxBacklog:
		p.limitedLog.Warn("dropped a client that sends requests faster than they can be answered", "session", id)
		p.Sessions.Drop(c.Client, p.World.Rules().Text(phrase.TooManyRequests))
	case c.Waiting() || len(c.backlog) > 0:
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
}

func (p *Processor) resume(c *client) {
	for len(c.backlog) > 0 && !c.Waiting() && c.Session.Connected() {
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
	if in.phase()&c.Phase() == 0 {
		p.Log.Debug("ignored a request out of phase", "session", c.Session.ID(), "request", fmt.Sprintf("%T", in))
		return true
	}
	if step, ok := in.(Walk); ok && c.pace.early(c.Session, step, p.World.Now()) {
		if !c.stalled {
			c.stalled = true
			p.stalled = append(p.stalled, c)
		}
		return false
	}
	p.World.Ledger().SetActor(c.Session)
	in.apply(p, c)
	p.World.Ledger().SetActor(nil)
	p.Answer(c.Session)
	return true
}

func (p *Processor) reply(c *client, n world.Notice) { p.World.Post(c.Session, n) }

func (Ping) phase() session.Phase { return session.AnyPhase }

func (in Ping) apply(p *Processor, c *client) { p.reply(c, &Pong{Token: in.Token}) }
