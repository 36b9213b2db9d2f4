package tests

import (
	"fmt"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// BenchmarkMultis times whole ticks, with 20 players connected: among houses, or each aboard a boat.
func BenchmarkMultis(b *testing.B) {
	for _, c := range []struct{ houses, boats int }{{0, 0}, {2000, 0}, {0, 100}} {
		b.Run(fmt.Sprintf("houses=%d,boats=%d", c.houses, c.boats), func(b *testing.B) {
			files := yardFiles()
			files["content/isle/isle.map"] = "land grass 3\nland water 0xA8 impassable wet\nsymbol . grass\nsize 800 600 water\nstart 4 4\ngrid 0 0\n" +
				strings.Repeat("|"+strings.Repeat(".", 500)+"\n", 600)
			files["content/yard/raft.multi"] = "item deck 0x07CD height=1 surface\nsymbol = deck\nlevel 0\n" + strings.Repeat("|=====\n", 11)
			s := hosttest.Start(b, hosttest.Options{Files: files})
			for i := range c.houses {
				s.Eval(fmt.Sprintf(`local at = {x=%d, y=%d, z=2}; multi.spawn("hut", {x=at.x, y=at.y, z=0})
					for _ = 1, 50 do item.spawn("gold", at).movable = false end`, 10+i%50*9, 10+i/50*9))
			}
			for i := range c.boats {
				s.Eval(fmt.Sprintf(`local x, y = %d, %d; local boat, legs = multi.spawn("raft", {x=x, y=y, z=0}), 0
					for n = -5, 4 do item.spawn("backpack", {x=x - 1, y=y + n, z=1}) end
					mobile.spawn("rat", {x=x + 1, y=y, z=1}).frozen = true
					timer.every(0.1, function()
						assert(boat:sail(legs %% 40 < 20 and "south" or "north", 0.1))
						legs = legs + 1
					end)`, 510+i%10*25, 20+i/10*50))
			}
			for i := range 20 {
				p := s.Join([]bot.Protocol{bot.UO, bot.Sync}[i%2], "player"+string(rune('a'+i)))
				place := fmt.Sprintf("{x=%d, y=10, z=2}", 10+i*18)
				if c.boats > 0 {
					place = fmt.Sprintf("(function() for b in item.each('raft') do if b.x == %d and b.y > %d then return {x=b.x, y=b.y, z=1} end end end)()", 510+i%10*25, i/10*60)
				}
				s.Eval(fmt.Sprintf("mobile.get(%d):move_to(%s)", p.Self, place))
			}
			s.Tick(5)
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
