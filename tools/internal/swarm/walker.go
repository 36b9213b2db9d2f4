package swarm

import (
	"context"
	"errors"
	"math/rand/v2"
	"net"
	"sync"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest/bot"
)

const (
	// maxPending is how many steps a real client sends before it waits for an answer.
	maxPending = 5
	// turnOdds is one in how many steps a walker turns for no reason.
	turnOdds = 8
)

// dialect is the little of a protocol that a walker needs.
type dialect interface {
	enter(name string, exists bool) []byte
	step(d geo.Direction, seq uint8) []byte
	say(text string) []byte
	// take applies bytes from the shard, which may end in mid-message.
	take(w *walker, b []byte) error
}

// walker walks and talks. Unlike a bot.Bot it decodes only what concerns movement, and allocates nothing to do so.
type walker struct {
	swarm   *swarm
	conn    net.Conn
	dialect dialect
	dice    *rand.Rand
	entered chan error

	mu      sync.Mutex
	serial  uint32
	at      geo.Point // where its pending steps lead
	facing  geo.Direction
	seq     uint8
	pending []time.Time
	blocked bool
	gone    bool
	sight   sight
	acks    []time.Duration
	tally   tally
}

// tally is running totals.
type tally struct{ steps, denied, lines, entries, gaps, bytes int }

func (s *swarm) joinWalker(index int) (*walker, error) {
	b, err := s.login(index)
	if err != nil {
		return nil, err
	}
	w := &walker{swarm: s, conn: b.Conn(), dialect: new(syncDialect), dice: rand.New(rand.NewPCG(1, uint64(index))), entered: make(chan error, 1)}
	if s.Protocol == bot.UO {
		w.dialect = new(uoDialect)
	}
	if err := w.conn.SetDeadline(time.Time{}); err != nil {
		return nil, err
	}
	s.reading.Go(w.read)
	w.write(w.dialect.enter(Name(s.Prefix, index), len(b.Characters) > 0))
	select {
	case err = <-w.entered:
	case <-time.After(answerTimeout):
		err = errors.New("the shard did not let the character in")
	}
	return w, err
}

func (w *walker) read() {
	buffer := make([]byte, 16<<10)
	for {
		n, err := w.conn.Read(buffer)
		w.mu.Lock()
		if w.tally.bytes += n; err == nil {
			err = w.dialect.take(w, buffer[:n])
		}
		w.gone = err != nil
		w.mu.Unlock()
		if err != nil {
			w.enter(err)
			w.swarm.dropped(err)
			return
		}
	}
}

// write leaves a broken connection for read to report.
func (w *walker) write(b []byte) {
	if _, err := w.conn.Write(b); err != nil {
		_ = w.conn.Close()
	}
}

// play keeps to the clock, not to the shard's answers, so a slow shard is not given less to do.
func (w *walker) play(ctx context.Context) {
	s := w.swarm
	defer context.AfterFunc(ctx, func() { _ = w.conn.SetWriteDeadline(time.Now().Add(answerTimeout)) })()
	w.mu.Lock()
	centre := w.at
	w.mu.Unlock()
	if s.Centre != nil {
		centre = *s.Centre
	}
	area := geo.Rect{MinX: centre.X - s.Area/2, MinY: centre.Y - s.Area/2}
	area.MaxX, area.MaxY = area.MinX+s.Area-1, area.MinY+s.Area-1

	sleep(ctx, time.Duration(w.dice.Int64N(int64(s.Step))))
	ticker := time.NewTicker(s.Step)
	defer ticker.Stop()
	for ctx.Err() == nil {
		w.walk(area)
		if s.Talk > 0 && w.dice.Int64N(int64(s.Talk)) < int64(s.Step) {
			w.write(w.dialect.say("Fine weather for a walk."))
			w.mu.Lock()
			w.tally.lines++
			w.mu.Unlock()
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
	}
}

func (w *walker) walk(area geo.Rect) {
	w.mu.Lock()
	if w.gone || len(w.pending) >= maxPending {
		w.mu.Unlock()
		return
	}
	d := w.facing
	if w.blocked || w.dice.IntN(turnOdds) == 0 {
		d, w.blocked = geo.Direction(w.dice.IntN(8)), false
	}
	for beyond := outside(area, w.at); outside(area, w.at.Next(d)) >= max(beyond, 1); {
		d = geo.Direction(w.dice.IntN(8))
	}
	if d == w.facing {
		w.at = w.at.Next(d)
	}
	request := w.dialect.step(d, w.seq)
	w.facing, w.seq, w.pending = d, max(w.seq+1, 1), append(w.pending, time.Now())
	w.mu.Unlock()
	w.write(request)
}

// outside is how many tiles p is from an area.
func outside(area geo.Rect, p geo.Point) int {
	return max(area.MinX-p.X, p.X-area.MaxX, area.MinY-p.Y, p.Y-area.MaxY, 0)
}

// The rest is what a dialect reports, with mu held.

func (w *walker) enter(err error) {
	select {
	case w.entered <- err:
	default:
	}
}

func (w *walker) accepted() {
	if len(w.pending) == 0 {
		return
	}
	if w.tally.steps++; w.swarm.measuring.Load() {
		w.acks = append(w.acks, time.Since(w.pending[0]))
	}
	w.pending = w.pending[:copy(w.pending, w.pending[1:])]
}

func (w *walker) denied() {
	w.tally.denied++
	w.blocked = true
}

func (w *walker) placed(x, y uint16, facing uint8) {
	w.at, w.facing = geo.Point{X: int(x), Y: int(y)}, geo.Direction(facing&7)
	w.seq, w.pending = 0, w.pending[:0]
}

func (w *walker) sawStep(serial uint32, to pose) {
	if w.tally.entries++; !w.sight.step(serial, to) {
		w.tally.gaps++
	}
}
