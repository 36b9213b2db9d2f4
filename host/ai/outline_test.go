package ai

import (
	"encoding/json"
	"strings"
	"testing"

	"moongate/host/world"
)

func TestAnExplanationMarksThePathThroughTheWholeTree(t *testing.T) {
	leaf := func(action string, when ...Condition) Node { return Node{When: when, Do: Action{Name: action}} }
	rules := Defaults("aggressive")
	rules.Tree.Children = []Node{
		{When: []Condition{{Name: "engaged", Not: true}}, Children: []Node{leaf("flee", Condition{Name: "health_below", Number: 10})}},
		{Children: []Node{leaf("chase", Condition{Name: "engaged"}), leaf("idle")}},
		leaf("patrol"),
	}
	profile, err := Compile(rules)
	if err != nil {
		t.Fatal(err)
	}
	f := newField(t, 100)
	f.ai.SetProfiles([]*Profile{profile})
	orc := f.spawn("orc", at(5, 5))
	check := func(want string) {
		t.Helper()
		e, _ := f.ai.Explain(orc)
		if got, _ := json.Marshal(e.Tree); string(got) != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	const marked = `{"taken":true,"children":[` +
		`{"when":[{"condition":"not engaged","holds":true}],"taken":false,"children":[` +
		`{"when":[{"condition":"health_below 10","holds":false}],"action":"flee","row":1,"taken":false}]},` +
		`{"taken":true,"children":[{"when":[{"condition":"engaged","holds":false}],"action":"chase","row":2,"taken":false},` +
		`{"action":"idle","row":3,"taken":true}]},{"action":"patrol","row":4,"taken":false}]}`
	check(marked)

	f.ai.SetBrain(func(*Turn) {}, func(m *world.Mobile) bool { return m.Instructions().Brain != "" })
	if err := f.ai.SetBackend(orc, External, "clever"); err != nil {
		t.Fatal(err)
	}
	check(strings.ReplaceAll(marked, `"taken":true`, `"taken":false`))

	f.SetStat(orc, world.Hits, 0)
	if err := f.ai.SetBackend(orc, ECS, ""); err != nil {
		t.Fatal(err)
	}
	if e, _ := f.ai.Explain(orc); e.Tree.Taken {
		t.Error("a dying monster has taken a path")
	}
}
