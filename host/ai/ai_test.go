package ai

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"moongate/host/diag"
	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
	"moongate/host/pack"
	"moongate/host/service/roster"
	"moongate/host/service/window"
	"moongate/host/world"
)

type field struct {
	*world.World
	*roster.Roster
	windows *window.Manager
	t       testing.TB
	ai      *System
	opened  func(*world.Session)
}

// templates takes pairs of an id and its ai.
func templates(pairs ...string) *pack.Content {
	c := &pack.Content{Mobiles: map[string]*pack.Mobile{}}
	for i := 0; i < len(pairs); i += 2 {
		c.Mobiles[pairs[i]] = &pack.Mobile{ID: pairs[i], AI: pairs[i+1], Hits: 100, File: "m.json", Line: i + 1, Variants: []pack.Variant{{Body: 17}}}
	}
	return c
}

// newField is grass with walls drawn as # from 50, 50.
func newField(t testing.TB, size int, rows ...string) *field {
	text := fmt.Sprintf("land grass 3\nitem wall 0x80 height=20 impassable noshoot\nitem door 0x6A5 height=20 impassable door\nsymbol # wall\nsize %d %d grass\nstart 0 0\n", size, size)
	if len(rows) > 0 {
		text += "grid 50 50\n|" + strings.Join(rows, "\n|")
	}
	ground, err := terrain.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	w := world.New(ground, templates("orc", "", "deer", "Passive", "smith", "still"), 1)
	windows := window.NewManager(w)
	f := &field{w, roster.New(w, windows), windows, t, New(w), func(*world.Session) {}}
	f.load()
	return f
}

// usual is the temperaments of newField's templates.
func usual(t testing.TB) []Temperament {
	// The fight is one branch, as in the shipped temperaments. Rows side by side would slow the tree backend alone.
	fight := temperament(t, "", "target_lost: give_up", "strayed: give_up", "can_attack: attack", "target_within 1: confront", ":chase").Tree
	fight.When = []Condition{{Name: "engaged"}}
	fighter := func(name string, rows ...string) Temperament {
		rules := temperament(t, name, rows...)
		rules.Tree.Children = slices.Insert(rules.Tree.Children, 0, fight)
		return rules
	}
	return []Temperament{
		fighter("aggressive", "returning: go_home", "sees_prey: engage", "restless: patrol"),
		fighter("passive", "returning: go_home", "restless: patrol"),
		temperament(t, "still", ":idle"),
	}
}

// temperament takes rows such as "engaged, not strayed: chase".
func temperament(t testing.TB, name string, rows ...string) Temperament {
	rules := Defaults(name)
	for _, row := range rows {
		conditions, action, _ := strings.Cut(row, ":")
		var n Node
		var err error
		n.Do, err = ParseAction(action)
		for _, text := range strings.FieldsFunc(conditions, func(r rune) bool { return r == ',' }) {
			c, bad := ParseCondition(text)
			n.When, err = append(n.When, c), errors.Join(err, bad)
		}
		if err != nil {
			t.Fatal(err)
		}
		rules.Tree.Children = append(rules.Tree.Children, n)
	}
	return rules
}

// load sets these temperaments, and the usual ones that they do not replace.
func (f *field) load(all ...Temperament) {
	var profiles []*Profile
	for _, rules := range slices.Concat(all, usual(f.t)) {
		p, err := Compile(rules)
		f.must(err)
		if _, replaced := findProfile(profiles, rules.Name); !replaced {
			profiles = append(profiles, p)
		}
	}
	f.ai.SetProfiles(profiles)
}

func at(x, y int) geo.Point { return geo.Point{X: x, Y: y} }

func (f *field) must(err error) {
	if err != nil {
		f.t.Helper()
		f.t.Fatal(err)
	}
}

func (f *field) spawn(template string, p geo.Point) *world.Mobile {
	m, err := f.SpawnMobile(template, p)
	f.must(err)
	return m
}

func (f *field) join(p geo.Point) *world.Mobile {
	id := len(f.Players()) + 1
	s := f.OpenSession(world.SessionID(id), "test")
	f.opened(s)
	f.SignIn(s, fmt.Sprint("player", id), world.RolePlayer)
	m, err := f.Accounts().CreateCharacter(s.Account(), world.Choices{Name: fmt.Sprint("Ann ", f.Accounts().CharacterCount())})
	f.must(err)
	f.Enter(s, m)
	f.must(f.Teleport(m, p))
	return m
}

// run returns the thinks and steps of some ticks.
func (f *field) run(ticks int) (thinks, steps int) {
	thinksBefore, stepsBefore := f.ai.Counts()
	for range ticks {
		f.Advance()
		f.ai.Tick()
		f.Drain(func(*world.Changes) {})
	}
	thinksAfter, stepsAfter := f.ai.Counts()
	return int(thinksAfter - thinksBefore), int(stepsAfter - stepsBefore)
}

func (f *field) expectMood(m *world.Mobile, want mode) {
	f.t.Helper()
	if got := f.ai.states[m.Slot()].mode; got != want {
		f.t.Fatalf("the %s at %v is in mood %d, want %d", m.Name(), m.Position(), got, want)
	}
}

func (f *field) expectThinks(want int) {
	f.t.Helper()
	if thinks, _ := f.run(thinkInterval); thinks != want {
		f.t.Fatalf("%d thinks in a beat, want %d", thinks, want)
	}
}

func TestPatrolIsSpreadPacedAndNearHome(t *testing.T) {
	f := newField(t, 100)
	for range 3000 {
		f.spawn("orc", at(50, 50))
	}
	for range 2 * thinkInterval {
		if thinks, _ := f.run(1); thinks != 300 {
			t.Fatalf("%d thinks on one tick", thinks)
		}
	}
	if _, steps := f.run(1600); steps < 58_000 || steps > 62_000 {
		t.Errorf("%d steps, want one each in 8 seconds", steps)
	}
	visited := map[geo.Point]bool{}
	for m := range f.Mobiles() {
		visited[m.Position()] = true
		if m.Position().Distance(at(50, 50)) > 5 {
			t.Fatalf("one has wandered to %v", m.Position())
		}
	}
	if len(visited) < 100 {
		t.Errorf("they stand on only %d tiles", len(visited))
	}
}

func TestChaseEndsFacingTheNearestPlayer(t *testing.T) {
	f := newField(t, 100)
	orc := f.spawn("orc", at(50, 50))
	f.join(at(42, 50))
	near := f.join(at(56, 50))
	f.run(thinkInterval)
	f.expectMood(orc, hunting)
	if thinks, steps := f.run(12); thinks != 12 || steps != 3 {
		t.Errorf("%d thinks and %d steps in 12 ticks", thinks, steps)
	}
	f.run(200)
	f.must(f.Teleport(near, orc.Position().Next(geo.North)))
	if _, steps := f.run(20); steps != 0 || orc.Facing() != geo.North || orc.Position().X != 55 {
		t.Errorf("after %d more steps it faces %v at %v", steps, orc.Facing(), orc.Position())
	}
}

func TestChaseGoesRoundAnObstacle(t *testing.T) {
	f := newField(t, 100, "#")
	orc, player := f.spawn("orc", at(46, 53)), f.join(at(46, 55))
	f.run(thinkInterval)
	f.must(errors.Join(f.Teleport(orc, at(49, 50)), f.Teleport(player, at(51, 50))))
	f.run(20)
	if orc.Position().Distance(player.Position()) != 1 {
		t.Errorf("it is stuck at %v", orc.Position())
	}
}

func TestWhoIsLeftAlone(t *testing.T) {
	f := newField(t, 100, "###", "# #", "###")
	walledIn, deer, smith := f.spawn("orc", at(51, 51)), f.spawn("deer", at(54, 54)), f.spawn("smith", at(55, 55))
	distant, fooled := f.spawn("orc", at(70, 51)), f.spawn("orc", at(10, 10))
	f.join(at(55, 51))
	f.SetMobileFlag(f.join(at(11, 11)), world.Hidden, true)
	for range 100 {
		f.expectThinks(4)
	}
	for _, m := range []*world.Mobile{walledIn, deer, distant, fooled} {
		f.expectMood(m, atEase)
	}
	if walledIn.Position() != at(51, 51) || smith.Position() != at(55, 55) {
		t.Errorf("the prisoner is at %v and the smith at %v", walledIn.Position(), smith.Position())
	}
}

func TestAChaseIsGivenUp(t *testing.T) {
	for name, escape := range map[string]func(*field, *world.Mobile){
		"logout": func(f *field, m *world.Mobile) { f.EndSession(m.Session(), "") },
		"deletion": func(f *field, m *world.Mobile) {
			f.EndSession(m.Session(), "")
			f.must(f.Accounts().DeleteCharacter(m))
		},
		"hiding":   func(f *field, m *world.Mobile) { f.SetMobileFlag(m, world.Hidden, true) },
		"distance": func(f *field, m *world.Mobile) { f.must(f.Teleport(m, at(90, 90))) },
		"cover":    func(f *field, m *world.Mobile) { f.must(f.Teleport(m, at(51, 51))) },
		"the leash": func(f *field, m *world.Mobile) {
			for range 30 {
				f.Step(m, geo.East, false)
				f.run(4)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newField(t, 100, "###", "# #", "###")
			orc, player := f.spawn("orc", at(45, 45)), f.join(at(52, 45))
			f.run(40)
			f.expectMood(orc, hunting)
			escape(f, player)
			f.run(150)
			f.expectMood(orc, atEase)
			f.expectThinks(1)
			if orc.Position().Distance(at(45, 45)) > 5 {
				t.Errorf("it stays at %v", orc.Position())
			}
		})
	}
}

func TestATeleportedMonsterSettles(t *testing.T) {
	f := newField(t, 100)
	orc := f.spawn("orc", at(5, 5))
	f.must(f.Teleport(orc, at(80, 80)))
	f.run(2000)
	if orc.Position().Distance(at(80, 80)) > 5 {
		t.Errorf("it has set off for its old home, and is at %v", orc.Position())
	}
}

func TestAFrozenMonsterStays(t *testing.T) {
	f := newField(t, 100)
	f.SetMobileFlag(f.spawn("orc", at(5, 5)), world.Frozen, true)
	f.join(at(9, 9))
	if _, steps := f.run(200); steps != 0 {
		t.Errorf("%d steps", steps)
	}
}

func TestSpawnsDeletionsAndUndoAreFollowed(t *testing.T) {
	f := newField(t, 100)
	orc := f.spawn("orc", at(5, 5))
	undo := errors.New("undo")
	_ = f.Try(func() error { f.spawn("orc", at(5, 5)); f.must(f.DeleteMobile(orc)); return undo })
	f.must(f.Try(func() error { return f.DeleteMobile(f.spawn("orc", at(5, 5))) }))
	f.expectThinks(1)

	f.join(at(6, 6))
	f.run(thinkInterval)
	f.must(f.DeleteMobile(orc))
	f.expectThinks(0)
	if heir := f.spawn("orc", at(90, 90)); heir.Slot() != orc.Slot() {
		t.Fatal("the slot was not reused")
	}
	f.expectThinks(1)

	f.ai = New(f.World)
	f.load()
	f.expectThinks(1)
}

func TestReloadChangesLivingMonsters(t *testing.T) {
	f := newField(t, 100)
	orc := f.spawn("orc", at(5, 5))
	f.join(at(6, 6))
	f.run(thinkInterval)
	for _, c := range []struct {
		content *pack.Content
		thinks  int
	}{
		{templates("orc", "aggressive"), thinkInterval},
		{templates("orc", "passive"), 1},
		{templates("orc", "still"), 0},
		{templates("orc", "passive"), 1},
		{templates(), 0},
		{templates("orc", "unheard of"), 0},
	} {
		f.SetContent(f.Terrain(), c.content)
		f.expectThinks(c.thinks)
	}
	f.SetContent(f.Terrain(), templates("orc", ""))
	f.run(thinkInterval)
	f.expectMood(orc, hunting)
}

func TestHistoryRepeats(t *testing.T) {
	history := func() (places []geo.Point) {
		f := crowd(t, 500, 3)
		f.run(200)
		for m := range f.Mobiles() {
			places = append(places, m.Position())
		}
		return places
	}
	if !slices.Equal(history(), history()) {
		t.Error("two runs differ")
	}
}

func TestASteadyTickAllocatesNothing(t *testing.T) {
	// All within one sector, whose list of mobiles would otherwise grow now and then.
	f := newField(t, 16)
	player := f.join(at(0, 0))
	for i := range 600 {
		f.spawn([]string{"orc", "deer"}[i%2], at(i%16, i/16%16))
	}
	// An event is not steady, so the fights are between monsters that only chase and face.
	pacifist := temperament(t, "aggressive", "engaged, target_lost: give_up", "target_within 1: confront", "engaged: chase", "sees_prey: engage", "restless: patrol")
	pacifist.Attacks, pacifist.Sight = nil, 16
	f.load(pacifist)
	steps, corner := 0, 0
	jump := func() {
		corner = 15 - corner
		f.must(f.Teleport(player, at(corner, corner)))
	}
	round := func() {
		jump()
		_, steps = f.run(100)
	}
	for range 8 {
		round()
	}
	if n := testing.AllocsPerRun(4, round) - testing.AllocsPerRun(4, jump); n > 0 || steps < 1000 {
		t.Errorf("%v allocations in 100 ticks with %d steps", n, steps)
	}
}

func TestCheck(t *testing.T) {
	got := Check(templates("orc", "agressive", "rat", "", "deer", "PASSIVE", "imp", "zzz"), newField(t, 16).ai.profiles...).Err()
	want := `m.json:1: mobile "orc" has an unknown ai, "agressive"
  Did you mean "aggressive"?
m.json:7: mobile "imp" has an unknown ai, "zzz"
  Choose from: aggressive, passive, still.`
	if got == nil || got.Error() != want {
		t.Errorf("got %v", got)
	}
}

func TestCheckWithoutTemperaments(t *testing.T) {
	got := Check(templates("rat", "", "deer", "passive", "player", ""))
	if len(got) != 2 || got[0].Severity != diag.Warning || !strings.Contains(got[0].Message, `"rat" will stand still`) ||
		got[1].Severity != diag.Error || !strings.Contains(got[1].Hint, "lua/monsters/temperaments.lua") {
		t.Errorf("got %v", got)
	}
}
