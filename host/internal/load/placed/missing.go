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
	endingNotes  = "map ending"       // by source: how its file ended when nothing waited for it
	upgradeNotes = "origins are kept" // one, which an older save lacks
)

// awaited is the missing origin that a source's unwanted things wait for. It is "" if they were edited out.
func (s *System) awaited(source string) origin {
	if lost := s.origins(s.plan.missingMaps[source]); len(lost) > 0 {
		return lost[0]
	}
	for i, was := range s.origins(source) {
		// An entry that is still written has only moved to another file.
		if s.plan.lacksPack(was) || s.plan.lacksFile(was) && (i > 0 || s.plan.origins[source] == nil) || s.cutShort(source) {
			return was
		}
	}
	return ""
}

const endingFormat = "%d %d"

// cutShort reports whether a map's file has lost its end. Half of one, as from a slow copy, is a sound map with fewer doors.
func (s *System) cutShort(source string) bool {
	now, isText := s.plan.endings[source]
	if !isText {
		return false
	}
	was := now
	_, _ = fmt.Sscanf(s.world.Notes(endingNotes).Get(source), endingFormat, &was.Line, &was.Sum) // there is no note at first
	return now.Line < was.Line && now.Sum != was.Sum
}

// splitUnwanted divides what the plan does not want into what is to be removed and what waits, inert, for its files.
// It returns the sources that wait.
func (s *System) splitUnwanted() map[string]bool {
	w, guess := s.world, s.guessOrigins()
	s.unwanted, s.retired, s.waiting = nil, nil, map[origin][]world.Entity{}
	waits := map[string]bool{}
	keep := func(source string, things ...world.Entity) bool {
		if source != "" && s.origins(source) == nil {
			s.setOrigins(source, guess)
		}
		o := s.awaited(source)
		if o != "" {
			waits[source], s.waiting[o] = true, append(s.waiting[o], things...)
		}
		return o != ""
	}
	for _, id := range w.Fixtures().AllBut(s.plan.wanted) {
		var things []world.Entity
		if it := w.Fixtures().InPlace(id); it != nil {
			things = append(things, it)
		}
		if !keep(fixtureSource(id), things...) {
			s.unwanted = append(s.unwanted, id)
		}
	}
	for _, state := range w.Spawners().All() {
		if s.isMade(state.ID) {
			continue
		}
		source := spawnerSource(state.ID)
		if stamp, wanted := s.plan.stamps[state.ID]; !wanted && !keep(source, w.Spawners().Members(state)...) {
			s.retired = append(s.retired, state)
		} else if wanted && stamp != state.Stamp && (s.plan.content.Builtin || slices.Index(s.origins(source), s.awaited(source)) > 0) {
			keep(source) // it has lost a patch, or the owner's version of it, which is no edit
		}
	}
	for _, source := range w.Notes(originNotes).Keys() {
		if s.plan.origins[source] == nil && !waits[source] && !(strings.HasPrefix(source, "map/") && keep(source)) {
			s.setOrigins(source, nil)
		}
	}
	for source, all := range s.plan.origins {
		if !waits[source] {
			s.setOrigins(source, all)
		}
	}
	for source, ending := range s.plan.endings {
		if !waits[source] {
			w.Notes(endingNotes).Set(source, fmt.Sprintf(endingFormat, ending.Line, ending.Sum))
		}
	}
	w.Suspend(slices.Concat(slices.Collect(maps.Values(s.waiting))...))
	return waits
}

// guessOrigins names every missing pack, at the first load of a save from before origins were noted.
func (s *System) guessOrigins() (all []origin) {
	if noted := s.world.Notes(upgradeNotes); noted.Get("") == "" {
		noted.Set("", "yes")
		for _, name := range s.world.Packs().Known() {
			all = append(all, newOrigin(name, ""))
		}
	}
	return slices.DeleteFunc(all, func(o origin) bool { return !s.plan.lacksPack(o) })
}

// Missing warns of each pack or file that placed things wait for, and of what the scripts' regions and spawners lack.
func (s *System) Missing() diag.List {
	problems := s.madeWarnings()
	counts, purge := map[string]int{}, map[string]string{}
	for o, things := range s.waiting {
		name, file := o.split()
		what := fmt.Sprintf("%s of the pack %s is missing, empty, cut short or out of use", file, name)
		if s.plan.lacksPack(o) {
			what = fmt.Sprintf("the pack %s is missing or off", name)
		}
		counts[what], purge[what] = counts[what]+len(things), name
	}
	for _, what := range slices.Sorted(maps.Keys(counts)) {
		problems = append(problems, diag.Problem{
			File: "content", Severity: diag.Warning, Message: fmt.Sprintf("%s, and the world has %d of the things that it placed", what, counts[what]),
			Hint: fmt.Sprintf("They are kept, inert, and its spawners wait, until it is back. If it is gone for good, remove just those with .purge %s", purge[what]),
		})
	}
	return problems
}

// Purgeable lists the packs that placed things wait for, in whole or in part.
func (s *System) Purgeable() (names []string) {
	for o := range s.waiting {
		name, _ := o.split()
		names = append(names, name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Purge stops waiting for a pack, or for its missing files, and returns how many things that gives up. Ticks remove them.
func (s *System) Purge(name string) int {
	before := s.countWaiting()
	for _, source := range s.world.Notes(originNotes).Keys() {
		left := slices.DeleteFunc(s.origins(source), func(o origin) bool {
			_, waits := s.waiting[o]
			from, _ := o.split()
			return waits && strings.EqualFold(from, name)
		})
		if s.setOrigins(source, left); len(left) == 0 && strings.HasPrefix(source, "map/") {
			s.forgetPlaces(source)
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
