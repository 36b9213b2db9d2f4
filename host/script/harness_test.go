package script_test

import (
	"io/fs"
	"log/slog"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"moongate/bindings"
	"moongate/host/ai"
	"moongate/host/diag"
	"moongate/host/geo"
	"moongate/host/internal/load/placed"
	"moongate/host/internal/load/terrain"
	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/service/perf"
	"moongate/host/service/roster"
	"moongate/host/service/window"
	"moongate/host/world"
)

const templates = `[
  { "type": "item", "id": "backpack", "itemId": "0x0E75", "layer": "backpack", "container": true },
  { "type": "item", "id": "gold", "itemId": "0x0EED", "stackable": true, "params": { "worth": 1 } },
  { "type": "mobile", "id": "orc", "name": "an orc", "body": "0x0011", "hits": 60 }
]`

const wand = `{ "type": "item", "id": "wand", "name": "a wand", "itemId": 3570, "scriptId": "Items.Magic--Wand" }`

// files holds a shard's files by their path from its folder.
type files map[string]string

// shard is a runtime on flat ground, with no network.
type shard struct {
	// No test here calls these.
	bindings.HTTP
	bindings.Accounts
	bindings.Cluster
	bindings.Transfers
	bindings.Placements
	bindings.Settings

	t        testing.TB
	world    *world.World
	rt       *script.Runtime
	compiler script.Compiler
	log      strings.Builder
	printed  []string
	failures []script.Failure
}

func (*shard) Name() string                       { return "Test" }
func (*shard) Shutdown()                          {}
func (*shard) Perf() perf.Report                  { return perf.Report{} }
func (*shard) CheatRefusal(*world.Session) string { return "" }
func (*shard) CheatsAllowed() bool                { return true }
func (*shard) Reload(func(string, diag.List))     {}

func (*shard) BeginAudit(*world.Session, string, string) func(world.CommandOutcome) {
	return func(world.CommandOutcome) {}
}

func (*shard) EditPack(pack.Edit, func(diag.List, error))           {}
func (*shard) Save(func(error))                                     {}
func (*shard) Trace(world.Serial, func([]world.LedgerEntry, error)) {}

func newShard(t testing.TB, modules ...func(*script.Registry)) *shard {
	s := &shard{t: t, world: world.New(terrain.Flat(64, 64), &pack.Content{}, 1)}
	windows := window.NewManager(s.world)
	var err error
	s.rt, err = script.New(script.Options{
		World:     s.world,
		Modules:   append([]func(*script.Registry){bindings.Register}, modules...),
		Services:  []any{ai.New(s.world), placed.New(s.world, nil), windows, roster.New(s.world, windows), slog.New(slog.NewTextHandler(&s.log, nil)), s},
		Report:    func(f script.Failure) { s.failures = append(s.failures, f) },
		TimeLimit: time.Minute, // runaways meet the instruction budget, however slow the build
		Print:     func(line string) { s.printed = append(s.printed, line) },
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.rt.Close)
	return s
}

func start(t testing.TB, f files) *shard {
	t.Helper()
	s := newShard(t)
	s.mustLoad(f)
	return s
}

func (s *shard) mustLoad(f files) {
	s.t.Helper()
	if problems := s.load(f); len(problems) > 0 {
		s.t.Fatal(problems)
	}
}

func (s *shard) load(f files) diag.List {
	s.t.Helper()
	folder := fstest.MapFS{
		"lua":                     {Mode: fs.ModeDir},
		"content/base/pack.toml":  {Data: []byte("name = \"base\"\nversion = \"1\"")},
		"content/base/basic.json": {Data: []byte(templates)},
		"lua/ai.lua":              {Data: []byte(`ai.temperament { name = "aggressive", tree = { "idle" } }`)},
	}
	for name, text := range f {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	packs, _ := fs.Sub(folder, "content")
	scripts, _ := fs.Sub(folder, "lua")
	content, problems := pack.Load(packs, pack.Options{})
	sources, unread := script.Sources(scripts, content)
	if len(problems)+len(unread) > 0 {
		s.t.Fatal(problems, unread)
	}
	program, problems := s.compiler.Compile(sources)
	if program != nil {
		_ = s.world.Try(func() error {
			s.world.SetContent(s.world.Terrain(), content)
			problems = s.rt.Load(program, content)
			return problems.Err()
		})
	}
	return problems
}

// expect runs Lua, and compares what it returns, joined by spaces.
func (s *shard) expect(code, want string) {
	s.t.Helper()
	values, err := s.rt.Eval("eval", code)
	if got := strings.Join(values, " "); err != nil || got != want {
		s.t.Errorf("%s\ngot  %q, %v\nwant %q", code, got, err, want)
	}
}

// expectPrinted compares what scripts have printed since the last time.
func (s *shard) expectPrinted(want ...string) {
	s.t.Helper()
	if strings.Join(s.printed, "\n") != strings.Join(want, "\n") {
		s.t.Errorf("printed %q, want %q (failures: %v)", s.printed, want, s.failures)
	}
	s.printed = nil
}

func (s *shard) tick(n int) {
	for range n {
		s.world.Advance()
	}
}

func (s *shard) spawn(template string) *world.Item {
	s.t.Helper()
	it, err := s.world.SpawnItem(template, world.Ground(geo.Point{X: 5, Y: 5}), 1)
	if err != nil {
		s.t.Fatal(err)
	}
	return it
}

func (s *shard) use(it *world.Item) bool { return s.world.RunHook(world.HookDoubleClick, it, nil, nil) }

func mentions(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("missing %q in:\n%s", want, text)
		}
	}
}
