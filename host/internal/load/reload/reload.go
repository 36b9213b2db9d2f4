package reload

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"moongate/host/diag"
	"moongate/host/internal/load/config"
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

	config  config.Config // the reading in force
	guard   guard
	watcher *watch.Watcher
	wake    chan struct{}
	changed chan struct{}
	quit    chan struct{}
	running sync.WaitGroup

	// The last reload that was asked for, unless another has come since.
	askedAt   time.Time
	askedSums map[string]digest
	wrote     bool // the files in force have been edited by a script since the last reload

	mu      sync.Mutex
	askers  []func(summary string, problems diag.List)
	changes []func()
}

// New makes a reloader, whose exported fields must be set before Start.
func New(reader *Reader) *Reloader {
	return &Reloader{Reader: reader, config: reader.opts.Config, changed: make(chan struct{}, 1), wake: make(chan struct{}, 1), quit: make(chan struct{})}
}

// Watch has every change to a file ask for a reload, until Unwatch.
func (r *Reloader) Watch() error {
	r.watcher = watch.New(watch.Options{Dirs: Watched(r.Reader.opts.Dir), Log: r.Reader.opts.Log, Changed: r.request})
	return r.watcher.Start()
}

// Watched lists the files and folders of a shard that a reload reads.
func Watched(dir string) []string {
	return append(config.Paths(dir), filepath.Join(dir, LuaFolder), filepath.Join(dir, ContentFolder))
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
			case <-r.changed:
				r.applyChanges()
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
func (r *Reloader) request() { signal(r.wake) }

func signal(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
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

	began, asked := time.Now(), len(askers) > 0
	c, err := r.config.Again(r.Reader.opts.Dir, asked)
	next, problems := r.read(c, err, asked)
	if r.echoes(next, asked) || r.wrote && !asked && maps.Equal(next.sums, r.Installer.inForce.sums) {
		return
	}
	r.Call(func() {
		summary, problems := r.install(c, next, problems, asked, began)
		r.wrote = r.wrote && !problems.HasErrors() // going back to the files in force is news after a failure
		r.report(summary, problems, next)
		for _, done := range askers {
			done(summary, problems)
		}
	})
}

// read takes from a new config, unless loading it failed, only what can change while the shard runs.
func (r *Reloader) read(c config.Config, failure error, afresh bool) (Files, diag.List) {
	f := r.Reader
	if failure != nil {
		c = r.config // so that the other files' problems show too
	}
	f.opts.Config.Packs, f.configFiles = c.Packs, c.Files()
	next, problems := f.Read(afresh)
	if failure != nil && next.sums != nil {
		next.sums[listing] = sha256.Sum256([]byte(failure.Error())) // or breaking or mending the config could pass for an echo
	}
	return next, slices.Concat(r.withoutSecrets(failure), c.IneffectiveEdits(f.opts.Config, r.config), problems)
}

// install runs on the world's goroutine. Only a confirmed reload may remove much of the game.
func (r *Reloader) install(c config.Config, next Files, problems diag.List, confirmed bool, began time.Time) (string, diag.List) {
	in := r.Installer
	before, files := in.inventory(), changedFiles(in.inForce.sums, next.sums)
	held := false
	if !problems.HasErrors() {
		confirmed = confirmed || !r.guard.holding && r.switchesPackOff(c, next)
		problems = append(problems, in.install(next, func() (reasons diag.List) {
			if !confirmed {
				reasons = r.guard.check(before, in.inventory(), missingFiles(in.inForce.sums, next.sums))
			}
			held = len(reasons) > 0
			return reasons
		})...)
	}
	switch {
	case held:
		return "Reload held; the shard keeps running the old code and content until the files are back, or .reload confirms it.", problems
	case problems.HasErrors():
		r.guard.failed(len(missingFiles(in.inForce.sums, next.sums)), len(in.inForce.sums))
		return "Reload failed; the shard keeps running the old code and content.", problems
	}
	r.config = c
	r.guard.loaded(confirmed)
	return fmt.Sprintf("Reloaded in %d ms: %s.", time.Since(began).Milliseconds(), describeChanges(files, before, in.inventory())), problems
}

func (r *Reloader) report(summary string, problems diag.List, read Files) {
	r.Done(summary, errorsFirst(problems), read)
	r.Report.Reloaded(summary, problems)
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
