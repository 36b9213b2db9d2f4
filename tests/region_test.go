package tests

import (
	"slices"
	"strings"
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

const marshFile = "content/marsh/regions.json"

// The marsh begins one step east of the start.
const marshRegions = `[
{"type": "weather", "id": "wet", "rain": {"chance": 100, "min": 50, "max": 50}},
{"type": "region", "id": "marsh", "weather": "wet", "darkness": 7, "music": "Swamp_a", "params": {"depth": 3},
 "area": {"x1": 141, "y1": 185, "x2": 148, "y2": 195}},
{"type": "region", "id": "pool", "parent": "marsh", "priority": 1, "area": {"x1": 145, "y1": 190, "x2": 145, "y2": 190}},
{"type": "region", "id": "loft", "area": {"x1": 141, "y1": 185, "x2": 148, "y2": 195, "z1": 100}}
]`

func startMarsh(t *testing.T) *hosttest.Shard {
	return hosttest.Start(t, hosttest.Options{Files: map[string]string{
		"content/marsh/pack.toml": "name = 'marsh'\nversion = '1.0.0'",
		marshFile:                 marshRegions,
		"lua/borders.lua": `
local seen = state.get("borders")
events.on("region_enter", function(e) seen.log = (seen.log or "") .. " +" .. e.region.id end)
events.on("region_exit", function(e) seen.log = (seen.log or "") .. " -" .. e.region.id end)
events.on("region_enter", function(e) if seen.bounce == e.region.id then e.player:move_to(terrain.start()) end end)
command.register { name = "slip", run = function(ctx) ctx.player:move_to { x = 145, y = 190 } error("slipped") end }`,
	}})
}

func walkTo(t *testing.T, s *hosttest.Shard, p *hosttest.Player, d geo.Direction, x int) {
	t.Helper()
	for range 4 {
		if p.At.X != x {
			p.Walk(d, 1)
			s.Tick(4)
		}
	}
	if p.At.X != x {
		t.Fatalf("at %v, want x %d", p.At, x)
	}
}

func TestWalkFromSunIntoRain(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, proto bot.Protocol) {
		s := startMarsh(t)
		p := s.Join(proto, "admin")
		expect := func(kind world.WeatherKind, intensity, darkness, track uint8) {
			t.Helper()
			s.Tick(1)
			if a := p.Ambience; a.Weather.Kind != kind || a.Weather.Intensity != intensity || a.Light.Darkness != darkness || a.Music.Track != track {
				t.Fatalf("got %+v, want %v at %d, darkness %d, track %d", a, kind, intensity, darkness, track)
			}
		}
		expect(world.Clear, 0, 0, 9)
		walkTo(t, s, p, geo.East, 141)
		expect(world.Rain, 50, 7, 33)
		p.Command(".tp 141 192")
		expect(world.Rain, 50, 7, 33)
		walkTo(t, s, p, geo.West, 140)
		expect(world.Clear, 0, 0, 9)
	})
}

func TestRegionEventsFireOnce(t *testing.T) {
	t.Parallel()
	s := startMarsh(t)
	expect := func(after, want string) {
		t.Helper()
		s.Tick(1)
		got := s.Eval(`local seen = state.get("borders") local log = seen.log or "" seen.log = nil return "<" .. log .. " >"`)
		if !strings.Contains(got, strings.Join(strings.Fields("< "+want+" >"), " ")) {
			t.Fatalf("after %s: got %s, want %q", after, got, want)
		}
	}
	p := s.Join(bot.UO, "admin")
	expect("login", "+isle +town")
	walkTo(t, s, p, geo.East, 142)
	expect("walking in", "+marsh")
	p.Command(".tp 145 190")
	expect("a teleport inward", "+pool")
	p.Command(".goto town_square")
	expect("a teleport out", "-pool -marsh")
	p.Command(".slip")
	expect("an undone call", "")

	s.Eval(`state.get("borders").bounce = "marsh"`)
	p.Command(".tp 145 190")
	expect("a handler's teleport", "+marsh -marsh")
	s.Eval(`state.get("borders").bounce = nil`)

	p.Command(".tp 145 190")
	expect("a teleport in", "+marsh +pool")
	s.Write(marshFile, strings.Replace(marshRegions, `"pool"`, `"pond"`, 1))
	if problems := s.Reload(); problems.HasErrors() {
		t.Fatal(problems)
	}
	expect("a reload", "-pool +pond")
	s.Eval(`session.all()[1]:kick()`)
	got := s.Eval(`return state.get("borders").log`)
	if !strings.Contains(got, "-pond -marsh -town -isle") {
		t.Fatalf("after logout: got %s", got)
	}
}

func TestRegionDataAndCompletion(t *testing.T) {
	t.Parallel()
	s := startMarsh(t)
	if got := s.Eval(`return region.get("pool").params.depth + region.get("pool").area[1].x1`); !strings.Contains(got, "148") {
		t.Errorf("got %s, want 148", got)
	}
	if got := s.Complete(world.RoleAdmin, "goto grav"); !slices.ContainsFunc(got, func(o world.CompletionOption) bool { return o.Line == "goto graveyard" }) {
		t.Errorf("got %q", got)
	}
}
