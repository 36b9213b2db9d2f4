package world

import (
	"slices"
	"time"
)

const (
	// fewWalkers is how many players each routine snapshot takes for their steps alone.
	fewWalkers = 32
	// walkerWait is how long the others are left out of them.
	walkerWait = 4 * time.Second
)

// walker is a player whose steps no snapshot has yet.
type walker struct {
	mobile *Mobile
	since  time.Duration
}

// walked notes a player's own step. A step near a multi is saved at once, or a crash could leave them where their boat was.
func (v *Movement) walked(m *Mobile, from spot) {
	if w := v.world; len(w.grid.sector(from).multis)+len(w.grid.sector(m.at).multis) > 0 {
		w.markUnsaved(m)
	} else if !m.character.walked {
		m.character.walked = true
		v.walkers = append(v.walkers, walker{m, w.Now()})
	}
}

// MarkWalkers has the next snapshot include players who have only walked: all of them, or else a few and those who
// have waited long. Rewriting a whole crowd every second would cost more than their exact places are worth.
func (sv *Saving) MarkWalkers(all bool) {
	v, taken := &sv.w.movement, 0
	for _, each := range v.walkers {
		if !all && taken >= fewWalkers && sv.w.Now()-each.since < walkerWait {
			break
		}
		taken++
		if each.mobile.character.walked = false; !each.mobile.Deleted() {
			sv.w.markUnsaved(each.mobile)
		}
	}
	v.walkers = slices.Delete(v.walkers, 0, taken)
}
