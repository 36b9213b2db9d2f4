package link

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
)

const subjectAnnounce = prefix + "announce"

// World is what a world last said of itself.
type World struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Login    bool   `json:"login,omitempty"`    // it is the login node
	Unlisted bool   `json:"unlisted,omitempty"` // it is left out of players' lists

	UO   string `json:"uo"`   // the host:port that players dial
	Sync string `json:"sync"` // likewise
	HTTP string `json:"http"` // an origin, such as "http://203.0.113.7:8088"

	Players int      `json:"players"`
	Load    float64  `json:"load"` // the share of the last 10 seconds that its goroutine worked
	Save    string   `json:"save"` // "ok", "behind" or "failing"
	Packs   []string `json:"packs"`

	// The hearer sets these.
	LastSeen time.Time `json:"-"`
	Live     bool      `json:"-"`
}

type announcement struct {
	World   World `json:"world"`
	Claim   claim `json:"claim"`
	Stopped bool  `json:"stopped,omitempty"`
}

// directory is the other worlds that have been heard since the start.
type directory struct {
	mu     sync.Mutex
	worlds map[string]announcement
	logged map[string]bool // whether the log last called a world live; it belongs to updateState
}

func (l *Link) describe() World {
	w := l.opts.Describe()
	w.ID, w.Login = l.opts.World, l.opts.Login
	return w
}

// answersSubject is where the others answer this node's first announcement, so that it need not wait for theirs.
func (l *Link) answersSubject() string { return prefix + "welcome." + l.self.Instance }

func (l *Link) announce(subject, reply string, stopped bool) {
	if data, err := encode(announcement{l.describe(), l.self, stopped}); err == nil {
		l.write(&nats.Msg{Subject: subject, Reply: reply, Data: data})
	}
}

func (l *Link) subscribeToAnnouncements() {
	d := &l.directory
	d.worlds, d.logged = map[string]announcement{}, map[string]bool{}
	receive := func(m *nats.Msg) {
		var a announcement
		if l.accept(m, &a) != nil || a.Claim == l.self {
			return
		}
		if a.World.ID == l.opts.World || a.World.Login && l.opts.Login {
			if a.Claim.before(l.self) && !a.Stopped {
				l.contested.Store(true)
				l.wakeUp()
			}
			return
		}
		a.World.LastSeen = time.Now()
		d.mu.Lock()
		d.worlds[a.World.ID] = a
		d.mu.Unlock()
		if m.Reply != "" {
			l.announce(m.Reply, "", false)
		}
	}
	l.handle(subjectAnnounce, receive)
	l.handle(l.answersSubject(), receive)
}

// Worlds lists this world and every other heard since the start: the login node first, and then by id.
// While the link is down, only this one is live. It never waits on the socket.
func (l *Link) Worlds() []World {
	self, up := l.describe(), l.up.Load()
	self.LastSeen, self.Live = time.Now(), true
	worlds := []World{self}
	d := &l.directory
	d.mu.Lock()
	for _, a := range d.worlds {
		a.World.Live = up && !a.Stopped && time.Since(a.World.LastSeen) < silence
		worlds = append(worlds, a.World)
	}
	d.mu.Unlock()
	rank := map[bool]int{true: -1}
	slices.SortFunc(worlds, func(a, b World) int { return cmp.Or(rank[a.Login]-rank[b.Login], cmp.Compare(a.ID, b.ID)) })
	return worlds
}

// Find returns a world by its id. One that was never heard is not Live.
func (l *Link) Find(id string) (World, bool) {
	for _, w := range l.Worlds() {
		if w.ID == id {
			return w, true
		}
	}
	return World{}, false
}

// logChanges has the login node log every world that comes or goes, and a world node only the login node.
func (l *Link) logChanges() {
	for _, w := range l.Worlds() {
		if w.ID == l.opts.World || !w.Login && !l.opts.Login || l.directory.logged[w.ID] == w.Live {
			continue
		}
		if l.directory.logged[w.ID] = w.Live; w.Live {
			l.opts.Log.Info("a world is up", "id", w.ID)
		} else if l.directory.stopped(w.ID) {
			l.opts.Log.Info("a world has stopped", "id", w.ID)
		} else {
			l.opts.Log.Warn("a world has gone silent", "id", w.ID)
		}
	}
}

func (d *directory) stopped(id string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.worlds[id].Stopped
}
