package bindings

import (
	"moongate/host/script"
	"moongate/host/world"
)

// Saves is what scripts may ask of the world's save. Each method returns at once, and calls done later, on the world's goroutine.
type Saves interface {
	// Save calls done when all that has happened so far is on the disk, or could not be written.
	Save(done func(error))
	// Trace reads an item's history from the ledger, oldest first.
	Trace(item world.Serial, done func([]world.LedgerEntry, error))
}

// saveModule is the world on disk. The shard saves by itself, about once a second.
//
//moongate:module save
type saveModule struct {
	World *world.World
	Saves Saves
}

// saveResult is how a save went.
type saveResult struct {
	OK    bool               // True if all that happened before the call is on the disk.
	Error script.Opt[string] // Why not. The changes are kept, and the shard tries again.
}

// now waits until all that has happened so far is on the disk. The shard goes on meanwhile.
//
//moongate:func now
func (m *saveModule) now(c *script.Call) *script.Wait[saveResult] {
	wait := script.Suspend[saveResult](c)
	m.World.OnCommit(func() {
		m.Saves.Save(func(err error) { wait.Resume(saveResult{OK: err == nil, Error: errorText(err)}) })
	})
	return wait
}

// traceResult is an item's history.
type traceResult struct {
	OK    bool               // False if the ledger could not be read.
	Error script.Opt[string] // Why not.
	Lines []string           // One for each thing that happened to the item, oldest first.
}

// trace waits for the ledger's history of the item with that id, which may have been destroyed.
//
//moongate:func trace
func (m *saveModule) trace(c *script.Call, id int) *script.Wait[traceResult] {
	wait := script.Suspend[traceResult](c)
	m.World.OnCommit(func() {
		m.Saves.Trace(serialOf(id), func(entries []world.LedgerEntry, err error) {
			result := traceResult{OK: err == nil, Error: errorText(err)}
			for _, e := range entries {
				result.Lines = append(result.Lines, e.String())
			}
			wait.Resume(result)
		})
	})
	return wait
}

// errorText is nil for no error, since Lua takes "" for true.
func errorText(err error) script.Opt[string] {
	if err == nil {
		return script.Opt[string]{}
	}
	return script.Some(err.Error())
}
