// Package shard wires a world to its scripts, its files and its listeners, and starts and stops them in order.
package shard

import (
	"io/fs"
	"log/slog"
	"path/filepath"
	"runtime"
	"time"

	"moongate/host/ai"
	"moongate/host/diag"
	"moongate/host/internal/cli/console"
	"moongate/host/internal/cluster"
	"moongate/host/internal/cluster/link"
	"moongate/host/internal/load/config"
	"moongate/host/internal/load/placed"
	"moongate/host/internal/load/reload"
	"moongate/host/internal/net/httpout"
	"moongate/host/internal/net/intent"
	"moongate/host/internal/net/limit"
	"moongate/host/internal/net/send"
	"moongate/host/internal/net/transport"
	"moongate/host/internal/net/view"
	"moongate/host/internal/save/account"
	"moongate/host/internal/save/audit"
	"moongate/host/internal/save/store"
	"moongate/host/internal/session"
	"moongate/host/internal/shard/tick"
	"moongate/host/internal/web"
	"moongate/host/internal/web/inspect"
	"moongate/host/internal/web/metrics"
	"moongate/host/script"
	"moongate/host/service/roster"
	"moongate/host/service/window"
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
	// Compiler lets shards of one process compile the scripts that they have in common once. It may be nil.
	Compiler *script.Compiler
	// ScriptTime, unless it is 0, replaces the limit on one call of a script.
	ScriptTime time.Duration
	// Debugger follows the scripts, unless it is nil. In a Group it has only the first world.
	Debugger *script.Debugger
	// SaveTimeout is how long Stop keeps trying a failing disk; 0 is a minute.
	SaveTimeout time.Duration

	beside *Shard // the first of its Group, which starts before it and stops after it
}

// Shard is one world and all that serves it.
type Shard struct {
	opts Options
	log  *slog.Logger

	reloads   *reload.Reloader
	report    *reload.Reporter
	loop      *tick.Loop
	pool      *send.Pool
	book      *account.Book // nil on a world node
	audit     *audit.Log
	logins    *account.Checker
	guesses   *limit.Logins // failed logins, however they came
	transport *transport.Server
	metrics   *metrics.Metrics
	meter     metrics.Meter
	sprites   web.Sprites
	inspector *inspect.Inspector
	logs      *inspect.Log
	saves     *saves
	outgoing  *httpout.Client
	shutdown  chan struct{}

	link *link.Link // nil on a lone shard
	node *cluster.Node

	// These belong to the loop's goroutine once it runs.
	world    *world.World
	scripts  *script.Runtime
	monsters *ai.System
	placed   *placed.System
	windows  *window.Manager
	roster   *roster.Roster
	sessions *session.Manager
	intents  *intent.Processor
	sender   *view.Sender

	started       []service
	running       bool // every service has started
	greeting      Greeting
	first         reload.Files // until the scripts have loaded
	firstWarnings diag.List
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

var errStopped = tick.ErrStopped

// New makes the core services that need no file. Nothing runs until Start.
func New(opts Options) *Shard {
	logs := new(inspect.Log)
	opts.Log = logs.Tee(opts.Log, opts.Config.Log.Level)
	s := &Shard{opts: opts, logs: logs, log: opts.Log, pool: send.NewSparingPool(opts.Config.Network.SendWorkers, runtime.GOMAXPROCS(0))}
	period := world.TickLength
	if opts.HandStepped {
		period = 0
	}
	s.loop = tick.New(tick.Options{Period: period, Tick: s.tick, Settle: s.settle, Panicked: s.panicked})
	s.inspector = inspect.New(s.callLive)
	s.wireReloads()
	s.audit = &audit.Log{Folder: filepath.Join(opts.Dir, store.Folder), Months: opts.Config.Save.AuditMonths, Now: s.now, Report: s.auditFailed}
	s.saves = s.newSaves(filepath.Join(opts.Dir, store.Folder))
	s.wireCluster()
	s.transport = transport.NewServer(connections{s}, opts.Config, s.log)
	if s.opts.Now == nil {
		s.opts.Now = time.Now
	}
	s.meter.Now = s.opts.Now
	s.metrics = metrics.New(&s.meter)
	s.outgoing, s.shutdown = httpout.New(opts.Config.HTTP.AllowedHosts), make(chan struct{}, 1)
	if first := opts.beside; first != nil {
		s.pool, s.shutdown, s.greeting.Also = first.pool, first.shutdown, opts.Config.WorldID()
	}
	s.greeting.Name = opts.Config.Shard.Name
	return s
}

// Greeting is valid after Start.
func (s *Shard) Greeting() Greeting { return s.greeting }

// Commands runs command lines for staff outside the game. It is valid after Start.
func (s *Shard) Commands() console.Commands {
	return console.Commands{Loop: s.loop, World: s.world, Scripts: s.scripts, Log: s.log, Audit: control{s}.BeginAudit}
}

// Step runs n ticks now.
func (s *Shard) Step(n int) { s.loop.Step(n) }

// Do runs work on the world's goroutine, between ticks, and waits for it.
func (s *Shard) Do(work func(*world.World, *script.Runtime)) {
	s.loop.Call(func() { work(s.world, s.scripts) })
}
