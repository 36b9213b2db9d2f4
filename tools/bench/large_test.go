package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest"
)

// contestant is a build under measurement, with the prefix of its figures.
type contestant struct {
	hosttest.Program
	prefix string
}

// contestants lists this build and, if MOONGATE_BASELINE is set, the program at that path.
func contestants(b *testing.B) []contestant {
	all := []contestant{{hosttest.Build(b), ""}}
	if path := os.Getenv("MOONGATE_BASELINE"); path != "" {
		all = append(all, contestant{hosttest.ProgramAt(b, path), "baseline-"})
	}
	return all
}

func awaitLog(b *testing.B, shard *hosttest.Process, text string) {
	for !strings.Contains(shard.Log(), text) {
		if strings.Contains(shard.Log(), "ERROR") {
			b.Fatal(shard.Log())
		}
		time.Sleep(100 * time.Millisecond)
	}
}

// BenchmarkStartUp starts each build on 1,000,000 items of its own making, in turns, and gives medians.
func BenchmarkStartUp(b *testing.B) {
	const items, turns = 1_000_000, 5
	all := contestants(b)
	dirs := make([]string, len(all))
	for i, c := range all {
		dirs[i] = c.Init(map[string]string{"lua/bench.lua": fmt.Sprintf(fillBags, items)})
		filling := c.Launch(dirs[i])
		awaitLog(b, filling, "the bags are full")
		filling.Stop()
		hosttest.WriteFile(b, dirs[i], "lua/bench.lua", "")
	}
	figures := map[string][]float64{}
	for range turns {
		for i, c := range all {
			began := time.Now()
			shard := c.Launch(dirs[i])
			took, now := time.Since(began), shard.Metrics()
			for unit, value := range map[string]float64{"start-s": took.Seconds(), "cpu-s": now["process_cpu_seconds_total"], "MiB": now["process_resident_memory_bytes"] / (1 << 20)} {
				figures[c.prefix+unit] = append(figures[c.prefix+unit], value)
			}
			shard.Stop()
		}
	}
	b.ReportMetric(0, "ns/op")
	for unit, values := range figures {
		b.ReportMetric(slices.Sorted(slices.Values(values))[turns/2], unit)
	}
}

const fillRecords = `
local vars = pack.vars()
vars.records = {}
local count = 0
local function fill()
  for _ = 1, math.min(100000 - count, 200) do
    count = count + 1
    vars.records["player" .. count] = { name = "Player " .. count, score = 0, rank = count % 7 }
    if count == 100000 then log.info("the table is full") end
  end
end
for _ = 1, 10 do timer.every(0.1, fill) end`

const stirRecord = `
local record = pack.vars().records.player50000
log.info("it starts at " .. record.score)
timer.every(0.1, function()
  record.score = record.score + 1
  log.info("it is at " .. record.score)
end)`

// BenchmarkBigVars changes one field ten times a second in a table of 100,000 records, and ends with kill -9.
func BenchmarkBigVars(b *testing.B) {
	const watched = 15 * time.Second
	last := func(shard *hosttest.Process, words string) float64 {
		found := regexp.MustCompile(words+` (\d+)`).FindAllStringSubmatch(shard.Log(), -1)
		n, _ := strconv.ParseFloat(found[len(found)-1][1], 64)
		return n
	}
	for _, c := range contestants(b) {
		dir := c.Init(map[string]string{"lua/bench.lua": fillRecords})
		filling := c.Launch(dir)
		awaitLog(b, filling, "the table is full")
		filling.Stop()

		hosttest.WriteFile(b, dir, "lua/bench.lua", stirRecord)
		shard := c.Launch(dir)
		var age float64
		before := shard.Metrics()
		now := before
		for began := time.Now(); time.Since(began) < watched; time.Sleep(100 * time.Millisecond) {
			now = shard.Metrics()
			age = max(age, now["moongate_save_age_seconds"])
		}
		shard.Kill()
		again := c.Launch(dir)
		awaitLog(b, again, "it starts at")
		again.Stop()
		b.ReportMetric(now["moongate_save_pause_max_seconds"]*1000, c.prefix+"longest-pause-ms")
		b.ReportMetric(age, c.prefix+"oldest-save-s")
		b.ReportMetric((last(shard, "it is at")-last(again, "it starts at"))/10, c.prefix+"lost-to-kill-s")
		b.ReportMetric((now["process_cpu_seconds_total"]-before["process_cpu_seconds_total"])/watched.Seconds(), c.prefix+"cores")
	}
	b.ReportMetric(0, "ns/op")
}

const spawnMillion = `
local left = 1000000
for _ = 1, 10 do
  timer.every(0.1, function()
    for _ = 1, math.min(left, 200) do
      mobile.spawn("bench_walker", { x = dice.between(10, 3990), y = dice.between(10, 3990), z = 0, map = 1 })
      left = left - 1
      if left == 0 then log.info("all have spawned") end
    end
  end)
end`

// BenchmarkMillion counts the real program's overruns while a script spawns 1,000,000 monsters, 2,000 a tick, and afterwards.
func BenchmarkMillion(b *testing.B) {
	const watched = 15 * time.Second
	for _, c := range contestants(b) {
		shard := c.Launch(c.Init(map[string]string{
			"lua/bench.lua":           spawnMillion,
			"content/bench/pack.toml": "name = \"bench\"\nversion = \"1.0.0\"\n",
			"content/bench/all.json": `[{"type": "map", "id": "plain", "name": "Plain", "index": 1, "file": "plain.map"},
				{"type": "mobile", "id": "bench_walker", "body": 17, "ai": "aggressive"}]`,
			"content/bench/plain.map": "land grass 3\nsymbol . grass\nsize 4000 4000 grass\nstart 1 1\n",
		}))
		awaitLog(b, shard, "all have spawned")
		spawned := shard.Metrics()
		time.Sleep(watched)
		after := shard.Metrics()
		shard.Kill()
		since := func(name string) float64 { return after[name] - spawned[name] }
		b.ReportMetric(spawned["moongate_tick_overruns_total"], c.prefix+"overruns-spawning")
		b.ReportMetric(since("moongate_tick_overruns_total"), c.prefix+"overruns-after")
		b.ReportMetric(since("moongate_tick_seconds_sum")/since("moongate_tick_seconds_count")*1000, c.prefix+"tick-ms")
		b.ReportMetric(since("process_cpu_seconds_total")/watched.Seconds(), c.prefix+"cores")
		b.ReportMetric(after["moongate_save_pause_max_seconds"]*1000, c.prefix+"longest-pause-ms")
	}
	b.ReportMetric(0, "ns/op")
}
