// Package watch reports when the files below some folders have changed and come to rest.
//
// File system events only say when to look. What changed is decided by comparing two
// scans, so it does not matter how an editor saves, or whether events get lost.
package watch

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

// Options says what to watch and whom to tell.
type Options struct {
	Dirs []string // watched at any depth; they need not exist yet
	Log  *slog.Logger
	// Changed is called on the watcher's goroutine. Changes made while it runs lead to one more call.
	Changed func()
}

// timing is a field, not constants, so that tests can rule out events or polling.
type timing struct {
	quiet    time.Duration // without an event, before a change counts as complete
	grace    time.Duration // the same, once a file has been emptied or removed
	patience time.Duration // the longest that a stream of changes puts off a report
	poll     time.Duration
}

// Watcher watches folders between Start and Stop.
type Watcher struct {
	opts   Options
	timing timing
	open   func() (*fsnotify.Watcher, error)
	roots  []string
	notify *fsnotify.Watcher // nil if the system has none to give
	warned bool
	stop   chan struct{}
	done   chan struct{}

	reported, latest snapshot
	pendingSince     time.Time // zero when there is nothing to report
	written          bool      // an event vouches for a change that sizes and times may not show
}

// New makes a watcher that has not started.
func New(opts Options) *Watcher {
	opts.Log = cmp.Or(opts.Log, slog.New(slog.DiscardHandler))
	return &Watcher{opts: opts, open: fsnotify.NewWatcher, timing: timing{
		quiet: 40 * time.Millisecond, grace: 250 * time.Millisecond, patience: 2 * time.Second, poll: 2 * time.Second,
	}}
}

// Start takes the files as they are now for unchanged, and reports every later change.
func (w *Watcher) Start() error {
	if w.stop != nil {
		return errors.New("the file watcher is already running")
	}
	w.roots = nil
	for _, dir := range w.opts.Dirs {
		root, err := filepath.Abs(dir)
		if err != nil {
			return fmt.Errorf("cannot watch %s: %w", dir, err)
		}
		w.roots = append(w.roots, root)
	}
	var err error
	if w.notify, err = w.open(); err != nil {
		w.warn(err)
	}
	w.reported = w.scan()
	w.latest = w.reported
	w.stop, w.done = make(chan struct{}), make(chan struct{})
	go w.run()
	return nil
}

// Stop ends the watching, and waits for a call of Changed that is under way.
func (w *Watcher) Stop() {
	if w.stop == nil {
		return
	}
	close(w.stop)
	<-w.done
	w.stop = nil
}

func (w *Watcher) run() {
	defer close(w.done)
	var events <-chan fsnotify.Event
	var faults <-chan error
	if w.notify != nil {
		defer w.notify.Close()
		events, faults = w.notify.Events, w.notify.Errors
	}
	timer := time.NewTimer(w.timing.poll)
	defer timer.Stop()
	for {
		select {
		case <-w.stop:
			return
		case event := <-events:
			if w.note(event) && !w.overdue() {
				timer.Reset(w.timing.quiet)
			}
		case err := <-faults:
			w.opts.Log.Debug("file events were lost", "error", err)
			timer.Reset(w.timing.quiet)
		case <-timer.C:
			timer.Reset(w.look())
		}
	}
}

// note reports whether an event concerns a watched file.
func (w *Watcher) note(event fsnotify.Event) bool {
	if !w.covers(event.Name) {
		return false
	}
	if _, known := w.reported[event.Name]; known && event.Has(fsnotify.Write|fsnotify.Create) {
		w.written = true
	}
	if w.pendingSince.IsZero() {
		w.pendingSince = time.Now()
	}
	return true
}

func (w *Watcher) overdue() bool {
	return !w.pendingSince.IsZero() && time.Since(w.pendingSince) > w.timing.patience
}

// look scans the folders, reports a change once two scans agree on it, and returns when to look again.
func (w *Watcher) look() time.Duration {
	before := w.latest
	w.latest = w.scan()
	if !maps.Equal(before, w.latest) && !w.overdue() {
		if w.pendingSince.IsZero() {
			w.pendingSince = time.Now()
		}
		if w.latest.lacksSomeOf(before) {
			// Most likely a save or a checkout is half done, and an empty script would load without error.
			return w.timing.grace
		}
		return w.timing.quiet
	}
	if w.written || !maps.Equal(w.reported, w.latest) {
		w.opts.Changed()
	}
	w.reported, w.written, w.pendingSince = w.latest, false, time.Time{}
	return w.timing.poll
}

func (w *Watcher) warn(err error) {
	if !w.warned {
		w.warned = true
		w.opts.Log.Warn("file events are not available, so edits are noticed late", "delay", w.timing.poll, "error", err)
	}
}
