// Package placed keeps on the map what content asks for: decorations, teleporters, the maps' own items, and spawners.
package placed

import (
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
	"moongate/host/internal/load/terrain/textmap"
	"moongate/host/pack"
	"moongate/host/world"
)

// Plan is all that one reading of the content wants placed. It is made off the tick, and never changed.
type Plan struct {
	fixtures []world.Fixture
	edited   []world.Fixture // those of them that an edit has touched
	wanted   map[string]bool // the fixtures' ids, former ones included
	spawners []spawner
	stamps   map[string]string // the spawners', by id

	terrain     *terrain.Terrain
	content     *pack.Content
	origins     map[string][]origin       // by source
	files       map[origin]bool           // those that were read
	endings     map[string]textmap.Ending // by source, of the owner's text maps
	missingMaps map[string]string         // for a source, that of a map which it names and the shard lacks
}

type planner struct {
	*Plan
	maps     map[int]geo.MapInfo
	floors   floors
	leftOut  map[string]bool // ids of fixtures
	strays   map[strayKey]*stray
	problems diag.List
}

// stray is the one warning for all of a file's points that are off one map.
type stray struct{ problem, more int }

type strayKey struct {
	file  string
	mapID int
}

func newPlanner(t *terrain.Terrain, content *pack.Content) *planner {
	p := &planner{
		Plan: &Plan{
			wanted: map[string]bool{}, stamps: map[string]string{},
			terrain: t, content: content, origins: map[string][]origin{}, files: map[origin]bool{}, missingMaps: map[string]string{},
			endings: map[string]textmap.Ending{},
		},
		maps: map[int]geo.MapInfo{}, floors: floors{}, leftOut: map[string]bool{}, strays: map[strayKey]*stray{},
	}
	for _, m := range t.Maps() {
		p.maps[m.ID] = m
	}
	return p
}

// NewPlan works out what goes where. Its problems are all warnings.
func NewPlan(t *terrain.Terrain, content *pack.Content) (*Plan, diag.List) {
	p := newPlanner(t, content)
	points := 0
	for _, d := range content.Decorations {
		points += len(d.Sites)
	}
	p.fixtures, p.wanted = make([]world.Fixture, 0, points+len(t.Fixtures())+2*len(content.Teleporters)), make(map[string]bool, points)
	p.addOrigins()
	p.addMapItems()
	for _, d := range content.Decorations {
		p.addDecoration(d)
	}
	for _, t := range content.Teleporters {
		p.addTeleporter(t)
	}
	for _, s := range content.Spawners {
		p.addSpawner(s)
	}
	p.checkDestinations()
	for _, stray := range p.strays {
		if stray.more > 0 {
			p.problems[stray.problem].Hint = fmt.Sprintf("It was left out, as were %d more in this file.", stray.more)
		}
	}
	return p.Plan, p.problems
}

func (p *planner) warn(file string, line int, hint, format string, args ...any) {
	p.problems = append(p.problems, diag.Problem{File: file, Line: line, Severity: diag.Warning, Message: fmt.Sprintf(format, args...), Hint: hint})
}

// locate gives a site its height, or warns that it is off the map.
func (p *planner) locate(what, file string, site pack.Site) (geo.Point, bool) {
	at := site.Point
	if m, ok := p.maps[at.Map]; !ok || !m.Contains(at) {
		key := strayKey{file, at.Map}
		if first := p.strays[key]; first != nil {
			first.more++
			return at, false
		}
		p.strays[key] = &stray{problem: len(p.problems)}
		if ok {
			p.warn(file, site.Line, "It was left out.", "%s names %d, %d, outside %s, which is %d by %d tiles", what, at.X, at.Y, m.Name, m.Width, m.Height)
		} else {
			p.warn(file, site.Line, "It was left out.", "%s names map %d, which this shard does not have", what, at.Map)
		}
		return at, false
	}
	if site.Grounded {
		land, _ := p.terrain.Land(at.Map, at.X, at.Y)
		at.Z = land.Z
		if z, ok := p.terrain.Stand(at, geo.Walk, nil); ok {
			at.Z = z
		}
	}
	return at, true
}

// locateFor is locate for a site of a source.
func (p *planner) locateFor(source, file string, site pack.Site) (geo.Point, bool) {
	if _, ok := p.maps[site.Map]; !ok {
		p.missingMaps[source] = mapSource(site.Map)
	}
	kind, id, _ := strings.Cut(source, "/")
	return p.locate(kind+` "`+id+`"`, file, site)
}

// checkDestinations warns of the named places that nobody can be sent to.
func (p *planner) checkDestinations() {
	for _, id := range slices.Sorted(maps.Keys(p.content.Locations)) {
		loc := p.content.Locations[id]
		p.locate(fmt.Sprintf("location %q", id), loc.File, loc.At)
	}
	for _, id := range slices.Sorted(maps.Keys(p.content.Regions)) {
		if r := p.content.Regions[id]; r.Go != nil {
			p.locate(fmt.Sprintf(`the "go" of region %q`, id), r.File, *r.Go)
		}
	}
}

func (p *planner) add(f world.Fixture) {
	if p.wanted[f.ID] || p.leftOut[f.ID] || slices.ContainsFunc(f.FormerIDs, func(id string) bool { return p.leftOut[id] }) {
		return
	}
	p.wanted[f.ID] = true
	for _, id := range f.FormerIDs {
		p.wanted[id] = true
	}
	p.fixtures = append(p.fixtures, f)
	if t := p.content.Items[f.Template]; t != nil && !f.Invisible {
		p.floors.add(p.terrain, t, f)
	}
}

func fixtureID(owner string, at geo.Point) string {
	return fmt.Sprintf("%s/%d/%d,%d,%d", owner, at.Map, at.X, at.Y, at.Z)
}

func stamp(parts ...any) string {
	h := fnv.New32a()
	fmt.Fprintln(h, parts...)
	return fmt.Sprintf("%x", h.Sum32())
}

func styled(look pack.Look, invisible bool) world.Fixture {
	return world.Fixture{Look: look, Invisible: invisible, Stamp: stamp(look.Graphic, look.Hue, look.Name, invisible)}
}

// addMapItems tells apart the items of one tile by their templates, so a renamed template's go by its former ids too.
func (p *planner) addMapItems() {
	former, missing := map[*pack.Item][]string{}, map[string]bool{}
	for _, id := range slices.Sorted(maps.Keys(p.content.FormerItems)) {
		t := p.content.FormerItems[id]
		former[t] = append(former[t], id)
	}
	for _, m := range p.content.Maps {
		p.leaveOut("map", m.File, m.Without)
	}
	for _, item := range p.terrain.Fixtures() {
		tile := fixtureID("map", item.At) + "/"
		f := world.Fixture{ID: tile + item.Template, At: item.At}
		if t := p.content.CurrentItem(item.Template); t != nil {
			f.FormerIDs = []string{f.ID}
			f.ID, f.Template = tile+t.ID, t.ID
			for _, id := range former[t] {
				f.FormerIDs = append(f.FormerIDs, tile+id)
			}
		} else if !missing[item.Template] {
			missing[item.Template] = true
			p.warn(item.File, item.Line, diag.DidYouMean(item.Template, slices.Sorted(maps.Keys(p.content.Items))), "there is no item template %q", item.Template)
		}
		p.add(f)
	}
}

func (p *planner) addDecoration(d *pack.Decoration) {
	f, source := styled(d.Look, false), "decoration/"+d.ID
	p.leaveOut(source, d.File, d.Without)
	for _, site := range d.Sites {
		var ok bool
		if f.At, ok = p.locateFor(source, d.File, site); ok {
			f.ID = fixtureID(source, f.At)
			p.add(f)
		}
	}
}

func (p *planner) addTeleporter(t *pack.Teleporter) {
	source := "teleporter/" + t.ID
	from, fromOK := p.locateFor(source, t.File, t.From)
	to, toOK := p.locateFor(source, t.File, t.To)
	if !fromOK || !toOK {
		return
	}
	link := func(from, to geo.Point, line int) {
		if _, ok := p.terrain.Stand(to, geo.Walk, p.floors); !ok {
			p.warn(t.File, line, "A player who takes it may be stuck.", "teleporter %q leads to %s, where nobody can stand", t.ID, to)
		}
		f := styled(t.Look, t.Hidden)
		f.ID, f.At = fixtureID(source, from), from
		f.Params = map[string]any{"to": map[string]any{"x": float64(to.X), "y": float64(to.Y), "z": float64(to.Z), "map": float64(to.Map)}}
		maps.Copy(f.Params, t.Params)
		p.content.TrackParams("teleporter", f.Params)
		p.add(f)
	}
	link(from, to, t.To.Line)
	if t.Back {
		link(to, from, t.From.Line)
	}
}

// floors is the fixtures that can be stood on or are in the way, by their tile at height 0.
type floors map[geo.Point][]geo.Piece

func (fl floors) add(ground *terrain.Terrain, t *pack.Item, f world.Fixture) {
	tile := ground.Tile(t.Graphic)
	if f.Graphic != 0 {
		tile = ground.Tile(f.Graphic)
	}
	if tile.Flags&geo.Physical != 0 && tile.Flags&geo.Door == 0 {
		key := geo.Point{X: f.At.X, Y: f.At.Y, Map: f.At.Map}
		fl[key] = append(fl[key], geo.Piece{Flags: tile.Flags, Z: int8(f.At.Z), Height: tile.Height})
	}
}

// PiecesAt makes floors a geo.Obstacles.
func (fl floors) PiecesAt(mapID, x, y int) []geo.Piece { return fl[geo.Point{X: x, Y: y, Map: mapID}] }
