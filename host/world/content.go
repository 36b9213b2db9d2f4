package world

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/geo"
	"moongate/host/pack"
)

// kind stands between entities and their template, so that a reload swaps one pointer for all of them.
type kind[T any] struct {
	template *T // the last one known, if missing
	missing  bool
}

// Content is the templates in force.
func (w *World) Content() *pack.Content { return w.content }

// Terrain is the maps in force.
func (w *World) Terrain() Terrain { return w.terrain }

// SetContent switches to other maps and templates. Existing entities follow their template's id.
func (w *World) SetContent(terrain Terrain, content *pack.Content) {
	oldTerrain, oldContent := w.terrain, w.content
	if terrain != oldTerrain {
		w.OnUndo(w.multis.refile)
	}
	w.OnUndo(func() { w.bind(oldTerrain, oldContent) })
	w.bind(terrain, content)
	w.followRenames()
	if terrain != oldTerrain {
		w.multis.refile()
	}
	w.OnCommit(func() { Emit(&w.bus, &ContentChanged{Terrain: terrain != oldTerrain}) })
	w.queueAllRegionEvents()
}

// SetPlaces switches to content that has the same templates and maps, so that nothing looks different.
func (w *World) SetPlaces(content *pack.Content) {
	w.OnUndo(func() { w.regions.rebuild(w) })
	assign(w, &w.content, content)
	w.regions.rebuild(w)
	w.queueAllRegionEvents()
}

func (w *World) queueAllRegionEvents() {
	for _, s := range w.Players() {
		w.queueRegionEvents(s.mobile)
	}
}

func (w *World) bind(terrain Terrain, content *pack.Content) {
	w.terrain, w.content, w.multis.world = terrain, content, w
	rebind(w.itemKinds, content.Items)
	rebind(w.mobileKinds, content.Mobiles)
	w.grid.fit(terrain.Maps())
	w.regions.rebuild(w)
}

func rebind[T any](kinds map[string]*kind[T], templates map[string]*T) {
	for _, k := range kinds {
		k.missing = true
	}
	for id, template := range templates {
		if kinds[id] == nil {
			kinds[id] = new(kind[T])
		}
		*kinds[id] = kind[T]{template: template}
	}
}

// followRenames moves the entities of each former id to the new one, in the save too, so that the former id can be dropped later.
func (w *World) followRenames() {
	if len(w.content.FormerItems) > 0 && anyMissing(w.itemKinds) {
		for it := range w.items.all() {
			w.renameItem(it)
		}
	}
	if len(w.content.FormerMobiles) > 0 && anyMissing(w.mobileKinds) {
		for m := range w.Mobiles() {
			w.renameMobile(m)
		}
	}
}

func (w *World) renameItem(it *Item) {
	if !it.kind.missing {
		return
	}
	if t := w.content.FormerItems[it.kind.template.ID]; t != nil {
		assign(w, &it.kind, w.itemKinds[t.ID])
		w.markUnsaved(it)
	}
}

func (w *World) renameMobile(m *Mobile) {
	if !m.kind.missing {
		return
	}
	if t := w.content.FormerMobiles[m.kind.template.ID]; t != nil {
		assign(w, &m.kind, w.mobileKinds[t.ID])
		w.markUnsaved(m)
	}
}

// Inert counts the entities whose template is not loaded, by "item ID" or "mobile ID".
func (w *World) Inert() map[string]int {
	counts := map[string]int{}
	if anyMissing(w.itemKinds) {
		for it := range w.items.all() {
			if it.kind.missing {
				counts["item "+it.kind.template.ID]++
			}
		}
	}
	if anyMissing(w.mobileKinds) {
		for m := range w.Mobiles() {
			if m.kind.missing && !m.IsPlayer() {
				counts["mobile "+m.kind.template.ID]++
			}
		}
	}
	return counts
}

func anyMissing[T any](kinds map[string]*kind[T]) bool {
	for _, k := range kinds {
		if k.missing {
			return true
		}
	}
	return false
}

func findKind[T any](kinds map[string]*kind[T], templates map[string]*T, what, id string) (*kind[T], error) {
	if k := kinds[strings.ToLower(id)]; k != nil && !k.missing {
		return k, nil
	}
	message := fmt.Sprintf("there is no %s template %q", what, id)
	if hint := diag.DidYouMean(id, slices.Sorted(maps.Keys(templates))); hint != "" {
		return nil, fmt.Errorf("%s. %s", message, hint)
	}
	return nil, fmt.Errorf("%s", message)
}

func (w *World) itemKind(id string) (*kind[pack.Item], error) {
	return findKind(w.itemKinds, w.content.Items, "item", id)
}

// Map describes the map with that id.
func (w *World) Map(id int) (geo.MapInfo, bool) {
	for _, m := range w.terrain.Maps() {
		if m.ID == id {
			return m, true
		}
	}
	return geo.MapInfo{}, false
}

// CheckPoint explains why nothing can be at p, or returns nil.
func (w *World) CheckPoint(p geo.Point) error {
	m, ok := w.Map(p.Map)
	switch {
	case !ok:
		return fmt.Errorf("there is no map %d", p.Map)
	case p.Z < geo.MinZ || p.Z > geo.MaxZ:
		return fmt.Errorf("z must be from %d to %d, got %d", geo.MinZ, geo.MaxZ, p.Z)
	case !m.Contains(p):
		return fmt.Errorf("%d, %d is outside %s, which is %d by %d tiles", p.X, p.Y, m.Name, m.Width, m.Height)
	}
	return nil
}
