package tests

import (
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

const east = geo.East

// start is where characters begin on the isle, with open ground for 12 tiles each way.
var start = geo.Point{X: 140, Y: 190}

func offset(p geo.Point, dx, dy int) geo.Point {
	p.X, p.Y = p.X+dx, p.Y+dy
	return p
}

func truePlace(s *hosttest.Shard, p *hosttest.Player) (at geo.Point) {
	s.Do(func(w *world.World) { at = w.Mobile(p.Self).Position() })
	return at
}

func teleport(t *testing.T, s *hosttest.Shard, p *hosttest.Player, to geo.Point) {
	t.Helper()
	var err error
	s.Do(func(w *world.World) { err = w.Teleport(w.Mobile(p.Self), to) })
	p.Must(err)
	s.Tick(1)
}

func TestTwoProtocolsShareOneWorld(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	classic, browser := s.Join(bot.UO, "alice"), s.Join(bot.WebSocket, "bob")
	for _, pair := range [][2]*hosttest.Player{{classic, browser}, {browser, classic}} {
		actor, onlooker := pair[0], pair[1]
		before := onlooker.StepsSeen
		actor.Walk(east, 3)
		actor.Must(actor.Say("well met, " + onlooker.Status.Name + " ☺"))
		s.Tick(1)
		if seen := onlooker.Mobiles[actor.Self]; seen == nil || seen.At != offset(start, 3, 0) || seen.Facing != east {
			t.Errorf("%s sees %+v", onlooker.Status.Name, seen)
		}
		if steps := onlooker.StepsSeen - before; steps != 4 {
			t.Errorf("%s saw %d moves, want a turn and 3 steps", onlooker.Status.Name, steps)
		}
		if !onlooker.Heard("well met, " + onlooker.Status.Name + " ☺") {
			t.Errorf("%s heard %v", onlooker.Status.Name, onlooker.Lines)
		}
	}
}

func TestStepIsAcknowledgedWithoutATick(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		p := hosttest.Start(t, hosttest.Options{}).Join(protocol, "alice")
		p.Must(p.SendStep(p.Facing, false))
		p.Must(p.Await(func() bool { return p.Accepted == 1 }))
	})
}

func TestSequenceWrapsOnALongWalk(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(protocol, "alice")
		for range 15 {
			p.Walk(geo.East, 10)
			p.Walk(geo.West, 10)
		}
		if p.Denied != 0 || p.Accepted != 330 || truePlace(s, p) != start {
			t.Errorf("%d accepted, %d denied, at %v", p.Accepted, p.Denied, truePlace(s, p))
		}
	})
}

func TestWalkingIntoSomethingPutsThePlayerBack(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
			"content/base/barrel.json": `{"type": "item", "id": "cask", "itemId": "0x0E77"}`,
		}})
		p := s.Join(protocol, "alice")
		s.Eval(`item.spawn("cask", {x = 142, y = 190})`)
		p.Walk(east, 3)
		if want := offset(start, 1, 0); p.Denied != 2 || p.At != want || truePlace(s, p) != want {
			t.Errorf("%d denied; the client is at %v and the shard says %v", p.Denied, p.At, truePlace(s, p))
		}
		p.Walk(geo.South, 2)
		if want := offset(start, 1, 2); p.At != want || truePlace(s, p) != want {
			t.Errorf("afterwards the client is at %v and the shard says %v", p.At, truePlace(s, p))
		}
	})
}

func TestRunningAheadOfTheClockGainsNothing(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(protocol, "alice")
		for range 14 {
			p.Must(p.SendStep(p.Facing, true))
		}
		p.Must(p.Await(func() bool { return p.Denied > 0 }))
		p.Must(p.Sync())
		if at := truePlace(s, p); at.Distance(start) > 3 || p.At != at {
			t.Errorf("with the clock stopped the player got to %v, and the client is at %v", at, p.At)
		}
	})
}

func TestSpeechCarriesAsFarAsItsKind(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		speaker, near, far := s.Join(protocol, "alice"), s.Join(protocol, "bob"), s.Join(protocol, "carol")
		teleport(t, s, near, offset(start, 5, 0))
		teleport(t, s, far, offset(start, 17, 0))
		speaker.Must(speaker.Say("aloud"))
		speaker.Must(speaker.Whisper("softly"))
		if !speaker.Heard("aloud") || !speaker.Heard("softly") {
			t.Errorf("before any tick the speaker heard %v", speaker.Lines)
		}
		s.Tick(1)
		if !near.Heard("aloud") || near.Heard("softly") || far.Heard("aloud") {
			t.Errorf("near heard %v, far heard %v", near.Lines, far.Lines)
		}
	})
}

func TestClicksStatusAndPaperdoll(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p, other := s.Join(protocol, "alice"), s.Join(protocol, "bob")
		s.Do(func(w *world.World) {
			m := w.Mobile(other.Self)
			w.SetStat(m, world.MaxHits, 200)
			w.SetStat(m, world.Hits, 50)
		})
		s.Tick(1)
		p.Must(p.Look(other.Self))
		p.Must(p.AskStatus(other.Self))
		p.Must(p.Use(other.Self))
		p.Must(p.SetWarMode(true))
		if seen := p.Mobiles[other.Self]; seen.Name != "bob" || seen.Health != 25 || other.Status.Hits != 50 {
			t.Errorf("alice sees %+v; bob's own status is %+v", seen, other.Status)
		}
		if last := p.Lines[len(p.Lines)-1]; last != (bot.Line{Speaker: other.Self, Text: "bob"}) {
			t.Errorf("a click showed %+v", last)
		}
		if len(p.Dolls) != 1 || p.Dolls[0] != other.Self || !p.WarMode {
			t.Errorf("paperdolls %v, war mode %v", p.Dolls, p.WarMode)
		}
	})
}

func TestAnOrcChasesAPlayer(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(protocol, "alice")
		var orc *world.Mobile
		s.Do(func(w *world.World) { orc, _ = w.SpawnMobile("orc", offset(start, 6, 3)) })
		s.Tick(60)
		if seen := p.Mobiles[orc.Serial()]; seen == nil || seen.At.Distance(start) != 1 || p.StepsSeen < 5 {
			t.Errorf("after %d steps the orc is %+v", p.StepsSeen, seen)
		}
	})
}
