package tests

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

const builtFile = "content/built/built.json"

var withoutCheats = []string{"network.allow_debug_commands=false"}

// onMeadow is a tile of the isle's open, level grass.
func onMeadow(dx, dy int) geo.Point { return geo.Point{X: 162 + dx, Y: 158 + dy} }

type builder struct {
	*hosttest.Player
	t *testing.T
	s *hosttest.Shard
}

func joinMeadow(s *hosttest.Shard, protocol bot.Protocol, name string) *hosttest.Player {
	p := s.Join(protocol, name)
	s.Eval(`accounts.characters("` + name + `")[1]:move_to{x = 160, y = 160, z = 0}`)
	s.Tick(1)
	return p
}

func newBuilder(t *testing.T, s *hosttest.Shard, protocol bot.Protocol) builder {
	b := builder{joinMeadow(s, protocol, "bob"), t, s}
	consoleSays(t, s, world.RoleAdmin, "role bob builder", "is now builder")
	return b
}

// edit types a command, picks tiles or items, and waits to be told want.
func (b builder) edit(line, want string, picks ...any) {
	b.t.Helper()
	b.Must(b.Sync())
	before := len(b.Lines)
	b.Must(b.Say(line))
	for _, pick := range picks {
		if at, ok := pick.(geo.Point); ok {
			b.Must(b.TargetPlace(at))
		} else {
			b.Must(b.Target(pick.(*bot.Item).Serial))
		}
	}
	if err := b.Await(func() bool {
		return slices.ContainsFunc(b.Lines[before:], func(l bot.Line) bool { return strings.Contains(l.Text, want) })
	}); err != nil {
		b.t.Fatalf("%s was answered with %v, want %q", line, b.Lines[before:], want)
	}
	b.s.Tick(1)
}

func itemsOn(p *hosttest.Player, at geo.Point) []*bot.Item {
	return p.Select(func(it *bot.Item) bool { return it.OnGround() && it.At.X == at.X && it.At.Y == at.Y })
}

func (b builder) read(name string) string {
	b.t.Helper()
	text, err := os.ReadFile(filepath.Join(b.s.Dir, name))
	b.Must(err)
	return string(text)
}

func TestBuilderMakesADungeonThatLoadsOnAnotherShard(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		b := newBuilder(t, hosttest.Start(t, hosttest.Options{Systems: true, Set: withoutCheats}), protocol)
		for room := range 3 {
			b.edit(".outline stone wall", "Done", onMeadow(4*room, 0), onMeadow(4*room+4, 4))
		}
		b.edit(".door", "Done", itemsOn(b.Player, onMeadow(0, 2))[0])
		b.edit(".remove", "Done", itemsOn(b.Player, onMeadow(4, 2))[0])
		b.edit(".teleporter oneway", "Done", onMeadow(6, 2), onMeadow(9, 1))
		b.edit(".spawner rabbit 2 0", "Done", onMeadow(11, 3))
		sound := b.read(builtFile)
		b.edit(".add 0x1224", "Done", onMeadow(2, 2))
		if on := itemsOn(b.Player, onMeadow(2, 2)); len(on) != 1 || on[0].Graphic != 0x1224 {
			t.Fatalf("the statue's tile has %v", on)
		}
		b.edit(".undo", "Undone")
		if now := b.read(builtFile); now != sound || len(itemsOn(b.Player, onMeadow(2, 2))) > 0 {
			t.Fatalf("the mistake is still there:\n%s", now)
		}

		files := map[string]string{"content/dungeon/pack.toml": b.read("content/built/pack.toml"), "content/dungeon/built.json": sound}
		other := hosttest.Start(t, hosttest.Options{Systems: true, Set: slices.Concat(withoutCheats, []string{"packs.staff.enabled=false"}), Files: files})
		if strings.Contains(other.Log(), "content/dungeon") {
			t.Error("the pack drew a warning")
		}
		ann := joinMeadow(other, protocol, "ann")
		if ann.Walk(geo.East, 2); ann.At != onMeadow(-1, 2) {
			t.Fatalf("the shut door left her at %v", ann.At)
		}
		ann.Must(ann.Use(itemsOn(ann, onMeadow(0, 2))[0].Serial))
		other.Tick(1)
		if ann.Walk(geo.East, 7); ann.At != onMeadow(9, 1) {
			t.Fatalf("the door, the archway and the teleporter led to %v", ann.At)
		}
		if ann.Walk(geo.North, 1); ann.At != onMeadow(9, 1) {
			t.Errorf("she walked through the wall, to %v", ann.At)
		}
		if got := other.Eval(`local all = spawner.members("built_rabbit_173_161"); return #all, all[1]:param("no_rewards")`); got != "2 true" {
			t.Errorf("the last room has %s", got)
		}
	})
}

func TestBuildingKeepsAnEditorsWorkAndLosesNothing(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, Set: withoutCheats, Files: map[string]string{
		"content/inn/pack.toml": "name = \"inn\"\nversion = \"1\"",
		"content/inn/rugs.json": `{"type": "decoration", "id": "rugs", "graphic": "0x0AC8", "points": [[162, 158], [163, 158]]}`,
	}})
	b := newBuilder(t, s, bot.Sync)
	b.edit(".remove", "Done", itemsOn(b.Player, onMeadow(0, 0))[0])
	b.edit(".add bed", "Done", onMeadow(2, 0))
	if strings.Contains(s.Log(), "Reloaded") {
		t.Error("an edit cost a reload")
	}

	// Nothing watches the files, so the shard has not seen this.
	typed := `// by hand` + "\n" + `{type: 'location', id: 'nook', at: [162, 159]},`
	s.Write(builtFile, strings.Replace(b.read(builtFile), "[", "["+typed, 1))
	b.edit(".add bed", "Done", onMeadow(3, 0))
	sound := b.read(builtFile)
	if !strings.Contains(sound, typed) || !strings.Contains(sound, "[164, 158, 0],\n      [165, 158, 0]\n") {
		t.Fatalf("the file is now\n%s", sound)
	}

	s.Write(builtFile, sound+"{half")
	b.edit(".add bed", "Nothing was changed: built.json of the pack built has been edited", onMeadow(4, 0))
	if b.read(builtFile) != sound+"{half" {
		t.Fatal("a half-typed file was overwritten")
	}
	s.Write(builtFile, sound)

	draft := filepath.Join(s.Dir, "content/built/.built.json.new")
	b.Must(os.Mkdir(draft, 0o777)) // which even root cannot write to
	b.edit(".add bed", "built.json cannot be written", onMeadow(4, 0))
	b.edit(".undo", "cannot be written")
	b.Must(os.Remove(draft))
	b.edit(".undo", "Undone: add bed at 165, 158")

	s.Stop()
	b.Must(os.RemoveAll(filepath.Join(s.Dir, "save")))
	s.Restart()
	ann := joinMeadow(s, bot.Sync, "ann")
	for dx, want := range []int{0, 1, 1, 0, 0} {
		if got := len(itemsOn(ann, onMeadow(dx, 0))); got != want {
			t.Errorf("with a new save, tile %d has %d items, want %d", dx, got, want)
		}
	}
}

func TestTheWatcherReloadsAnEditorsChangeButNotABuilders(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{Systems: true, Watch: true, Files: map[string]string{"content/built/pack.toml": "name = \"built\"\nversion = \"1\"", builtFile: "[]"}})
	b := newBuilder(t, s, bot.Sync)
	for dx := range 3 {
		b.edit(".add bed", "Done", onMeadow(dx, 0))
	}
	s.Write(builtFile, strings.Replace(b.read(builtFile), `"bed"`, `"cot"`, 1))
	b.edit(".add bed", "Done", onMeadow(3, 0))
	if got := s.Eval(`return item.near({x = 162, y = 158}, 0)[1].name`); got != "cot" || strings.Count(s.Log(), "Reloaded in") != 1 {
		t.Errorf("the first bed is a %s, after %d reloads", got, strings.Count(s.Log(), "Reloaded in"))
	}
}
