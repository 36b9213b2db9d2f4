package main

import (
	"fmt"
	"path"
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

// scriptOf200Lines has 19 functions, a table of them, an event handler and a command that answers with its version.
func scriptOf200Lines(file, version int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "-- version %d\nlocal rules = {}\n", version)
	for i := range 19 {
		fmt.Fprintf(&text, `function rules.rule%d(player, count)
  local total = 0
  for i = 1, count do
    if player.hits > i and not player.deleted then
      total = total + dice.roll("1d6") * %[1]d
    end
  end
  player:tell(("You gain %%d."):format(total))
  return { total = total, name = player.name }
end
`, i)
	}
	fmt.Fprintf(&text, `events.on("item_offer", function(e)
  rules.rule1(e.player, 1)
end)
command.register {
  name = "c%d", args = { { name = "count", type = "integer", default = 1 } },
  run = function(ctx)
    ctx:reply("version %d.")
  end }
`, file, version)
	return text.String()
}

// BenchmarkLuaReload times from the start of a save until an admin has been told that it is live. It also gives
// the longest that the world's goroutine kept other work waiting meanwhile.
func BenchmarkLuaReload(b *testing.B) {
	for _, edited := range []int{1, 200} {
		b.Run(fmt.Sprintf("edit_%d_of_200", edited), func(b *testing.B) {
			name := func(i int) string { return fmt.Sprintf("lua/bench/f%03d.lua", i) }
			files := map[string]string{}
			for i := range 200 {
				files[name(i)] = scriptOf200Lines(i, 0)
			}
			s := hosttest.Start(b, hosttest.Options{Files: files, Watch: true, RealClock: true})
			p := s.Join(bot.Sync, "admin")
			var version int
			var worst, stalls, worstStall time.Duration
			for b.Loop() {
				version++
				stop := watchStalls(s)
				began := time.Now()
				for i := range edited {
					s.Write(name(i), scriptOf200Lines(i, version))
				}
				for {
					p.Lines = nil
					p.Must(p.Await(func() bool { return p.Heard("Reloaded") }))
					if strings.Contains(fmt.Sprint(p.Command(fmt.Sprint(".c", edited-1))), fmt.Sprintf("version %d.", version)) {
						break
					}
				}
				worst = max(worst, time.Since(began))
				stall := stop()
				stalls, worstStall = stalls+stall, max(worstStall, stall)
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "live-ms")
			b.ReportMetric(worst.Seconds()*1000, "worst-live-ms")
			b.ReportMetric(stalls.Seconds()*1000/float64(b.N), "tick-ms")
			b.ReportMetric(worstStall.Seconds()*1000, "worst-tick-ms")
		})
	}
}

// BenchmarkGoingLive saves one script, or one file of templates, in a shard with every shipped pack.
func BenchmarkGoingLive(b *testing.B) {
	for name, text := range map[string]string{
		"lua/bench.lua":           "local version = %d",
		"content/base/bench.json": `{"type": "item", "id": "bench", "itemId": 1, "name": "version %d"}`,
	} {
		b.Run(path.Ext(name)[1:], func(b *testing.B) {
			s := hosttest.Start(b, hosttest.Options{Files: map[string]string{name: fmt.Sprintf(text, 0)}, Systems: true, Wildlife: true, Watch: true, RealClock: true})
			var version int
			var stalls time.Duration
			for b.Loop() {
				version++
				stop := watchStalls(s)
				s.Write(name, fmt.Sprintf(text, version))
				for strings.Count(s.Log(), "Reloaded in") < version {
					if strings.Contains(s.Log(), "Reload failed") {
						b.Fatal(s.Log())
					}
					time.Sleep(time.Millisecond)
				}
				stalls += stop()
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "live-ms")
			b.ReportMetric(stalls.Seconds()*1000/float64(b.N), "tick-ms")
		})
	}
}

// watchStalls queues empty work every millisecond, until stop returns the longest wait for it.
func watchStalls(s *hosttest.Shard) (stop func() time.Duration) {
	result := make(chan time.Duration)
	go func() {
		for longest := time.Duration(0); ; {
			began := time.Now()
			s.Do(func(*world.World) {})
			longest = max(longest, time.Since(began))
			select {
			case result <- longest:
				return
			case <-time.After(time.Millisecond):
			}
		}
	}()
	return func() time.Duration { return <-result }
}
