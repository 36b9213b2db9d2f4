// Loadbot plays many clients against a shard on this machine for a set time, and reports how it served them:
//
//	go run ./tools/loadbot -walkers 500 -duration 30s
//
// It exits 1 if anyone was dropped or missed a step, and 2 on bad usage.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest/bot"
	"moongate/tools/internal/swarm"
)

func main() {
	var o swarm.Options
	flag.StringVar((*string)(&o.Protocol), "protocol", "uo", "uo or syncnet")
	flag.StringVar(&o.Address, "address", "", "the protocol's listener, on loopback (default 127.0.0.1:2593 for uo, 127.0.0.1:2594 for syncnet)")
	flag.StringVar(&o.HTTP, "http", "127.0.0.1:8088", "the listener with /metrics; empty leaves out the shard's own figures")
	flag.StringVar(&o.Prefix, "prefix", "Bot", "the letters that account names start with; the accounts and characters stay in the save")
	flag.StringVar(&o.Password, "password", "loadbot-password", "the accounts' password")
	flag.IntVar(&o.Walkers, "walkers", 100, "bots that walk and talk")
	flag.IntVar(&o.Fighters, "fighters", 0, "further bots that attack creatures in view, or else each other")
	flag.IntVar(&o.Traders, "traders", 0, "further bots that trade an item back and forth")
	flag.IntVar(&o.Area, "area", 25, "the side of the square that a walker keeps to")
	flag.Func("centre", "that square's centre, as `x,y` (default where each walker enters the world)", func(text string) error {
		o.Centre = new(geo.Point)
		_, err := fmt.Sscanf(text, "%d,%d", &o.Centre.X, &o.Centre.Y)
		return err
	})
	flag.DurationVar(&o.Step, "step", 300*time.Millisecond, "the time between a walker's steps")
	flag.DurationVar(&o.Talk, "talk", 0, "the mean time between a walker's lines; 0 is silence")
	flag.DurationVar(&o.Warmup, "warmup", 10*time.Second, "how long to play before measuring")
	flag.DurationVar(&o.Duration, "duration", 30*time.Second, "how long to measure, up to 1h")
	asJSON := flag.Bool("json", false, "print the report as JSON")
	flag.Parse()
	if o.Address == "" {
		o.Address = map[bot.Protocol]string{bot.UO: "127.0.0.1:2593", bot.Sync: "127.0.0.1:2594"}[o.Protocol]
	}
	if flag.NArg() > 0 {
		fail(2, fmt.Errorf("%q is not a flag; -help lists them", flag.Arg(0)))
	}
	if err := o.Check(); err != nil {
		fail(2, err)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends it at once
	report, err := swarm.Run(ctx, o)
	if err != nil {
		fail(1, err)
	}
	if !*asJSON {
		fmt.Print(report)
	} else if err := json.NewEncoder(os.Stdout).Encode(report); err != nil {
		fail(1, err)
	}
	if !report.Sound() {
		os.Exit(1)
	}
}

func fail(status int, err error) {
	fmt.Fprintln(os.Stderr, "loadbot:", err)
	os.Exit(status)
}
