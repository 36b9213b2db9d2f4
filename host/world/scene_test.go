package world

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
	"moongate/host/pack"
)

// A wall runs north to south two tiles east of the start.
const sceneMap = `
land grass 3
item wall 0x80 height=20 impassable noshoot
symbol # wall
size 100 100 grass
start 15 15
grid 17 13
|#
|#
|#
|#
|#
`

const wallGraphic = 0x80

func sceneContent() *pack.Content {
	c := &pack.Content{Items: map[string]*pack.Item{}, Mobiles: map[string]*pack.Mobile{"orc": {
		ID: "orc", Hits: 30, Variants: []pack.Variant{{Body: 17, Equipment: []pack.Equipment{{Template: "hat", Layer: pack.LayerHelm}}}},
	}}}
	for id, t := range map[string]pack.Item{
		"backpack": {Container: true},
		"bag":      {Container: true, MaxItems: 3},
		"gold":     {Stackable: true},
		"hat":      {Layer: pack.LayerHelm},
		"apple":    {},
		"door":     {Graphic: wallGraphic},
	} {
		t.ID, t.Name, t.Weight, t.Movable = id, id, 1, id != "door"
		c.Items[id] = &t
	}
	return c
}

// RosterAndWindows is a roster with its windows. Their packages import this one, so roster_test.go has to supply them.
type RosterAndWindows interface {
	OpenSession(SessionID, string) *Session
	SignIn(*Session, string, Role)
	Enter(*Session, *Mobile)
	Kick(*Session, string)
	EndSession(*Session, string)
	OpenContainer(*Session, *Item)
	CloseContainer(*Item)
	Watchers(*Item) []*Session
}

var NewRosterAndWindows func(*World) RosterAndWindows

// scene has two players on the start, and an orc and some things beside them. It is audited when the test ends.
type scene struct {
	*World
	RosterAndWindows
	t        *testing.T
	ann, bob *Session
	orc      *Mobile

	pack, gold, hat *Item // Ann's: the gold is 100 in her pack, and the hat is worn
	bag, apple      *Item // the bag is on the ground, with the apple in it
	door            *Item
}

func at(x, y int) geo.Point { return geo.Point{X: x, Y: y} }

func newScene(t *testing.T) *scene {
	ground, err := terrain.Parse(sceneMap)
	if err != nil {
		t.Fatal(err)
	}
	s := &scene{World: New(ground, sceneContent(), 1), t: t}
	s.RosterAndWindows = NewRosterAndWindows(s.World)
	s.ann, s.bob = s.join("Ann"), s.join("Bob")
	s.orc, err = s.SpawnMobile("orc", at(14, 15))
	s.must(err)
	s.pack = s.spawn("backpack", WornBy(s.ann.mobile, pack.LayerBackpack), 1)
	s.gold, s.hat = s.spawn("gold", Inside(s.pack), 100), s.spawn("hat", WornBy(s.ann.mobile, 0), 1)
	s.bag, s.door = s.spawn("bag", Ground(at(14, 14)), 1), s.spawn("door", Ground(at(15, 17)), 1)
	s.apple = s.spawn("apple", Inside(s.bag), 1)
	s.notices()
	s.saving.takeUnsaved()
	t.Cleanup(s.audit)
	return s
}

func (s *scene) must(err error) {
	if err != nil {
		s.t.Helper()
		s.t.Fatal(err)
	}
}

func (s *scene) mustFail(err error, want string) {
	if err == nil || !strings.Contains(err.Error(), want) {
		s.t.Helper()
		s.t.Errorf("got error %v, want %q", err, want)
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	if got != want {
		t.Helper()
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func second[T any](_ T, err error) error { return err }

func (s *scene) join(name string) *Session {
	session := s.OpenSession(SessionID(s.lastMobile), "test")
	s.SignIn(session, name, RolePlayer)
	m, err := s.Accounts().CreateCharacter(session.account, Choices{Name: name})
	s.must(err)
	s.Enter(session, m)
	return session
}

func (s *scene) spawn(template string, to Location, amount int) *Item {
	s.t.Helper()
	it, err := s.SpawnItem(template, to, amount)
	s.must(err)
	return it
}

// hook runs fn as one item's script.
func (s *scene) hook(it *Item, hook Hook, fn func(*ItemHook)) {
	On(s.Bus(), func(e *ItemHook) {
		if e.Item == it && e.Hook == hook {
			fn(e)
		}
	})
}

func refuse(e *ItemHook) { e.Cancelled = true }

func (s *scene) notices() (list []Notice) {
	s.Drain(func(o *Changes) {
		for _, posted := range o.Notices {
			list = append(list, posted.Notice)
		}
	})
	return list
}

func serials[E Entity](entities []E) (list []Serial) {
	for _, e := range entities {
		list = append(list, e.Serial())
	}
	return list
}

func show(v Value) string {
	t, ok := v.(*Table)
	if !ok {
		return fmt.Sprint(v)
	}
	if t == nil || len(t.entries) == 0 {
		return "{}"
	}
	text := fmt.Sprint("{#", t.Len(), t.detached)
	for _, key := range t.Keys() {
		text += fmt.Sprint(" ", key, "=", show(t.Get(key)))
	}
	return text + "}"
}

// state describes all that undo must restore, a line for each thing.
func (s *scene) state() string {
	var b strings.Builder
	for _, serial := range s.items.sortedSerials() {
		it := s.items.get(serial)
		fmt.Fprintf(&b, "%v %s %p %p ", serial, it.Name(), it.container, it.mobile)
		fmt.Fprintln(&b, it.at, it.layer, it.amount, it.Graphic(), it.Hue(), it.flags, it.Inert(), serials(it.Contents()), len(s.Watchers(it)), show(it.varsIfAny()))
	}
	for m := range s.Mobiles() {
		fmt.Fprint(&b, m.serial, m.Name(), m.at, m.InWorld(), m.facing, m.running, m.body, m.hue, m.flags, serials(m.Equipment()), show(Vars(m)))
		for stat := range statCount {
			fmt.Fprint(&b, " ", m.Stat(stat))
		}
		fmt.Fprintln(&b)
	}
	for _, p := range s.Players() {
		fmt.Fprintln(&b, p.id, p.drag, p.placedCount, p.state, serials(p.account.characters), show(Vars(p.account)))
	}
	fmt.Fprintln(&b, slices.Sorted(maps.Keys(s.fixtures.byID)), show(s.packs.Vars("base")))
	for i := range 9 * 9 {
		fmt.Fprint(&b, len((*obstacles)(s.World).PiecesAt(0, 11+i%9, 11+i/9)))
	}
	return b.String()
}

// audit checks that everything is in exactly one place, and that the indexes agree.
func (s *scene) audit() {
	s.t.Helper()
	found := map[Entity]int{}
	var visit func(*Item, *Item, *Mobile)
	visit = func(it, container *Item, holder *Mobile) {
		found[it]++
		if it.container != container || it.mobile != holder || it.amount == 0 {
			s.t.Fatalf("%d of %s %v is filed under the wrong place", it.amount, it.Name(), it.serial)
		}
		for _, inner := range it.Contents() {
			visit(inner, it, nil)
		}
	}
	everywhere := geo.Around(at(0, 0), 1000)
	for it := range s.ItemsIn(everywhere) {
		visit(it, nil, nil)
	}
	for m := range s.MobilesIn(everywhere) {
		if found[m]++; s.grid.sector(m.at).mobiles[m.sectorIndex] != m {
			s.t.Fatalf("%s is in the wrong sector", m.Name())
		}
	}
	for m := range s.Mobiles() {
		if !m.InWorld() {
			found[m]++
		}
		for _, it := range m.Equipment() {
			visit(it, nil, m)
		}
		if session := m.Session(); session != nil && session.Dragging() != nil {
			visit(session.Dragging(), nil, m)
		}
	}
	for e, times := range found {
		if times != 1 || e.Deleted() || s.Entity(e.Serial()) != e {
			s.t.Fatalf("%s %v is in %d places; deleted: %t", e.Name(), e.Serial(), times, e.Deleted())
		}
	}
	items, mobiles := s.Counts()
	expect(s.t, "entities with a place", len(found), items+mobiles)
	expect(s.t, "slots in use", len(s.slots)-len(s.freeSlots), mobiles)
	expect(s.t, "players on the map", len(slices.Collect(s.PlayersIn(everywhere))), len(s.Players()))
	expect(s.t, "open transactions", s.journal.depth, 0)
}

// count adds up the backpack's items of a template.
func (m *Mobile) count(template string) int {
	total := 0
	for it := range m.Packed() {
		if strings.EqualFold(it.kind.template.ID, template) {
			total += it.Amount()
		}
	}
	return total
}
