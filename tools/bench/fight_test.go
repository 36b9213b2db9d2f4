package main

import (
	_ "embed"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/tools/internal/swarm"
)

var (
	//go:embed testdata/melee.lua
	meleeScript string
	//go:embed testdata/battle.lua
	battleScript string
)

const endlessOrc = `{"type": "mobile", "id": "bench_orc", "name": "an orc", "body": 17, "ai": "aggressive", "notoriety": "murderer",
  "strength": 90, "dexterity": 80, "intelligence": 35, "hits": 30000, "attack": 8, "defense": 4,
  "minDamage": 3, "maxDamage": 7, "armorRating": 8, "sounds": {"attack": 1116, "defend": 1117}}`

// BenchmarkMelee gives the whole process's processor time for each swing of 10,000 monsters, saves included.
// With MOONGATE_BASELINE, the program at that path and its own game take turns with this one.
func BenchmarkMelee(b *testing.B) {
	const turns = 3
	programs := []hosttest.Program{hosttest.Build(b)}
	if path := os.Getenv("MOONGATE_BASELINE"); path != "" {
		programs = append(programs, hosttest.ProgramAt(b, path))
	}
	costs, rates := make([][]float64, len(programs)), make([][]float64, len(programs))
	for range turns {
		for i, program := range programs {
			cost, rate := measureMelee(b, program)
			costs[i], rates[i] = append(costs[i], cost), append(rates[i], rate)
		}
	}
	middle := func(list []float64) float64 { return slices.Sorted(slices.Values(list))[turns/2] }
	b.ReportMetric(0, "ns/op")
	for i, prefix := range []string{"", "baseline-"}[:len(programs)] {
		b.ReportMetric(middle(costs[i]), prefix+"µs/swing")
		b.ReportMetric(middle(rates[i]), prefix+"swings/s")
	}
	if len(programs) > 1 {
		b.ReportMetric(middle(costs[0])/middle(costs[1]), "of-baseline")
	}
}

func measureMelee(b *testing.B, program hosttest.Program) (microseconds, perSecond float64) {
	// The script reports every 2 seconds of the world's time, which is once for each monster's swing.
	const warmup, measured = 8, 5
	files := fightingField()
	files["lua/bench.lua"] = "local melee = { monsters = 10000 }\n" + meleeScript
	files["content/bench/orc.json"] = endlessOrc
	shard := program.Launch(program.Init(files))
	defer shard.Kill()
	at := func(report int) (swings, cpu float64, now time.Time) {
		for len(tallies(b, shard)) < report {
			time.Sleep(10 * time.Millisecond)
		}
		return tallies(b, shard)[report-1].swings, shard.Metrics()["process_cpu_seconds_total"], time.Now()
	}
	swingsBefore, cpuBefore, began := at(warmup)
	swingsAfter, cpuAfter, ended := at(warmup + measured)
	swings := swingsAfter - swingsBefore
	return (cpuAfter - cpuBefore) * 1e6 / swings, swings / ended.Sub(began).Seconds()
}

// BenchmarkBattle has 200 players in two guilds fight and cast in one place. The figure to watch is "tick-ms".
func BenchmarkBattle(b *testing.B) {
	const players, side, centre = 200, 17, fieldSize / 2
	program := hosttest.Build(b)
	for _, protocol := range []bot.Protocol{bot.UO, bot.Sync} {
		b.Run(string(protocol), func(b *testing.B) {
			files := fightingField()
			files["content/bench/pack.toml"] += "dependencies = [\"classic\", \"guilds\"]\n"
			files["content/bench/lua/battle.lua"] = fmt.Sprintf("local battle = { players = %d, first = %d, last = %d }\n%s",
				players, centre-side/2, centre+side/2, battleScript)
			dir := program.Init(files)
			shard := program.Launch(dir)
			defer shard.Kill()
			enrol(b, dir, "Bot", players)
			first := 0
			r, err := swarm.Run(b.Context(), swarm.Options{
				Protocol: protocol, Address: shard.Address(protocol), HTTP: shard.Address(bot.WebSocket),
				Prefix: "Bot", Password: hosttest.Password, Walkers: players, Area: side, Centre: &geo.Point{X: centre, Y: centre},
				Step: 5 * time.Second, Warmup: 5 * time.Second, Duration: 15 * time.Second,
				Measuring: func() { first = len(tallies(b, shard)) },
			})
			if err != nil || r.Drops > 0 {
				b.Fatalf("%v\n%s\n%s", err, r, shard.Log())
			}
			all := tallies(b, shard)[first:]
			before, after, seconds := all[0], all[len(all)-1], float64(len(all)-1)
			if after.swings == before.swings || after.casts == before.casts {
				b.Fatalf("nobody fought, or nobody cast:\n%s", shard.Log())
			}
			for unit, value := range map[string]float64{
				"ns/op": 0, "tick-ms": r.Server.TickMean, "overruns": float64(r.Server.Overruns), "cores": r.Server.Cores,
				"swings/s": (after.swings - before.swings) / seconds, "casts/s": (after.casts - before.casts) / seconds,
			} {
				b.ReportMetric(value, unit)
			}
		})
	}
}

func fightingField() map[string]string {
	return map[string]string{
		"content/bench/pack.toml": "name = \"bench\"\nversion = \"1.0.0\"\n",
		"content/bench/map.json":  `{"type": "map", "id": "field", "name": "Field", "index": 1, "file": "field.map"}`,
		"content/bench/field.map": fmt.Sprintf("land grass 3\nsize %[1]d %[1]d grass\nstart 1 1\n", fieldSize),
	}
}

type fightTally struct{ swings, casts float64 }

var tallyLine = regexp.MustCompile(`so far: (\d+) swings(?:, (\d+) casts)?`)

// tallies are what the script has logged. An error in the log ends the benchmark.
func tallies(b *testing.B, shard *hosttest.Process) (list []fightTally) {
	log := shard.Log()
	if strings.Contains(log, "ERROR") {
		b.Fatal(log)
	}
	for _, match := range tallyLine.FindAllStringSubmatch(log, -1) {
		swings, _ := strconv.ParseFloat(match[1], 64)
		casts, _ := strconv.ParseFloat(match[2], 64)
		list = append(list, fightTally{swings, casts})
	}
	return list
}
