package bindings

import (
	"errors"

	"moongate/host/diag"
	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/world"
)

// PackEditor writes to the shard's packs.
type PackEditor interface {
	// EditPack returns at once, and calls done later, on the world's goroutine.
	EditPack(e pack.Edit, done func(warnings diag.List, err error))
}

// Placer knows which entry has placed an item.
type Placer interface {
	PlacedBy(*world.Item) (kind, id string, at geo.Point)
}

// editModule reads and writes the entries that put things on the map.
//
//moongate:module pack
type editModule struct {
	World  *world.World
	Editor PackEditor
	Placer Placer
}

// placement says which entry has placed an item, and where, even if it has since moved. It can be used as a Place.
type placement struct {
	Type         string // "decoration", "teleporter" or "map".
	ID           string
	X, Y, Z, Map int
}

// placed is what has put it on the map, or nil unless a pack that is in use has.
//
//moongate:get Item.placed
func (m *editModule) placed(it *world.Item) script.Opt[placement] {
	kind, id, at := m.Placer.PlacedBy(it)
	return script.Opt[placement]{Value: placement{kind, id, at.X, at.Y, at.Z, at.Map}, Set: kind != ""}
}

// packEntry is a copy of an entry, with its patches applied.
type packEntry struct {
	Pack   string
	Fields map[string]any // Its keys are in lower case, without _ or -. A decoration's points are left out.
}

// entry returns a decoration, a teleporter, a spawner, a region, a location or a map as the packs have it, or nil.
//
//moongate:func entry
func (m *editModule) entry(c *script.Call, kind, id string) script.Opt[packEntry] {
	written, found := m.World.Content().Written[pack.Key(kind, id)]
	c.Charge(entryCost)
	return script.Opt[packEntry]{Value: packEntry(written), Set: found}
}

// built returns a copy of an entry or a patch just as it is written in a pack's built.json, or nil.
//
//moongate:func built
func (m *editModule) built(c *script.Call, name, kind, id string) script.Opt[map[string]any] {
	_, entries := m.World.Content().Built(name)
	fields, found := entries[pack.Key(kind, id)]
	c.Charge(entryCost)
	return script.Opt[map[string]any]{Value: fields, Set: found}
}

// editResult is how an edit of a pack went.
type editResult struct {
	OK       bool               // True if the file has the change, and it is in force.
	Error    script.Opt[string] // Why nothing changed.
	Stale    bool               // Nothing changed because the file has changed since this call read it. Read it again, and retry.
	Warnings []string           // What `moongate check` would say of the file.
}

// edit waits while a pack's built.json is changed and put in force, with no reload. The pack is made if there is none.
// Each of put replaces the entry or patch with its type and id, or is added. Each of remove needs only a type and an id.
//
//moongate:func edit
func (m *editModule) edit(c *script.Call, name string, put []map[string]script.Value, remove script.Opt[[]map[string]script.Value]) (*script.Wait[editResult], error) {
	e := pack.Edit{Pack: name}
	e.Seen, _ = m.World.Content().Built(name)
	for i, table := range append(put, remove.Value...) {
		kind := ""
		if v := table["type"]; v != nil {
			kind, _ = pack.ParamKind(v.String())
		}
		fields, err := toFields(c, kind, table, "")
		if err != nil {
			return nil, err
		} else if fields = (pack.Fields{}).With(fields); i < len(put) {
			e.Put = append(e.Put, fields)
		} else {
			e.Remove = append(e.Remove, fields)
		}
	}
	wait := script.Suspend[editResult](c)
	m.World.OnCommit(func() {
		m.Editor.EditPack(e, func(warnings diag.List, err error) {
			result := editResult{OK: err == nil, Error: errorText(err), Stale: errors.Is(err, pack.ErrStale)}
			for _, p := range warnings {
				result.Warnings = append(result.Warnings, p.Message)
			}
			wait.Resume(result)
		})
	})
	return wait, nil
}
