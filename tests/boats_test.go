package tests

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

// A skiff is launched south of the end of the isle's long pier, with its bow towards it.
var pierEnd, skiffSite = geo.Point{X: 141, Y: 258, Z: 1}, geo.Point{X: 141, Y: 265}

const theSkiff = `(function() for boat in item.each("skiff") do return boat end end)()`

func (y yard) launchAndBoard(p *hosttest.Player) (boat world.Serial) {
	y.t.Helper()
	y.put(p, pierEnd)
	deed := y.serial(`return mobile.get(%d):give("skiff_deed").id`, p.Self)
	p.Backpack()
	p.Must(p.Use(deed))
	p.Must(p.TargetPlace(skiffSite))
	boat = y.serial(`return ` + theSkiff + `.id`)
	p.Must(p.Use(y.fitting(boat, "planks[1]")))
	y.Tick(1)
	if !p.Heard("You are aboard") {
		y.t.Fatalf("not aboard: %v", p.Lines)
	}
	return boat
}

func (y yard) fitting(boat world.Serial, name string) world.Serial {
	return y.serial(`return item.get(%d).vars.%s.id`, boat, name)
}

// steer does what each client does while its player wears the ship's wheel.
func steer(p *hosttest.Player, protocol bot.Protocol, d geo.Direction, speed byte) {
	if protocol == bot.UO {
		body := binary.BigEndian.AppendUint32([]byte{0x00, 0x33}, uint32(p.Self))
		p.Must(p.SendPacket(0xBF, append(body, byte(d), byte(d), speed)...))
	} else {
		p.Must(p.Act("helm", "steer", fmt.Sprintf(`{"direction": %d, "speed": %d}`, d, speed)))
	}
	p.Must(p.Sync())
}

func TestABoatSailsAndReturnsAcrossARestart(t *testing.T) {
	t.Parallel()
	for _, protocol := range []bot.Protocol{bot.UO, bot.Sync} {
		y := yard{hosttest.Start(t, hosttest.Options{Systems: true}), t}
		alice := y.Join(protocol, "alice")
		boat := y.launchAndBoard(alice)
		gold := y.serial(`return item.spawn("gold", item.get(%d).vars.hold, 77).id`, boat)
		alice.Must(alice.Use(y.fitting(boat, "tiller_man")))
		steer(alice, protocol, geo.West, 2)
		y.Advance(3 * time.Second)
		shown(t, "the boat at sea", y.position(boat), geo.Point{X: 131, Y: 265})
		y.agrees(alice)

		y.Restart() // under way, and at the helm
		y.Advance(3 * time.Second)
		alice = y.Join(protocol, "alice")
		shown(t, "the boat after the restart", y.position(boat), geo.Point{X: 131, Y: 265})
		y.expect("nil", `return tostring(mobile.get(%d):wearing("mount"))`, alice.Self)
		alice.Command("turn around")
		alice.Command("forward")
		y.Advance(3 * time.Second)
		alice.Command("drop anchor")
		y.Tick(1)
		shown(t, "the boat on its return", y.position(boat), skiffSite)
		y.agrees(alice)
		y.expect("77", `return item.get(%d).amount`, gold)
		alice.Command("go ashore")
		y.Tick(1)
		shown(t, "the row on which she lands", alice.At.Y, pierEnd.Y)
	}
}

func TestBoatsSwitchedOffAndOnLoseNothing(t *testing.T) {
	t.Parallel()
	const short = "[packs.boats]\nidle_days = 0.0005\n"
	y := yard{hosttest.Start(t, hosttest.Options{Systems: true, Files: map[string]string{"settings.toml": short}}), t}
	alice := y.Join(bot.UO, "alice")
	boat := y.launchAndBoard(alice)
	hold := y.fitting(boat, "hold")
	y.Eval(fmt.Sprintf(`item.spawn("gold", item.get(%d), 500); item.spawn("dagger", {x=141, y=266, z=1})`, hold))
	alice.Must(alice.Use(y.fitting(boat, "tiller_man")))
	y.expect("ships_wheel", `return mobile.get(%d):wearing("mount").template.id`, alice.Self)

	y.Write("settings.toml", short+"enabled = false\n")
	y.Reload()
	y.Advance(4 * time.Second)
	y.expect("nil", `return tostring(mobile.get(%d):wearing("mount"))`, alice.Self)
	y.Restart()
	y.Advance(60 * time.Second)
	thief := y.Join(bot.Sync, "thief")
	y.put(thief, geo.Point{X: 141, Y: 261, Z: 1})
	thief.Must(thief.Use(hold))
	shown(t, "what the thief sees in the hold", len(thief.Inside(hold)), 0)
	y.put(thief, pierEnd)

	y.Write("settings.toml", short)
	shown(t, "the problems of the reload", len(y.Reload()), 0)
	y.Tick(2)
	alice = y.Join(bot.UO, "alice")
	alice.Command("back one")
	y.Advance(time.Second)
	y.expect("500 1 266", `local b = item.get(%d)
		return table.concat({b.vars.hold.contents[1].amount, #item.near({x=141, y=267, z=1}, 0), b.y}, " ")`, boat)
}

func TestABoatOutlastsItsOwnersDeletion(t *testing.T) {
	t.Parallel()
	y := yard{hosttest.Start(t, hosttest.Options{Systems: true}), t}
	boat := y.launchAndBoard(y.Join(bot.Sync, "alice"))
	y.Restart()
	b := y.Dial(bot.Sync)
	if err := b.Login("alice", hosttest.Password); err != nil {
		t.Fatal(err)
	} else if err := b.Delete(0); err != nil {
		t.Fatal(err)
	}
	_ = b.Close()
	heir := y.Join(bot.Sync, "alice")
	y.put(heir, pierEnd)
	heir.Must(heir.Use(y.fitting(boat, "tiller_man")))
	heir.Must(heir.Answer("Dry-dock"))
	y.expect("1", `return mobile.get(%d):count("boat_model")`, heir.Self)
}

// BenchmarkBoats times whole ticks with the shipped boats at full speed, each with a captain online and some cargo.
// The same boats at anchor are the baseline.
func BenchmarkBoats(b *testing.B) {
	for _, order := range []string{"stop", "forward"} {
		b.Run("boats=100,order="+order, func(b *testing.B) {
			s := hosttest.Start(b, hosttest.Options{Systems: true, Files: map[string]string{
				"content/isle/isle.map": "land grass 3\nland water 0xA8 impassable wet\nsymbol . grass\nsize 800 800 water\nstart 4 4\ngrid 0 0\n" +
					strings.Repeat("|"+strings.Repeat(".", 290)+"\n", 290),
				"lua/fleet.lua": `command.register { name = "fleet", role = "player", args = { { name = "i", type = "integer" } }, run = function(ctx, i)
					local x, y = 320 + i % 10 * 45, 60 + math.floor(i / 10) * 70
					local boat = require("boats:lib.boats.launching").build("sloop", { x = x, y = y, z = 0, map = 0 }, ctx.player)
					for n = -2, 3 do item.spawn("chest", { x = x + 1, y = y + n, z = 1 }) end
					ctx.player:move_to { x = x, y = y, z = 1 }
					local sailing = require("boats:lib.boats.sailing")
					if "` + order + `" == "stop" then return end
					sailing.start(boat, { bearing = 0, captain = ctx.player })
					timer.every(9, function() assert(sailing.is_under_way(boat) and sailing.turn(boat, boat.vars.facing + 4)) end)
				end }`,
			}})
			for i := range 100 {
				s.Join([]bot.Protocol{bot.UO, bot.Sync}[i%2], fmt.Sprintf("sailor%c%c", 'a'+i/10, 'a'+i%10)).Command(fmt.Sprint(".fleet ", i))
				s.Tick(1)
			}
			if got := s.Eval(`local n = 0; for it in item.each("sloop") do n = n + 1 end; return n`); got != "100" {
				b.Fatalf("%s boats float\n%s", got, s.Log())
			}
			for b.Loop() {
				s.Tick(100)
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N)/100_000, "ms/tick")
			if strings.Contains(s.Log(), "ERROR") {
				b.Fatal(s.Log())
			}
		})
	}
}
