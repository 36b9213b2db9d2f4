package shard

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"moongate/host/ai"
	"moongate/host/internal/load/placed"
	"moongate/host/internal/load/reload"
	"moongate/host/internal/net/intent"
	"moongate/host/internal/net/view"
	"moongate/host/internal/session"
	"moongate/host/script"
	"moongate/host/service/roster"
	"moongate/host/service/window"
	"moongate/host/world"
)

// TestScriptTime leaves runaway scripts to the instruction budget, so that a slow machine cannot fail a test.
const TestScriptTime = time.Minute

// createWorld reads the shard's files, and makes the core services that depend on them.
func (s *Shard) createWorld() error {
	first, problems := s.reloads.Reader.Read(true)
	if problems.HasErrors() {
		return problems
	}
	s.first, s.firstWarnings = first, problems
	s.report.LogProblems(problems)
	return s.buildWorld(first)
}

func (s *Shard) buildWorld(first reload.Files, adjust ...func(*script.Options)) error {
	seed := uint64(s.opts.Config.World.Seed)
	if seed == 0 {
		seed = rand.Uint64()
	}
	s.world = world.New(first.Terrain, first.Content, seed)
	s.windows = window.NewManager(s.world)
	s.roster = roster.New(s.world, s.windows)
	s.monsters = ai.New(s.world)
	s.placed = placed.New(s.world, func(err error) { s.log.Warn("Something could not be placed: " + err.Error()) })
	s.sender = view.NewSender(s.world, s.windows, s.pool)
	s.sessions = session.NewManager(session.Options{
		World: s.world, Roster: s.roster, Accounts: s.logins, Cluster: s.node.Worlds, ShardName: s.opts.Config.Shard.Name, Log: s.log,
		Guesses: s.guesses, ReconnectTime: time.Duration(s.opts.Config.Limits.ReconnectSeconds) * time.Second,
	})
	s.intents = intent.NewProcessor(intent.Options{World: s.world, Windows: s.windows, Sessions: s.sessions, Log: s.log, Answer: s.sender.Answer})
	options := script.Options{
		World: s.world, Modules: s.opts.Modules, Services: []any{s.log, control{s}, s.monsters, s.placed, s.windows, s.roster},
		Report: s.scriptFailed, Print: func(line string) { s.log.Info(line) }, Random: s.world.Rand(), Now: s.now,
		TimeLimit: s.opts.ScriptTime, Debugger: s.opts.Debugger,
	}
	for _, change := range adjust {
		change(&options)
	}
	var err error
	if s.scripts, err = script.New(options); err != nil {
		return fmt.Errorf("the Go modules cannot be bound: %w", err)
	}
	s.report.World = s.world
	*s.reloads.Installer = reload.Installer{World: s.world, Scripts: s.scripts, Placed: s.placed, Installed: s.installed}
	world.On(s.world.Bus(), s.warnOfIsle)
	return nil
}

// loadScripts comes after the save has loaded, since their top levels and migrations may read it.
func (s *Shard) loadScripts() error {
	s.reloads.Installer.Opening = true
	problems := s.reloads.Installer.Install(s.first)
	s.inspector.Reloaded("Loaded at the start.", slices.Concat(s.firstWarnings, problems), s.first.Sources)
	if s.first = (reload.Files{}); problems.HasErrors() {
		return problems
	}
	s.report.LogProblems(problems)
	return nil
}
