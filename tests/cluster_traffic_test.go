package tests

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// BenchmarkClusterTraffic prints what each node of three sends and receives, idle and for each thing that a player does.
func BenchmarkClusterTraffic(b *testing.B) {
	const players = 50
	c := startCluster(b, travelFiles, "first", "north", "south")
	first := c.Nodes[0]
	counters := []string{"sent_messages", "sent_bytes", "received_messages", "received_bytes"}
	read := func() (all []float64) {
		for _, n := range c.Nodes {
			metrics := n.Metrics()
			for _, name := range counters {
				all = append(all, metrics["moongate_cluster_"+name+"_total"])
			}
		}
		return all
	}
	// Every window is the same whole number of seconds, so that it holds the same periodic messages as the idle one.
	const window = 20 * time.Second
	idle := make([]float64, len(c.Nodes)*len(counters))
	measure := func(what string, per float64, do func(i int) error) (totals []float64) {
		end, before := time.Now().Add(window), read()
		for i := range players {
			if err := do(i); err != nil {
				b.Fatal(what, ": ", err)
			}
		}
		if time.Now().After(end) {
			b.Fatal(what, " outlasted its window")
		}
		time.Sleep(time.Until(end))
		var line strings.Builder
		for i, after := range read() {
			if i%len(counters) == 0 {
				fmt.Fprintf(&line, " | %s", c.Nodes[i/len(counters)].ID)
			}
			totals = append(totals, after-before[i])
			fmt.Fprintf(&line, " %.1f", (totals[i]-idle[i])/per)
		}
		fmt.Printf("%-16s%s\n", what, &line)
		return totals
	}

	fmt.Println("for each node:", counters)
	time.Sleep(2 * time.Second)
	idle = measure("idle, a second", window.Seconds(), func(int) error { return nil })
	bots := make([]*bot.Bot, players)
	measure("login to north", players, func(i int) (err error) {
		if bots[i], err = bot.Dial(bot.Sync, first.Address(bot.Sync)); err != nil {
			return err
		}
		b.Cleanup(func() { _ = bots[i].Close() })
		return bots[i].JoinWorld("North", fmt.Sprintf("player%c%c", 'a'+i/26, 'a'+i%26), hosttest.Password)
	})
	measure("idle, beyond it", window.Seconds(), func(int) error { return nil })
	measure("chat line", players, func(i int) error { return bots[i].Say(".chat " + strings.Repeat("words ", 9) + "at end") })
	measure("north to south", players, func(i int) error {
		if err := bots[i].Say(".t_cross south"); err != nil && !bot.Disconnected(err) {
			return err
		}
		return bots[i].Follow()
	})
}
