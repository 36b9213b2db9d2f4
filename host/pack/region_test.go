package pack_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"moongate/host/diag"
	"moongate/host/pack"
)

const someArea = `"area": [{"x1": 1, "y1": 1, "x2": 5, "y2": 5}]`

func TestEveryTypeTakesTheSameMapNames(t *testing.T) {
	for name, want := range map[string]int{`3`: 3, `"3"`: 3, `"Trammel"`: 1, `"Ter Mur"`: 5, `"deep_cave"`: 9, `"The Deep"`: 9} {
		c := loadClean(t, files{"a/cave.map": "", "a/x.json": strings.ReplaceAll(`[
			{"type": "map", "id": "deep_cave", "name": "The Deep", "index": 9, "file": "cave.map"},
			{"type": "region", "id": "outer", "map": MAP, `+someArea+`},
			{"type": "region", "id": "inner", "parent": "outer", "go": [2, 2], `+someArea+`},
			{"type": "location", "id": "well", "map": MAP, "at": {"x": 1, "y": 2}},
			{"type": "item", "id": "pad", "itemId": 1},
			{"type": "teleporter", "id": "t", "item": "pad", "map": MAP, "from": [1, 1], "to": [2, 2]}]`, "MAP", name)})
		got := [...]int{c.Region("outer").Map, c.Region("inner").Go.Map, c.Location("well").At.Map, c.Teleporters[0].To.Map}
		if got != [...]int{want, want, want, want} {
			t.Errorf("%s gives the maps %v, want %d", name, got, want)
		}
	}
}

func TestEachMistakeInAPlaceGivesOneProblem(t *testing.T) {
	for _, c := range []struct {
		kind, fields string
		severity     diag.Severity
		want         string
	}{
		{"region", `"name": "x"`, diag.Error, `"area" is missing`},
		{"region", `"area": [7]`, diag.Error, `:4: .*list of rectangles`},
		{"region", `"area": [{"x1": 1, "y1": 1, "x2": 5}]`, diag.Error, `:4: "y2" is missing`},
		{"region", `"area": [{"x1": -1, "y1": 1, "x2": 5, "y2": 5}]`, diag.Error, `:4: "x1" .*0 to 65535`},
		{"region", someArea + `, "parent": "twon"`, diag.Error, `:4: .*Did you mean "town"`},
		{"region", someArea + `, "parent": "it"`, diag.Error, `it -> it`},
		{"region", someArea + `, "parent": "town", "map": 1`, diag.Error, `:4: .*parent "town" is on map 0`},
		{"region", someArea + `, "map": "tramel"`, diag.Error, `:4: .*Did you mean "trammel"`},
		{"region", someArea + `, "map": [0, 1]`, diag.Error, `:4: .*one map`},
		{"region", someArea + `, "darkness": 31`, diag.Error, `:4: .*-1 to 30`},
		{"region", someArea + `, "go": [1]`, diag.Error, `:4: .*\[x, y\]`},
		{"region", someArea + `, "weather": "drizle"`, diag.Warning, `:4: .*Did you mean "drizzle"`},
		{"region", someArea + `, "music": "polka"`, diag.Warning, `:4: .*unknown music`},
		{"weather", `"rain": 80`, diag.Error, `:4: "rain" should be an object`},
		{"weather", `"rain": {"min": 1}`, diag.Error, `:4: "chance" is missing`},
		{"weather", `"snow": {"chance": 180}`, diag.Error, `:4: .*0 to 100`},
		{"weather", `"temperature": {"max": 200}`, diag.Error, `:4: .*-128 to 127`},
		{"weather", `"seconds": 0`, diag.Error, `:4: .*from 1`},
		{"weather", `"strom": {"chance": 1}`, diag.Warning, `:4: .*Did you mean "storm"`},
		{"location", `"name": "x"`, diag.Error, `"at" is missing`},
		{"location", `"at": {"x": 1}`, diag.Error, `:4: .*\[x, y\]`},
		{"location", `"at": [1, 2, 300]`, diag.Error, `:4: .*-128 to 127`},
		{"location", `"at": [1, 2], "map": 256`, diag.Error, `:4: .*0 to 255`},
	} {
		text := `[{"type": "region", "id": "town", ` + someArea + `},
			{"type": "weather", "id": "drizzle"},
			{"type": "` + c.kind + `", "id": "it",
			` + c.fields + `}]`
		_, problems := pack.Load(os.DirFS(write(t, files{"a/x.json": text})), pack.Options{})
		said := strings.ReplaceAll(problems.String(), "\n", " ")
		if len(problems) != 1 || problems[0].Severity != c.severity || !regexp.MustCompile(c.want).MatchString(said) {
			t.Errorf("%s: want one %v matching %s, got:\n%v", c.fields, c.severity, c.want, problems)
		}
	}
}
