package ai

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"moongate/host/diag"
	"moongate/host/pack"
	"moongate/host/world"
)

// defaultProfile is for a template with no "ai".
const defaultProfile = "aggressive"

func findProfile(profiles []*Profile, name string) (int, bool) {
	name = cmp.Or(strings.TrimSpace(name), defaultProfile)
	i := slices.IndexFunc(profiles, func(p *Profile) bool { return strings.EqualFold(p.Name(), name) })
	return i, i >= 0
}

// neverActs is true of a profile whose monsters need not think.
func (p *Profile) neverActs() bool {
	return len(p.rules.Phases) == 0 && !slices.ContainsFunc(p.rows, func(r row) bool { return r.kind != idle })
}

// Check reports the mobile templates whose "ai" names none of the profiles.
func Check(content *pack.Content, profiles ...*Profile) diag.List {
	severity := diag.Error
	if content.Builtin {
		severity = diag.Warning
	}
	var problems diag.List
	for _, id := range slices.Sorted(maps.Keys(content.Mobiles)) {
		t := content.Mobiles[id]
		if _, ok := findProfile(profiles, t.AI); ok {
			continue
		}
		p := diag.Problem{
			File: t.File, Line: t.Line, Severity: severity,
			Message: fmt.Sprintf("mobile %q has an unknown ai, %q", t.ID, t.AI),
			Hint:    `No script defines a temperament. "moongate init" writes the usual ones to lua/monsters/temperaments.lua.`,
		}
		if len(profiles) > 0 {
			p.Hint = suggest(t.AI, namesOf(profiles, (*Profile).Name))
		}
		if t.AI != "" {
			problems = append(problems, p)
		} else if id != world.PlayerTemplate {
			p.Severity, p.Message = diag.Warning, fmt.Sprintf("mobile %q will stand still: it has no ai, and there is no temperament %q", t.ID, defaultProfile)
			problems = append(problems, p)
		}
	}
	problems.Sort()
	return problems
}
