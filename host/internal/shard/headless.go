package shard

import (
	"fmt"
	"log/slog"
	"slices"
	"time"

	"moongate/bindings"
	"moongate/host/diag"
	"moongate/host/internal/load/reload"
	"moongate/host/internal/net/intent"
	"moongate/host/internal/session"
	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/service/topic"
	"moongate/host/service/window"
	"moongate/host/world"
)

// Game is one reading of a shard's files, which any number of headless worlds can share.
type Game struct {
	opts  Options
	files reload.Files
	// Sources are where to look for its tests.
	Sources []script.Source
}

// ReadGame returns nil if the problems include an error.
func ReadGame(opts Options) (*Game, diag.List) {
	f := newReader(opts)
	first, problems := f.Read(true)
	if problems.HasErrors() {
		return nil, problems
	}
	for _, name := range opts.EnablePacks {
		if !slices.ContainsFunc(first.Content.Packs, func(p *pack.Pack) bool { return p.Name == name }) {
			return nil, append(problems, diag.Problem{File: reload.ContentFolder, Message: fmt.Sprintf("there is no pack named %q for this kind of map", name)})
		}
	}
	return &Game{opts: opts, files: first, Sources: f.TestSources(first)}, problems
}

// With returns the game with one more script, which loads last.
func (g Game) With(extra script.Source) (_ *Game, err error) {
	g.files.Program, err = g.files.Program.With(extra)
	return &g, err
}

// HeadlessOptions are what sets one headless world apart from another.
type HeadlessOptions struct {
	Seed   int64 // 0 picks one
	Cheats bool
	Log    *slog.Logger
	// Epoch is the date on which the world's clock starts.
	Epoch time.Time
	// Modules are bound as well as the shard's own. Services, if set, gives those to prefer to the shard's own.
	Modules  []func(*script.Registry)
	Services func(*Headless) []any
	Accounts session.Accounts
	Report   func(script.Failure)
	Print    func(line string)
	// Notice gets what the clients would have been sent.
	Notice func(world.Posted)
}

// Headless is a world with no save, no ports and no goroutine: its user steps it.
type Headless struct {
	World   *world.World
	Windows *window.Manager
	Scripts *script.Runtime
	Intents *intent.Processor
	Cluster bindings.Cluster // of this world alone

	epoch  time.Time
	shard  *Shard
	files  reload.Files
	notice func(world.Posted)
	queued []func() // what scripts have asked of the host
}

// Start makes a fresh world and loads the scripts into it. It returns nil if the problems include an error.
func (g *Game) Start(o HeadlessOptions) (*Headless, diag.List) {
	opts := g.opts
	opts.Log, opts.Modules = o.Log, slices.Concat(opts.Modules, o.Modules)
	opts.Config.World.Seed, opts.Config.Network.AllowDebugCommands, opts.Config.Network.PublicCheats = o.Seed, o.Cheats, true // it has no ports
	opts.HandStepped, opts.ScriptTime = true, TestScriptTime
	s := New(opts)
	h := &Headless{Cluster: control{s}, shard: s, files: g.files, notice: o.Notice, epoch: o.Epoch}
	err := s.buildWorld(g.files, func(scripts *script.Options) {
		scripts.Services = slices.Concat([]any{offline{control{s}, h}}, scripts.Services)
		if o.Services != nil {
			scripts.Services = append(o.Services(h), scripts.Services...)
		}
		scripts.Report, scripts.ReportRepeats, scripts.Print = o.Report, true, o.Print
		scripts.Now = func() time.Time { return opts.Config.Shard.TimeZone.Apply(h.epoch.Add(s.world.Now())) }
	})
	if err != nil {
		return nil, diag.ListOf(err)
	}
	h.World, h.Windows, h.Scripts, h.Intents = s.world, s.windows, s.scripts, s.intents
	s.sessions.Accounts, h.Intents.Answer = o.Accounts, func(*world.Session) { h.drain() }
	h.Intents.Log = slog.New(slog.DiscardHandler) // so that the log is what scripts wrote
	s.sessions.Log = h.Intents.Log
	problems := s.reloads.Installer.Install(g.files)
	if problems.HasErrors() {
		h.Scripts.Close()
		return nil, problems
	}
	return h, problems
}

// Tick is one beat of the world.
func (h *Headless) Tick() {
	h.shard.simulate()
	h.Settle()
}

// Settle does what a shard does between two pieces of work. No script may be running.
func (h *Headless) Settle() {
	queued := h.queued
	h.queued = nil
	for _, work := range queued {
		work()
	}
	h.shard.roster.EndKicked()
	h.drain()
}

func (h *Headless) drain() {
	h.World.Drain(func(o *world.Changes) {
		for _, posted := range o.Notices {
			h.notice(posted)
		}
	})
}

// SetTime moves the calendar, and leaves the world's own clock alone.
func (h *Headless) SetTime(now time.Time) { h.epoch = now.UTC().Add(-h.World.Now()) }

// Receive hands the scripts a message, as if another world had published it.
func (h *Headless) Receive(m topic.Message) { h.shard.node.Receive(m) }
