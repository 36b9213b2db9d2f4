package shard

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"moongate/host/diag"
	"moongate/host/internal/load/watch"
)

// reloader reads the shard's files on its own goroutine, and has the world's goroutine swap them in.
type reloader struct {
	shard   *Shard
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

func newReloader(s *Shard) *reloader {
	return &reloader{shard: s, wake: make(chan struct{}, 1), quit: make(chan struct{})}
}

func (r *reloader) watch() error {
	if !r.shard.opts.Watch {
		return nil
	}
	dir := r.shard.opts.Dir
	r.watcher = watch.New(watch.Options{
		Dirs: []string{filepath.Join(dir, luaFolder), filepath.Join(dir, contentFolder)}, Log: r.shard.log, Changed: r.nudge,
	})
	return r.watcher.Start()
}

func (r *reloader) unwatch() {
	if r.watcher != nil {
		r.watcher.Stop()
	}
}

func (r *reloader) start() {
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

func (r *reloader) stop() {
	close(r.quit)
	r.running.Wait()
}

// nudge asks for a reload and never blocks. Requests that come while one is waiting share it.
func (r *reloader) nudge() {
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

// ask is nudge for someone who wants the outcome, which comes on the world's goroutine.
func (r *reloader) ask(done func(summary string, problems diag.List)) {
	r.mu.Lock()
	r.askers = append(r.askers, done)
	r.mu.Unlock()
	r.nudge()
}

func (r *reloader) reload() {
	r.mu.Lock()
	askers := r.askers
	r.askers = nil
	r.mu.Unlock()

	s, began := r.shard, time.Now()
	next, problems := s.files.read(len(askers) > 0)
	if r.echoes(next, len(askers) > 0) {
		return
	}
	s.loop.Call(func() {
		before, files := s.inventory(), changedFiles(s.inForce, next.sums)
		if !problems.HasErrors() {
			problems = append(problems, s.install(next)...)
		}
		summary := "Reload failed; the shard keeps running the old code and content."
		if !problems.HasErrors() {
			summary = fmt.Sprintf("Reloaded in %d ms: %s.", time.Since(began).Milliseconds(), describeChanges(files, before, s.inventory()))
		}
		s.metrics.Reloaded(!problems.HasErrors())
		s.inspector.Reloaded(summary, errorsFirst(problems), next.sources)
		s.announce(summary, problems)
		for _, done := range askers {
			done(summary, problems)
		}
	})
}

// echoTime is how long after a save the watcher may take to report it.
const echoTime = 3 * time.Second

// echoes reports whether the watcher is only catching up with a save that a reload on request has just read.
func (r *reloader) echoes(next release, asked bool) bool {
	if asked {
		r.askedAt, r.askedSums = time.Now(), next.sums
		return false
	}
	last := r.askedAt
	r.askedAt = time.Time{}
	return time.Since(last) < echoTime && maps.Equal(next.sums, r.askedSums)
}

// Reload reads the shard's files again, and waits for the outcome. The world's goroutine must not call it.
func (s *Shard) Reload() diag.List {
	outcome := make(chan diag.List, 1)
	s.reloads.ask(func(_ string, problems diag.List) { outcome <- problems })
	select {
	case problems := <-outcome:
		s.loop.Call(func() {}) // so that staff have been told
		return problems
	case <-s.reloads.quit:
		return diag.List{{Message: errStopped.Error()}}
	}
}

// install puts a release in force, all of it or none.
func (s *Shard) install(next release) (problems diag.List) {
	if s.world.Try(func() error {
		if next.content != s.world.Content() {
			s.world.SetContent(next.terrain, next.content)
		}
		if problems = s.scripts.Load(next.program, next.content); next.content.Builtin {
			problems = foldBuiltin(problems)
		}
		return problems.Err()
	}) != nil {
		return problems
	}
	s.inForce = next.sums
	s.notePacks()
	s.sprites.Set(next.content)
	s.inspector.Installed(next.terrain, next.content, next.sources)
	s.rescuePlayers()
	s.place(next)
	return append(problems, s.reportInert()...)
}

// foldBuiltin makes one warning of the hundred that the built-in packs earn beside a lua folder without the shipped game.
func foldBuiltin(problems diag.List) diag.List {
	all := len(problems)
	problems = slices.DeleteFunc(problems, func(p diag.Problem) bool {
		return p.Severity == diag.Warning && strings.HasPrefix(p.File, contentFolder+"/")
	})
	if len(problems) == all {
		return problems
	}
	return append(problems, diag.Problem{
		File: luaFolder, Severity: diag.Warning,
		Message: fmt.Sprintf("this folder lacks scripts that %d entries of the built-in packs need, so those do nothing", all-len(problems)),
		Hint:    `It replaces the whole shipped game. To add to the game instead, start from "moongate init".`,
	})
}

// rescuePlayers takes to the start those whose map has shrunk or gone, where they could not take a step.
func (s *Shard) rescuePlayers() {
	for _, session := range s.world.Players() {
		m := session.Mobile()
		if s.world.CheckPoint(m.Position()) != nil && s.world.Teleport(m, s.world.Terrain().Start()) == nil {
			s.world.Tell(m, "The place where you stood is no longer on the map, so you are back at the start.")
		}
	}
}

// place comes after the scripts have loaded, so that create hooks run. In a running shard, ticks do what is left.
func (s *Shard) place(next release) {
	s.placed.Follow(next.plan)
	if s.running {
		s.placed.Tick()
	} else {
		s.placed.Finish()
	}
}

// Describe turns counts into "3 commands, 1 file".
func Describe(counts map[string]int) string {
	var parts []string
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		if n := counts[kind]; n == 1 {
			parts = append(parts, "1 "+kind)
		} else {
			parts = append(parts, fmt.Sprintf("%d %ss", n, kind))
		}
	}
	return strings.Join(parts, ", ")
}

// control is the shard as the bindings see it.
type control struct{ shard *Shard }

func (c control) Name() string { return c.shard.opts.Config.Shard.Name }

func (c control) CheatsAllowed() bool { return c.shard.opts.Config.Network.AllowDebugCommands }

func (c control) Reload(done func(summary string, problems diag.List)) { c.shard.reloads.ask(done) }
