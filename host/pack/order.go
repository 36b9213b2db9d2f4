package pack

import (
	"maps"
	"slices"
	"strings"
)

// order returns the packs in use by name, except that a pack's dependencies move ahead of it.
func (l *loader) order(manifests []*manifest) []*Pack {
	s := sorter{loader: l, byName: map[string]*manifest{}, placed: map[*manifest]bool{}}
	for _, m := range manifests {
		key := normalID(m.Name)
		switch first := s.byName[key]; {
		case first == nil, first.Off != "" && m.Off == "":
			s.byName[key] = m
		case m.Off == "":
			l.fail(m.at, "Rename one of them, or set enabled = false in it.", "the pack name %q is already used at %s", m.Name, first.at)
		}
	}
	s.followSystems()
	for _, key := range slices.Sorted(maps.Keys(s.byName)) {
		if m := s.byName[key]; m.Off == "" {
			s.visit(m)
		}
	}
	return s.packs
}

type sorter struct {
	*loader
	byName map[string]*manifest
	placed map[*manifest]bool
	trail  []string // the packs being visited, each needing the next
	packs  []*Pack
}

// followSystems makes each system an optional dependency of every pack that no system builds on,
// so that an owner's patches and rules win over the shipped ones.
func (s *sorter) followSystems() {
	var systems []dependency
	var shipped []*manifest
	for _, key := range slices.Sorted(maps.Keys(s.byName)) {
		if m := s.byName[key]; m.System && m.Off == "" {
			systems, shipped = append(systems, dependency{name: m.Name, optional: true, at: m.at}), append(shipped, m)
		}
	}
	for i := 0; i < len(shipped); i++ {
		for _, name := range shipped[i].Named {
			if m := s.byName[normalID(name)]; m != nil && !slices.Contains(shipped, m) {
				shipped = append(shipped, m)
			}
		}
	}
	for _, m := range s.byName {
		if !slices.Contains(shipped, m) {
			m.needs = append(m.needs, systems...)
			m.sortNeeds()
		}
	}
}

func (s *sorter) visit(m *manifest) {
	if s.placed[m] {
		return
	}
	s.trail = append(s.trail, m.Name)
	for _, d := range m.needs {
		name := d.name
		needed := s.byName[normalID(name)]
		switch {
		case d.optional && (needed == nil || needed.Off != ""):
		case needed == nil:
			s.fail(d.at, lines(guess(s.loader, name, s.byName), "Put that pack in "+s.dir+", or take it off the list."),
				"pack %q depends on %q, which was not found", m.Name, name)
		case needed.Off != "":
			s.fail(d.at, "See "+needed.at.file+".", "pack %q depends on %q, which is off: %s", m.Name, name, needed.Off)
		case slices.Contains(s.trail, needed.Name):
			circle := s.trail[slices.Index(s.trail, needed.Name):]
			s.fail(d.at, "Remove one of these dependencies.",
				"packs depend on each other in a circle: %s -> %s", strings.Join(circle, " -> "), needed.Name)
		default:
			if !d.admits(needed.Version) {
				s.fail(d.at, "Install a version that fits, or widen the range.",
					"pack %q needs %q %s, but %s has version %s", m.Name, name, d.versions, needed.Dir, needed.Version)
			}
			m.Dependencies = slices.Compact(append(m.Dependencies, needed.Name))
			s.visit(needed)
		}
	}
	s.trail = s.trail[:len(s.trail)-1]
	s.placed[m] = true
	s.packs = append(s.packs, m.Pack)
}
