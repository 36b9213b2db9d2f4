// Package hosttest runs a whole shard for a test: real sockets and real files, with a clock that the test steps by hand.
package hosttest

import (
	"bytes"
	"io/fs"
	"log/slog"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/BurntSushi/toml"

	"moongate/bindings"
	"moongate/content"
	"moongate/host/diag"
	"moongate/host/hosttest/bot"
	"moongate/host/internal/cli/console"
	"moongate/host/internal/load/config"
	"moongate/host/internal/load/reload"
	"moongate/host/internal/save/account"
	"moongate/host/internal/shard"
	"moongate/host/script"
	"moongate/host/world"
	"moongate/lua"
)

// Password is that of the account "admin", and of every account that Join makes.
const Password = "open sesame"

// Options vary a test's shard. The zero value is the shipped game without wildlife, with cheats on and seeded dice.
type Options struct {
	// Files are written over the shipped lua/ and content/, by their path in the shard's folder.
	Files map[string]string
	// Set overrides settings, as --set does.
	Set []string
	// Modules are bound as well as the shipped ones.
	Modules []func(*script.Registry)
	// Watch reloads when a file changes, and RealClock ticks at 10 Hz.
	Watch, RealClock bool
	// Wildlife keeps the shipped spawners and townsfolk. Without it, the only creatures are those that the test makes.
	Wildlife bool
	// Systems adds the shipped packs that say system = true, such as classic and pets. Without it, the game is lua/ and the map.
	Systems bool
	// Now stands in for the wall clock. Any goroutine may call it.
	Now func() time.Time
}

// Shard is a running shard that stops when its test ends.
type Shard struct {
	// Dir is the shard's folder.
	Dir string

	t       testing.TB
	opts    Options
	shard   *shard.Shard
	log     syncBuffer
	players []*Player
}

// compiler is shared, since compiling the shipped scripts is a third of what a start costs.
var compiler script.Compiler

// Start fails the test if the shard does not start.
func Start(t testing.TB, opts Options) *Shard {
	t.Helper()
	s := &Shard{Dir: t.TempDir(), t: t, opts: opts}
	s.must(os.CopyFS(filepath.Join(s.Dir, "lua"), lua.Files))
	manifests, err := fs.Glob(content.Files, "*/pack.toml")
	s.must(err)
	for _, name := range manifests {
		var manifest struct{ System bool }
		_, err := toml.DecodeFS(content.Files, name, &manifest)
		if s.must(err); opts.Systems || !manifest.System {
			files, _ := fs.Sub(content.Files, path.Dir(name))
			s.must(os.CopyFS(filepath.Join(s.Dir, "content", path.Dir(name)), files))
		}
	}
	if !opts.Wildlife {
		ofOtherPacks, err := fs.Glob(os.DirFS(filepath.Join(s.Dir, "content")), "*/with/*/*spawners.json")
		s.must(err)
		for _, name := range append(ofOtherPacks, "isle/spawners.json", "isle/town.json", "britannia/spawners.json") {
			s.must(os.Remove(filepath.Join(s.Dir, "content", name)))
		}
	}
	for name, text := range opts.Files {
		s.Write(name, text)
	}
	t.Cleanup(s.cleanUp)
	s.start()
	return s
}

func (s *Shard) start() {
	s.t.Helper()
	opts := s.opts
	// With the clock stepped by hand, an hour of play takes a moment.
	unhurried := []string{"limits.requests_per_second=100000000", "limits.bytes_per_second=100000000"}
	c, err := config.Load(s.Dir, slices.Concat(freePorts(), unhurried, []string{"network.allow_debug_commands=true", "world.seed=1"}, opts.Set))
	s.must(err)
	s.shard = shard.New(shard.Options{
		Dir: s.Dir, Config: c, Log: console.NewLogger(&s.log, slog.LevelInfo),
		Modules:       append([]func(*script.Registry){bindings.Register}, opts.Modules...),
		AdminPassword: Password, PasswordCost: account.Cost{MemoryKiB: 8, Passes: 1},
		HandStepped: !opts.RealClock, Watch: opts.Watch, Now: opts.Now, SaveTimeout: time.Nanosecond,
		Compiler: &compiler, ScriptTime: shard.TestScriptTime,
	})
	s.must(s.shard.Start())
}

func (s *Shard) cleanUp() {
	if s.shard != nil {
		s.Stop()
	}
	if strings.Contains(s.Log(), reload.PanicMessage) {
		s.t.Error("the shard panicked")
	}
	if s.t.Failed() {
		s.t.Log("the shard's log:\n" + s.Log())
	}
}

// Restart drops every player, stops the shard if it is running, and starts it on the same folder, at new addresses.
func (s *Shard) Restart() {
	s.t.Helper()
	for _, p := range s.players {
		_ = p.Close()
	}
	s.players = nil
	s.Stop()
	s.start()
}

// Save waits until the world as it is now is on disk.
func (s *Shard) Save() error { return s.shard.Save() }

func (s *Shard) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// Stop shuts the shard down as Ctrl-C does.
func (s *Shard) Stop() {
	if err := s.shard.Stop(); err != nil {
		s.t.Error(err)
	}
}

// Address is the host:port for a protocol.
func (s *Shard) Address(protocol bot.Protocol) string {
	g := s.shard.Greeting()
	return map[bot.Protocol]string{bot.UO: g.UO, bot.Sync: g.Sync, bot.WebSocket: g.HTTP}[protocol]
}

// URL is the root of the HTTP listener, with no final slash.
func (s *Shard) URL() string { return "http://" + s.shard.Greeting().HTTP }

// Tick runs n ticks, and then has every player read what they were sent.
func (s *Shard) Tick(n int) {
	s.t.Helper()
	s.shard.Step(n)
	s.Sync()
}

// Advance is Tick for a length of simulation time.
func (s *Shard) Advance(d time.Duration) {
	s.t.Helper()
	s.Tick(int(d / world.TickLength))
}

// Sync has every player read what they were sent. One whose connection has ended is left out from then on.
func (s *Shard) Sync() {
	s.t.Helper()
	for _, p := range s.players {
		p.sync()
	}
}

// Do runs work on the world's goroutine, where it must not call t.Fatal.
func (s *Shard) Do(work func(*world.World)) {
	s.shard.Do(func(w *world.World, _ *script.Runtime) { work(w) })
}

// Eval runs Lua among the loaded scripts, and returns what it returns, joined by spaces.
func (s *Shard) Eval(code string) string {
	s.t.Helper()
	var values []string
	var err error
	s.shard.Do(func(_ *world.World, scripts *script.Runtime) { values, err = scripts.Eval("eval", code) })
	s.must(err)
	return strings.Join(values, " ")
}

// Console runs a command as a role with no character, and returns the replies once it has ended.
func (s *Shard) Console(role world.Role, line string) []string {
	s.t.Helper()
	run, err := s.shard.Commands().Start(console.Operator{Name: "test", Role: role, Client: "test"}, line)
	s.must(err)
	select {
	case <-run.Outcome:
	case <-time.After(2 * time.Minute):
		s.t.Fatalf("%q did not end", line)
	}
	return run.Detach()
}

// Complete lists the ways in which a role with no character can finish a command line.
func (s *Shard) Complete(role world.Role, line string) []world.CompletionOption {
	return s.shard.Commands().Complete(console.Operator{Role: role}, line)
}

// Write saves a file, by its path in the shard's folder.
func (s *Shard) Write(name, text string) {
	s.t.Helper()
	WriteFile(s.t, s.Dir, name, text)
}

// Reload reads the shard's files again, and returns their problems.
func (s *Shard) Reload() diag.List {
	s.t.Helper()
	problems := s.shard.Reload()
	s.Sync()
	return problems
}

// Log is all that the shard has logged.
func (s *Shard) Log() string { return s.log.String() }

type syncBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *syncBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *syncBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}
