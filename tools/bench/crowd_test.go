package main

import (
	"database/sql"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/argon2"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/tools/internal/swarm"
)

const (
	fieldSize = 1024
	crowdSide = 25
	scatter   = `
events.on("login", function(e)
  e.player:move_to { x = dice.between(%[1]d, %[2]d), y = dice.between(%[1]d, %[2]d), z = 0, map = 1 }
end)`
	// Each walker also holds a mark on the one who came before, as most would in a battle.
	enlist = `
local last
for a = 1, 10 do
  for b = a + 1, 10 do team.relate("army " .. a, "army " .. b, "enemy") end
end
events.on("login", function(e)
  e.player.teams = { "army " .. e.player.id % 10 + 1 }
  if last then e.player:mark(last, "aggressor", 600) end
  last = e.player
end)`
)

type crowd struct {
	protocol bot.Protocol
	walkers  int
	spread   bool // over the whole field, each in a square of its own
	war      bool // in ten teams, each the enemy of the rest
}

func (c crowd) String() string {
	name := fmt.Sprintf("%s/%d", c.protocol, c.walkers)
	switch {
	case c.spread:
		return name + "-spread"
	case c.war:
		return name + "-war"
	}
	return name
}

// BenchmarkCrowd runs the real program with the shipped game, afresh for each crowd.
// With MOONGATE_BASELINE, the program at that path and its own game follow it in each row.
func BenchmarkCrowd(b *testing.B) {
	program := hosttest.Build(b)
	for _, protocol := range []bot.Protocol{bot.UO, bot.Sync} {
		for _, c := range []crowd{{walkers: 500}, {walkers: 1000}, {walkers: 2000}, {walkers: 5000, spread: true}} {
			c.protocol = protocol
			b.Run(c.String(), func(b *testing.B) { c.measure(b, program) })
			if path := os.Getenv("MOONGATE_BASELINE"); path != "" {
				b.Run(c.String()+"-baseline", func(b *testing.B) { c.measure(b, hosttest.ProgramAt(b, path)) })
			}
		}
	}
}

// BenchmarkWar shows what a colour for each viewer costs. The figure to compare is "cores".
func BenchmarkWar(b *testing.B) {
	program := hosttest.Build(b)
	for _, protocol := range []bot.Protocol{bot.UO, bot.Sync} {
		for _, war := range []bool{false, true} {
			c := crowd{protocol: protocol, walkers: 500, war: war}
			b.Run(c.String(), func(b *testing.B) { c.measure(b, program) })
		}
	}
}

func (c crowd) measure(b *testing.B, program hosttest.Program) {
	o := swarm.Options{
		Protocol: c.protocol, Prefix: "Bot", Password: hosttest.Password, Walkers: c.walkers,
		Area: crowdSide, Step: 300 * time.Millisecond, Warmup: 2 * time.Second, Duration: 10 * time.Second,
	}
	first, last := crowdSide, fieldSize-crowdSide
	if !c.spread {
		o.Centre = &geo.Point{X: fieldSize / 2, Y: fieldSize / 2}
		first, last = o.Centre.X-crowdSide/2, o.Centre.X+crowdSide/2
	}
	script := fmt.Sprintf(scatter, first, last)
	if c.war {
		script += enlist
	}
	dir := program.Init(map[string]string{
		"lua/bench.lua":           script,
		"content/bench/pack.toml": "name = \"bench\"\nversion = \"1.0.0\"\n",
		"content/bench/map.json":  `{"type": "map", "id": "field", "name": "Field", "index": 1, "file": "field.map"}`,
		"content/bench/field.map": fmt.Sprintf("land grass 3\nsize %[1]d %[1]d grass\nstart 1 1\n", fieldSize),
	})
	shard := program.Launch(dir)
	defer shard.Kill()
	enrol(b, dir, o.Prefix, c.walkers)
	o.Address, o.HTTP = shard.Address(c.protocol), shard.Address(bot.WebSocket)
	r, err := swarm.Run(b.Context(), o)
	if err != nil || strings.Contains(shard.Log(), "ERROR") {
		b.Fatalf("%v\n%s", err, shard.Log())
	}
	if !r.Sound() {
		b.Errorf("not every walker saw every step:\n%s", r)
	}
	for unit, value := range map[string]float64{
		"ns/op": 0, "p50-ms": r.AckP50, "p95-ms": r.AckP95, "p99-ms": r.AckP99, "steps/s": r.Steps, "entries/s": r.Entries,
		"MB/s": r.Bytes / 1e6, "writes/s": r.Server.Writes, "cores": r.Server.Cores, "loadbot-cores": r.OwnCores,
		"µs/step": 1e6 * r.Server.Cores / r.Steps, "tick-ms": r.Server.TickMean, "overruns": float64(r.Server.Overruns),
	} {
		b.ReportMetric(value, unit)
	}
}

// enrol makes a swarm's accounts with a cheap hash: at the usual cost, 5,000 logins take minutes.
func enrol(b *testing.B, dir, prefix string, count int) {
	salt, encode := make([]byte, 16), base64.RawStdEncoding.EncodeToString
	key := argon2.IDKey([]byte(hosttest.Password), salt, 1, 8, 1, 32)
	hash := fmt.Sprintf("$argon2id$v=%d$m=8,t=1,p=1$%s$%s", argon2.Version, encode(salt), encode(key))
	db, err := sql.Open("sqlite", filepath.Join(dir, "save", "accounts.db")+"?_pragma=busy_timeout(5000)")
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	names := make([]string, count)
	for i := range names {
		names[i] = `"` + swarm.Name(prefix, i) + `"`
	}
	const insert = `INSERT INTO accounts (key, name, hash, role, created_at) SELECT lower(value), value, ?, 'player', unixepoch() FROM json_each(?)`
	if _, err := db.Exec(insert, hash, "["+strings.Join(names, ",")+"]"); err != nil {
		b.Fatal(err)
	}
}
