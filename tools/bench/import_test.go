package main

import (
	"os"
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest"
)

// BenchmarkImport runs the world of the checkout at MOONGATE_CHECKOUT, on the client at MOONGATE_CLIENT or else on flat maps.
func BenchmarkImport(b *testing.B) {
	const settling, watched = 15 * time.Second, 10 * time.Second // spawners and packs do some work soon after a start
	checkout, client := os.Getenv("MOONGATE_CHECKOUT"), os.Getenv("MOONGATE_CLIENT")
	if checkout == "" {
		b.Skip("set MOONGATE_CHECKOUT to the full path of a checkout of ModernUO or ServUO")
	}
	if client == "" {
		client = hosttest.ClientFiles(b, 6, nil)
	}
	program := hosttest.Build(b)
	dir := program.Init(nil)
	timed := func(unit string, work func()) {
		began := time.Now()
		work()
		b.ReportMetric(time.Since(began).Seconds(), unit)
	}
	var shard *hosttest.Process
	timed("import-s", func() { program.Run("import", checkout, "--pack", "imported", "--client", client, "--dir", dir) })
	timed("first-start-s", func() { shard = program.Launch(dir) })
	b.ReportMetric(shard.Metrics()["process_cpu_seconds_total"], "first-start-cpu-s")
	time.Sleep(settling) // so that the later start loads a full world
	shard.Stop()
	timed("start-s", func() { shard = program.Launch(dir) })
	b.ReportMetric(shard.Metrics()["process_cpu_seconds_total"], "start-cpu-s")
	time.Sleep(settling)
	before := shard.Metrics()
	time.Sleep(watched)
	after := shard.Metrics()
	shard.Stop()
	if after["moongate_mobiles"] == 0 || strings.Contains(shard.Log(), "ERROR") {
		b.Fatalf("%v mobiles\n%.3000s", after["moongate_mobiles"], shard.Log())
	}
	grew := func(name string) float64 { return after[name] - before[name] }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(1000*grew("moongate_tick_seconds_sum")/grew("moongate_tick_seconds_count"), "idle-tick-ms")
	b.ReportMetric(1000*grew("process_cpu_seconds_total")/grew("moongate_tick_seconds_count"), "cpu-ms/tick")
	b.ReportMetric(after["moongate_items"], "items")
	b.ReportMetric(after["moongate_mobiles"], "mobiles")
}
