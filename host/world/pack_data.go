package world

import "slices"

// packData is a pack's vars.
type packData struct {
	name    string
	version string
	vars    *Table
	unsaved bool
}

func (p *packData) unsavedMark() *bool { return &p.unsaved }
func (p *packData) varsSlot() **Table  { return &p.vars }

// Packs holds what a world saves for each pack.
type Packs struct {
	w      *World
	byName map[string]*packData
}

// Packs returns the packs' saved data.
func (w *World) Packs() *Packs { return &w.packs }

// Vars is the saved table of a pack.
func (ps *Packs) Vars(pack string) *Table { return Vars(ps.data(pack)) }

// Version is the version of a pack that the saved data suits, or "" if the pack is new to this world.
func (ps *Packs) Version(pack string) string { return ps.data(pack).version }

// Known lists, sorted, every pack that this world has ever loaded.
func (ps *Packs) Known() (names []string) {
	for name, p := range ps.byName {
		if p.version != "" {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// SetVersion records that the saved data suits a version of a pack.
func (ps *Packs) SetVersion(pack, version string) {
	if p := ps.data(pack); p.version != version {
		assign(ps.w, &p.version, version)
		ps.w.markUnsaved(p)
	}
}

func (ps *Packs) data(pack string) *packData {
	if ps.byName[pack] == nil {
		ps.byName[pack] = &packData{name: pack}
	}
	return ps.byName[pack]
}
