package reload

import (
	"fmt"

	"moongate/host/diag"
)

// guarded are the parts of a game of which a reload that nobody asked for may remove a quarter at most.
var guarded = [...]struct {
	noun  string
	kinds []string
}{
	{"handlers", []string{"event handler", "item hook"}},
	{"commands", []string{"command"}},
	{"templates", []string{"item template", "mobile template"}},
}

// guard holds back an automatic reload of a folder that looks half copied or half deleted.
type guard struct {
	// most is the largest that each part has been since a reload was asked for, so that slow losses add up.
	most [len(guarded)]int
	// holding lasts until every file is back: four fifths of a game would pass by their counts.
	holding bool
}

// check returns the reasons to hold a reload.
func (g *guard) check(before, after inventory, missing []string) (reasons diag.List) {
	removed := before.beyond(after)
	for i, part := range guarded {
		var had, has, gone int
		for _, kind := range part.kinds {
			had, has, gone = had+len(before[kind]), has+len(after[kind]), gone+removed[kind]
		}
		g.most[i] = max(g.most[i], had)
		if gone = max(gone, g.most[i]-has); gone*4 > g.most[i] {
			reasons = append(reasons, diag.Problem{Message: fmt.Sprintf("these files lack %d of the shard's %d %s", gone, g.most[i], part.noun)})
		}
	}
	if g.holding = g.holding || len(reasons) > 0; g.holding && len(missing) > 0 {
		reasons = append(reasons, diag.Problem{File: missing[0], Message: fmt.Sprintf("this file is missing (%d in all)", len(missing))})
	}
	return reasons
}

// failed follows a reload with errors, which is how a missing or half-copied folder most often shows.
func (g *guard) failed(missingFiles, files int) { g.holding = g.holding || missingFiles*4 > files }

// loaded follows a reload that took effect.
func (g *guard) loaded(asked bool) {
	if g.holding = false; asked {
		clear(g.most[:])
	}
}
