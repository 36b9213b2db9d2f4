package terrain

import (
	"fmt"

	"moongate/host/diag"
	"moongate/host/geo"
	"moongate/host/internal/load/terrain/textmap"
	"moongate/host/internal/load/terrain/tiles"
	"moongate/host/internal/load/textfile"
	"moongate/host/pack"
)

// LoadPacks reads the text maps that packs name, given by rising index. The first with a
// start line is where characters begin. The terrain is nil if any problem is an error.
func LoadPacks(maps []*pack.Map) (*Terrain, diag.List) {
	if len(maps) == 0 {
		return nil, diag.List{{
			Message: "no pack supplies a map",
			Hint:    "Put the isle pack back in content/ (moongate init writes a copy), or set uo.directory to an Ultima Online client's folder.",
		}}
	}
	var problems diag.List
	var parsed []*textmap.Map
	for _, m := range maps {
		text, err := textfile.Read(m.Pack.FS, m.Path)
		if err != nil {
			problems = append(problems, textfile.Problem(m.File, err))
			continue
		}
		one, found := textmap.Parse(m.File, text, geo.MapInfo{ID: m.Index, Name: m.Name})
		parsed, problems = append(parsed, one), append(problems, found...)
	}
	if problems.HasErrors() {
		return nil, problems
	}
	t, found := fromText(parsed)
	return t, append(problems, found...)
}

// Parse builds a terrain from the text of one map, which becomes map 0.
func Parse(text string) (*Terrain, error) {
	m, problems := textmap.Parse("map", text, geo.MapInfo{Name: "Map"})
	if problems.HasErrors() {
		return nil, problems
	}
	t, problems := fromText([]*textmap.Map{m})
	return t, problems.Err()
}

func fromText(maps []*textmap.Map) (*Terrain, diag.List) {
	catalog, problems := textmap.Catalog(maps)
	if problems.HasErrors() {
		return nil, problems
	}
	sources := make([]tiles.Map, len(maps))
	for i, m := range maps {
		sources[i] = m
	}
	t, err := build(catalog, sources)
	if err != nil {
		return nil, diag.List{{Message: err.Error()}}
	}
	t.builtin, t.endings = true, map[int]textmap.Ending{}
	for _, m := range maps {
		t.endings[m.Info().ID] = m.Ending
		for _, f := range m.Fixtures {
			t.fixtures = append(t.fixtures, Fixture{Template: f.Template, At: f.At, File: m.File, Line: f.Line})
		}
	}
	if problems := t.chooseStart(maps); problems != nil {
		return nil, problems
	}
	return t, nil
}

func (t *Terrain) chooseStart(maps []*textmap.Map) diag.List {
	for _, m := range maps {
		if m.StartLine == 0 {
			continue
		}
		z, ok := t.Stand(m.Start, geo.Walk, nil)
		if !ok {
			return diag.List{{
				File: m.File, Line: m.StartLine,
				Message: fmt.Sprintf("nobody can stand on the start, %d %d", m.Start.X, m.Start.Y),
				Hint:    "Move it to open ground.",
			}}
		}
		t.start = m.Start
		t.start.Z = z
		return nil
	}
	return diag.List{{File: maps[0].File, Message: "no map says where new characters begin", Hint: `Add a line "start X Y".`}}
}
