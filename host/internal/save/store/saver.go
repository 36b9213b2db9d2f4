package store

import (
	"database/sql"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"moongate/host/internal/save/sqlitefile"
	"moongate/host/world"
)

// period is how often a snapshot is taken, and how often a failed one is tried again.
const period = time.Second

// Options configure a Saver.
type Options struct {
	Path   string
	Guard  *sqlitefile.Guard
	Ledger Retention
	Log    *slog.Logger
	// NewestCopy lends the world's file of the newest backup or snapshot, if there is one.
	NewestCopy func(use func(path string))
	// Post queues work for the world's goroutine.
	Post func(func())
	// Failing is told, on the world's goroutine, of each failed commit, and with nil of the first to succeed after one.
	Failing func(error)
}

// Saver keeps a file up to date with a world. Except for Status, it belongs to the world's goroutine.
//
// One snapshot is under way at a time, and a failed one is tried again as it is. Later changes wait as
// marks in the world, so a slow or full disk costs no more memory than the world's own size.
type Saver struct {
	Options
	Transfers *Transfers

	world      *world.World
	db         *sqlitefile.File
	membership Membership
	rebuilds   atomic.Uint64
	running    sync.WaitGroup

	current   *commit // taken, and not yet known to be on disk
	writing   bool
	wanted    []func(error) // those who asked for a save that has not been taken yet
	lastTick  uint64
	lastStart time.Time

	mu     sync.Mutex
	status Status
}

type commit struct {
	snapshot  *world.Snapshot
	transfers transferChanges
	takenAt   time.Time
	waiting   []func(error)
	done      bool // set by the goroutine that writes it
	failed    bool
	whole     bool // it holds all of the world, for a new file
}

// Status says how up to date the file is.
type Status struct {
	SavedAt time.Time // when the state that is on disk was taken
	Writing int       // how many records the commit under way has
	Err     error     // why the last commit failed
	Commits uint64
	Records uint64
	Pause   time.Duration // the longest that taking a snapshot has held up the world
}

// Open loads a world that has no entities yet from a file, which it makes if there is none. The caller holds the Lock.
func Open(w *world.World, opts Options) (*Saver, Summary, error) {
	format := Format()
	if err := format.Prepare(opts.Path, true); err != nil {
		return nil, Summary{}, err
	}
	source, _, err := format.OpenReadOnly(opts.Path, true)
	if err != nil {
		return nil, Summary{}, err
	}
	summary, faults := read(source, opts.Path, w)
	transfers, err := readTransfers(source, w)
	source.Close()
	if len(faults) > 0 {
		return nil, summary, faults[0]
	} else if err != nil {
		return nil, summary, format.Damaged(opts.Path, err.Error())
	}
	membership, err := ReadMembership(opts.Path)
	if err != nil {
		return nil, summary, err
	}
	db, err := format.Open(opts.Path, opts.Guard)
	if err != nil {
		return nil, summary, err
	}
	now := time.Now()
	return &Saver{Options: opts, Transfers: transfers, world: w, db: db, membership: membership, lastTick: w.Tick(), lastStart: now, status: Status{SavedAt: now}}, summary, nil
}

// Status may be called from any goroutine.
func (s *Saver) Status() Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.status
}

func (s *Saver) update(change func(*Status)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.status)
}

// Tick ends a tick. It goes by the wall's clock too, so that slow ticks do not make the file older.
func (s *Saver) Tick() {
	if time.Duration(s.world.Tick()-s.lastTick)*world.TickLength >= period || time.Since(s.lastStart) >= period {
		s.begin()
	}
}

// Settle starts a save that has been asked for. It is called where no script and no request is half done.
func (s *Saver) Settle() {
	if len(s.wanted) > 0 {
		s.begin()
	}
}

// Save calls done once the world as it is now is on disk, or a commit has failed.
func (s *Saver) Save(done func(error)) { s.wanted = append(s.wanted, done) }

// Trace calls done with an item's history, oldest first.
func (s *Saver) Trace(item world.Serial, done func([]world.LedgerEntry, error)) {
	s.Save(func(error) { // what is on disk is worth showing even if it is behind
		s.running.Go(func() {
			entries, err := history(s.db, item)
			s.Post(func() { done(entries, err) })
		})
	})
}

func (s *Saver) begin() {
	if s.writing {
		return
	}
	if s.current == nil {
		s.current = s.take()
	}
	s.writing, s.lastTick, s.lastStart = true, s.world.Tick(), time.Now()
	c := s.current
	s.running.Go(func() {
		err := s.commit(c)
		s.Post(func() { s.finish(c, err) })
	})
}

func (s *Saver) take() *commit {
	s.world.Saving().MarkWalkers(len(s.wanted) > 0)
	c := &commit{takenAt: time.Now(), snapshot: s.world.Saving().TakeSnapshot(), transfers: s.Transfers.takeChanges(), waiting: s.wanted}
	s.wanted = nil
	pause := time.Since(c.takenAt)
	s.update(func(status *Status) { status.Pause = max(status.Pause, pause) })
	return c
}

func (s *Saver) commit(c *commit) error {
	snap := c.snapshot
	snap.Complete()
	records := len(snap.Items) + len(snap.Mobiles) + len(snap.Accounts) + len(snap.Packs) + len(snap.NamedTimers) + len(snap.Gone) + len(snap.GoneNamedTimers)
	s.update(func(status *Status) { status.Writing = records })
	work := func(tx *sql.Tx) error { return write(tx, snap, c.transfers, c.takenAt, s.Ledger) }
	err := s.Guard.Check()
	if err == nil && c.whole {
		err = s.rebuild(work)
	} else if err == nil {
		err = s.db.Transact(work)
	}
	c.done = err == nil
	s.update(func(status *Status) {
		if status.Writing, status.Err = 0, err; c.done {
			status.SavedAt, status.Commits, status.Records = c.takenAt, status.Commits+1, status.Records+uint64(records)
		}
	})
	if c.done && snap.LedgerDropped > 0 {
		s.Log.Warn("too many ledger entries were waiting for the disk, so some were left out", "entries", snap.LedgerDropped)
	}
	return err
}

func (s *Saver) finish(c *commit, err error) {
	if s.writing = false; s.widen(c, err) {
		s.begin()
		return
	}
	waiting := c.waiting
	c.waiting = nil
	if err == nil {
		s.current = nil
	} else {
		waiting, s.wanted = append(waiting, s.wanted...), nil
	}
	if err != nil || c.failed {
		c.failed = true
		s.Failing(err)
	}
	for _, done := range waiting {
		done(err)
	}
}

// Close commits all that is left, once the world's goroutine has stopped. It keeps trying for as long as patience.
func (s *Saver) Close(patience time.Duration) error {
	s.running.Wait()
	defer s.db.Close()
	s.world.Saving().MarkWalkers(true)
	deadline := time.Now().Add(patience)
	// The last is taken only after the one before is written, since snapshots must be completed in order.
	for _, next := range []func() *commit{func() *commit { return s.current }, s.take} {
		for c := next(); c != nil && !c.done; {
			err := s.commit(c)
			if s.widen(c, err) {
				continue
			} else if err != nil && !time.Now().Before(deadline) {
				return fmt.Errorf("%s: all changes since %s are lost, because they could not be written: %w", s.Path, s.Status().SavedAt.Format(time.DateTime), err)
			} else if err != nil {
				s.Log.Error("cannot write the last changes; free some space now", "error", err, "giving_up_in", time.Until(deadline).Round(time.Second))
				time.Sleep(period)
			}
		}
	}
	return nil
}

// Abandon closes the file without saving, after a start that failed.
func (s *Saver) Abandon() { s.db.Close() }
