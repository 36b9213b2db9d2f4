package placed

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/world"
)

// The kinds of the world's notes that this package keeps.
const (
	originNotes  = "origin"           // by source
	spawnerNotes = "spawner"          // by id: a stamp of its entry as it was written
	placeNotes   = "former place"     // by the serial of a character whose place is off the map
	upgradeNotes = "origins are kept" // one, which an older save lacks
)

func (s *System) origin(source string) origin { return origin(s.world.Notes(originNotes).Get(source)) }

// awaited is the missing origin that a source's unwanted things wait for. It is "" if they were edited out.
func (s *System) awaited(source string) origin {
	if missingMap := s.plan.missingMaps[source]; missingMap != "" && s.origin(missingMap) != "" {
		return s.origin(missingMap)
	}
	was := s.origin(source)
	if _, written := s.plan.origins[source]; s.plan.lacksPack(was) || !written && s.plan.lacksFile(was) {
		return was
	}
	return ""
}

// sortOut divides what the plan does not want into what is to be removed and what waits, inert, for its files.
// It returns the sources that wait.
func (s *System) sortOut() map[string]bool {
	w, origins, guess := s.world, s.world.Notes(originNotes), s.guessOrigin()
	s.unwanted, s.retired, s.waiting = nil, nil, map[origin][]world.Entity{}
	waits := map[string]bool{}
	keep := func(source string, things ...world.Entity) bool {
		if source != "" && s.origin(source) == "" {
			origins.Set(source, string(guess))
		}
		o := s.awaited(source)
		if o != "" {
			waits[source], s.waiting[o] = true, append(s.waiting[o], things...)
		}
		return o != ""
	}
	for _, id := range w.FixturesBut(s.plan.wanted) {
		var things []world.Entity
		if it := w.FixtureInPlace(id); it != nil {
			things = append(things, it)
		}
		if !keep(fixtureSource(id), things...) {
			s.unwanted = append(s.unwanted, id)
		}
	}
	for _, state := range w.Spawners() {
		stamp, wanted := s.plan.stamps[state.ID]
		// A built-in spawner that differs from the owner's is no edit of it.
		if !wanted || s.plan.content.Builtin && stamp != state.Stamp {
			if !keep(spawnerSource(state.ID), w.Members(state)...) && !wanted {
				s.retired = append(s.retired, state)
			}
		}
	}
	for _, source := range origins.Keys() {
		if _, written := s.plan.origins[source]; !written && !waits[source] && !(strings.HasPrefix(source, "map/") && keep(source)) {
			origins.Set(source, "")
		}
	}
	for source, o := range s.plan.origins {
		if !waits[source] {
			origins.Set(source, string(o))
		}
	}
	w.Suspend(slices.Concat(slices.Collect(maps.Values(s.waiting))...))
	return waits
}

// guessOrigin serves the first load of a save from before origins were noted. It is "" at any other.
func (s *System) guessOrigin() origin {
	noted := s.world.Notes(upgradeNotes)
	if noted.Get("") != "" {
		return ""
	}
	noted.Set("", "yes")
	return newOrigin(slices.DeleteFunc(s.world.KnownPacks(), func(name string) bool { return s.plan.content.Pack(name) != nil }), "")
}

// Missing warns of each pack or file that placed things wait for.
func (s *System) Missing() (problems diag.List) {
	counts, purge := map[string]int{}, map[string]string{}
	for o, things := range s.waiting {
		packs, file := o.split()
		for _, name := range packs {
			what := fmt.Sprintf("the pack %s is missing or off", name)
			if s.plan.content.Pack(name) != nil && !s.plan.lacksPack(o) {
				what = fmt.Sprintf("%s of the pack %s is missing, empty or out of use", file, name)
			}
			counts[what], purge[what] = counts[what]+len(things), name
		}
	}
	for _, what := range slices.Sorted(maps.Keys(counts)) {
		problems = append(problems, diag.Problem{
			File: "content", Severity: diag.Warning, Message: fmt.Sprintf("%s, and the world has %d of the things that it placed", what, counts[what]),
			Hint: fmt.Sprintf("They are kept, inert, until it is back. To remove them for good, use .purge %s", purge[what]),
		})
	}
	return problems
}

// Purgeable lists the packs that placed things wait for, in whole or in part.
func (s *System) Purgeable() (names []string) {
	for o := range s.waiting {
		packs, _ := o.split()
		names = append(names, packs...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Purge stops waiting for a pack, or for its missing files, and returns how many things that gives up. Ticks remove them.
func (s *System) Purge(name string) int {
	name, before, origins := strings.ToLower(name), s.countWaiting(), s.world.Notes(originNotes)
	for _, source := range origins.Keys() {
		o := s.origin(source)
		packs, file := o.split()
		if _, waits := s.waiting[o]; waits && slices.Contains(packs, name) {
			others := newOrigin(slices.DeleteFunc(packs, func(other string) bool { return other == name }), file)
			if origins.Set(source, string(others)); others == "" {
				s.forgetPlaces(source)
			}
		}
	}
	s.Follow(s.plan)
	return before - s.countWaiting()
}

func (s *System) countWaiting() (n int) {
	for _, things := range s.waiting {
		n += len(things)
	}
	return n
}
