package pack

import (
	"math"
	"path"
	"slices"
)

//moongate:loader 10
func loadMaps(l *loader) {
	byIndex := map[int]*entry{}
	for _, e := range l.take("map") {
		m := &Map{ID: e.id, Name: e.defaultName(), Pack: e.pack}
		e.label("name", &m.Name)
		e.allow("description")
		e.whole("index", &m.Index, 0, math.MaxUint8)
		m.Without = readOmissions(e, m.Index)
		found := findMapFile(e, m)
		e.finish()
		if first := byIndex[m.Index]; first != nil {
			l.fail(e.placeOf("index"), `Give one of them another "index", or switch its pack off.`,
				"map %q has index %d, as does map %q at %s", e.id, m.Index, first.id, first.at)
		} else if found {
			byIndex[m.Index] = e
			l.content.Maps = append(l.content.Maps, m)
		}
	}
	slices.SortFunc(l.content.Maps, func(a, b *Map) int { return a.Index - b.Index })
}

func findMapFile(e *entry, m *Map) bool {
	var name string
	if !e.text("file", &name) {
		e.require("file", `Name the map's file, such as "file": "`+e.id+`.map".`)
		return false
	}
	e = e.author("file") // a patch's file is in the patch's pack
	found, hint := findFile(e.pack, e.dir, name)
	if found == "" {
		e.l.fail(e.placeOf("file"), hint, "the map file %.100q is not in %s", name, e.pack.Dir)
		return false
	}
	m.Pack, m.Path, m.File = e.pack, found, path.Join(e.pack.Dir, found)
	return true
}
