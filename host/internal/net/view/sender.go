package view

import (
	"slices"
	"time"

	"moongate/host/geo"
	"moongate/host/internal/net/send"
	"moongate/host/service/perf"
	"moongate/host/service/window"
	"moongate/host/world"
)

// What a tick's updates roughly cost, from which the pool judges how many helpers to wake.
const (
	viewerCost = 2 * time.Microsecond
	entryCost  = 12 * time.Nanosecond
)

// Sender keeps every client of one world up to date. It belongs to the world's goroutine.
type Sender struct {
	world     *world.World
	windows   *window.Manager
	pool      *send.Pool
	protocols []Protocol
	workers   []*worker // workers[0] also serves the world's goroutine between ticks

	viewers     map[*world.Session]*viewer
	playing     []*viewer
	urgent      []*viewer // they have bytes pending that should not wait for the tick
	statusDirty []*viewer // their own status has changed
	due         []Outbox  // to be flushed
	lastEntries uint64    // how many the last tick sent
	watched     watchers
	frame       frame

	shown showCache

	seenItems   map[*world.Item]struct{}
	itemChanges uint64 // counts item changes, to mark who has heard of the current one
	once        encodedOnce
	lines       map[line][]byte // speech that is posted to each hearer, as encoded in the current collect

	multisChanged bool // since the last tick
}

// viewer is one connection.
type viewer struct {
	session  *world.Session
	outbox   Outbox
	queued   urgency // of what its outbox has been given since the last flush
	protocol int
	mobile   *world.Mobile // nil until it enters the world

	pending        []byte // goes out first
	nearby         []byte // speech and the like, which must follow the tick's update of who is there
	urgent         bool
	statusDirty    bool
	gait           world.Gait // that the client was last told of
	lastItemChange uint64
	observer       world.Observer  // as it was at the last tick
	recoloured     []*world.Mobile // their colour may have changed for this viewer alone
	books          []*world.Item   // the spellbooks that it has opened; a client does not say when it shuts one
	mapID          int
	sight          geo.Rect // what the client was shown at the last tick
	kept           geo.Rect // the part of sight that has stayed in view since: clients forget the rest by themselves
	watches        cellRange
	multis         []Multi         // those that the client was shown at the last tick
	multiSight     geo.Rect        // the view then
	sails          []*world.Sailed // since then
}

// noMap is a viewer's map when it must be told of its map again.
const noMap = -1

// NewSender makes a sender with no connections.
func NewSender(w *world.World, windows *window.Manager, pool *send.Pool) *Sender {
	s := &Sender{
		world: w, windows: windows, pool: pool, viewers: map[*world.Session]*viewer{}, watched: watchers{},
		frame: newFrame(), shown: showCache{encoded: map[showKey][]byte{}}, seenItems: map[*world.Item]struct{}{}, lines: map[line][]byte{},
	}
	for range pool.Size() {
		s.workers = append(s.workers, &worker{sender: s, used: map[showKey][]byte{}})
	}
	world.On(w.Bus(), s.contentChanged)
	return s
}

// Attach sends a session's notices to an outbox, until the world closes the session.
func (s *Sender) Attach(session *world.Session, protocol Protocol, outbox Outbox) {
	index := slices.Index(s.protocols, protocol)
	if index < 0 {
		index = len(s.protocols)
		s.protocols = append(s.protocols, protocol)
		for _, wk := range s.workers {
			wk.encoders = append(wk.encoders, protocol.NewEncoder(s.world))
		}
	}
	s.viewers[session] = &viewer{
		session: session, outbox: outbox, protocol: index,
		mapID: noMap, sight: geo.Nowhere(), kept: geo.Nowhere(), watches: cellsOf(geo.Nowhere()),
	}
}

// Answer passes on what has happened. Private notices, and all that actor should hear,
// goes out now; what onlookers see waits for the tick. actor may be nil.
func (s *Sender) Answer(actor *world.Session) {
	s.collect(s.viewers[actor])
	for _, v := range s.urgent {
		if v.urgent = false; len(v.pending) > 0 {
			s.workers[0].queue(v, v.pending, pressing)
			v.pending = emptied(v.pending)
			s.sendSoon(v)
		}
	}
	s.flush()
	s.urgent = s.urgent[:0]
}

// Tick brings every client up to date, with at most one write each. The world must stand still meanwhile.
func (s *Sender) Tick() {
	defer s.frame.reset()
	s.collect(nil)
	s.frame.seal(s.world, s.workers[0].encoders)
	clear(s.shown.encoded)
	for _, wk := range s.workers {
		wk.reset()
	}
	before := s.Totals().Entries
	s.pool.Run(len(s.playing), time.Duration(len(s.playing))*viewerCost+time.Duration(s.lastEntries)*entryCost, func(worker, from, to int) {
		for _, v := range s.playing[from:to] {
			s.workers[worker].update(v)
		}
	})
	s.lastEntries = s.Totals().Entries - before
	for _, v := range s.playing {
		s.watched.follow(v)
	}
	s.sendUpdates()
	s.multisChanged = false
	s.Answer(nil) // for those not yet in the world
}

// Players counts the viewers who are in the world.
func (s *Sender) Players() int { return len(s.playing) }

// Totals counts all that has been sent. Each worker counts its own, so that workers share no counter.
func (s *Sender) Totals() (sum perf.Traffic) {
	for _, wk := range s.workers {
		sum = sum.Add(wk.sent)
	}
	return sum
}

func (s *Sender) collect(actor *viewer) {
	s.world.Drain(func(o *world.Changes) {
		// Changes come first, so that a notice never speaks of something that the client has not been shown.
		for i := range o.Mobiles {
			s.mobileChanged(&o.Mobiles[i])
		}
		s.itemsChanged(o.Items)
		for _, v := range s.statusDirty {
			v.statusDirty = false
			s.showStatus(v)
		}
		s.statusDirty = s.statusDirty[:0]
		for _, posted := range o.Notices {
			if n, ok := posted.Notice.(*world.Sailed); ok {
				s.sailed(n, posted.Area)
			} else if posted.To == nil {
				s.broadcast(posted, actor)
			} else if v := s.viewers[posted.To]; v != nil {
				s.deliver(v, posted.Notice)
			}
		}
	})
	clear(s.lines)
	if actor != nil {
		s.markUrgent(actor)
	}
}

// tell adds a private notice.
func (s *Sender) tell(v *viewer, n world.Notice) {
	v.pending = s.workers[0].encoders[v.protocol].Append(v.pending, n)
	s.markUrgent(v)
}

func (s *Sender) markUrgent(v *viewer) {
	if !v.urgent {
		v.urgent = true
		s.urgent = append(s.urgent, v)
	}
}

// player is the viewer of a session that has been shown the world, or nil.
func (s *Sender) player(session *world.Session) *viewer {
	if session == nil {
		return nil
	}
	if v := s.viewers[session]; v != nil && v.mobile != nil && session.Mobile() != nil {
		return v
	}
	return nil
}

func (s *Sender) detach(v *viewer) {
	if s.workers[0].queue(v, v.pending, pressing); v.queued != nothing {
		s.workers[0].sent.Writes++
	}
	v.outbox.Close()
	v.pending = nil
	delete(s.viewers, v.session)
	s.stopShowing(v)
}

func (s *Sender) stopShowing(v *viewer) {
	v.sight = geo.Nowhere()
	s.watched.follow(v)
	if i := slices.Index(s.playing, v); i >= 0 {
		s.playing = slices.Delete(s.playing, i, i+1)
	}
}
