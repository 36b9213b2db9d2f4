package luck

import (
	"log/slog"

	"moongate/bindings"
	"moongate/host/ai"
	"moongate/host/diag"
	"moongate/host/script"
	"moongate/host/world"
)

// Fortune uses the rest of the names that the manual shows.
//
//moongate:module fortune
type Fortune struct {
	World   *world.World
	Runtime *script.Runtime
	AI      *ai.System
	Log     *slog.Logger
	Shard   bindings.Shard
	spins   int
	kept    int
}

// Loaded runs at the end of each load.
func (f *Fortune) Loaded(c *script.Call) { _ = c.Report }

// Spin counts a turn of the wheel, and returns how many there were and how many were committed.
//
//moongate:func spin
func (f *Fortune) Spin(turns script.Opt[int]) (int, int, error) {
	if turns.Value < 0 {
		return 0, 0, diag.Problem{Message: "the wheel turns one way", Hint: "Give a number above 0."}
	}
	f.spins++
	f.World.OnUndo(func() { f.spins-- })
	f.World.OnCommit(func() { f.kept++ })
	return f.spins, f.kept, nil
}

// Takes has a parameter of each type that crosses from Lua.
//
//moongate:func takes
func (f *Fortune) Takes(c *script.Call, item *world.Item, entity world.Entity, at script.Place, fn *script.Func,
	shared *script.Table, anything script.Value, plain world.Value, vars *world.Table) bool {
	return item != nil && entity != nil && fn != nil && shared != nil && vars != nil
}

// Lucky says whether a mobile is unhurt.
//
//moongate:get Mobile.lucky
func (f *Fortune) Lucky(m *world.Mobile) bool { return m.Stat(world.Hits) == m.Stat(world.MaxHits) }
