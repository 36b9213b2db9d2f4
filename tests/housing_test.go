package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

// The cottage stands on the isle's building land, with its door at 99 202 and the street at 99 204.
var cottageSite, cottageStreet = geo.Point{X: 99, Y: 199}, geo.Point{X: 99, Y: 204}

const theCottage = `multi.at{x=99, y=199}`

func (y yard) serial(code string, args ...any) (s world.Serial) {
	y.t.Helper()
	got := y.Eval(fmt.Sprintf(code, args...))
	if _, err := fmt.Sscan(got, (*uint32)(&s)); err != nil {
		y.t.Fatalf("%s gave %q", code, got)
	}
	y.Tick(1)
	return s
}

func (y yard) buildCottage(p *hosttest.Player) {
	y.t.Helper()
	y.put(p, cottageStreet)
	deed := y.serial(`return mobile.get(%d):give("reed_cottage_deed").id`, p.Self)
	p.Backpack()
	p.Must(p.Use(deed))
	p.Must(p.TargetPlace(cottageSite))
	y.Tick(1)
	if !p.Heard("The house is yours") {
		y.t.Fatalf("no house: %v", p.Lines)
	}
}

// enters has a player try the cottage's door from the street, and lets it shut again.
func (y yard) enters(p *hosttest.Player) bool {
	y.put(p, cottageStreet)
	p.Walk(geo.North, 1)
	p.Must(p.Use(y.serial(`return ` + theCottage + `.vars.fittings[1].id`)))
	p.Walk(geo.North, 2)
	inside := y.position(p.Self).Y < 202
	y.put(p, cottageStreet)
	y.Advance(21 * time.Second)
	return inside
}

func TestAHouseKeepsAStrangerOutAfterARestart(t *testing.T) {
	t.Parallel()
	for _, protocol := range []bot.Protocol{bot.UO, bot.Sync} {
		y := yard{hosttest.Start(t, hosttest.Options{Systems: true}), t}
		y.buildCottage(y.Join(protocol, "alice"))
		y.Restart()
		alice, bob := y.Join(protocol, "alice"), y.Join(protocol, "bob")
		shown(t, "the owner gets in", y.enters(alice), true)
		shown(t, "a stranger gets in", y.enters(bob), false)
		y.agrees(bob)

		alice.Must(alice.Use(y.serial(`return ` + theCottage + `.vars.sign.id`)))
		alice.Must(alice.Answer("Ban someone"))
		alice.Must(alice.Target(bob.Self))
		y.Restart()
		bob = y.Join(protocol, "bob")
		bob.Walk(geo.North, 1)
		shown(t, "where a banned player gets to", y.position(bob.Self), cottageStreet)
	}
}

func TestHousingSwitchedOffAndOnLosesNothing(t *testing.T) {
	t.Parallel()
	const short = "[packs.housing]\ndecay_days = 0.001\nvendor_day_seconds = 30\n"
	y := yard{hosttest.Start(t, hosttest.Options{Systems: true, Files: map[string]string{"settings.toml": short}}), t}
	alice := y.Join(bot.UO, "alice")
	y.buildCottage(alice)
	y.put(alice, cottageSite)
	contract := y.serial(`return mobile.get(%d):give("vendor_contract").id`, alice.Self)
	alice.Must(alice.Use(contract))
	chest := y.serial(`local c = item.spawn("chest", {x=98, y=199}); item.spawn("gold", c, 500); c.decays_at = timer.now() + 30; return c.id`)
	alice.Command("I wish to lock this down")
	alice.Must(alice.Target(chest))
	house := y.serial(`return ` + theCottage + `.id`)
	state := fmt.Sprintf(`local h, c = item.get(%d), item.get(%d)
		return table.concat({tostring(h.vars.age), h.vars.vendors[1].vars.till, c.contents[1].amount, tostring(c.on_ground)}, " ")`, house, chest)
	before := y.Eval(state)

	y.Write("settings.toml", short+"enabled = false\n")
	y.Reload()
	y.Restart()
	y.Advance(100 * time.Second)
	thief := y.Join(bot.Sync, "thief")
	y.put(thief, geo.Point{X: 98, Y: 200})
	thief.Must(thief.Use(chest))
	shown(t, "the thief is refused", thief.Heard("That cannot be used just now."), true)
	shown(t, "what the thief sees in the chest", len(thief.Inside(chest)), 0)
	_ = thief.Lift(chest, 1) // refused, as the state shows

	y.Write("settings.toml", short)
	shown(t, "the problems of the reload", len(y.Reload()), 0)
	y.Tick(2)
	shown(t, "the house, its vendor and its chest", y.Eval(state), before)
	shown(t, "the thief gets in", y.enters(thief), false)
	if after := y.Eval(state); strings.HasPrefix(after, "nil") {
		t.Errorf("the house does not age again: %s", after)
	}
}

func TestAHouseOutlastsItsOwnersDeletion(t *testing.T) {
	t.Parallel()
	y := yard{hosttest.Start(t, hosttest.Options{Systems: true}), t}
	alice := y.Join(bot.Sync, "alice")
	y.buildCottage(alice)
	y.Restart()
	b := y.Dial(bot.Sync)
	if err := b.Login("alice", hosttest.Password); err != nil {
		t.Fatal(err)
	} else if err := b.Delete(0); err != nil {
		t.Fatal(err)
	}
	_ = b.Close()
	y.expect("nil", `return tostring(`+theCottage+`.vars.owner_id)`)
	heir := y.Join(bot.Sync, "alice")
	shown(t, "the account's next character gets in", y.enters(heir), true)
	y.expect(fmt.Sprint(uint32(heir.Self)), `return `+theCottage+`.vars.owner_id`)
}

// BenchmarkHousing times an idle tick among the shipped houses, each with 500 lockdowns.
func BenchmarkHousing(b *testing.B) {
	for _, houses := range []int{0, 20, 2000} {
		b.Run(fmt.Sprint("houses=", houses), func(b *testing.B) {
			s := hosttest.Start(b, hosttest.Options{Systems: true, Files: map[string]string{
				"content/isle/isle.map": "land grass 3\nsize 1000 1000 grass\nstart 300 4\n",
				"lua/estate.lua": `command.register { name = "estate", args = { { name = "i", type = "integer" } }, run = function(_, i)
					local x, y = 310 + i % 50 * 12, 10 + math.floor(i / 50) * 12
					local house = require("housing:lib.houses.placement").build("fieldstone_croft", { x = x, y = y, z = 0 }, session.all()[1].player)
					local lockdowns = require("housing:lib.houses.lockdowns")
					for n = 1, 500 do lockdowns.lock(house, item.spawn("dagger", { x = x - 3 + n % 7, y = y - 2 + n % 5, z = 0 })) end
				end }`,
			}})
			s.Join(bot.UO, "alice")
			for i := range houses {
				s.Console(world.RoleAdmin, fmt.Sprint("estate ", i))
				s.Tick(1)
			}
			if got := s.Eval(`local n = 0; for it in item.each("fieldstone_croft") do n = n + 1 end; return n`); got != fmt.Sprint(houses) {
				b.Fatalf("%s houses stand\n%s", got, s.Log())
			} else if err := s.Save(); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				s.Tick(100)
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N)/100_000, "ms/tick")
		})
	}
}
