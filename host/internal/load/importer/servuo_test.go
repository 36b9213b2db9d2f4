package importer

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/pack"
)

func fixture(t *testing.T, name string) bench {
	b := newBench(t, nil)
	b.from, _ = filepath.Abs(filepath.Join("testdata", name))
	return b
}

// census lists each spawner as its map, x, count and entries.
func census(c *pack.Content) (lines []string) {
	for _, s := range c.Spawners {
		line := fmt.Sprint(s.At.Map, " ", s.At.X, " ", s.Count)
		for _, e := range s.Entries {
			line += fmt.Sprint(" ", e.Template, "=", e.Max)
		}
		lines = append(lines, line)
	}
	return slices.Sorted(slices.Values(lines))
}

func same(t *testing.T, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func spawnerAt(c *pack.Content, x int) *pack.Spawner {
	return c.Spawners[slices.IndexFunc(c.Spawners, func(s *pack.Spawner) bool { return s.At.X == x })]
}

func TestAServUOCheckout(t *testing.T) {
	t.Parallel()
	b := fixture(t, "servuo")
	r, c := b.run("")
	same(t, census(c), []string{
		"0 105 3 orc=2 rat=1", "0 124 4 dagger=4", "0 200 2 rat=2 orc=1", "0 305 1 zombie=1", "0 400 3 orc=2 rat=2 zombie=1",
		"1 400 3 orc=2 rat=2 zombie=1", "2 410 1 rat=1", "3 500 2 orc=2 rat=2",
	})
	camp := spawnerAt(c, 105)
	same(t, []any{camp.Area[0].Rect, camp.MinDelay, camp.WalkingRange, camp.At.Z}, []any{geo.Rect{MinX: 100, MinY: 100, MaxX: 110, MaxY: 106}, 5 * time.Minute, 8, -5})
	same(t, []any{spawnerAt(c, 200).MaxDelay, spawnerAt(c, 400).MinDelay, spawnerAt(c, 410).MinDelay, spawnerAt(c, 124).MaxDelay}, "[45s 1m30s 20s 1m30s]")
	b.says(r, "has SpeechTrigger", "is switched off", `"Orc/hue/5" was imported as a plain Orc`, "command of XmlSpawner", "the place of 1 older")
	same(t, []any{r.Skipped, len(r.PassedOver), len(r.Unrecognised), r.Expansion}, "[3 1 1 HS]")

	town, inn, pit, cave := c.Region("reedham_0"), c.Region("region_120_120_0"), c.Region("the_pit_0"), c.Region("damp_0")
	same(t, []any{town.Area[0].MaxX, town.Area[0].MinZ, town.Music, town.Params["guarded"], inn.Parent.ID, inn.Area[0].MaxZ, pit.Params["guarded"]}, "[149 -10 [9] true reedham_0 19 false]")
	same(t, []any{cave.Darkness, cave.Params["no_travel"], c.Region("damp_1").Darkness, c.Region("damp_1").Params["no_travel"]}, "[26 true 26 <nil>]")

	same(t, len(c.Teleporters), 2)
	same(t, []any{c.Teleporters[0].Back, c.Teleporters[0].To.Z, c.Teleporters[1].Back, c.Teleporters[1].To.Map}, "[true -20 false 5]")
	same(t, c.Locations["towns_well_4"].At.Point, geo.Point{X: 7, Y: 8, Z: -9, Map: 4})
	var shown []string
	for _, d := range c.Decorations {
		for _, site := range d.Sites {
			shown = append(shown, fmt.Sprint(site.Map, " ", site.X, " ", d.Params["label_number"]))
		}
	}
	same(t, shown, []string{"2 50 <nil>", "0 60 <nil>", "1 60 <nil>", "0 70 7", "1 70 7", "1 71 <nil>"})
	same(t, c.Decorations[3].Name, "The Eel & Lantern")
	same(t, c.Pack("old").Terrain, "uo")
}

func TestDamagedFilesOfServUO(t *testing.T) {
	t.Parallel()
	b := newBench(t, map[string]string{
		"cut.xml":   "<Spawns>\n<Points>\n<Name>a",
		"other.xml": "<names><cut",
		"deep.xml":  "<places>" + strings.Repeat("<parent>", 100),
		"t.csv":     "X;Y;Z;Map;X;Y;Z;Map;Back\none;2;3;Felucca;4;5;6;Felucca;True\n1;2;3;Felucca;4;5;6;Felucca;True\n7;8;(9);Felucca;4;5;6;Felucca;True\n",
		"a.map":     "*|Orc||||||1|2|3|1|5|10|2|2|1|1|0|0|0|0|0\n*|Orc|1|2\n",
	})
	r, err := b.try("", "old")
	b.says(r, "cut.xml:3: this is not valid XML", "limit of 64", "t.csv:2", "t.csv:4", "a.map:2")
	same(t, []any{err != nil, r.Skipped, len(r.Unrecognised), len(b.load().Teleporters)}, "[true 3 1 1]")
}
