package backup

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"
)

const (
	// startDelay keeps a snapshot that is due at once clear of the rush of logins after a start.
	startDelay = time.Minute
	// retryDelay is the longest wait after a failure.
	retryDelay = 5 * time.Minute
)

// SnapshotOptions say when snapshots are taken, and who hears of them.
type SnapshotOptions struct {
	Save Save
	// Period is the time between snapshots. With 0 there are none.
	Period time.Duration
	Keep   int
	// Done is called after each attempt, on a goroutine that is not the world's.
	Done func(path string, err error)
}

// Snapshots backs a save up at intervals, and deletes the oldest of those copies. It copies the disk, never the world.
type Snapshots struct {
	SnapshotOptions
	stop    chan struct{}
	running sync.WaitGroup
}

// NewSnapshots makes a service that does nothing until Start.
func NewSnapshots(o SnapshotOptions) *Snapshots {
	return &Snapshots{SnapshotOptions: o, stop: make(chan struct{})}
}

// Start is for the holder of the save's lock.
func (s *Snapshots) Start() {
	if s.Period > 0 {
		s.running.Go(s.run)
	}
}

// Stop waits for a snapshot that is under way.
func (s *Snapshots) Stop() {
	close(s.stop)
	s.running.Wait()
}

func (s *Snapshots) run() {
	for wait := s.firstWait(time.Now()); ; {
		select {
		case <-s.stop:
			return
		case <-time.After(wait):
		}
		path, err := s.take(time.Now())
		s.Done(path, err)
		if wait = s.Period; err != nil {
			wait = min(wait, retryDelay)
		}
	}
}

// firstWait counts from the newest snapshot, so that a shard which is often restarted still gets them.
func (s *Snapshots) firstWait(now time.Time) time.Duration {
	wait := startDelay
	if all := s.Save.snapshots(); len(all) > 0 {
		wait = max(wait, all[len(all)-1].Taken.Add(s.Period).Sub(now))
	}
	return min(wait, s.Period)
}

// take deletes old snapshots only once the new one is verified and on disk.
func (s *Snapshots) take(now time.Time) (path string, err error) {
	if err := s.Save.Flush(); err != nil {
		return "", err
	}
	folder := filepath.Join(s.Save.Folder, snapshotFolder)
	path = stamped(folder, "snapshot-", ".zip", now)
	if err := s.Save.write(path); err != nil {
		return "", err
	}
	// The new one is left out by name, as it is not the last if the clock has been set back.
	others := slices.DeleteFunc(s.Save.snapshots(), func(c Copy) bool { return c.Path == path })
	// Those that a wrong clock has dated in the future go first, or they would stay for good and crowd out the rest.
	if i := slices.IndexFunc(others, func(c Copy) bool { return c.Taken.After(now.Add(time.Minute)) }); i >= 0 {
		others = slices.Concat(others[i:], others[:i])
	}
	for _, old := range others[:max(len(others)+1-max(s.Keep, 1), 0)] {
		err = errors.Join(err, os.Remove(old.Path))
	}
	return path, err
}
