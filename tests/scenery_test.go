package tests

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

const villageDecoration = `
LoomEastAddon 0x1060 (Hue=0x21)
20 20 0

Cannon 0x0 (CannonDirection=East)
24 20 0

WoodenChair 0x0B57
27 20 0

MetalDoor 0x0675 (Facing=WestCW)
30 28 0

MetalDoor 0x0677 (Facing=EastCCW)
31 28 0

Lantern 0x0A18 (Unlit)
29 30 0

FillableBarrel 0x0E77 (ContentType=Mill)
31 30 0

KeywordTeleporter 0x1BC3 (PointDest=(60, 60, 0); Range=2; Substring=cross; Delay=0:0:1)
30 32 0
`

func TestImportedDecorationWorks(t *testing.T) {
	for protocol, classic := range map[bot.Protocol]bool{bot.UO: true, bot.Sync: false} {
		t.Run(fmt.Sprintf("%s, classic %t", protocol, classic), func(t *testing.T) {
			t.Parallel()
			s := hosttest.Start(t, hosttest.Options{Systems: true, Set: []string{fmt.Sprint("packs.classic.enabled=", classic)}, Files: map[string]string{
				"content/field/pack.toml":        "name = \"field\"\nversion = \"1.0.0\"\n",
				"content/field/field.map":        "land grass 0x0003\nsize 96 96 grass\n",
				"content/field/field.json":       `{"type": "map", "id": "field", "index": 1, "file": "field.map"}`,
				"old/Decoration/Trammel/inn.cfg": villageDecoration,
			}})
			sharedProgram(t).Run("--dir", s.Dir, "import", filepath.Join(s.Dir, "old"), "--pack", "old")
			if problems := s.Reload(); len(problems) > 0 {
				t.Fatal(problems)
			}
			s.Restart()
			const at = `local function at(x, y) return item.near({x = x, y = y, map = 1}, 0)[1] end; `
			serial := func(x, y int) world.Serial {
				n, err := strconv.Atoi(s.Eval(fmt.Sprintf(at+"return at(%d, %d).id", x, y)))
				if err != nil {
					t.Fatal(err)
				}
				return world.Serial(n)
			}
			wantPlaced(t, s, at+`return #item.near(field, 28), at(20, 21).hue, at(22, 20).graphic == 0xE94, at(27, 20).name`, "6 33 true wooden chair")

			p := s.Join(protocol, "Iolo")
			s.Eval(`accounts.characters("Iolo")[1]:move_to{x = 30, y = 30, map = 1}`)
			s.Tick(2)
			if p.Items[serial(30, 32)] != nil || p.Items[serial(29, 30)] == nil {
				t.Error("the player should see the lantern, and not the teleporter")
			}
			for _, thing := range []world.Serial{serial(30, 28), serial(29, 30), serial(31, 30)} {
				p.Must(p.Use(thing))
				s.Advance(time.Second)
			}
			wantPlaced(t, s, at+`return at(32, 29).graphic == 0x678, at(29, 30).graphic == 0xA15, #at(31, 30).contents`, "true true 2")
			p.Must(p.Say("I would cross"))
			s.Advance(2 * time.Second)
			wantPlaced(t, s, `return accounts.characters("Iolo")[1].x`, "60")

			s.Write("content/old/loom.json", `{"type": "item", "id": "loom_east_addon", "patch": true, "name": "a fine loom"}`)
			s.Reload()
			s.Advance(11 * time.Second)
			wantPlaced(t, s, at+`return at(20, 21).name`, "a fine loom")
		})
	}
}

func TestAClientsMapHasMoongatesAndLampsThatShine(t *testing.T) {
	t.Parallel()
	const lamp, circle = 0x0B20, 29
	client := t.TempDir()
	// The lamp's record: the flag of a light source, a weight, and the shape of its light.
	hosttest.WriteFile(t, client, "tiledata.mul", strings.Repeat("\x00", 428_032+(lamp/32+1)*4+lamp*37)+"\x00\x00\x80\x00\x01\x1D")
	padClient(t, client)
	s := hosttest.Start(t, hosttest.Options{Systems: true, Set: []string{"uo.directory=" + client}})
	s.Tick(2)
	s.Restart()
	p := s.Join(bot.UO, "Iolo")
	s.Eval(`local me = accounts.characters("Iolo")[1]; me:move_to{x = 1336, y = 1998}; item.spawn("lamp_post_1", me.place)`)
	s.Tick(2)
	var gates, lights int
	for _, it := range p.Items {
		if it.Graphic == lamp && it.Light == circle {
			lights++
		} else if it.Graphic == 0x0F6C {
			gates++
			p.Must(p.Use(it.Serial))
		}
	}
	if gates != 1 || lights != 1 {
		t.Fatalf("Britain has %d gates, and %d lamps with a round light", gates, lights)
	}
	p.Must(p.Answer("Yew"))
	wantPlaced(t, s, `return accounts.characters("Iolo")[1].x`, "771")
}
