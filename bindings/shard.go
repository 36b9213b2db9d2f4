package bindings

import (
	"moongate/host/diag"
	"moongate/host/script"
	"moongate/host/service/perf"
	"moongate/host/world"
)

// Shard is what scripts may ask of the host.
type Shard interface {
	Name() string
	// CheatsAllowed is network.allow_debug_commands, which on a public shard needs network.public_cheats too.
	CheatsAllowed() bool
	// CheatRefusal tells staff why they may not cheat, or is "" if they may.
	CheatRefusal(*world.Session) string
	// Reload reads the scripts and content again. It returns at once, and calls done later, on the world's goroutine.
	Reload(done func(summary string, problems diag.List))
	// Shutdown has the shard stop in good order. It returns at once.
	Shutdown()
	Perf() perf.Report
}

// shardModule is the running server as a whole.
//
//moongate:module shard
type shardModule struct {
	World *world.World
	Shard Shard
}

// name returns the shard's name.
//
//moongate:func name
func (m *shardModule) name() string { return m.Shard.Name() }

// reloadResult is how a reload went.
type reloadResult struct {
	OK       bool     // False if there were errors, so that the old scripts and content are still in use.
	Summary  string   // One line for staff.
	Problems []string // Each error and warning, with its file and line.
}

// reload reads the scripts and content again, as saving a file does. Staff who are online are told how it went.
//
//moongate:func reload
func (m *shardModule) reload(c *script.Call) *script.Wait[reloadResult] {
	wait := script.Suspend[reloadResult](c)
	m.World.OnCommit(func() {
		m.Shard.Reload(func(summary string, problems diag.List) {
			result := reloadResult{OK: !problems.HasErrors(), Summary: summary}
			for _, p := range problems {
				result.Problems = append(result.Problems, p.String())
			}
			wait.Resume(result)
		})
	})
	return wait
}

// stop saves the world and ends the program, as Ctrl-C does, once the calling script has ended or waits.
//
//moongate:func stop
func (m *shardModule) stop() { m.World.OnCommit(m.Shard.Shutdown) }

// cheatsAllowed returns network.allow_debug_commands, which on a public shard needs network.public_cheats too.
//
//moongate:func cheats_allowed
func (m *shardModule) cheatsAllowed() bool { return m.Shard.CheatsAllowed() }
