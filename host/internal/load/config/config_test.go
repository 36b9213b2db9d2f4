package config

import (
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func shard(t *testing.T, text string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, FileName), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func same(got, want Config) bool {
	got.from = nil
	return reflect.DeepEqual(got, want)
}

func TestNoFileMeansDefaultsWithoutCheats(t *testing.T) {
	c, err := Load(t.TempDir(), nil)
	if err != nil || !same(c, Default()) || c.Network.AllowDebugCommands {
		t.Errorf("got %+v, %v", c, err)
	}
	if _, err := Load(filepath.Join(t.TempDir(), "typo"), nil); err == nil {
		t.Error("a folder that does not exist was accepted")
	}
}

func TestShippedFileIsTheDefaultsWithCheats(t *testing.T) {
	want := Default()
	want.Network.AllowDebugCommands = true
	if c, err := Load("../../../..", nil); err != nil || !same(c, want) {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestFileThenFlags(t *testing.T) {
	dir := shard(t, "\uFEFF[Shard]\r\nName = 'Café'\r\n[network]\r\nuo = 7775\r\nhttp = ':80'\r\nsendWorkers = '3'\r\n[uo]\r\ndirectory = 'my client'\r\n")
	c, err := Load(dir, []string{"network.http=127.0.0.1:0", "network.sync='127.0.0.1:0'", "accounts.auto_create=false", "log.level=WARNING", "world.seed = 9007199254740993"})
	want := Config{
		Shard:    Shard{Name: "Café"},
		Network:  Network{UO: "127.0.0.1:7775", Sync: "127.0.0.1:0", HTTP: "127.0.0.1:0", SendWorkers: 3},
		UO:       UO{Directory: filepath.Join(dir, "my client")},
		Save:     Default().Save,
		Accounts: Accounts{TokenMinutes: Default().Accounts.TokenMinutes},
		Limits:   Default().Limits,
		Cluster:  Default().Cluster,
		World:    World{Seed: 9007199254740993},
		Log:      Log{Level: slog.LevelWarn},
	}
	if err != nil || !same(c, want) {
		t.Errorf("got  %+v, %v\nwant %+v", c, err, want)
	}
}

func TestPathInAFlagStartsAtTheWorkingDirectory(t *testing.T) {
	want, _ := filepath.Abs("client")
	if c, err := Load(t.TempDir(), []string{"uo.directory=client"}); err != nil || c.UO.Directory != want {
		t.Errorf("got %q, %v", c.UO.Directory, err)
	}
}

func TestEveryProblemIsReportedAtOnce(t *testing.T) {
	dir := shard(t, `seed = 1
[network]
alow_debug_commands = true
uo = "127.0.0.1:99999"
send_workers = -1
auto_create = true
sync = "127.0.0.1:8088"
[acounts]
[uo]
directory = "C:\temp"
[log]
level = "debg"
Level = "info"
`)
	_, err := Load(dir, []string{"netwrk.htp=1", "accounts.auto_create=maybe", "oops", "network.public_address=0.0.0.0", "shard.name="})
	if err == nil {
		t.Fatal("no error")
	}
	for _, want := range []string{
		"moongate.toml:1: unknown key seed\n  Did you mean \"seed\", which goes under [world]?",
		"moongate.toml:3: unknown key network.alow_debug_commands\n  Did you mean \"allow_debug_commands\"?",
		"moongate.toml:4: network.uo should be an address and a port",
		"moongate.toml:5: network.send_workers should be a whole number from 0 to 1024, not -1",
		"moongate.toml:6: unknown key network.auto_create\n  Did you mean \"auto_create\", which goes under [accounts]?",
		"moongate.toml:7: network.sync and network.http are both 127.0.0.1:8088",
		"moongate.toml:8: unknown section [acounts]\n  Did you mean \"accounts\"?",
		"moongate.toml:10: uo.directory should be in single quotes",
		"moongate.toml:12: log.level should be one of debug, info, warn, error, not \"debg\"\n  Did you mean \"debug\"?",
		"moongate.toml:13: log.level is also set on line 12",
		"--set netwrk.htp=1: unknown key netwrk.htp\n  Did you mean \"network.http\"?",
		"--set accounts.auto_create=maybe: accounts.auto_create should be true or false",
		"--set oops: expected section.key=value",
		"network.public_address should be an IPv4 address or a host name",
		"shard.name should be one line",
	} {
		if !strings.Contains(err.Error(), want) {
			t.Errorf("missing %q in:\n%v", want, err)
		}
	}
}

func TestEveryKeyIsDocumented(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/configuration.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, k := range keysOf(&Config{}) {
		if k.tag.Get("doc") == "" || !strings.Contains(string(manual), "`"+k.String()+"`") {
			t.Errorf("%s needs a doc tag and a row in docs/configuration.md", k)
		}
		if rule := k.tag.Get("check"); rule != "" && checks[rule] == nil {
			t.Errorf("%s names the unknown check %q", k, rule)
		}
	}
}

func TestSetClientAddsALineAndReplacesNone(t *testing.T) {
	dir := t.TempDir()
	client := filepath.Join(dir, "Ann's client")
	if err := os.WriteFile(filepath.Join(dir, FileName), []byte("[uo] # mine\n# directory = 'x'\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		if err := SetClient(dir, client); err != nil {
			t.Fatal(err)
		}
	}
	if err := SetClient(dir, "another"); err == nil {
		t.Error("the owner's folder was replaced")
	}
	if c, err := Load(dir, nil); err != nil || c.UO.Directory != client || !strings.Contains(c.Files()[0].Text, "# mine") {
		t.Errorf("%q, %v", c.Files()[0].Text, err)
	}
}
