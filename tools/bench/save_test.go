package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest"
)

// fillBags makes bags of 100 stacks, 5,000 items a tick.
const fillBags = `
local left, first = %d / 100, nil
local function fill()
  for _ = 1, math.min(left, 10) do
    local bag = item.spawn("bag", { x = dice.between(10, 240), y = dice.between(10, 240), z = 0 })
    first = first or bag.id
    for _ = 1, 99 do item.spawn("gold", bag, 10) end
    left = left - 1
    if left == 0 then
      pack.vars().first = first
      log.info("the bags are full")
    end
  end
end
for _ = 1, 5 do timer.every(0.1, fill) end`

// stirBags changes 2,000 stacks a second, chosen at random. Each change is a ledger row too.
const stirBags = `
timer.every(0.1, function()
  local first = pack.vars().first
  for _ = 1, 200 do
    local it = item.get(first + 100 * dice.between(0, %d / 100 - 1) + dice.between(1, 99))
    it.amount = it.amount + 1
  end
end)`

func BenchmarkSave(b *testing.B) {
	const watched = 20 * time.Second
	program := hosttest.Build(b)
	for _, items := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(items), func(b *testing.B) {
			dir := program.Init(map[string]string{"lua/bench.lua": fmt.Sprintf(fillBags, items)})
			filling := program.Launch(dir)
			awaitLog(b, filling, "the bags are full")
			filling.Stop()

			hosttest.WriteFile(b, dir, "lua/bench.lua", fmt.Sprintf(stirBags, items))
			began := time.Now()
			shard := program.Launch(dir)
			startUp := time.Since(began)
			var memory, age float64
			var last map[string]float64
			for began = time.Now(); time.Since(began) < watched; time.Sleep(100 * time.Millisecond) {
				last = shard.Metrics()
				memory, age = max(memory, last["process_resident_memory_bytes"]), max(age, last["moongate_save_age_seconds"])
			}
			shard.Stop()
			if last["moongate_items"] < float64(items) || strings.Contains(shard.Log(), "ERROR") {
				b.Fatalf("%v items\n%s", last["moongate_items"], shard.Log())
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(startUp.Seconds(), "start-s")
			b.ReportMetric(memory/(1<<20), "peak-MiB")
			b.ReportMetric(last["moongate_save_pause_max_seconds"]*1000, "longest-pause-ms")
			b.ReportMetric(age, "oldest-save-s")
			b.ReportMetric(last["moongate_save_records_total"]/watched.Seconds(), "records/s")
		})
	}
}
