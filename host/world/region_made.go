package world

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/geo"
	"moongate/host/pack"
)

// regionNotes saves each RegionSpec as JSON, by id.
const regionNotes = "made region"

// Regions keeps the regions in force: the packs', and those that scripts have made. Of two with one id, it is the script's.
type Regions struct {
	w          *World
	index      regionIndex
	barring    regionIndex // only those that keep someone out, or whose ancestors do
	rebuilding bool
	moving     *Multi // whose riders are being asked about: its own regions go along with them

	made      map[string]*madeRegion
	children  map[string][]string // the ids of the made ones, by their parent's, which may be missing
	following map[Serial][]string // and by their multi
}

// Regions returns the world's.
func (w *World) Regions() *Regions { return &w.regions }

// RegionSpec is what is saved of a region that a script has made. It is read again whenever what it depends on changes.
type RegionSpec struct {
	Fields pack.Fields `json:"fields"`
	Barred []Serial    `json:"barred,omitempty"` // teams are among the fields
	// Multi is the item that it follows, or 0. The fields say where it is when that has this centre and these quarter turns.
	Multi    Serial    `json:"multi,omitempty"`
	Centre   geo.Point `json:"centre,omitzero"`
	Quarters int       `json:"quarters,omitempty"`
}

type madeRegion struct {
	RegionSpec
	written  *pack.Region // as its fields have it
	region   *pack.Region // as its multi has moved it
	filed    regionBox    // has no region while it is in no index
	problems diag.List
}

// Get returns the region with this id, in any case, or nil.
func (rs *Regions) Get(id string) *pack.Region {
	if made := rs.find(id); made != nil {
		return made.region
	}
	return rs.w.content.Region(id)
}

func (rs *Regions) find(id string) *madeRegion {
	return rs.made[strings.ToLower(strings.TrimSpace(id))]
}

// IDs lists every region's id, sorted.
func (rs *Regions) IDs() []string {
	ids := slices.AppendSeq(slices.Collect(maps.Keys(rs.made)), maps.Keys(rs.w.content.Regions))
	slices.Sort(ids)
	return slices.Compact(ids)
}

// Spec returns what would make a script's region again, where it is now. It reports whether there is one with that id.
func (rs *Regions) Spec(id string) (RegionSpec, bool) {
	made := rs.find(id)
	if made == nil {
		return RegionSpec{}, false
	}
	spec := made.RegionSpec
	if spec.Multi != 0 {
		spec.Fields = spec.Fields.With(made.region.Whereabouts(spec.Fields.Get("area") != nil))
	}
	return spec, true
}

// Set makes a region, or replaces the one that a script has made with its id. It returns the id.
func (rs *Regions) Set(spec RegionSpec) (string, error) {
	w, id, before := rs.w, spec.Fields.ID(), diag.List(nil)
	if old := rs.made[id]; old != nil {
		before = old.problems
	} else if r := w.content.Regions[id]; r != nil {
		return "", diag.Problem{Message: fmt.Sprintf("the region %q is defined by %s", id, r.File), Hint: "Change it there, or use another id."}
	}
	for parent := spec.Fields.Ref("parent"); parent != ""; parent = rs.made[parent].Fields.Ref("parent") {
		if parent == id {
			return "", fmt.Errorf("the region %q cannot be its own ancestor", id)
		} else if rs.made[parent] == nil {
			break
		}
	}
	if it := w.items.get(spec.Multi); it != nil && it.kind.template.Multi != nil {
		spec.Centre, spec.Quarters = it.Position(), it.quarters()
		spec.Fields = spec.Fields.With(pack.Fields{"map": float64(spec.Centre.Map)})
	} else if spec.Multi != 0 {
		return "", fmt.Errorf("a region can only follow a multi, which %s is not", spec.Multi)
	}
	r, problems := rs.read(spec)
	if err := pack.Refusal(problems, before); err != nil {
		return "", err
	}
	// By number, since its name or the parent that gives it may go missing.
	spec.Fields = spec.Fields.With(pack.Fields{"map": float64(r.Map)})
	text, err := json.Marshal(spec)
	if err == nil {
		rs.replace(id, &madeRegion{RegionSpec: spec}, string(text))
	}
	return id, err
}

// Remove takes away a region that a script has made, and reports whether there was one.
func (rs *Regions) Remove(id string) bool {
	made := rs.find(id)
	if made != nil {
		rs.replace(made.region.ID, nil, "")
	}
	return made != nil
}

func (rs *Regions) replace(id string, made *madeRegion, note string) {
	w, old := rs.w, rs.made[id]
	w.Begin()
	defer w.Commit()
	w.Notes(regionNotes).Set(id, note)
	rs.swap(id, made)
	w.OnUndo(func() { rs.swap(id, old) })
}

// swap is its own undo, since all that it does follows from the specs.
func (rs *Regions) swap(id string, made *madeRegion) {
	old, packs := rs.made[id], rs.w.content.Regions[id]
	if old != nil {
		rs.unfile(old)
		rs.list(id, old, false)
	}
	if made != nil {
		rs.list(id, made, true)
	}
	if packs != nil && (old == nil) != (made == nil) {
		rs.file(regionBox{region: packs}, made == nil)
	}
	rs.refresh(id)
}

func (rs *Regions) list(id string, made *madeRegion, on bool) {
	if delete(rs.made, id); on {
		rs.made[id] = made
	}
	listUnder(rs.children, made.Fields.Ref("parent"), id, on)
	listUnder(rs.following, made.Multi, id, on)
}

func listUnder[K comparable](lists map[K][]string, key K, id string, on bool) {
	if key == *new(K) {
		return
	} else if on {
		lists[key] = append(lists[key], id)
	} else if lists[key] = without(lists[key], id); len(lists[key]) == 0 {
		delete(lists, key)
	}
}

func (rs *Regions) read(spec RegionSpec) (*pack.Region, diag.List) {
	if spec.Multi != 0 && spec.Fields.Get("area") == nil {
		spec.Fields = spec.Fields.With(pack.Fields{"area": []any{}})
	}
	r, problems := rs.w.content.ReadRegion(spec.Fields, rs.Get)
	if r == nil {
		return nil, problems
	}
	for _, serial := range spec.Barred {
		r.BarredMobiles = append(r.BarredMobiles, uint32(serial))
	}
	slices.Sort(r.BarredMobiles)
	r.BarredMobiles, r.Multi = slices.Compact(r.BarredMobiles), uint32(spec.Multi)
	if _, ok := rs.w.Map(r.Map); !ok {
		problems = append(problems, diag.Problem{Message: fmt.Sprintf("there is no map %d", r.Map)})
	} else if r.Go != nil && spec.Multi == 0 && rs.w.CheckPoint(r.Go.Point) != nil {
		problems = append(problems, diag.Problem{Message: `its "go" is off the map`})
	}
	return r, problems
}

// refresh reads a region again, if a script has made it, and those that inherit from it.
func (rs *Regions) refresh(id string) {
	if made := rs.made[id]; made != nil {
		made.written, made.problems = rs.read(made.RegionSpec)
		rs.place(made)
	}
	for _, child := range rs.children[id] {
		rs.refresh(child)
	}
}

func (rs *Regions) unfile(made *madeRegion) {
	if made.filed.region != nil {
		rs.file(made.filed, false)
		made.filed = regionBox{}
	}
}

// restore comes once the multis are in place.
func (rs *Regions) restore() error {
	notes := rs.w.Notes(regionNotes)
	for _, id := range notes.Keys() {
		made := &madeRegion{}
		if err := json.Unmarshal([]byte(notes.Get(id)), &made.RegionSpec); err != nil || made.Fields.ID() != id {
			return fmt.Errorf("the region %q cannot be read", id)
		}
		rs.list(id, made, true)
	}
	rs.rebuild(rs.w)
	return nil
}

// Warnings lists what the scripts' regions lack, and the packs' regions that they hide.
func (rs *Regions) Warnings() (warnings diag.List) {
	for _, id := range slices.Sorted(maps.Keys(rs.made)) {
		var clash string
		if r := rs.w.content.Regions[id]; r != nil {
			clash = r.File
		}
		warnings = append(warnings, pack.MadeWarnings("region", id, rs.made[id].problems, clash)...)
	}
	return warnings
}
