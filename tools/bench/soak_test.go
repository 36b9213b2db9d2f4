package main

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/service/perf"
	"moongate/tools/internal/swarm"
)

const (
	soakMonsters = 40_000
	soakSide     = 1024
	// Each protocol has this many bots.
	soakWalkers, soakFighters, soakTraders = 210, 20, 20
	soakBots                               = 2 * (soakWalkers + soakFighters + soakTraders)

	reloadEvery = 5 * time.Second
	// What a sound shard stays within.
	maxHeapGrowth, maxResidentGrowth = 1.15, 1.3 // from the second minute to the last
	maxOverrunShare                  = 0.01
	maxSaveAge                       = 5 * time.Second

	reloadsDone = `moongate_reloads_total{result="ok"}`
)

//go:embed testdata/soak.lua
var soakScript string

// soakFile is a script for even editions and content for odd ones, since each has its own way through a reload.
func soakFile(edition int) (name, text string) {
	if edition%2 == 0 {
		return "lua/soak.lua", fmt.Sprintf("local soak = { edition = %d, monsters = %d, side = %d, walkers = %d }\n%s",
			edition, soakMonsters, soakSide, soakWalkers, soakScript)
	}
	return "content/bench/boar.json", fmt.Sprintf(`{"type": "mobile", "id": "soak_boar", "name": "boar %d", "body": 290, "hits": 40, "ai": "passive"}`, edition)
}

// memory is a minute's lowest readings, in MiB: a leak raises the floor, while a reload only raises the peaks.
type memory struct{ heap, resident float64 }

type soak struct {
	*testing.B
	dir   string
	shard *hosttest.Process

	first, last map[string]float64 // the metrics
	minutes     []memory
	saves       int // of files
	oldestSave  float64
}

// BenchmarkSoak plays the real program hard for MOONGATE_SOAK, and fails unless it stays sound.
func BenchmarkSoak(b *testing.B) {
	length, err := time.ParseDuration(cmp.Or(os.Getenv("MOONGATE_SOAK"), "10m"))
	if err != nil || length < time.Minute || length%time.Minute != 0 || length >= swarm.MaxTime {
		b.Fatal("MOONGATE_SOAK must be a whole number of minutes, from 1m to 59m")
	}
	files := map[string]string{
		"content/bench/pack.toml": "name = \"bench\"\nversion = \"1.0.0\"\n",
		"content/bench/map.json":  `{"type": "map", "id": "field", "name": "Field", "index": 1, "file": "field.map"}`,
		"content/bench/field.map": fmt.Sprintf("land grass 3\nsize %[1]d %[1]d grass\nstart 1 1\n", soakSide),
	}
	for edition := range 2 {
		name, text := soakFile(edition)
		files[name] = text
	}
	program := hosttest.Build(b)
	s := &soak{B: b, dir: program.Init(files)}
	s.shard = program.Launch(s.dir)
	for deadline := time.Now().Add(time.Minute); s.shard.Metrics()["moongate_mobiles"] < soakMonsters; time.Sleep(time.Second) {
		if time.Now().After(deadline) || s.logged("ERROR") != "" {
			b.Fatalf("the monsters did not appear:\n%s", s.shard.Log())
		}
	}

	stopBots := s.startBots()
	s.watch(length)
	stopBots()
	s.shard.Stop()
	s.judge()
	s.judgeSave(program.Run("--dir", s.dir, "check", "--save", "--json"))
	b.ReportMetric(0, "ns/op")
}

// startBots returns once all are playing.
func (s *soak) startBots() (stop func()) {
	ctx, cancel := context.WithCancel(s.Context())
	var running sync.WaitGroup
	stop = func() {
		cancel()
		running.Wait()
	}
	s.Cleanup(stop)
	prefixes, playing := map[bot.Protocol]string{bot.UO: "Ann", bot.Sync: "Sam"}, make(chan struct{}, 2)
	for protocol, prefix := range prefixes {
		running.Go(func() {
			r, err := swarm.Run(ctx, swarm.Options{
				Protocol: protocol, Address: s.shard.Address(protocol), Prefix: prefix, Password: hosttest.Password,
				Walkers: soakWalkers, Fighters: soakFighters, Traders: soakTraders, Area: 25, Step: 300 * time.Millisecond, Talk: 20 * time.Second,
				Duration: swarm.MaxTime, Measuring: func() { playing <- struct{}{} },
			})
			if err != nil {
				s.Errorf("%s: %v", protocol, err)
				cancel()
				return
			}
			fmt.Print("\n", r)
			if !r.Sound() || r.Steps == 0 || min(r.Lines, r.Swings, r.Trades) == 0 {
				s.Errorf("the %s bots were dropped, missed steps, or did not all of walk, talk, fight and trade", protocol)
			}
		})
	}
	for range prefixes {
		select {
		case <-playing:
		case <-ctx.Done():
			s.FailNow()
		}
	}
	return stop
}

func (s *soak) grew(metric string) float64 { return s.last[metric] - s.first[metric] }

// watch saves a file every few seconds, and prints a row each minute. Its counts run from the start.
func (s *soak) watch(length time.Duration) {
	fmt.Println("\nminute  live MiB  resident MiB  mobiles   items  disconnects  reloads  overruns  script errors")
	s.first = s.shard.Metrics()
	beat := time.NewTicker(reloadEvery)
	defer beat.Stop()
	for minute := range int(length / time.Minute) {
		low := memory{math.Inf(1), math.Inf(1)}
		for range time.Minute / reloadEvery {
			s.saves++
			name, text := soakFile(1 + s.saves)
			hosttest.WriteFile(s, s.dir, name, text)
			<-beat.C
			s.last = s.shard.Metrics()
			low = memory{min(low.heap, s.last["go_gc_heap_live_bytes"]/(1<<20)), min(low.resident, s.last["process_resident_memory_bytes"]/(1<<20))}
			s.oldestSave = max(s.oldestSave, s.last["moongate_save_age_seconds"])
		}
		s.minutes = append(s.minutes, low)
		fmt.Printf("%6d %9.1f %13.1f %8.0f %7.0f %12.0f %8.0f %9.0f %14.0f\n", minute+1, low.heap, low.resident,
			s.last["moongate_mobiles"], s.last["moongate_items"], soakBots-s.last["moongate_players"],
			s.grew(reloadsDone), s.grew("moongate_tick_overruns_total"), s.last["moongate_script_errors_total"])
	}
}

// logged returns the first line of the shard's log with a word in it.
func (s *soak) logged(word string) string {
	for line := range strings.Lines(s.shard.Log()) {
		if strings.Contains(line, word) {
			return line
		}
	}
	return ""
}

func (s *soak) judge() {
	ticks := s.grew("moongate_tick_seconds_count")
	fmt.Printf("\n%.0f ticks of %.1f ms on average; %.2f cores; %.0f records saved; the oldest save was %.1f s old\n",
		ticks, 1000*s.grew("moongate_tick_seconds_sum")/ticks, s.grew("process_cpu_seconds_total")/float64(60*len(s.minutes)),
		s.grew("moongate_save_records_total"), s.oldestSave)
	for p := range perf.Phases {
		fmt.Printf("%s %.2f ms, ", p, 1000*s.grew(fmt.Sprintf("moongate_tick_phase_seconds_sum{phase=%q}", p))/ticks)
	}
	fmt.Printf("between ticks %.2f ms\n", 1000*s.grew("moongate_between_ticks_seconds_total")/ticks)
	if line := s.logged("ERROR"); line != "" || s.last["moongate_script_errors_total"]+s.last["moongate_panics_total"] > 0 {
		s.Errorf("a script or the host failed: %s", cmp.Or(line, s.logged("WARN")))
	}
	if done := s.grew(reloadsDone); done < float64(s.saves) {
		s.Errorf("%d files were saved, but there were %.0f reloads", s.saves, done)
	}
	if overruns := s.grew("moongate_tick_overruns_total"); overruns > maxOverrunShare*ticks {
		s.Errorf("%.0f of %.0f ticks overran", overruns, ticks)
	}
	if s.oldestSave > maxSaveAge.Seconds() || s.grew("moongate_save_records_total") == 0 {
		s.Error("saving fell behind")
	}
	if len(s.minutes) < 3 {
		fmt.Println("Memory is not judged in a soak of under 3 minutes.")
	} else if early, late := s.minutes[1], s.minutes[len(s.minutes)-1]; early.heap == 0 ||
		late.heap > maxHeapGrowth*early.heap || late.resident > maxResidentGrowth*early.resident {
		s.Errorf("memory is not flat: %+.1f MiB became %+.1f", early, late)
	}
}

// judgeSave takes the output of a check that has passed.
func (s *soak) judgeSave(output string) {
	var check struct{ Saved map[string]int }
	if err := json.NewDecoder(strings.NewReader(output[max(strings.Index(output, "{"), 0):])).Decode(&check); err != nil {
		s.Fatalf("%v in:\n%s", err, output)
	}
	fmt.Printf("check --save passed: %v\n", check.Saved)
	if check.Saved["account"] < soakBots || check.Saved["mobile"] < soakMonsters {
		s.Error("the save lacks accounts or mobiles")
	}
}
