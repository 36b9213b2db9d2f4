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

// withFallbacks adds the three temperaments that exist even where no script defines them.
func withFallbacks(profiles []*Profile) []*Profile {
	on := func(condition, action string) Node {
		return Node{When: []Condition{{Name: condition}}, Do: Action{Name: action}}
	}
	fight := Node{When: []Condition{{Name: "engaged"}}, Children: []Node{
		on("target_lost", "give_up"), on("strayed", "give_up"), on("can_attack", "attack"),
		{When: []Condition{{Name: "target_within", Number: 1}}, Do: Action{Name: "confront"}},
		{Do: Action{Name: "chase"}},
	}}
	home, wander := on("returning", "go_home"), on("restless", "patrol")
	profiles = slices.Clone(profiles)
	add := func(name string, children ...Node) {
		if _, ok := findProfile(profiles, name); !ok {
			t := Defaults(name)
			t.Tree.Children = children
			p, _ := Compile(t) // these are sound
			profiles = append(profiles, p)
		}
	}
	add(defaultProfile, fight, home, on("sees_prey", "engage"), wander)
	add("passive", fight, home, wander)
	add("still", Node{Do: Action{Name: "idle"}})
	return profiles
}

func findProfile(profiles []*Profile, name string) (int, bool) {
	name = cmp.Or(strings.TrimSpace(name), defaultProfile)
	i := slices.IndexFunc(profiles, func(p *Profile) bool { return strings.EqualFold(p.Name(), name) })
	return i, i >= 0
}

// neverActs is true of a profile whose monsters need no thinking for.
func (p *Profile) neverActs() bool {
	return len(p.rules.Phases) == 0 && !slices.ContainsFunc(p.rows, func(r row) bool { return r.verb != idle })
}

// Check reports the mobile templates whose "ai" names none of the profiles.
func Check(content *pack.Content, profiles ...*Profile) diag.List {
	profiles = withFallbacks(profiles)
	severity := diag.Error
	if content.Builtin {
		severity = diag.Warning
	}
	var problems diag.List
	for _, id := range slices.Sorted(maps.Keys(content.Mobiles)) {
		t := content.Mobiles[id]
		if _, ok := findProfile(profiles, t.AI); !ok {
			problems = append(problems, diag.Problem{
				File: t.File, Line: t.Line, Severity: severity,
				Message: fmt.Sprintf("mobile %q has an unknown ai, %q", t.ID, t.AI),
				Hint:    suggest(t.AI, namesOf(profiles, (*Profile).Name)),
			})
		}
	}
	problems.Sort()
	return problems
}
