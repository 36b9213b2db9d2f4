package ai

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/pack"
)

// defaultProfile is for a template with no "ai".
const defaultProfile = "aggressive"

// profile is a way to behave, shared by all the monsters whose templates name it.
type profile struct {
	name string
	habits
	decisions
}

// habits are the numbers that conditions and actions read.
type habits struct {
	sight       int    // tiles within which it notices a player; it loses one at twice that
	roam        int    // tiles from home within which it patrols
	leash       int    // tiles from home at which it has strayed
	patrolTicks uint32 // between steps at ease, on average
	strideTicks uint32 // between steps otherwise
	searchTicks uint32 // for which it follows a target that it cannot see
}

func builtinProfiles() []profile {
	usual := habits{sight: 8, roam: 5, leash: 20, patrolTicks: 80, strideTicks: 4, searchTicks: 50}
	wander := when(restless, do(patrol))
	hunt := first(
		when(engaged,
			when(targetLost, do(giveUp)),
			when(strayed, do(giveUp)),
			when(adjacent, do(confront)),
			do(chase),
		),
		when(returning, do(goHome)),
		when(seesPrey, do(engage)),
		wander,
	)
	return []profile{
		{defaultProfile, usual, compile(hunt)},
		{"passive", usual, compile(wander)},
		{"still", usual, compile(do(idle))},
	}
}

func findProfile(profiles []profile, name string) (int, bool) {
	name = cmp.Or(strings.TrimSpace(name), defaultProfile)
	for i := range profiles {
		if strings.EqualFold(profiles[i].name, name) {
			return i, true
		}
	}
	return 0, false
}

// Check reports the mobile templates whose "ai" names no profile.
func Check(content *pack.Content) diag.List {
	profiles := builtinProfiles()
	var names []string
	for _, p := range profiles {
		names = append(names, p.name)
	}
	var problems diag.List
	for _, id := range slices.Sorted(maps.Keys(content.Mobiles)) {
		t := content.Mobiles[id]
		if _, ok := findProfile(profiles, t.AI); !ok {
			problems = append(problems, diag.Problem{
				File: t.File, Line: t.Line,
				Message: fmt.Sprintf("mobile %q has an unknown ai, %q", t.ID, t.AI),
				Hint:    cmp.Or(diag.DidYouMean(t.AI, names), "Use one of "+strings.Join(names, ", ")+"."),
			})
		}
	}
	problems.Sort()
	return problems
}
