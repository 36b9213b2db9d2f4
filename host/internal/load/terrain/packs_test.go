package terrain

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"moongate/host/diag"
	"moongate/host/geo"
	"moongate/host/pack"
)

const legend = `land grass 3 color=#5A9645 # the only land
item stone_wall 0x80 height=20 color=D0CBC0 impassable noshoot
symbol . grass
symbol # stone_wall # adds to the tile
size 10 9 grass
start 0 0
`

// loadTexts loads maps 0, 2, 4 and so on.
func loadTexts(texts ...string) (*Terrain, diag.List) {
	var maps []*pack.Map
	for i, text := range texts {
		name := fmt.Sprintf("%c.map", 'a'+i)
		files := fstest.MapFS{name: {Data: []byte(text)}}
		maps = append(maps, &pack.Map{Name: name, Index: 2 * i, File: name, Path: name, Pack: &pack.Pack{FS: files}})
	}
	return LoadPacks(maps)
}

func TestTheManualsExample(t *testing.T) {
	w, err := Parse(regexp.MustCompile("(?s)```text(.*?)```").FindStringSubmatch(readManual(t, "maps.md"))[1])
	if err != nil {
		t.Fatal(err)
	}
	checkWalk(t, w, nil, w.Start(), geo.North, 0, 0, 0, blocked)
	checkWalk(t, w, nil, geo.Point{X: 10, Y: 5}, geo.East, 1, 1, 1, blocked)
	if f := w.Fixtures(); len(f) != 1 || f[0].Template != "door_ew" || f[0].At != (geo.Point{X: 4, Y: 4}) {
		t.Errorf("fixtures: %+v", f)
	}
}

func TestTextMapLayersAndHeights(t *testing.T) {
	text := legend + "symbol é stone_wall@20 fixture:lamp@3\ngrid 7 8\n|###\ngrid 7 8\n|. é\nheights 9 8 step=2 base=-5\n|a\n"
	w, problems := loadTexts("\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n"))
	if problems != nil {
		t.Fatal(problems)
	}
	wall := func(z int) Static { return Static{0x80, z, 20, geo.Impassable | geo.NoShoot, 0xD0CBC0, "stone wall"} }
	for x, want := range map[int][]Static{7: nil, 8: {wall(7)}, 9: {wall(15), wall(35)}} {
		if got := w.AppendStatics(nil, 0, x, 8); !reflect.DeepEqual(got, want) {
			t.Errorf("x %d: got %v, want %v", x, got, want)
		}
	}
	if got, _ := w.Land(0, 9, 8); got != (Land{ID: 3, Z: 15, Color: 0x5A9645, Name: "grass"}) {
		t.Errorf("land: %+v", got)
	}
	if got := w.Fixtures(); !reflect.DeepEqual(got, []Fixture{{"lamp", geo.Point{X: 9, Y: 8, Z: 18}, "a.map", 11}}) {
		t.Errorf("fixtures: %+v", got)
	}
	for graphic, want := range map[uint16]bool{0x674: false, 0x675: true, 0x6F4: true, 0x6F6: true, 0x6F7: false, 0x2A05: true, 0x2A06: false, 0xFFFF: false} {
		if got := w.Tile(graphic).Flags&geo.Impassable != 0; got != want {
			t.Errorf("%#x is impassable: %t", graphic, got)
		}
	}
}

func TestSeveralMaps(t *testing.T) {
	w, problems := loadTexts("land lawn 3\nsize 3 4 lawn", legend)
	if problems != nil {
		t.Fatal(problems)
	}
	want := []geo.MapInfo{{Name: "a.map", Width: 3, Height: 4}, {ID: 2, Name: "b.map", Width: 10, Height: 9}}
	if !reflect.DeepEqual(w.Maps(), want) || w.Start() != (geo.Point{Map: 2}) {
		t.Errorf("maps %v, start %v", w.Maps(), w.Start())
	}
	if _, ok := w.Land(1, 0, 0); ok {
		t.Error("map 1 exists")
	}
	_, problems = loadTexts(legend, "land sea 3 impassable\nsize 1 1 sea")
	checkMessage(t, problems.Err(), "b.map:1: 0x0003 has other flags", "a.map:1")
	_, problems = loadTexts()
	checkMessage(t, problems.Err(), "no pack supplies a map", "uo.directory")
}

func checkMessage(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("want %q in: %v", part, err)
		}
	}
}

var mistakes = map[string][]string{
	"":                                               {"a.map: the map has no size"},
	"\x00\x00\x01":                                   {"a.map:1: ", "not UTF-8 text"},
	"land a 3\nsize 2 2 a":                           {"a.map: no map says where", "start X Y"},
	"land a 3\nsize 2 5000 a\ngrid 0 0\n|.":          {":2: the height must be", "1 to 4096"},
	"land a 3\ngrid 0 0\n|.\n|.":                     {":2: the map has no size yet"},
	"item a 3\nsize 2 2 a":                           {":2: ", "not land"},
	legend + "gird 0 0\n|..":                         {":7: unknown keyword", `Did you mean "grid"?`},
	legend + "grid 0\n|..":                           {":7: ", "grid X Y"},
	legend + "|..\n|..":                              {":7: this row belongs to no grid"},
	legend + "grid 0 0\n|.?\n|??":                    {":8: unknown symbol '?' at 1 0"},
	legend + "grid 0 0\n|\t.":                        {":8: ", "Use spaces"},
	legend + "grid 8 0\n|...":                        {":8: this row ends at 10 0"},
	legend + "grid 0 8\n|.\n|.":                      {":9: this row ends at 0 9"},
	legend + "grid 0 0\n|#":                          {":6: nobody can stand"},
	legend + "symbol x stone_wal":                    {":7: ", `Did you mean "stone_wall"?`},
	legend + "symbol . grass":                        {":7: ", "already defined on line 3"},
	legend + "symbol ab grass":                       {":7: a symbol is one character"},
	legend + "symbol a grass grass":                  {":7: a tile has one land"},
	legend + "symbol a grass@2":                      {":7: ", "heights grid"},
	legend + "symbol a fixture:":                     {":7: the fixture names no template"},
	legend + "item a 1 impassible\nsymbol a a":       {":7: ", `Did you mean "impassable"?`},
	legend + "item a 1 color=red":                    {":7: ", "not a colour"},
	legend + "item a 1 surface=false":                {":7: ", "takes no value"},
	legend + "item grass 1":                          {":7: ", "already defined on line 1"},
	legend + "land a 0x4000":                         {":7: the number must be"},
	legend + "start 1 1":                             {":7: ", "line 6"},
	legend + "size 1 1 grass":                        {":7: the size is given twice"},
	legend + "heights 0 0\n|1!!":                     {":8: '!' at 1 0 is not a height"},
	legend + "heights 0 0 step=9\n|z":                {":8: the land at 0 0 would be at height 315"},
	legend + "heights 0 0 stpe=2\n|1":                {":7: ", `Did you mean "step"?`},
	legend + "symbol a stone_wall@200\ngrid 1 1\n|a": {":9: an item at 1 1 would be at height 200"},
	legend + strings.Repeat("grid 1 1\n|#\n", 65):    {":136: more than 64 items"},
}

func TestEachMistakeIsReportedOnce(t *testing.T) {
	for text, want := range mistakes {
		w, problems := loadTexts(text)
		if w != nil || len(problems) != 1 {
			t.Errorf("want one problem like %q, got:\n%v", want, problems)
		}
		checkMessage(t, problems.Err(), want...)
	}
}

func FuzzTextMap(f *testing.F) {
	f.Add(legend + "symbol D fixture:door@1\ngrid 1 1\n|#.D\nheights 2 2 step=3\n|1a")
	for text := range mistakes {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if w, err := Parse(text); err == nil {
			if z, ok := w.Stand(w.Start(), geo.Walk, nil); !ok || z != w.Start().Z {
				t.Errorf("nobody can stand at the start, %v", w.Start())
			}
			explore(t, w)
		}
	})
}

// explore checks that steps near a map's origin stay on the map.
func explore(t *testing.T, w *Terrain) {
	m := w.Maps()[0]
	for i := range 16 * 16 {
		p := geo.Point{X: i % 16, Y: i / 16}
		p.Z, _ = w.Stand(p, geo.Walk, nil)
		w.Rest(p, 1, nil)
		w.Sight(geo.Point{Z: 14}, p, nil)
		w.AppendStatics(nil, 0, p.X, p.Y)
		if to, ok := w.Step(p, geo.Direction(i%8), geo.Walk, nil); ok && !m.Contains(to) {
			t.Errorf("a step from %v leads to %v", p, to)
		}
	}
}
