// Package shard wires a world to its scripts, its files and its listeners, and starts and stops them in order.
package shard

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"moongate/host/ai"
	"moongate/host/diag"
	"moongate/host/internal/account"
	"moongate/host/internal/audit"
	"moongate/host/internal/cluster"
	"moongate/host/internal/config"
	"moongate/host/internal/httpout"
	"moongate/host/internal/inspect"
	"moongate/host/internal/intent"
	"moongate/host/internal/limit"
	"moongate/host/internal/placed"
	"moongate/host/internal/send"
	"moongate/host/internal/store"
	"moongate/host/internal/tick"
	"moongate/host/internal/transfer"
	"moongate/host/internal/transport"
	"moongate/host/internal/view"
	"moongate/host/internal/web"
	"moongate/host/script"
	"moongate/host/world"
)

// Options are all that a shard is made from.
type Options struct {
	Dir     string
	Config  config.Config
	Log     *slog.Logger
	Modules []func(*script.Registry)
	// Lua and Content stand in for the folders of those names when Dir has none.
	Lua, Content fs.FS
	// EnablePacks are loaded even if they say enabled = false.
	EnablePacks []string
	// AdminPassword is for the admin account, if it has to be made; "" picks a random one.
	AdminPassword string
	PasswordCost  account.Cost
	// HandStepped stops the clock, so that the world ticks only in Step.
	HandStepped bool
	// Now stands in for the wall clock, unless it is nil.
	Now func() time.Time
	// Watch reloads when a file changes.
	Watch bool
	// SavePatience is how long Stop keeps trying a failing disk; 0 is a minute.
	SavePatience time.Duration

	beside *Shard // the first of its Group, which starts before it and stops after it
}

// Shard is one world and all that serves it.
type Shard struct {
	opts Options
	log  *slog.Logger

	files     *files
	reloads   *reloader
	loop      *tick.Loop
	pool      *send.Pool
	book      *account.Book  // nil on a world node
	door      intent.Cluster // nil on a lone shard
	audit     *audit.Log
	logins    *account.Checker
	guesses   *limit.Logins // failed logins, by whichever door they came
	transport *transport.Server
	metrics   *metrics
	meter     meter
	sprites   web.Sprites
	inspector *inspect.Inspector
	logs      *inspect.Log
	saves     *saves
	outgoing  *httpout.Client
	shutdown  chan struct{}

	link      *cluster.Link // nil on a lone shard
	hub       *cluster.Hub  // nil unless this node started it
	route     cluster.Route
	public    cluster.World // the addresses that it announces
	packNames atomic.Pointer[[]string]

	// These belong to the loop's goroutine once it runs.
	world     *world.World
	scripts   *script.Runtime
	monsters  *ai.System
	placed    *placed.System
	intents   *intent.Processor
	sender    *view.Sender
	transfers *transfer.Service // nil on a lone shard

	started  []service
	inForce  map[string]digest // the files of the release that is installed
	running  bool              // every service has started
	greeting Greeting
	failures *diag.List // where Check collects the errors of scripts, in place of the log
	first    release    // until the scripts have loaded
}

// Greeting is what the owner needs to know to join a shard that has started.
type Greeting struct {
	Name string
	// Also is the id of a world from cluster.also, and otherwise "".
	Also           string
	UO, Sync, HTTP string // the addresses listened on
	// Hub is where world nodes connect, or "".
	Hub string
	// TLS says that HTTP is served as HTTPS.
	TLS bool
	// AdminPassword is set only if this start made it up.
	AdminPassword string
}

// steppedTimeLimit leaves runaway scripts to the instruction budget, so that a busy machine cannot fail a test.
const steppedTimeLimit = 5 * time.Second

var errStopped = errors.New("the shard has stopped")

// service is something that runs from start until stop.
type service struct {
	name  string
	start func() error
	stop  func()
}

// New makes the core services that need no file. Nothing runs until Start.
func New(opts Options) *Shard {
	logs := new(inspect.Log)
	opts.Log = logs.Tee(opts.Log, opts.Config.Log.Level)
	s := &Shard{opts: opts, logs: logs, log: opts.Log, files: newFiles(opts), pool: send.NewPool(opts.Config.Network.SendWorkers)}
	period := world.TickLength
	if opts.HandStepped {
		period = 0
	}
	s.loop = tick.New(tick.Options{Period: period, Tick: s.tick, Settle: s.settle, Panicked: s.panicked})
	s.link = s.newLink()
	s.hearTopics()
	s.inspector = inspect.New(s.callLive)
	s.reloads = newReloader(s)
	s.audit = audit.New(filepath.Join(opts.Dir, store.Folder, audit.File))
	s.wireLogins()
	s.transport = transport.NewServer(sessions{s}, opts.Config.Limits, s.log)
	s.metrics = newMetrics(s.Perf)
	s.outgoing, s.shutdown = httpout.New(opts.Config.HTTP.AllowedHosts), make(chan struct{}, 1)
	if first := opts.beside; first != nil {
		s.pool, s.shutdown, s.greeting.Also = first.pool, first.shutdown, opts.Config.WorldID()
	}
	s.greeting.Name = opts.Config.Shard.Name
	s.saves = &saves{shard: s, folder: filepath.Join(opts.Dir, store.Folder)}
	return s
}

// Start runs the hosted services in order. If one fails, those before it are stopped again.
func (s *Shard) Start() error {
	ports, snapshots := &listeners{shard: s}, s.newSnapshots()
	for _, next := range []service{
		{"ports", ports.bind, ports.close}, // first, so that a busy port is found before a long load
		{"save folder", s.saves.lock, func() { s.saves.unlock() }},
		{"restore", s.finishRestore, func() {}},
		{"world id check", s.checkWorldID, func() {}},
		{"link", s.openLink, s.closeLink},
		{"accounts", s.openAccounts, s.closeAccounts},
		{"audit log", s.audit.Open, s.audit.Close},
		{"watcher", s.reloads.watch, s.reloads.unwatch}, // before the load, so that no edit falls between the two
		{"world", s.createWorld, func() { s.scripts.Close() }},
		{"save", s.saves.load, s.saves.close},
		{"scripts", s.loadScripts, func() {}},
		{"world id", s.keepWorldID, func() {}},
		{"admin", s.createAdmin, func() {}}, // nothing after this may fail
		s.poolService(),
		{"outgoing HTTP", infallible(func() {}), s.outgoing.Stop},
		{"tick", infallible(s.loop.Start), s.loop.Stop},
		{"reloads", infallible(s.reloads.start), s.reloads.stop},
		{"snapshots", infallible(snapshots.Start), snapshots.Stop},
		{"logins", infallible(s.logins.Start), s.logins.Stop},
		{"transfers", infallible(s.startTransfers), s.stopTransfers},
		{"cluster", infallible(s.startLink), s.leaveCluster},
		{"sessions", infallible(func() {}), s.endSessions},
		{"listeners", infallible(ports.serve), ports.close},
	} {
		if err := next.start(); err != nil {
			_ = s.Stop() // it has nothing to lose yet
			return err
		}
		s.log.Debug("started", "service", next.name)
		s.started = append(s.started, next)
	}
	s.running = true
	return nil
}

func (s *Shard) poolService() service {
	if s.opts.beside != nil {
		return service{"shared send pool", infallible(func() {}), func() {}}
	}
	return service{"send pool", infallible(s.pool.Start), s.pool.Stop}
}

func infallible(start func()) func() error {
	return func() error {
		start()
		return nil
	}
}

// Stop ends the services in the reverse of the order that they started in. It fails if the last changes could not be saved.
func (s *Shard) Stop() error {
	for _, last := range slices.Backward(s.started) {
		last.stop()
		s.log.Debug("stopped", "service", last.name)
	}
	s.started = nil
	return s.saves.lost
}

// Greeting is valid after Start.
func (s *Shard) Greeting() Greeting { return s.greeting }

// Step runs n ticks now.
func (s *Shard) Step(n int) { s.loop.Step(n) }

// Do runs work on the world's goroutine, between ticks, and waits for it.
func (s *Shard) Do(work func(*world.World, *script.Runtime)) {
	s.loop.Call(func() { work(s.world, s.scripts) })
}

// createWorld reads the shard's files, and makes the core services that depend on them.
func (s *Shard) createWorld() error {
	first, problems := s.files.read(true)
	if problems.HasErrors() {
		return problems
	}
	s.first = first
	s.logProblems(problems)
	return s.buildWorld(first)
}

func (s *Shard) buildWorld(first release, adjust ...func(*script.Options)) error {
	seed := uint64(s.opts.Config.World.Seed)
	if seed == 0 {
		seed = rand.Uint64()
	}
	s.world = world.New(first.terrain, first.content, seed)
	s.monsters = ai.New(s.world)
	s.placed = placed.New(s.world, func(err error) { s.log.Warn("Something could not be placed: " + err.Error()) })
	s.sender = view.NewSender(s.world, s.pool)
	s.intents = intent.NewProcessor(intent.Options{
		World: s.world, Accounts: s.logins, Cluster: s.door, ShardName: s.opts.Config.Shard.Name, Log: s.log, Answer: s.sender.Answer,
		Guesses: s.guesses, ReconnectTime: time.Duration(s.opts.Config.Limits.ReconnectSeconds) * time.Second,
	})
	options := script.Options{
		World: s.world, Modules: s.opts.Modules, Services: []any{s.log, control{s}, s.monsters},
		Report: s.scriptFailed, Print: func(line string) { s.log.Info(line) }, Random: s.world.Rand(), Now: s.now,
	}
	if s.opts.HandStepped {
		options.TimeLimit = steppedTimeLimit
	}
	for _, change := range adjust {
		change(&options)
	}
	var err error
	if s.scripts, err = script.New(options); err != nil {
		return fmt.Errorf("the Go modules cannot be bound: %w", err)
	}
	world.On(s.world.Bus(), s.warnOfIsle)
	return nil
}

// loadScripts comes after the save has loaded, since their top levels and migrations may read it.
func (s *Shard) loadScripts() error {
	problems := s.install(s.first)
	s.inspector.Reloaded("Loaded at the start.", slices.Concat(s.files.warnings, problems), s.first.sources)
	if s.first = (release{}); problems.HasErrors() {
		return problems
	}
	s.logProblems(problems)
	return nil
}
