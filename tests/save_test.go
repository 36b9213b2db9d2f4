package tests

import (
	"database/sql"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

// describeWorld prints all that a save should keep, through the world's public accessors rather than its records.
// With savedOnly it leaves out what the packs place: the map's doors.
func describeWorld(s *hosttest.Shard, savedOnly bool) string {
	var text strings.Builder
	s.Do(func(w *world.World) {
		fmt.Fprintln(&text, "tick", w.Tick())
		for serial := world.Serial(0x00100000); serial < 0x00100100; serial++ {
			if m := w.Mobile(serial); m != nil {
				fmt.Fprintln(&text, serial, m.Template().ID, m.Name(), m.Position(), m.Home(), m.Facing(), m.Body(), m.Hue(), m.Is(world.Frozen),
					m.Stat(world.Hits), m.CharacterID(), describeVars(world.Vars(m)))
				if a := m.Account(); a != nil {
					fmt.Fprintln(&text, " of", a.Name(), describeVars(world.Vars(a)))
				}
			}
		}
		for it := range w.Items() {
			if savedOnly && strings.HasPrefix(it.Template().ID, "door") {
				continue
			}
			at, holder := it.Location(), world.Serial(0)
			if at.Container != nil {
				holder = at.Container.Serial()
			} else if at.Mobile != nil {
				holder = at.Mobile.Serial()
			}
			fmt.Fprintf(&text, "%v %s %q x%d %d %d %v %v in %v %d %v %s\n", it.Serial(), it.Template().ID, it.Name(), it.Amount(), it.Graphic(), it.Hue(),
				it.Movable(), it.Is(world.Invisible), holder, at.Layer, at.At, describeVars(world.Vars(it)))
		}
		for _, a := range w.NamedTimers().All() {
			// The word is the one in testdata/saves, which is never made again.
			fmt.Fprintln(&text, "alarm", a.ID(), a.Handler(), a.Key(), w.NamedTimers().Remaining(a), describeVars(a.Args()))
		}
		fmt.Fprintln(&text, "pack", describeVars(w.Packs().Vars("")))
	})
	return text.String()
}

func describeVars(v world.Value) string {
	t, ok := v.(*world.Table)
	if !ok {
		return fmt.Sprintf("%T(%#v)", v, v)
	}
	text := "{"
	for _, key := range t.Keys() {
		text += describeVars(key) + "=" + describeVars(t.Get(key)) + " "
	}
	return text + "}"
}

func wantSameWorld(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("the world differs at line %d:\n got %s\nwant %s", i+1, gotLines[i], wantLines[i])
		}
	}
	if got != want {
		t.Fatalf("the world has %d lines, want %d", len(gotLines), len(wantLines))
	}
}

// fillWorld gives a world some of everything that is saved.
func fillWorld(s *hosttest.Shard) {
	p := s.Join(bot.Sync, "Zoë")
	p.Walk(east, 2)
	s.Eval(fmt.Sprintf(`
		local me = mobile.get(%d)
		local bag = item.spawn("bag", {x = 143, y = 191})
		local inner = item.spawn("bag", bag)
		local gold = item.spawn("gold", inner, 1234)
		local orc = mobile.spawn("orc", {x = 60, y = 150})
		gold.hue, gold.name, bag.movable = 33, "odd \255 coins ☺", false
		orc.name, orc.hits, orc.frozen, me.hits = "Grak", 7, true, 12
		orc:give("dagger")
		me.vars.quest = {stage = 2, seen = {orc, gold}, [gold] = true, [1.5] = -1/0, ["$handle"] = 1, raw = "\0\200", empty = {}}
		me.account.vars.logins, gold.vars.minted, pack.vars().season = 3, {1, 2, "three"}, "winter"
		item.spawn("dagger", bag):delete()
	`, p.Self))
	s.Do(func(w *world.World) {
		args := world.NewTable()
		_ = args.Put(1.0, p.Self)
		w.NamedTimers().Start("harvest", "north field", time.Hour, time.Hour, args)
	})
	p.Must(p.Logout())
}

func TestRestartKeepsTheWholeWorld(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	fillWorld(s)
	before := describeWorld(s, false)
	last := s.Eval(`local it = item.spawn("dagger", {x = 140, y = 190}); it:delete(); return it.id`)
	s.Restart()
	wantSameWorld(t, describeWorld(s, false), before)
	if next := s.Eval(`return item.spawn("dagger", {x = 140, y = 190}).id - 1`); next != last {
		t.Errorf("the next serial follows %s, want %s", next, last)
	}
}

func TestDraggedItemIsSaved(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := hosttest.Start(t, hosttest.Options{})
		p := s.Join(protocol, "alice")
		p.Must(p.Lift(p.Packed(goldGraphic).Serial, 40))
		p.Must(s.Save())

		crashed := hosttest.Start(t, hosttest.Options{Files: saveFiles(t, filepath.Join(s.Dir, "save"))})
		if again := crashed.Join(protocol, "alice"); again.Self != p.Self || again.Status.Gold != 100 {
			t.Errorf("%v came back with %d gold", again.Self, again.Status.Gold)
		}
	})
}

// saveFiles reads a save folder as a crash would leave it.
func saveFiles(t *testing.T, folder string) map[string]string {
	names, _ := filepath.Glob(filepath.Join(folder, "*.db*"))
	files := map[string]string{}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		files["save/"+filepath.Base(name)] = string(data)
	}
	return files
}

func openWorldFile(t *testing.T, s *hosttest.Shard) *sql.DB {
	db, err := sql.Open("sqlite", filepath.Join(s.Dir, "save", "world.db")+"?_pragma=busy_timeout(5000)")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

func mustExec(t *testing.T, db *sql.DB, statement string) {
	t.Helper()
	if _, err := db.Exec(statement); err != nil {
		t.Fatal(err)
	}
}

func queryText(t *testing.T, db *sql.DB, query string) (text string) {
	t.Helper()
	if err := db.QueryRow(query).Scan(&text); err != nil {
		t.Fatal(err)
	}
	return text
}

func TestOnlyMonstersInAChaseAreWritten(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	db := openWorldFile(t, s)
	s.Eval(`for i = 1, 20 do mobile.spawn("orc", {x = 146, y = 190}) end`)
	const places = "SELECT group_concat(x || ',' || y) FROM mobile_list WHERE template = 'orc'"
	saved := func(ticks int) string {
		s.Tick(ticks)
		if err := s.Save(); err != nil {
			t.Fatal(err)
		}
		return queryText(t, db, places)
	}
	spawned := saved(0)
	if wandered := saved(200); wandered != spawned || s.Eval(`return #mobile.near({x = 146, y = 190}, 0)`) == "20" {
		t.Errorf("wandering wrote %s over %s, or nobody wandered", wandered, spawned)
	}
	s.Join(bot.Sync, "alice")
	if saved(50) == spawned {
		t.Error("a chase was not saved")
	}
}

func TestFailingDiskLosesNothing(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	admin, db := s.Join(bot.UO, "admin"), openWorldFile(t, s)
	admin.Must(s.Save())
	const daggers = "SELECT count(*) FROM item_list WHERE template = 'dagger'"
	mustExec(t, db, "CREATE TRIGGER full BEFORE INSERT ON ledger BEGIN SELECT raise(FAIL, 'the disk is full'); END")
	for range 3 {
		admin.Command(".item dagger")
		if err := s.Save(); err == nil {
			t.Fatal("the save did not fail")
		}
	}
	s.Sync()
	_, health := get(t, s.URL()+"/health")
	if !admin.Heard("the disk is full") || !strings.Contains(health, `"failing"`) || queryText(t, db, daggers) != "1" {
		t.Fatalf("staff heard %v; /health says %s; %s daggers are on disk", admin.Lines, health, queryText(t, db, daggers))
	}

	stranger := startProxy(t, httptest.NewServer, strings.TrimPrefix(s.URL(), "http://"), "203.0.113.9").want(200, "GET /health", "", nil)
	if !strings.Contains(health, "the disk is full") || strings.Contains(stranger, "error") || !strings.Contains(stranger, `"failing"`) {
		t.Errorf("the owner is told %s, and a stranger %s", health, stranger)
	}

	mustExec(t, db, "DROP TRIGGER full")
	for s.Save() != nil { // an attempt that began before the repair may still be failing
	}
	s.Sync()
	_, health = get(t, s.URL()+"/health")
	if !admin.Heard("Saving works again") || strings.Contains(health, `"failing"`) || queryText(t, db, daggers) != "4" {
		t.Errorf("staff heard %v; /health says %s; %s daggers are on disk", admin.Lines, health, queryText(t, db, daggers))
	}
}

func TestEntitiesOutliveTheirPack(t *testing.T) {
	t.Parallel()
	const things = `[{"type": "item", "id": "%s", "name": "a relic chest", "itemId": "0x0E40", "container": true %s},
		{"type": "mobile", "id": "%s", "name": "a wisp", "body": 58, "ai": "still" %s}]`
	s := hosttest.Start(t, hosttest.Options{Files: map[string]string{
		"content/relics/pack.toml":   "name = 'relics'\nversion = '1.0.0'",
		"content/relics/things.json": fmt.Sprintf(things, "casket", "", "wisp", ""),
	}})
	s.Eval(`local chest = item.spawn("casket", {x = 141, y = 190}); chest.vars.age = 900; item.spawn("gold", chest, 5); mobile.spawn("wisp", {x = 142, y = 190})`)
	before := describeWorld(s, false)
	inert := func() (counts string) {
		s.Do(func(w *world.World) { counts = fmt.Sprint(w.Inert()) })
		return counts
	}

	s.Write("content/relics/pack.toml", "name = 'relics'\nversion = '1.0.0'\nenabled = false")
	for range 2 {
		s.Restart()
		wantSameWorld(t, describeWorld(s, false), before)
	}
	if inert() != "map[item casket:1 mobile wisp:1]" || !strings.Contains(s.Log(), "no pack defines the item casket") {
		t.Errorf("inert: %s", inert())
	}

	s.Write("content/relics/pack.toml", "name = 'relics'\nversion = '1.0.0'")
	if problems := s.Reload(); len(problems) > 0 || inert() != "map[]" {
		t.Errorf("with the pack back: %v, %s", problems, inert())
	}

	s.Write("content/relics/things.json", fmt.Sprintf(things, "coffer", `, "formerIds": ["casket"]`, "wisp", ""))
	s.Reload()
	s.Write("content/relics/things.json", fmt.Sprintf(things, "coffer", "", "spark", `, "formerIds": ["wisp"]`))
	s.Restart()
	wantSameWorld(t, describeWorld(s, false), strings.NewReplacer(" casket \"", " coffer \"", " wisp a", " spark a").Replace(before))
	if inert() != "map[]" {
		t.Errorf("after the renames: %s", inert())
	}
}

func TestLedgerIsBounded(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Set: []string{"save.ledger_rows=50"}})
	db := openWorldFile(t, s)
	churn := func(n int) {
		s.Eval(fmt.Sprintf(`for i = 1, %d do item.spawn("dagger", {x = 140, y = 190}):delete() end`, n))
		if err := s.Save(); err != nil {
			t.Fatal(err)
		}
	}
	churn(20)
	churn(20)
	if rows := queryText(t, db, "SELECT count(*) FROM ledger"); rows != "50" {
		t.Errorf("%s rows, want 50", rows)
	}
	mustExec(t, db, "UPDATE ledger SET time = time - 365 * 86400") // as they look to a clock that is a year ahead
	s.Restart()
	db = openWorldFile(t, s)
	churn(1)
	if rows := queryText(t, db, "SELECT count(*) FROM ledger"); rows != "50" {
		t.Errorf("%s rows after the clock jumped, want 50", rows)
	}
	mustExec(t, db, "UPDATE ledger SET tick = tick - 91 * 864000")
	churn(1)
	if rows := queryText(t, db, "SELECT count(*) FROM ledger"); rows != "2" {
		t.Errorf("%s rows after the rest grew old, want 2", rows)
	}
}
