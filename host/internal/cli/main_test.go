package cli

import (
	"bufio"
	"context"
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"moongate/bindings"
	"moongate/content"
	"moongate/host/hosttest/bot"
	"moongate/host/internal/load/version"
	"moongate/host/script"
	"moongate/lua"
)

var anyPorts = []string{"--set", "network.uo=0", "--set", "network.sync=0", "--set", "network.http=0"}

func testProgram(stdout, stderr io.Writer) *program {
	return &program{stdout: stdout, stderr: stderr, Options: Options{
		Modules: []func(*script.Registry){bindings.Register}, Lua: lua.Files, Content: content.Files,
		Config: "[shard]\nname = \"Fresh\"\n", Stubs: map[string]string{"moongate.lua": bindings.Stubs()},
	}}
}

// runToEnd runs a command line that has already had its Ctrl-C.
func runToEnd(args ...string) (status int, stdout, stderr string) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	var out, errs strings.Builder
	status = testProgram(&out, &errs).execute(ctx, args)
	return status, out.String(), errs.String()
}

func shardWith(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		if err := createFile(filepath.Join(dir, name), []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestEmptyFolderRunsTheBuiltInGame(t *testing.T) {
	t.Setenv(adminPasswordVariable, "")
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	greeting, stdout := io.Pipe()
	status := make(chan int)
	go func() {
		defer stdout.Close()
		status <- testProgram(stdout, io.Discard).execute(ctx, append([]string{"--dir", t.TempDir()}, anyPorts...))
	}()
	text := make([]byte, 4096)
	n, _ := bufio.NewReader(greeting).Read(text)
	found := regexp.MustCompile(`(?s)ClassicUO +(\S+).*password (\w+)`).FindStringSubmatch(string(text[:n]))
	if found == nil {
		t.Fatalf("the greeting is %q", text[:n])
	}
	b, err := bot.Dial(bot.UO, found[1])
	if err != nil {
		t.Fatal(err)
	}
	if err := b.Join("admin", found[2]); err != nil {
		t.Error(err)
	}
	b.Close()
	interrupt()
	if got := <-status; got != exitOK {
		t.Errorf("exit status %d", got)
	}
}

func TestInitWritesAShardThatRuns(t *testing.T) {
	t.Setenv(adminPasswordVariable, "the owner's own")
	dir := filepath.Join(t.TempDir(), "my shard")
	if status, _, stderr := runToEnd("init", dir); status != exitOK {
		t.Fatal(stderr)
	}
	for _, name := range []string{"lua/items/healing_potion.lua", "content/isle/pack.toml", "stubs/moongate.lua", ".luarc.json"} {
		if _, err := os.Stat(filepath.Join(dir, name)); err != nil {
			t.Error(err)
		}
	}
	status, stdout, stderr := runToEnd(append([]string{"run", "--dir", dir}, anyPorts...)...)
	if status != exitOK || !strings.Contains(stdout, "Fresh is running") || strings.Contains(stdout, "password") || strings.Contains(stderr, "WARN") {
		t.Errorf("status %d\n%s%s", status, stdout, stderr)
	}
	if status, _, stderr := runToEnd("init", dir); status != exitFailure || !strings.Contains(stderr, "already exists") {
		t.Errorf("a second init: status %d, %s", status, stderr)
	}
}

func TestMistakesSayWhatToDo(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	for name, c := range map[string]struct {
		files  map[string]string
		args   []string
		status int
		want   string
	}{
		"unknown verb": {args: []string{"rnu"}, status: exitUsage, want: `(?s)unknown command.*run`},
		"unknown flag": {args: []string{"--port"}, status: exitUsage, want: `unknown flag`},
		"unknown set":  {args: []string{"--set", "network.htp=1"}, status: exitUsage, want: `network\.http`},
		"unknown key": {
			files: map[string]string{"moongate.toml": "[network]\nalow_debug_commands = true"}, status: exitFailure,
			want: `(?s)moongate\.toml:2: .*Did you mean.*allow_debug_commands`,
		},
		"busy port": {
			args: []string{"--set", "network.http=" + busy.Addr().String()}, status: exitFailure,
			want: `(?s)network\.http: .* is already in use.*--set network\.http=`,
		},
		"wrong uo.directory": {args: []string{"--set", "uo.directory=nowhere"}, status: exitFailure, want: `(?s)no such folder.*tiledata\.mul`},
		"bad script":         {files: map[string]string{"lua/a.lua": "\nlocal = 1"}, status: exitFailure, want: `lua/a\.lua:2: `},
	} {
		t.Run(name, func(t *testing.T) {
			status, _, stderr := runToEnd(append(append([]string{"--dir", shardWith(t, c.files)}, anyPorts...), c.args...)...)
			if status != c.status || !regexp.MustCompile(c.want).MatchString(stderr) {
				t.Errorf("status %d, want %d and /%s/:\n%s", status, c.status, c.want, stderr)
			}
		})
	}
}

func TestVersion(t *testing.T) {
	if status, stdout, _ := runToEnd("version"); status != exitOK || !strings.HasPrefix(stdout, "moongate "+version.Number) {
		t.Errorf("status %d: %s", status, stdout)
	}
}
