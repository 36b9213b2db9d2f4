package cli

import (
	"context"
	"io"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"moongate/host/internal/load/config"
)

func joinedWorld(t *testing.T, dir, first string) config.Config {
	t.Helper()
	if status, _, errs := runToEnd("init", dir, "--join", first); status != exitOK {
		t.Fatal(errs)
	}
	c, err := config.Load(dir, nil)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestJoinGivesEachWorldItsOwnPorts(t *testing.T) {
	t.Setenv(config.TokenVariable, "")
	first := shardWith(t, map[string]string{config.FileName: "[cluster]\nrole = 'login'\nlisten = ':4333'\ntoken = 'a \"secret\"'\n"})
	parent, ports := t.TempDir(), map[string]bool{}
	for folder, id := range map[string]string{"north": "north", "South Isle": "south-isle"} {
		c := joinedWorld(t, filepath.Join(parent, folder), first)
		if got := c.Cluster; got.Role != "world" || got.World != id || got.URL != "nats://127.0.0.1:4333" || got.Token != `a "secret"` {
			t.Errorf("%s has %+v", folder, got)
		}
		for _, address := range append(listenAddresses(c), listenAddresses(config.Default())...) {
			ports[address] = true
		}
	}
	if len(ports) != 9 {
		t.Errorf("three worlds share the ports %v", ports)
	}

	t.Setenv(config.TokenVariable, `a "secret"`)
	joinedWorld(t, filepath.Join(parent, "east"), first)
	if text, _ := os.ReadFile(filepath.Join(parent, "east", config.FileName)); strings.Contains(string(text), "secret") {
		t.Errorf("the environment's token was written down:\n%s", text)
	}
	for _, bad := range [][2]string{{"north", first}, {"moongate", first}, {"west", parent}} {
		if status, out, _ := runToEnd("init", filepath.Join(parent, bad[0]), "--join", bad[1]); status != exitFailure {
			t.Errorf("%s joined %s: %s", bad[0], bad[1], out)
		}
	}
}

func TestJoinCopiesWhatTheGameDependsOn(t *testing.T) {
	first := shardWith(t, map[string]string{
		config.FileName:            "http.allowed_hosts = ['example.com']\n[packs.relics]\nenabled = true\nrate = 1.5\ncount = 3\ncode = '007'\n",
		"content/relics/pack.toml": "name = 'relics'\nversion = '1.0.0'\nenabled = false\n[settings]\nrate = 1\ncount = 1\ncode = ''\n",
	})
	north := filepath.Join(t.TempDir(), "north")
	c, got := joinedWorld(t, north, first), map[string]string{}
	for _, o := range c.Packs {
		got[o.Pack+"."+o.Key] = o.Value
	}
	want := map[string]string{"relics.enabled": "true", "relics.rate": "1.5", "relics.count": "3", "relics.code": "007"}
	if !maps.Equal(got, want) || !slices.Equal(c.HTTP.AllowedHosts, config.Hosts{"example.com"}) {
		t.Errorf("the new world has %v and the hosts %v", got, c.HTTP.AllowedHosts)
	}
}

func TestTheTerminalReachesEveryWorldOfTheProcess(t *testing.T) {
	first := shardWith(t, map[string]string{config.FileName: "[network]\nuo = 0\nsync = 0\nhttp = 0\n[cluster]\nalso = ['north']\n"})
	joinedWorld(t, filepath.Join(first, "north"), first)
	ctx, interrupt := context.WithTimeout(t.Context(), time.Minute)
	defer interrupt()
	output, stdout := io.Pipe()
	p := testProgram(stdout, io.Discard)
	p.stdin = strings.NewReader("x = 'one'\n@north x = 'two'\n@nowhere save\n'first has ' .. x\n@North 'north has ' .. x\n@north shard.stop()\n")
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- p.execute(ctx, []string{"--dir", first})
	}()
	text, _ := io.ReadAll(output)
	for _, want := range []string{"North is running too", "This process runs: moongate, north.", "first has one", "north has two"} {
		if !strings.Contains(string(text), want) {
			t.Errorf("missing %q in:\n%s", want, text)
		}
	}
	if got := <-status; got != exitOK || ctx.Err() != nil {
		t.Errorf("status %d, %v", got, ctx.Err())
	}
}

func TestJoinKeepsEverySettingThatIsNotOneWorldsOwn(t *testing.T) {
	dir := shardWith(t, map[string]string{config.FileName: `
shard.time_zone = "Europe/Rome"
accounts.auto_create = false
limits.failed_logins = 3
log.level = "warn"
save = { snapshot_minutes = 0, snapshots_kept = 5 }
[network]
tls_certificate = "tls/cert.pem"
tls_key = "tls/key.pem"
trusted_proxies = ["10.0.0.5"]
allow_debug_commands = true
public_cheats = true
plain_staff_logins = true
`})
	want, err := config.Load(dir, []string{"network.public_cheats=false", "network.plain_staff_logins=false", "shard.name=North", "cluster.role=world", "cluster.world=north"})
	got := joinedWorld(t, filepath.Join(t.TempDir(), "north"), dir)
	want.Network.UO, want.Network.Sync, want.Network.HTTP = got.Network.UO, got.Network.Sync, got.Network.HTTP
	if err != nil || !reflect.DeepEqual(got.Changed(), want.Changed()) {
		t.Errorf("%v\n got %+v\nwant %+v", err, got, want)
	}
}
