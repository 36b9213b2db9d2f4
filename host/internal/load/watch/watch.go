// Package watch reports when the files below some folders have changed and come to rest.
//
// What changed is decided by comparing two scans, so it does not matter how an editor saves. File system events say
// when to scan. Windows scans by the clock instead, since a folder cannot be renamed there while one inside it is watched.
package watch

import (
	"fmt"
	"log/slog"
	"maps"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	quiet    = 40 * time.Millisecond  // without an event, before a change counts as complete
	grace    = 250 * time.Millisecond // the same, once a file has been emptied or removed
	maxDelay = 2 * time.Second        // the longest that a stream of changes puts off a report
	poll     = 500 * time.Millisecond
)

// Options says what to watch and whom to tell.
type Options struct {
	Dirs []string // folders, which are watched at any depth, or single files; they need not exist yet
	Log  *slog.Logger
	// Changed is called on the watcher's goroutine. Changes made while it runs lead to one more call.
	Changed func()
}

// Watcher watches folders between Start and Stop, once.
type Watcher struct {
	opts       Options
	polls      bool
	maxDelay   time.Duration
	roots      []string
	events     *events
	wake, stop chan struct{}
	running    sync.WaitGroup
	warned     sync.Once
	written    atomic.Bool // an event vouches for a change that sizes and times may not show

	reported, latest snapshot
	pendingSince     time.Time // zero when there is nothing to report
}

// New makes a watcher that has not started.
func New(opts Options) *Watcher {
	return &Watcher{opts: opts, polls: runtime.GOOS == "windows", maxDelay: maxDelay, wake: make(chan struct{}, 1), stop: make(chan struct{})}
}

// Start takes the files as they are now for unchanged, and reports every later change.
func (w *Watcher) Start() error {
	for _, dir := range w.opts.Dirs {
		root, err := filepath.Abs(dir)
		if err != nil {
			return fmt.Errorf("cannot watch %s: %w", dir, err)
		}
		w.roots = append(w.roots, root)
	}
	if !w.polls {
		notify, err := fsnotify.NewWatcher()
		if err != nil {
			w.warn(err) // no reason to keep players out
			return nil
		}
		w.events = &events{notify, w.warn}
		w.running.Go(func() { w.drain(notify) })
	}
	w.reported = w.scan()
	w.latest = w.reported
	w.running.Go(w.run)
	return nil
}

// Stop ends the watching, and waits for a call of Changed that is under way.
func (w *Watcher) Stop() {
	close(w.stop)
	w.running.Wait()
}

func (w *Watcher) run() {
	if w.events != nil {
		defer w.events.notify.Close()
	}
	for due := time.After(poll); ; {
		select {
		case <-w.stop:
			return
		case <-w.wake:
			if !w.overdue() {
				due = time.After(quiet)
			}
		case <-due:
			if wait := w.look(); wait > 0 {
				due = time.After(wait)
			} else if due = nil; w.polls {
				due = time.After(poll)
			}
		}
	}
}

// overdue is asked whenever a change is seen. It reports whether the first that is not yet reported has waited too long.
func (w *Watcher) overdue() bool {
	if w.pendingSince.IsZero() {
		w.pendingSince = time.Now()
	}
	return time.Since(w.pendingSince) > w.maxDelay
}

// look scans the folders, and reports a change once two scans agree on it. Until then it returns when to look again.
func (w *Watcher) look() time.Duration {
	before := w.latest
	w.latest = w.scan()
	if !maps.Equal(before, w.latest) && !w.overdue() {
		if w.latest.lacksSomeOf(before) {
			// Most likely a save or a checkout is half done, and an empty script would load without error.
			return grace
		}
		return quiet
	}
	if w.written.Swap(false) || !maps.Equal(w.reported, w.latest) {
		w.opts.Changed()
	}
	w.reported, w.pendingSince = w.latest, time.Time{}
	return 0
}

func (w *Watcher) warn(err error) {
	w.warned.Do(func() {
		w.opts.Log.Warn("Not every folder can be watched, so use .reload after an edit. On Linux, raise the fs.inotify limits and restart.", "error", err)
	})
}
