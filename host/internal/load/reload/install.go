package reload

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/internal/load/placed"
	"moongate/host/script"
	"moongate/host/world"
)

// Installer puts files in force in one world, on that world's goroutine.
type Installer struct {
	World   *world.World
	Scripts *script.Runtime
	Placed  *placed.System
	// Installed is told of the files once their scripts have loaded.
	Installed func(Files)
	// Running says that the world ticks, so that placing can be spread over several ticks.
	Running bool
	// Opening says that it is about to, so that a large world's spawners can go on filling after the start.
	Opening bool

	inForce Files
}

// Install puts files in force, all of them or none.
func (in *Installer) Install(next Files) diag.List { return in.install(next, nil) }

// install lets veto refuse the files, once their scripts have run and before any migration.
func (in *Installer) install(next Files, veto func() diag.List) (problems diag.List) {
	mapsChanged := !in.Running || in.World.Terrain() != next.Terrain
	if in.World.Try(func() error {
		if next.Content != in.World.Content() {
			in.World.SetContent(next.Terrain, next.Content)
		}
		in.Placed.Follow(next.Plan) // first, so that scripts and monsters find what is inert
		_ = in.World.SetRules(nil)  // the scripts start from the defaults, which are sound
		if problems = in.Scripts.LoadUnless(next.Program, next.Content, veto); next.Content.Builtin {
			problems = foldBuiltin(problems)
		}
		return problems.Err()
	}) != nil {
		return problems
	}
	in.inForce = next
	in.Installed(next)
	if mapsChanged {
		in.Placed.MovePlayers()
	}
	in.place()
	return slices.Concat(problems, in.Placed.Missing(), in.reportInert())
}

// foldBuiltin makes one warning of the hundred that the built-in packs earn beside a lua folder without the shipped game.
func foldBuiltin(problems diag.List) diag.List {
	all := len(problems)
	problems = slices.DeleteFunc(problems, func(p diag.Problem) bool {
		return p.Severity == diag.Warning && strings.HasPrefix(p.File, ContentFolder+"/")
	})
	if len(problems) == all {
		return problems
	}
	return append(problems, diag.Problem{
		File: LuaFolder, Severity: diag.Warning,
		Message: fmt.Sprintf("this folder lacks scripts that %d entries of the built-in packs need, so those do nothing", all-len(problems)),
		Hint:    `It replaces the whole shipped game. To add to the game instead, start from "moongate init".`,
	})
}

// place comes after the scripts have loaded, so that create hooks run. In a running shard, ticks do what is left.
func (in *Installer) place() {
	switch {
	case in.Running:
		in.Placed.Tick()
	case in.Opening:
		in.Placed.Begin()
	default:
		in.Placed.Finish()
	}
}

// reportInert warns of the entities whose template is gone.
func (in *Installer) reportInert() (problems diag.List) {
	counts := in.World.Inert()
	for _, template := range slices.Sorted(maps.Keys(counts)) {
		problems = append(problems, diag.Problem{
			File: "save", Severity: diag.Warning,
			Message: fmt.Sprintf("no pack defines the %s, and the world has %d of it", template, counts[template]),
			Hint:    `They are kept, inert, until the pack is back. If the template was renamed, list the old id in its "formerIds".`,
		})
	}
	return problems
}
