package link

import (
	"fmt"
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
)

// BenchmarkHundredLinks is the cost of announcements alone: a hub and 100 links with no worlds, in one process, over loopback.
func BenchmarkHundredLinks(b *testing.B) {
	log := slog.New(slog.DiscardHandler)
	hub, err := StartHub(HubOptions{Listen: "127.0.0.1:0", Token: "token", Log: log})
	if err != nil {
		b.Fatal(err)
	}
	defer hub.Stop()
	world := World{Name: "North", UO: "127.0.0.1:20000", Sync: "127.0.0.1:20001", HTTP: "http://127.0.0.1:20002", Save: "ok", Packs: slices.Repeat([]string{"a_pack"}, 12)}
	var last *Link
	for i := range 100 {
		last = New(Options{World: fmt.Sprint("world-", i), Login: i == 0, Log: log, Describe: func() World { return world }})
		if err := last.Open(Route{URL: hub.Address(), Token: "token"}); err != nil {
			b.Fatal(err)
		}
		last.Start()
		defer last.Close()
		time.Sleep(Heartbeat / 100) // real worlds do not beat together
	}
	before, worked := last.Status(), processorSeconds()
	for b.Loop() {
		time.Sleep(time.Second)
	}
	after, seconds := last.Status(), b.Elapsed().Seconds()
	b.ReportMetric((processorSeconds()-worked)/seconds, "cores")
	b.ReportMetric(float64(after.ReceivedMessages-before.ReceivedMessages)/seconds, "messages/s/link")
	b.ReportMetric(float64(after.ReceivedBytes-before.ReceivedBytes)/seconds, "B/s/link")
	if worlds := last.Worlds(); len(worlds) != 100 || slices.ContainsFunc(worlds, func(w World) bool { return !w.Live }) {
		b.Errorf("not all are live: %+v", worlds)
	}
}

func processorSeconds() float64 {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	families, _ := registry.Gather()
	for _, family := range families {
		if family.GetName() == "process_cpu_seconds_total" {
			return family.GetMetric()[0].GetCounter().GetValue()
		}
	}
	return 0
}
