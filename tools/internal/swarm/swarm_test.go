package swarm

import (
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestOnlyLoopbackPassesTheCheck(t *testing.T) {
	for address, want := range map[string]bool{
		"127.0.0.1:1": true, "[::1]:1": true, "192.0.2.1:1": false, "0.0.0.0:1": false, ":1": false, "shard.invalid:1": false, "127.0.0.1": false,
	} {
		game := Options{Protocol: bot.UO, Address: address, Walkers: 1, Area: 2, Step: time.Second, Duration: time.Second}
		metrics := game
		metrics.Address, metrics.HTTP = "127.0.0.1:1", address
		if a, b := game.Check(), metrics.Check(); (a == nil) != want || (b == nil) != want {
			t.Errorf("%s: %v, %v", address, a, b)
		}
	}
}

func TestEveryWalkerSeesEveryStep(t *testing.T) {
	for _, protocol := range []bot.Protocol{bot.UO, bot.Sync} {
		t.Run(string(protocol), func(t *testing.T) {
			t.Parallel()
			shard := hosttest.Start(t, hosttest.Options{})
			o := Options{
				Protocol: protocol, Address: shard.Address(protocol), HTTP: strings.TrimPrefix(shard.URL(), "http://"),
				Prefix: "Bot", Password: hosttest.Password, Walkers: 30, Area: 25, Step: 20 * time.Millisecond, Duration: time.Second,
			}
			var report *Report
			var err error
			done := make(chan struct{})
			go func() {
				defer close(done)
				report, err = Run(t.Context(), o)
			}()
			for clock, running := time.Tick(10*time.Millisecond), true; running; {
				select {
				case <-clock:
					shard.Tick(1)
				case <-done:
					running = false
				}
			}
			if err != nil {
				t.Fatal(err)
			}
			if !report.Sound() || report.Entries == 0 || report.AckP50 == 0 || report.Server.Writes == 0 {
				t.Error(report)
			}
		})
	}
}
