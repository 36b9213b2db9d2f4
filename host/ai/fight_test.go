package ai

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"moongate/host/geo"
	"moongate/host/pack"
	"moongate/host/world"
)

func fighter(t testing.TB, name string, rows ...string) Temperament {
	return temperament(t, name, slices.Concat([]string{"target_lost: give_up"}, rows, []string{
		"can_attack: attack", "target_within 1: confront", "engaged: chase", "returning: go_home", "restless: patrol",
	})...)
}

// zoo has a template for each temperament, and records the events.
func zoo(f *field, backend Backend) *[]string {
	boss := fighter(f.t, "boss", "sees_prey: engage")
	boss.Phases = []Phase{{"steady", 0}, {"enraged", 50}}
	boss.Attacks = []Attack{{"cleave", 1, time.Second, "steady"}, {"nova", 4, time.Second, "enraged"}}
	all := []Temperament{
		boss, fighter(f.t, "orc", "strayed: give_up", "sees_prey: engage"), fighter(f.t, "guard", "sees_outlaw: arrest"),
		fighter(f.t, "coward", "engaged, health_below 30: flee", "flag loud: emit howl"), fighter(f.t, "wolf", "ally_fighting: assist", "sees_foe: oppose"),
		fighter(f.t, "pet", "master_fighting: defend", "not engaged, master_beyond 2: follow"),
	}
	var pairs, log []string
	for i := range all {
		all[i].Backend, pairs = backend, append(pairs, all[i].Name, all[i].Name)
	}
	content := templates(pairs...)
	content.Items = map[string]*pack.Item{"door": {ID: "door", Graphic: 0x6A5}}
	f.SetContent(f.Terrain(), content)
	f.load(all...)
	world.On(f.Bus(), func(e *Aggro) { log = append(log, e.Mobile.Name()+" aggro "+e.Target.Name()) })
	world.On(f.Bus(), func(e *Emitted) { log = append(log, e.Name); f.must(f.ai.SetFlag(e.Mobile, "loud", false)) })
	world.On(f.Bus(), func(e *Arrived) { log = append(log, fmt.Sprint("arrived ", e.Place)) })
	world.On(f.Bus(), func(e *PhaseChanged) { log = append(log, e.Phase) })
	world.On(f.Bus(), func(e *Attacked) {
		log = append(log, e.Mobile.Name()+" "+e.Name)
		if !e.Target.IsPlayer() {
			f.SetStat(e.Target, world.Hits, e.Target.Stat(world.Hits)-10)
		}
		f.ai.Provoke(e.Target, e.Mobile)
	})
	return &log
}

func (f *field) expectLog(log *[]string, want ...string) {
	f.t.Helper()
	if got := slices.Compact(*log); !slices.Equal(got, want) {
		f.t.Fatalf("got %q, want %q", got, want)
	}
}

func TestTableAndTreeActAlike(t *testing.T) {
	play := func(backend Backend) []string {
		m := newMob(t, 400, 4)
		log := zoo(m.field, backend)
		m.must(m.Relations().Relate("feud", "feud", world.Enemy))
		for i := range 400 {
			monster := m.spawn([]string{"boss", "orc", "guard", "coward", "wolf", "pet"}[i%6], m.anywhere())
			if i%5 == 0 {
				m.SetStat(monster, world.Notoriety, int(world.Murderer))
			}
			if i%7 == 0 {
				m.must(m.Relations().SetTeams(monster, []string{"feud"}))
			}
			if i%11 == 0 {
				m.must(m.ai.SetFlag(monster, "loud", true))
			}
			switch kind := []string{Following, Staying, Guarding, Attacking, Going}[i/13%5]; {
			case i%13 != 0:
			case kind == Staying || kind == Going:
				m.must(m.ai.Order(monster, kind, nil, new(m.anywhere())))
			default:
				m.must(m.ai.Order(monster, kind, m.players[i%4], nil))
			}
			if i%6 == 5 {
				m.must(m.ai.SetMaster(monster, m.players[i%4]))
			}
		}
		seen := map[actionKind]bool{}
		for range 400 {
			m.Step(m.players[m.Rand().IntN(4)], geo.Direction(m.Rand().IntN(8)), false)
			m.run(1)
			*log = append(*log, fmt.Sprint(m.ai.Counts()))
			for _, h := range m.ai.histories {
				seen[actionKind(h[0]%(1<<actionBits))] = true
			}
		}
		if len(seen) != int(actionCount) {
			t.Errorf("the scenario has only the actions %v", seen)
		}
		for monster := range m.Mobiles() {
			*log = append(*log, fmt.Sprint(monster.Position(), monster.Facing(), m.ai.histories[monster.Slot()]))
		}
		return *log
	}
	if !slices.Equal(play(ECS), play(Tree)) {
		t.Error("the backends differ")
	}
}

func TestABossChangesAttackAndStopsWhenDying(t *testing.T) {
	f := newField(t, 100)
	log := zoo(f, ECS)
	boss := f.spawn("boss", at(5, 5))
	f.join(at(9, 5))
	f.run(50)
	f.SetStat(boss, world.Hits, 50)
	f.run(20)
	f.expectLog(log, "boss aggro Ann 0", "boss cleave", "enraged", "boss nova")
	e, _ := f.ai.Explain(boss)
	if text := strings.Join(e.Lines(), "\n"); !strings.Contains(text, "in phase enraged") || !strings.Contains(text, "Target: Ann") {
		t.Error(text)
	}
	*log = nil
	f.SetStat(boss, world.Hits, 0)
	f.run(30)
	f.expectThinks(thinkInterval)
	f.expectLog(log)
}

func TestDamageWakesAndAFailedProvocationDoesNot(t *testing.T) {
	f := newField(t, 100)
	deer, player := f.spawn("deer", at(5, 5)), f.join(at(9, 5))
	_ = f.Try(func() error { f.ai.Provoke(deer, player); return errors.New("undo") })
	f.expectThinks(1)
	for hits := 99; hits > 95; hits-- {
		f.SetStat(deer, world.Hits, hits)
		if thinks, _ := f.run(1); thinks != 1 {
			t.Fatal("it slept on")
		}
	}
}

func TestEveryoneFindsTheDoor(t *testing.T) {
	f := newField(t, 100, "#######", "#     #", "#     #", "#     #", "#     #", "#     #", "### ###")
	zoo(f, ECS)
	door, err := f.SpawnItem("door", world.Ground(at(53, 56)), 1)
	f.must(err)
	uses := 0
	world.On(f.Bus(), func(e *world.ItemHook) { uses++; f.must(f.Move(door, world.Ground(at(90, 90)))) })
	player := f.join(at(53, 53))
	var pets []*world.Mobile
	for range 500 {
		pets = append(pets, f.spawn("pet", at(53, 47)))
		f.must(f.ai.SetMaster(pets[len(pets)-1], player))
	}
	for range 200 {
		f.run(1)
		pets = slices.DeleteFunc(pets, func(pet *world.Mobile) bool { return pet.Position().Distance(player.Position()) <= 2 })
	}
	if len(pets) > 0 {
		t.Errorf("%d never arrived; one is at %v", len(pets), pets[0].Position())
	}
	if uses != 1 {
		t.Errorf("the door was used %d times", uses)
	}
}

func TestASpawnersRangeIsObeyed(t *testing.T) {
	for _, walk := range []int{0, 2, 7} {
		f := newField(t, 100)
		spawner, furthest := f.Spawners().Add("camp"), 0
		spawner.Rules = &pack.Spawner{WalkingRange: walk}
		for range 50 {
			f.Spawners().AddMember(spawner, f.spawn("orc", at(50, 50)))
		}
		for range 300 {
			f.run(thinkInterval)
			for m := range f.Mobiles() {
				furthest = max(furthest, m.Position().Distance(at(50, 50)))
			}
		}
		if furthest != walk {
			t.Errorf("they went %d tiles, want %d", furthest, walk)
		}
	}
}

func TestBadAndLargeTemperaments(t *testing.T) {
	if _, err := ParseCondition("not engagd"); err == nil || !strings.Contains(err.Error(), `"engaged"`) {
		t.Errorf("got %v", err)
	}
	for _, row := range []string{"phase late: idle", "engaged: attack bite"} {
		if _, err := Compile(temperament(t, "x", row)); err == nil {
			t.Errorf("%q compiles", row)
		}
	}
	var rows []string
	for i := range maxTests + 1 {
		rows = append(rows, fmt.Sprintf("health_below %d: idle", i+1))
	}
	f := newField(t, 100)
	f.load(temperament(t, "aggressive", append(rows, "restless: patrol")...))
	f.spawn("orc", at(5, 5))
	if _, steps := f.run(1000); steps == 0 || !strings.Contains(f.ai.profiles[0].Notice(), "runs as a tree") {
		t.Errorf("%d steps, and the notice %q", steps, f.ai.profiles[0].Notice())
	}
}
