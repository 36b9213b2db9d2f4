package placed

import (
	"fmt"
	"slices"
	"strings"

	"moongate/host/pack"
)

// A source is what has things placed: "decoration/ID", "teleporter/ID", "spawner/ID" or "map/NUMBER".
// The save notes the origin of each, so that a source that was edited out can be told from one whose file is away.

func mapSource(id int) string { return fmt.Sprint("map/", id) }

func spawnerSource(id string) string { return "spawner/" + id }

// fixtureSource reads it from an id that fixtureID made. It is "" for any other.
func fixtureSource(id string) string {
	switch parts := strings.Split(id, "/"); {
	case len(parts) < 4:
		return ""
	case parts[0] == "map":
		return "map/" + parts[1]
	default:
		return strings.Join(parts[:len(parts)-2], "/")
	}
}

// origin is "PACK/FILE". A built-in pack's has no file. Nor has the guess for a source that an older
// save says nothing of, which names every pack that was missing then: "PACK,PACK/".
type origin string

func newOrigin(packs []string, file string) origin {
	if len(packs) == 0 {
		return ""
	}
	return origin(strings.ToLower(strings.Join(packs, ",")) + "/" + file)
}

func (o origin) split() (packs []string, file string) {
	names, file, ok := strings.Cut(string(o), "/")
	if !ok {
		return nil, ""
	}
	return strings.Split(names, ","), file
}

func (p *planner) originIn(from *pack.Pack, file string) origin {
	if p.content.Builtin {
		file = ""
	}
	return newOrigin([]string{from.Name}, file)
}

// addOrigins notes where each source is written.
func (p *planner) addOrigins() {
	byPath := map[string]origin{}
	for _, from := range p.content.Packs {
		for _, file := range from.JSON {
			o := p.originIn(from, file)
			byPath[from.Dir+"/"+file], p.files[o] = o, true
		}
	}
	for _, m := range p.content.Maps {
		p.origins[mapSource(m.Index)] = p.originIn(m.Pack, m.Path)
	}
	for _, d := range p.content.Decorations {
		p.origins["decoration/"+d.ID] = byPath[d.File]
	}
	for _, t := range p.content.Teleporters {
		p.origins["teleporter/"+t.ID] = byPath[t.File]
	}
	for _, s := range p.content.Spawners {
		p.origins[spawnerSource(s.ID)] = byPath[s.File]
	}
}

// lacksPack reports whether a pack of the origin is not in use. A built-in pack does not stand in for the owner's copy of it.
func (p *Plan) lacksPack(o origin) bool {
	packs, file := o.split()
	return p.content.Builtin && file != "" || slices.ContainsFunc(packs, func(name string) bool { return p.content.Pack(name) == nil })
}

func (p *Plan) lacksFile(o origin) bool {
	_, file := o.split()
	return file != "" && !p.files[o]
}
