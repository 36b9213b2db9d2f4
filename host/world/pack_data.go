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

// PackVars is the saved table of a pack.
func (w *World) PackVars(pack string) *Table { return Vars(w.packData(pack)) }

// PackVersion is the version of a pack that the saved data suits, or "" if the pack is new to this world.
func (w *World) PackVersion(pack string) string { return w.packData(pack).version }

// KnownPacks lists, sorted, every pack that this world has ever loaded.
func (w *World) KnownPacks() (names []string) {
	for name, p := range w.packVars {
		if p.version != "" {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// SetPackVersion records that the saved data suits a version of a pack.
func (w *World) SetPackVersion(pack, version string) {
	if p := w.packData(pack); p.version != version {
		assign(w, &p.version, version)
		w.markUnsaved(p)
	}
}

func (w *World) packData(pack string) *packData {
	if w.packVars[pack] == nil {
		w.packVars[pack] = &packData{name: pack}
	}
	return w.packVars[pack]
}
