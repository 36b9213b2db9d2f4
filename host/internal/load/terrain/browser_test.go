package terrain

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest/tool"
	"moongate/host/internal/load/terrain/tiles"
)

const clientDir = "../../web/client"

// The browser has a second copy of the walking rules. Both take the same steps over random ground, and must agree.
func TestTheBrowserWalksByTheSameRules(t *testing.T) {
	node := tool.Find(t, "node")
	if _, err := os.Stat(clientDir + "/node_modules"); err != nil && os.Getenv("CI") == "" {
		t.Skip("this test needs npm ci in " + clientDir)
	}
	_, _ = os.ReadFile(clientDir + "/src/game/physics.ts") // so that an edit to it voids go test's cached result
	type tile struct {
		Land    Land
		Statics []Static
		Items   []geo.Piece
	}
	type step struct {
		From      geo.Point
		Direction int
		Moves     geo.Moves
	}
	type course struct {
		Tiles [16][16]tile
		Steps []step
	}
	r := rand.New(rand.NewPCG(3, 4))
	flags := []geo.TileFlags{
		geo.Surface, geo.Surface | geo.Bridge, geo.Bridge, geo.Impassable, geo.Impassable | geo.Surface, geo.Impassable | geo.Wet,
		geo.Impassable | geo.Door, geo.Impassable | geo.NoShoot, geo.Impassable | geo.Window, geo.NoShoot,
	}
	catalog := tiles.Catalog{Land: []tiles.Land{water: {Flags: geo.Impassable | geo.Wet, Level: true}, untextured: {Level: true}, 6: {Flags: geo.Impassable}}}
	for range 0x900 {
		catalog.Items = append(catalog.Items, tiles.Item{Tile: geo.Tile{Flags: flags[r.IntN(len(flags))], Height: uint8(r.IntN(21))}})
	}
	var courses []course
	var want []int
	for _, level := range []int8{-100, -3, 0, 0, 20, 105} {
		s := scene{level: level, heights: map[xy]int8{}, land: map[xy]uint16{}, statics: map[xy][]tiles.Static{}}
		o := &items{at: map[xy][]geo.Piece{}}
		at, z := func() xy { return xy{r.IntN(16), r.IntN(16)} }, func() int8 { return level + int8(r.IntN(20)-8) }
		for range 100 {
			s.heights[at()], s.land[at()] = z(), uint16(2+r.IntN(5))
			here, there, kind := at(), at(), catalog.Items[r.IntN(0x900)]
			graphic := []uint16{0x0692, 0x06F5, 0x06F6, 0x0846, 0x0873, uint16(r.IntN(0x900))}[min(r.IntN(30), 5)]
			s.statics[here] = append(s.statics[here], tiles.Static{Graphic: graphic, Z: z()})
			o.at[there] = append(o.at[there], geo.Piece{Flags: kind.Flags, Height: kind.Height, Z: z(), Light: r.IntN(2) == 0})
		}
		w, err := build(catalog, []tiles.Map{&s})
		if err != nil {
			t.Fatal(err)
		}
		var c course
		for x := range 16 {
			for y := range 16 {
				land, _ := w.Land(0, x, y)
				c.Tiles[y][x] = tile{land, w.AppendStatics([]Static{}, 0, x, y), append([]geo.Piece{}, o.at[xy{x, y}]...)}
			}
		}
		for range 3000 {
			from, d := geo.Point{X: 1 + r.IntN(13), Y: 1 + r.IntN(13), Z: int(z())}, geo.Direction(r.IntN(8))
			moves := geo.Moves(1+r.IntN(7)) | geo.Ghost*geo.Moves(r.IntN(2))
			if ground, ok := w.Stand(from, moves, o); ok {
				from.Z = ground
			}
			to, ok := w.Step(from, d, moves, o)
			c.Steps, want = append(c.Steps, step{from, int(d), moves}), append(want, orBlocked(to.Z, ok))
		}
		courses = append(courses, c)
	}

	input, _ := json.Marshal(courses)
	cmd := exec.Command(node, "--input-type=module", "-e", walkInBrowser)
	cmd.Dir, cmd.Stdin, cmd.Stderr = clientDir, bytes.NewReader(input), os.Stderr
	output, err := cmd.Output()
	var got []int
	if err != nil || json.Unmarshal(output, &got) != nil || len(got) != len(want) {
		t.Fatalf("node: %v: %.300s", err, output)
	}
	for i := range want {
		if got[i] != want[i] {
			t.Fatalf("course %d, %+v: the browser gets to height %d, and the shard to %d", i/3000, courses[i/3000].Steps[i%3000], got[i], want[i])
		}
	}
}

const walkInBrowser = `
import { json } from "node:stream/consumers";
import { runnerImport } from "vite";
const load = async (name) => (await runnerImport("./src/" + name + ".ts", { logLevel: "silent" })).module;
const [{ step }, { World }, { side }, { ItemFlags }] = await Promise.all(["game/physics", "game/world", "game/terrain", "wire/syncnet/item-flags"].map(load));
const heights = (await json(process.stdin)).flatMap(({ Tiles, Steps }) => {
  const world = new World();
  const grid = (n, f) => Array.from({ length: n * n }, (_, i) => f(Tiles[Math.min(Math.floor(i / n), 15)][Math.min(i % n, 15)]));
  world.terrain.add({
    x: 0, y: 0,
    land: grid(side, ({ Land }) => ({ flags: Land.Flags, level: Land.Level, hole: Land.Hole })),
    statics: grid(side, ({ Statics }) => Statics.map((s) => ({ z: s.Z, kind: { graphic: s.Graphic, flags: s.Flags, height: s.Height } }))),
    corners: grid(side + 1, ({ Land }) => Land.Z),
  });
  Tiles.forEach((row, y) => row.forEach(({ Items }, x) => Items.forEach((p) => world.showItem({
    serial: world.items.size + 1, parent: 0, at: { x, y, z: p.Z }, tileFlags: p.Flags, height: p.Height, flags: p.Light ? ItemFlags.Light : 0,
  }))));
  return Steps.map(({ From, Direction, Moves }) => step(world, { x: From.X, y: From.Y, z: From.Z }, Direction, Moves)?.z ?? 999);
});
console.log(JSON.stringify(heights));
`
