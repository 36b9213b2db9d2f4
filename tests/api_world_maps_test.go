package tests

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

func (d *staffClient) tile(path string) image.Image {
	d.t.Helper()
	reply := d.Ask("GET /maps/0/tiles/"+path, nil).Want(http.StatusOK)
	picture, err := png.Decode(strings.NewReader(reply.Body))
	if kind := reply.Header.Get("Content-Type"); err != nil || kind != "image/png" {
		d.t.Fatalf("tile %s: %s, %v", path, kind, err)
	}
	return picture
}

func pixel(picture image.Image, x, y int) color.NRGBA {
	return color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
}

func TestAPIDrawsTheIsleAndListsItsPlaces(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Wildlife: true})
	d := adminClient(t, s)
	d.expect(d.get("/maps"), "items.0.width", 288, "items.0.max_level", 1)
	near, far := d.tile("0/0/0"), d.tile("1/0/0")
	if sea, wood := pixel(near, 2, 2), pixel(near, 80, 130); sea.B <= sea.G || wood.G <= wood.B || wood != pixel(far, 40, 65) || pixel(far, 144, 0).A != 0 {
		t.Errorf("the sea is %v, the wood %v and from afar %v, and off the map is %v", sea, wood, pixel(far, 40, 65), pixel(far, 144, 0))
	}
	d.refused(http.StatusNotFound, "/maps/9/tiles/0/0/0", "/maps/0/tiles/0/2/0", "/maps/0/tiles/0/0/-1", "/maps/0/tiles/64/0/0", "/maps/0/tiles/-1/0/0",
		"/maps/-1/entities", "/maps/9/regions", "/maps/9/spawners")

	d.expect(d.get("/maps/0/regions?min_x=120&max_x=120&min_y=179&max_y=179"), "total", 3, "items.0.id", "shrine", "items.0.parent", "town", "items.0.areas.0.min_x", 119)
	d.expect(d.get("/maps/0/spawners?q=barn_boars"), "total", 1, "items.0.x", 228, "items.0.alive", 3, "items.0.templates", "[boar]")
	d.expect(d.get("/maps/0/spawners?max_x=0&max_y=0"), "total", 0)

	s.Eval(`region.add{id="made_camp", parent="town", area={{x1=120, y1=179, x2=120, y2=179}}}
		spawner.add{id="made_nest", location={143, 193}, count=2, entries="rat"}`)
	s.Tick(2)
	d.expect(d.get("/maps/0/regions?q=made_camp"), "total", 1, "items.0.parent", "town")
	d.expect(d.get("/maps/0/spawners?q=made_nest"), "total", 1, "items.0.alive", 2)
}

// padClient fills a folder's client files out with zeros, which make one flat facet.
func padClient(t *testing.T, client string) {
	const blocks = 6144 / 8 * 4096 / 8
	for name, size := range map[string]int64{"map0.mul": blocks * 196, "staidx0.mul": blocks * 12, "statics0.mul": 0, "tiledata.mul": 1_036_288} {
		file, err := os.OpenFile(filepath.Join(client, name), os.O_CREATE|os.O_WRONLY, 0o600)
		if err != nil || file.Truncate(size) != nil || file.Close() != nil {
			t.Fatalf("%s cannot be made: %v", name, err)
		}
	}
}

func TestAPIDrawsAClientsMapInItsRadarColours(t *testing.T) {
	t.Parallel()
	client := t.TempDir()
	hosttest.WriteFile(t, client, "radarcol.mul", "\xE0\x03\x1F\x00") // land 0 is green and land 1 blue
	hosttest.WriteFile(t, client, "map0.mul", "head\x01")
	padClient(t, client)
	d := adminClient(t, hosttest.Start(t, hosttest.Options{Set: []string{"uo.directory=" + client}}))
	d.expect(d.get("/maps"), "items.0.width", 6144, "items.0.max_level", 5, "items.0.start.x", 1495)
	whole := d.tile("5/0/0")
	if corner, rest := pixel(whole, 0, 0), pixel(whole, 191, 127); corner != (color.NRGBA{B: 255, A: 255}) || rest != (color.NRGBA{G: 255, A: 255}) {
		t.Errorf("the corner is %v and the rest %v", corner, rest)
	}
}

func TestAPISamplesACrowdEvenly(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	p, d := s.Join(bot.UO, "alice"), adminClient(t, s)
	s.Do(func(w *world.World) {
		for i := range 12_000 {
			_, err := w.SpawnMobile("rat", geo.Point{X: i % 120, Y: i / 120})
			p.Must(err)
		}
	})
	d.expect(d.get("/maps/0/entities?min_x=5&max_x=6&max_y=0"), "total_monsters", 2, "monsters.1.x", 6, "players", "[]", "sampled", false)
	d.expect(d.get("/maps/0/entities?min_x=6&max_x=5"), "total_monsters", 0)

	all, south := d.get("/maps/0/entities?limit=200&min_x=-9223372036854775808&max_y=9223372036854775807"), 0
	d.expect(all, "sampled", true, "total_monsters", 12_000, "monsters.199.template", "rat", "monsters.200", nil, "players.0.serial", uint32(p.Self))
	for _, m := range all.at("monsters").list() {
		if m.at("y").number() >= 50 {
			south++
		}
	}
	if south < 80 || south > 120 {
		t.Errorf("%d of 200 are from the southern half", south)
	}
	d.expect(d.get("/monsters?q=RAT&offset=11999"), "total", 12_000, "items.0.y", 99, "items.1", nil)
}

// litLeaf follows the path that a monster takes through its tree.
func litLeaf(node answer) string {
	for _, child := range node.at("children").list() {
		if child.at("taken").value == true {
			return litLeaf(child)
		}
	}
	return node.at("action").String()
}

func TestAPIWatchesTheBossChangePhase(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Wildlife: true})
	s.Join(bot.UO, "alice")
	d := adminClient(t, s)
	const boss = `local boss, me = spawner.members("cave_boss")[1], session.all()[1].player `
	serial := d.get("/monsters?q=%s", s.Eval(boss+"return boss.template.id")).at("items.0.serial")
	d.expect(d.get("/monsters/%s", serial), "spawner", "cave_boss", "mind.phase", "steady", "mind.phases", "[steady enraged]", "mind.target", nil)

	s.Eval(boss + "me.max_hits = 9000 me:heal(9000) me:move_to(boss.place) boss.hits = math.floor(boss.max_hits * 0.45)")
	s.Advance(2 * time.Second)
	mind := d.get("/monsters/%s", serial).at("mind")
	d.expect(mind, "phase", "enraged", "tree.taken", true, "action", litLeaf(mind.at("tree")))
	if mind.at("target.name").value == nil || mind.at("recent.0").value == nil ||
		!strings.Contains(fmt.Sprint(mind.at("conditions")), "condition:engaged holds:true") {
		t.Errorf("in a fight its mind is %s", mind)
	}
}
