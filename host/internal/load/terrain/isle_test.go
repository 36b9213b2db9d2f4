package terrain

import (
	"os"
	"regexp"
	"strconv"
	"testing"

	"moongate/content"
	"moongate/host/geo"
	"moongate/host/pack"
)

func loadIsle(t testing.TB) *Terrain {
	t.Helper()
	c, problems := pack.Load(content.Files, pack.Options{Terrain: "builtin", Dir: "content"})
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	w, problems := LoadPacks(c.Maps)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return w
}

// reachable is every tile that one can walk to from the start, and back from.
func reachable(w *Terrain, o geo.Obstacles) map[xy]bool {
	seen := map[xy]bool{{w.Start().X, w.Start().Y}: true}
	for queue := []geo.Point{w.Start()}; len(queue) > 0; queue = queue[1:] {
		for d := range geo.Direction(8) {
			if to, ok := w.Step(queue[0], d, geo.Walk, o); ok && !seen[xy{to.X, to.Y}] {
				if back, _ := w.Step(to, d.Turn(4), geo.Walk, o); back == queue[0] {
					seen[xy{to.X, to.Y}], queue = true, append(queue, to)
				}
			}
		}
	}
	return seen
}

func readManual(t *testing.T, page string) string {
	text, err := os.ReadFile("../../../../docs/" + page)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestIsleStartIsOpen(t *testing.T) {
	w := loadIsle(t)
	if m := w.Maps()[0]; !w.Builtin() || m.Width < 256 || m.Height < 256 {
		t.Fatalf("the isle is %+v", m)
	}
	area := geo.Around(w.Start(), 12)
	for y := area.MinY; y <= area.MaxY; y++ {
		checkWalk(t, w, nil, geo.Point{X: area.MinX, Y: y}, geo.East, make([]int, 24)...)
	}
	for _, f := range w.Fixtures() {
		if area.Contains(f.At) {
			t.Errorf("%s stands in the square at %v", f.Template, f.At)
		}
	}
}

func TestIsleIsReachableOnFoot(t *testing.T) {
	w := loadIsle(t)
	seen := reachable(w, nil)
	places := regexp.MustCompile(`([A-Z][^|\n]*) \| (\d+) \| (\d+) \|`).FindAllStringSubmatch(readManual(t, "game.md"), -1)
	if len(places) < 30 {
		t.Fatalf("the manual lists only %d places", len(places))
	}
	for _, place := range places {
		x, _ := strconv.Atoi(place[2])
		y, _ := strconv.Atoi(place[3])
		if !seen[xy{x, y}] {
			t.Errorf("%s at %d %d cannot be reached", place[1], x, y)
		}
	}
	jail := geo.Rect{MinX: 6, MinY: 6, MaxX: 14, MaxY: 12}
	made := map[string]bool{"wooden floor": true, "flagstones": true, "cave floor": true, "cobblestones": true, "dirt": true, "shallows": true}
	m := w.Maps()[0]
	for i := range m.Width * m.Height {
		p := geo.Point{X: i % m.Width, Y: i / m.Width}
		land, _ := w.Land(0, p.X, p.Y)
		if _, ok := w.Stand(p, geo.Walk, nil); ok && made[land.Name] && seen[xy{p.X, p.Y}] == jail.Contains(p) {
			t.Errorf("the %s at %v is reachable: %v", land.Name, p, jail.Contains(p))
		}
	}
}

func TestIsleDoorsFitTheirWalls(t *testing.T) {
	w := loadIsle(t)
	shut := &items{at: map[xy][]geo.Piece{}}
	for _, door := range w.Fixtures() {
		wall, ok := map[string]geo.Direction{"door_ns": geo.North, "door_ew": geo.East}[door.Template]
		if !ok {
			continue
		}
		shut.at[xy{door.At.X, door.At.Y}] = []geo.Piece{opaque(int8(door.At.Z), 20)}
		for turn := 0; turn < 8; turn += 2 {
			if _, ok := w.Step(door.At, wall.Turn(turn), geo.Walk, nil); ok != (turn%4 == 2) {
				t.Errorf("%s:%d: a step %v from the %s at %v: %t", door.File, door.Line, wall.Turn(turn), door.Template, door.At, ok)
			}
		}
	}
	seen := reachable(w, shut)
	for name, at := range map[string]xy{"inn": {130, 170}, "bank": {150, 171}, "smithy": {162, 181}, "mage": {120, 198}} {
		if seen[at] {
			t.Errorf("the %s can be entered with its doors shut", name)
		}
	}
}
