package placed

import (
	"fmt"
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

// origin is "PACK/FILE". It has no file for a built-in pack, or when it is a guess.
// A source has that of its entry, and then those of its patches.
type origin string

func newOrigin(pack, file string) origin { return origin(strings.ToLower(pack) + "/" + file) }

func (o origin) split() (pack, file string) {
	pack, file, _ = strings.Cut(string(o), "/")
	return pack, file
}

func (s *System) origins(source string) (all []origin) {
	for line := range strings.Lines(s.world.Notes(originNotes).Get(source)) {
		all = append(all, origin(strings.TrimSuffix(line, "\n")))
	}
	return all
}

func (s *System) setOrigins(source string, all []origin) {
	var text string
	for _, o := range all {
		text += string(o) + "\n"
	}
	s.world.Notes(originNotes).Set(source, text)
}

func (p *planner) originIn(from *pack.Pack, file string) origin {
	if p.content.Builtin {
		file = ""
	}
	return newOrigin(from.Name, file)
}

// addOrigins works out where each source is written.
func (p *planner) addOrigins() {
	byPath := map[string]origin{}
	for _, from := range p.content.Packs {
		for _, file := range from.JSON {
			o := p.originIn(from, file)
			byPath[from.Dir+"/"+file], p.files[o] = o, true
		}
	}
	add := func(source, file string) {
		for _, file := range append([]string{file}, p.content.Patches[source]...) {
			p.origins[source] = append(p.origins[source], byPath[file])
		}
	}
	for _, m := range p.content.Maps {
		p.origins[mapSource(m.Index)] = []origin{p.originIn(m.Pack, m.Path)}
		if ending := p.terrain.Ending(m.Index); ending.Line > 0 && !p.content.Builtin {
			p.endings[mapSource(m.Index)] = ending
		}
	}
	for _, d := range p.content.Decorations {
		add("decoration/"+d.ID, d.File)
	}
	for _, t := range p.content.Teleporters {
		add("teleporter/"+t.ID, t.File)
	}
	for _, s := range p.content.Spawners {
		add(spawnerSource(s.ID), s.File)
	}
}

// lacksPack reports whether the origin's pack is not in use. A built-in pack does not stand in for the owner's copy of it.
func (p *Plan) lacksPack(o origin) bool {
	name, file := o.split()
	return p.content.Builtin && file != "" || p.content.Pack(name) == nil
}

func (p *Plan) lacksFile(o origin) bool {
	_, file := o.split()
	return file != "" && !p.files[o]
}
