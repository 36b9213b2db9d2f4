package tests

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

// evalOn runs Lua in which a, b, c and so on are the mobiles with those serials.
func evalOn(s *hosttest.Shard, code string, serials ...world.Serial) string {
	for i, serial := range serials {
		code = fmt.Sprintf("local %c = mobile.get(%d) %s", 'a'+i, serial, code)
	}
	return s.Eval(code)
}

func expectColour(t *testing.T, viewer *hosttest.Player, of world.Serial, want world.Standing) {
	t.Helper()
	if m := viewer.Mobiles[of]; m == nil {
		t.Fatalf("%s is not in view", of)
	} else if got := world.Standing(m.Notoriety); got != want {
		t.Fatalf("%s is shown as %s, want %s", of, got, want)
	}
}

func TestEachViewerSeesItsOwnColours(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		ann, friend, foe, stranger := s.Join(protocol, "Ann"), s.Join(protocol, "Friend"), s.Join(protocol, "Foe"), s.Join(protocol, "Stranger")
		lua := func(code string) string {
			defer s.Tick(1)
			return evalOn(s, code, ann.Self, friend.Self, foe.Self, stranger.Self)
		}
		expect := func(toFriend, toFoe, toStranger world.Standing) {
			t.Helper()
			for range 2 { // a UO step carries the colour too
				expectColour(t, friend, ann.Self, toFriend)
				expectColour(t, foe, ann.Self, toFoe)
				expectColour(t, stranger, ann.Self, toStranger)
				ann.Must(ann.SendStep(ann.Facing.Turn(1), false))
				ann.Must(ann.Sync())
				s.Tick(1)
			}
		}
		lua(`a:join("oak") b:join("oak") c.teams = { "ash" }`)
		expect(world.Ally, world.Innocent, world.Innocent)
		lua(`team.relate("ash", "oak", "enemy")`)
		expect(world.Ally, world.Enemy, world.Innocent)
		lua(`d:mark(a, "aggressor", 5)`)
		expect(world.Ally, world.Enemy, world.Attackable)
		expectColour(t, ann, stranger.Self, world.Innocent)
		s.Advance(5 * time.Second)
		expect(world.Ally, world.Enemy, world.Innocent)
		lua(`a.notoriety = "murderer"`)
		expect(world.Murderer, world.Murderer, world.Murderer)
		lua(`shard.set_rules { precedence = { "ally" } }`)
		expect(world.Ally, world.Murderer, world.Murderer)
		lua(`a.notoriety = "innocent" require("lib.combat").kill(a) a.concealed = false`)
		expect(world.Ally, world.Enemy, world.Innocent)
	})
}

// The sender keeps no list of what a client knows, so any mix of changes within a tick must still leave every client right.
func TestClientsFollowAnyChangeOfRelations(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	var players []*hosttest.Player
	for i, name := range []string{"Ann", "Bob", "Cat", "Dan", "admin"} {
		players = append(players, s.Join([]bot.Protocol{bot.UO, bot.Sync}[i%2], name))
	}
	s.Eval(`shard.set_rules { pets_as_masters = true }`)
	var all []*world.Mobile
	var centre geo.Point
	s.Do(func(w *world.World) {
		centre = w.Mobile(players[0].Self).Position()
		for _, p := range players {
			orc, _ := w.SpawnMobile("orc", centre)
			w.SetMobileFlag(orc, world.Frozen, true)
			all = append(all, w.Mobile(p.Self), orc)
		}
	})
	s.Eval(`for orc in mobile.each("orc") do ai.set_temperament(orc, "still") end`)
	dice := rand.New(rand.NewPCG(1, 2))
	pick := func() *world.Mobile { return all[dice.IntN(len(all))] }
	team := func() string { return []string{"oak", "ash", "elm"}[dice.IntN(3)] }
	standing := func() world.Standing { return world.Standing(1 + dice.IntN(8)) }
	change := func(w *world.World) {
		r, m, other, coin := w.Relations(), pick(), pick(), dice.IntN(2) == 0
		switch dice.IntN(12) {
		case 0:
			_ = r.SetTeams(m, []string{team(), team()}[:dice.IntN(3)])
		case 1:
			_ = r.Relate(team(), team(), world.Standing(dice.IntN(9)))
		case 2:
			r.Mark(m, other, standing(), time.Duration(dice.IntN(20))*world.TickLength)
		case 3:
			r.Conceal(m, coin)
		case 4:
			r.Reveal(m, world.Audience{Mobiles: []world.Serial{other.Serial()}}, coin)
		case 5:
			r.Reveal(m, world.Audience{Teams: []string{team()}}, coin)
		case 6:
			w.SetMobileFlag(m, world.Hidden, dice.IntN(4) == 0)
		case 7:
			w.SetStat(m, world.Notoriety, 1+dice.IntN(7))
		case 8:
			if !m.IsPlayer() && m != other {
				r.SetMaster(m, other)
			}
		case 9:
			_ = w.Teleport(m, geo.Point{X: centre.X + dice.IntN(26) - 13, Y: centre.Y + dice.IntN(26) - 13, Z: centre.Z, Map: centre.Map})
		default:
			w.Face(m, geo.Direction(dice.IntN(8)))
		}
	}
	for round := range 600 {
		s.Do(func(w *world.World) {
			for range dice.IntN(5) {
				change(w)
			}
			undone := w.Begin()
			change(w)
			w.Rollback(undone)
		})
		s.Tick(1)
		s.Do(func(w *world.World) {
			for _, p := range players {
				viewer := w.Mobile(p.Self)
				for _, m := range all {
					got, want := world.Neutral, world.Neutral
					if shown := p.Mobiles[m.Serial()]; shown != nil {
						got = world.Standing(shown.Notoriety)
					}
					if w.Perceives(viewer.Session(), m) {
						want = w.Relations().Notoriety(m, viewer)
					}
					if got != want {
						t.Errorf("round %d: %s has %s %s as %s, want %s (neutral is unseen)", round, viewer.Name(), m.Name(), m.Serial(), got, want)
					}
				}
			}
		})
		if t.Failed() {
			return
		}
	}
}

func TestRelationsOutlastARestart(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	ann, bob := s.Join(bot.UO, "Ann").Self, s.Join(bot.UO, "Bob").Self
	evalOn(s, `a.teams, b.teams, a.prefix, a.suffix, a.concealed = { "oak", "elm" }, { "ash" }, "Lady", "[ÅSK]", true
		a:reveal_to { b, "ghosts" } b:mark(a, "aggressor", 60) team.relate("oak", "ash", "enemy") team.relate("elm", "elm", "neutral")
		team.relate("elm", "ash", "ally") team.relate("elm", "ash", "neutral")`, ann, bob)
	s.Advance(20 * time.Second)
	s.Restart()
	const report = `return table.concat(a.teams, "+"), a.prefix, a.suffix, a.concealed, a:visible_to(b), a:notoriety_to(b),
		team.relation("elm", "elm"), b:marked(a, "aggressor")`
	if got, want := evalOn(s, report, ann, bob), "elm+oak Lady [ÅSK] true true enemy neutral 40"; got != want {
		t.Fatalf("got %q, want %q", got, want)
	}
	s.Advance(41 * time.Second)
	if got := evalOn(s, `team.relate("oak", "ash", "neutral") return a:notoriety_to(b)`, ann, bob); got != "innocent" {
		t.Errorf("after the mark's time, Ann is %s", got)
	}
}

func TestAFailedScriptLeavesNoRelationBehind(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	ann, bob := s.Join(bot.UO, "Ann").Self, s.Join(bot.UO, "Bob").Self
	evalOn(s, `timer.after(0.1, function()
		a:join("oak") team.relate("oak", "ash", "enemy") b:mark(a, "aggressor", 60) a.concealed, a.suffix = true, "[OAK]" error("never mind") end)`, ann, bob)
	s.Tick(2)
	for range 2 {
		got := evalOn(s, `return #a.teams, team.relation("oak", "ash"), #b:marked_as("aggressor"), a.concealed, #a.suffix`, ann, bob)
		if want := "0 neutral 0 false 0"; got != want || !strings.Contains(s.Log(), "never mind") {
			t.Fatalf("got %q, want %q\n%s", got, want, s.Log())
		}
		s.Restart()
	}
}

func TestAPrefixAndSuffixAreShown(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		ann, bob := s.Join(protocol, "Ann"), s.Join(protocol, "Bob")
		evalOn(s, `a.prefix, a.suffix = "Lady", "[OAK]"`, ann.Self)
		s.Tick(1)
		bob.Must(bob.Look(ann.Self))
		if m := bob.Mobiles[ann.Self]; !bob.Heard("Lady Ann [OAK]") || protocol == bot.Sync && (m.Name != "Ann" || m.FullName != "Lady Ann [OAK]") {
			t.Errorf("Bob has %+v and read %v", m, bob.Lines)
		}
	})
}
