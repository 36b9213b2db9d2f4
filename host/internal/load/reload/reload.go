package reload

import (
	"fmt"
	"maps"
	"path/filepath"
	"sync"
	"time"

	"moongate/host/diag"
	"moongate/host/internal/load/watch"
)

// Reloader reads the shard's files on its own goroutine, and has the world's goroutine swap them in.
type Reloader struct {
	Reader    *Reader
	Installer *Installer
	Report    *Reporter
	// Call runs work on the world's goroutine, and waits for it.
	Call func(work func()) bool
	// Done is told of each outcome, on the world's goroutine.
	Done func(summary string, problems diag.List, read Files)

	guard   guard
	watcher *watch.Watcher
	wake    chan struct{}
	quit    chan struct{}
	running sync.WaitGroup

	// The last reload that was asked for, unless another has come since.
	askedAt   time.Time
	askedSums map[string]digest

	mu     sync.Mutex
	askers []func(summary string, problems diag.List)
}

// New makes a reloader, whose exported fields must be set before Start.
func New(reader *Reader) *Reloader {
	return &Reloader{Reader: reader, wake: make(chan struct{}, 1), quit: make(chan struct{})}
}

// Watch has every change to a file ask for a reload, until Unwatch.
func (r *Reloader) Watch() error {
	dir := r.Reader.opts.Dir
	r.watcher = watch.New(watch.Options{
		Dirs: []string{filepath.Join(dir, LuaFolder), filepath.Join(dir, ContentFolder)}, Log: r.Reader.opts.Log, Changed: r.request,
	})
	return r.watcher.Start()
}

// Unwatch ends the watching, if it had begun.
func (r *Reloader) Unwatch() {
	if r.watcher != nil {
		r.watcher.Stop()
	}
}

// Start begins to serve requests.
func (r *Reloader) Start() {
	r.running.Go(func() {
		for {
			select {
			case <-r.quit:
				return
			case <-r.wake:
				r.reload()
			}
		}
	})
}

// Stopped is closed by Stop.
func (r *Reloader) Stopped() <-chan struct{} { return r.quit }

// Stop waits for a reload that is under way.
func (r *Reloader) Stop() {
	close(r.quit)
	r.running.Wait()
}

// request asks for a reload and never blocks. Requests that come while one is waiting share it.
func (r *Reloader) request() {
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

// Ask is request for someone who wants the outcome, which comes on the world's goroutine.
func (r *Reloader) Ask(done func(summary string, problems diag.List)) {
	r.mu.Lock()
	r.askers = append(r.askers, done)
	r.mu.Unlock()
	r.request()
}

func (r *Reloader) reload() {
	r.mu.Lock()
	askers := r.askers
	r.askers = nil
	r.mu.Unlock()

	in, began := r.Installer, time.Now()
	next, problems := r.Reader.Read(len(askers) > 0)
	if r.echoes(next, len(askers) > 0) {
		return
	}
	r.Call(func() {
		before, files := in.inventory(), changedFiles(in.inForce, next.sums)
		held := false
		if !problems.HasErrors() {
			problems = append(problems, in.install(next, func() (reasons diag.List) {
				if len(askers) == 0 {
					reasons = r.guard.check(before, in.inventory(), missingFiles(in.inForce, next.sums))
				}
				held = len(reasons) > 0
				return reasons
			})...)
		}
		summary := "Reload failed; the shard keeps running the old code and content."
		switch {
		case held:
			summary = "Reload held; the shard keeps running the old code and content until the files are back, or .reload confirms it."
		case problems.HasErrors():
			r.guard.failed(len(missingFiles(in.inForce, next.sums)), len(in.inForce))
		default:
			r.guard.loaded(len(askers) > 0)
			summary = fmt.Sprintf("Reloaded in %d ms: %s.", time.Since(began).Milliseconds(), describeChanges(files, before, in.inventory()))
		}
		r.Done(summary, errorsFirst(problems), next)
		r.Report.Reloaded(summary, problems)
		for _, done := range askers {
			done(summary, problems)
		}
	})
}

// echoTime is how long after a save the watcher may take to report it.
const echoTime = 3 * time.Second

// echoes reports whether the watcher is only catching up with a save that a reload on request has just read.
func (r *Reloader) echoes(next Files, asked bool) bool {
	if asked {
		r.askedAt, r.askedSums = time.Now(), next.sums
		return false
	}
	last := r.askedAt
	r.askedAt = time.Time{}
	return time.Since(last) < echoTime && maps.Equal(next.sums, r.askedSums)
}
