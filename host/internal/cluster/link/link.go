// Package link joins the worlds of a shard over NATS. It only carries messages, at most once each: whatever must
// last is saved by its sender. Callbacks run off the world's goroutine.
package link

import (
	"crypto/rand"
	"crypto/tls"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	// Heartbeat is the time between a world's announcements.
	Heartbeat = time.Second
	// silence is how long a world may go unheard and still be live.
	silence = 7 * Heartbeat / 2
	// backlog is how many published messages may wait for the socket.
	backlog = 4096
)

// ErrUnavailable says that the link is down or that nobody answered. A Call may have taken effect all the same.
var ErrUnavailable = errors.New("the other world cannot be reached")

// Options say who a node is.
type Options struct {
	World string // its id
	Login bool   // it owns the accounts
	Log   *slog.Logger
	// Describe fills in an announcement. Any goroutine may call it, once the link has started.
	Describe func() World
}

// Route is the way to the hub.
type Route struct {
	Hub   *Hub // in this process; otherwise URL is dialled
	URL   string
	Token string
	TLS   *tls.Config // nil leaves it to the URL and the hub
}

// Link is one world's connection to the others. It reconnects for ever. Any goroutine may use it.
type Link struct {
	opts      Options
	self      claim
	conn      atomic.Pointer[nats.Conn]
	up        atomic.Bool // connected, started and subscribed
	contested atomic.Bool // an older rival has been heard
	outbox    chan *nats.Msg
	wake      chan struct{} // the connection has come or gone
	quit      chan struct{}
	stop      sync.Once
	tasks     sync.WaitGroup

	traffic   traffic
	directory directory

	mu         sync.Mutex
	handlers   []*handler
	onConnect  []func()
	subscribed bool   // the handlers are subscribed
	trouble    string // why the link is down
	warned     map[string]bool
}

type handler struct {
	subject string
	handle  nats.MsgHandler
	sub     *nats.Subscription
}

// New does no I/O. Handlers may be added at any time, and are first called after Start.
func New(opts Options) *Link {
	l := &Link{
		opts: opts, self: claim{World: opts.World, Instance: rand.Text(), Started: time.Now().UnixMicro()},
		outbox: make(chan *nats.Msg, backlog), wake: make(chan struct{}, 1), quit: make(chan struct{}), warned: map[string]bool{},
	}
	l.serveClaims()
	l.subscribeToAnnouncements()
	return l
}

// World is this world's id.
func (l *Link) World() string { return l.opts.World }

// IsLogin reports whether this is the login node.
func (l *Link) IsLogin() bool { return l.opts.Login }

// Connected reports whether messages can be sent now.
func (l *Link) Connected() bool { return l.up.Load() }

// OnConnect calls fn, on a goroutine of its own, whenever the link comes up, and at once if it is up.
// The other nodes may not be back yet.
func (l *Link) OnConnect(fn func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.onConnect = append(l.onConnect, fn); l.up.Load() {
		go fn()
	}
}

// Start announces the world and begins to call the handlers. It follows Open.
func (l *Link) Start() {
	l.updateState(false)
	l.tasks.Go(l.send)
	l.tasks.Go(func() {
		beat := time.NewTicker(Heartbeat)
		defer beat.Stop()
		for {
			select {
			case <-beat.C:
				l.updateState(false)
			case <-l.wake:
				l.updateState(true)
			case <-l.quit:
				return
			}
		}
	})
}

// Close tells the others that the world has stopped. Calling it twice is harmless.
func (l *Link) Close() {
	l.stop.Do(func() {
		close(l.quit)
		l.tasks.Wait()
		conn := l.conn.Load()
		if l.up.Swap(false) {
			for len(l.outbox) > 0 {
				l.write(<-l.outbox)
			}
			l.announce(subjectAnnounce, "", true)
			_ = conn.FlushTimeout(time.Second) // otherwise they notice the silence
		}
		conn.Close()
	})
}

func (l *Link) wakeUp() {
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// updateState brings the link up or down as the connection and any rival require, and announces the world.
func (l *Link) updateState(changed bool) {
	conn := l.conn.Load()
	if !conn.IsConnected() {
		l.goDown(explain(conn.LastError()))
		return
	}
	if changed || !l.up.Load() {
		if l.contested.Swap(false) {
			l.setSubscribed(false) // or this node might answer its own claim before the rival does
		}
		if why := l.claimConflict(); why != "" {
			l.setSubscribed(false)
			l.goDown(why)
			return
		}
		l.setSubscribed(true)
		l.comeUp()
		return
	}
	l.announce(subjectAnnounce, "", false)
	l.logChanges()
}

func (l *Link) comeUp() {
	l.announce(subjectAnnounce, l.answersSubject(), false)
	_ = l.conn.Load().FlushTimeout(time.Second) // so that the hub knows the subscriptions
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.trouble != "" {
		l.opts.Log.Info("The cluster's link is up.")
	}
	l.trouble = ""
	l.up.Store(true)
	for _, fn := range l.onConnect {
		go fn()
	}
}

// goDown logs each reason once in an outage.
func (l *Link) goDown(why string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.up.Store(false)
	if l.trouble == "" {
		clear(l.warned)
	}
	if l.trouble = why; !l.warned[why] {
		l.warned[why] = true
		l.opts.Log.Warn("The cluster's link is down: " + why + "\nThis world plays and saves as before, and keeps trying.")
	}
}

// warnOnce is for a fault that would repeat with every message.
func (l *Link) warnOnce(text string) {
	const most = 100
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.warned[text] && len(l.warned) < most {
		l.warned[text] = true
		l.opts.Log.Warn(text)
	}
}

func (l *Link) handle(subject string, fn nats.MsgHandler) {
	h := &handler{subject: subject, handle: func(m *nats.Msg) {
		l.traffic.received(m)
		fn(m)
	}}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.handlers = append(l.handlers, h); l.subscribed {
		l.subscribe(h)
	}
}

func (l *Link) subscribe(h *handler) {
	var err error
	if h.sub, err = l.conn.Load().Subscribe(h.subject, h.handle); err != nil && !errors.Is(err, nats.ErrConnectionClosed) {
		l.opts.Log.Error("cannot subscribe", "subject", h.subject, "error", err)
	}
}

// setSubscribed subscribes the handlers, or takes them off. NATS itself renews subscriptions after an outage.
func (l *Link) setSubscribed(on bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.subscribed == on {
		return
	}
	l.subscribed = on
	for _, h := range l.handlers {
		if on {
			l.subscribe(h)
		} else {
			_ = h.sub.Unsubscribe() // it fails only if there is nothing to take off
		}
	}
}
