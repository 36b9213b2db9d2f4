package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest"
)

const spawnOrcs = `
local left = %d
timer.every(0.1, function()
  for _ = 1, math.min(left, 1000) do
    mobile.spawn("orc", { x = dice.between(10, 790), y = dice.between(10, 790), z = 0, map = 1 })
    left = left - 1
  end
end)`

// BenchmarkMonstersProcess compares the real program's processor time with and without wandering orcs.
func BenchmarkMonstersProcess(b *testing.B) {
	const orcs, watched = 40_000, 30 * time.Second
	program := hosttest.Build(b)
	var shards []*hosttest.Process
	for _, count := range []int{0, orcs} {
		shards = append(shards, program.Launch(program.Init(map[string]string{
			"lua/bench.lua":           fmt.Sprintf(spawnOrcs, count),
			"content/bench/pack.toml": "name = \"bench\"\nversion = \"1.0.0\"\n",
			"content/bench/map.json":  `{"type": "map", "id": "plain", "name": "Plain", "index": 1, "file": "plain.map"}`,
			"content/bench/plain.map": "land grass 3\nitem wall 0x3F00 height=20 impassable noshoot\nsymbol . grass\nsymbol # grass wall\n" +
				"size 800 800 grass\nstart 1 1\ngrid 0 0\n" + strings.Repeat("|"+strings.Repeat("#....", 160)+"\n"+strings.Repeat("|"+strings.Repeat(".", 800)+"\n", 3), 200),
		})))
	}
	idle, busy := shards[0], shards[1]
	for busy.Metrics()["moongate_mobiles"] < idle.Metrics()["moongate_mobiles"]+orcs {
		if strings.Contains(busy.Log(), "ERROR") {
			b.Fatal(busy.Log())
		}
		time.Sleep(time.Second)
	}
	time.Sleep(5 * time.Second) // for the spawns to be saved
	idleBefore, busyBefore := idle.Metrics(), busy.Metrics()
	time.Sleep(watched)
	idleAfter, busyAfter := idle.Metrics(), busy.Metrics()
	above := func(name string) float64 {
		return (busyAfter[name] - busyBefore[name] - idleAfter[name] + idleBefore[name]) / watched.Seconds()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(above("process_cpu_seconds_total"), "cores-above-idle")
	b.ReportMetric(above("moongate_ai_thinks_total"), "thinks/s")
	b.ReportMetric(above("moongate_ai_steps_total"), "steps/s")
}
