package tests

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// linkFiles add .tally, which counts in the character's vars and answers once that is on disk.
var linkFiles = map[string]string{"lua/tally.lua": `
command.register { name = "tally", role = "player", run = function(ctx)
  local vars = ctx.player.vars
  vars.tally = (vars.tally or 0) + 1
  assert(save.now().ok)
  ctx:reply("tally " .. vars.tally)
end }`}

func tally(t *testing.T, b *bot.Bot, want int) {
	t.Helper()
	if got, err := askShard(b, ".tally", "tally "); err != nil || got != fmt.Sprint("tally ", want) {
		t.Fatalf("got %q, %v; want tally %d", got, err, want)
	}
}

func wantParts(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("missing %q in:\n%s", want, text)
		}
	}
}

func wantCount(t *testing.T, text, part string, want int) {
	t.Helper()
	if got := strings.Count(text, part); got != want {
		t.Errorf("%q comes %d times, not %d, in:\n%s", part, got, want, text)
	}
}

// wantListeners counts a process's listening TCP sockets, where the system shows them as Linux does.
func wantListeners(t *testing.T, p *hosttest.Process, want int) {
	t.Helper()
	proc := fmt.Sprintf("/proc/%d/", p.Pid())
	files, _ := filepath.Glob(proc + "fd/*")
	if len(files) == 0 {
		t.Log("ports cannot be counted on this system")
		return
	}
	open, got := map[string]bool{}, 0
	for _, file := range files {
		target, _ := os.Readlink(file)
		open[target] = true
	}
	for _, table := range []string{"net/tcp", "net/tcp6"} {
		text, _ := os.ReadFile(proc + table)
		for line := range strings.Lines(string(text)) {
			const state, listening, inode = 3, "0A", 9
			if f := strings.Fields(line); f[state] == listening && open["socket:["+f[inode]+"]"] {
				got++
			}
		}
	}
	if got != want {
		t.Errorf("the process listens on %d ports, not %d", got, want)
	}
}

// Enter logs in at the node, and plays on its world.
func (n *clusterNode) Enter(protocol bot.Protocol, account string) *bot.Bot {
	n.rig.t.Helper()
	return enterAt(n.rig.t, protocol, n.Address(protocol), strings.ToUpper(n.ID[:1])+n.ID[1:], account)
}

func enterAt(t testing.TB, protocol bot.Protocol, address, world, account string) *bot.Bot {
	t.Helper()
	b, err := bot.Dial(protocol, address)
	if err == nil {
		t.Cleanup(func() { _ = b.Close() })
		err = b.JoinWorld(world, account, hosttest.Password)
	}
	if err != nil {
		t.Fatalf("%s cannot join %s: %v", account, world, err)
	}
	return b
}

// Health is the text of /health.
func (n *clusterNode) Health() string {
	n.rig.t.Helper()
	response, err := http.Get("http://" + n.Address(bot.WebSocket) + "/health")
	if err != nil {
		n.rig.t.Fatal(err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return string(text)
}

func (n *clusterNode) AwaitHealth(status string) {
	n.rig.t.Helper()
	n.rig.Await(n.ID+" to be "+status, func() bool { return strings.Contains(n.Health(), `"cluster":{"status":"`+status) })
}

// Refuse starts the node with more flags, and returns why it failed.
func (n *clusterNode) Refuse(set ...string) string {
	n.rig.t.Helper()
	return n.rig.Program.Refuse(n.Dir, append(n.Set[:len(n.Set):len(n.Set)], set...)...)
}

func TestClusterOutlivesItsHub(t *testing.T) {
	t.Parallel()
	c := startCluster(t, linkFiles, "first", "north", "south")
	first, north, south := c.Nodes[0], c.Nodes[1], c.Nodes[2]
	wantListeners(t, first.Process, 4)
	player := north.Enter(bot.UO, "ann")
	for _, name := range []string{"sent_messages", "sent_bytes", "received_messages", "received_bytes"} {
		if north.Metrics()["moongate_cluster_"+name+"_total"] == 0 {
			t.Errorf("no %s were counted", name)
		}
	}

	before := len(north.Log())
	first.Kill()
	north.AwaitHealth("disconnected")
	wantParts(t, north.Health(), `{"status":"degraded"`, `"live_worlds":1`)
	tally(t, player, 1)
	south.Stop()
	south.Start() // with no hub to dial
	first.Start()
	c.AwaitLive(c.Nodes...)
	north.AwaitHealth("ok")
	tally(t, player, 2)
	wantCount(t, north.Log()[before:], "link is down", 1)
	wantCount(t, north.Log()[before:], "link is up", 1)
	wantCount(t, north.Log()[before:], "ERROR", 0)
	south.Enter(bot.Sync, "bob")

	first.Stop()
	tally(t, player, 3)
	north.Kill()
	first.Start()
	north.Start()
	c.AwaitLive(c.Nodes...)
	tally(t, north.Enter(bot.UO, "ann"), 4)

	south.Kill() // it says no goodbye
	c.AwaitLive(first, north)
}

func TestClusterExplainsItsRefusals(t *testing.T) {
	t.Parallel()
	c := startCluster(t, nil, "first", "north")
	first, north, late := c.Nodes[0], c.Nodes[1], c.Add("late")
	wantParts(t, late.Refuse("cluster.token="), "a world node needs cluster.token")
	wantParts(t, late.Refuse("cluster.url="), "a world node needs cluster.url")
	wantParts(t, late.Refuse("cluster.token=wrong"), "the hub refused the token")
	wantParts(t, late.Refuse("cluster.url=tls://"+c.Hub), "the hub has none")
	wantParts(t, late.Refuse("cluster.world=north"), `a world with the id "north" is already running`)
	wantParts(t, late.Refuse("cluster.role=login"), `already has a login node, "first"`)
	wantParts(t, late.Refuse("cluster.role=login", "cluster.url=", "cluster.listen="+c.Hub), "cluster.listen: "+c.Hub+" is already in use")
	c.AwaitLive(first, north)

	// With the hub down, a twin cannot be refused at its start. It waits until the id is free.
	first.Kill()
	late.Set = append(late.Set, "cluster.world=north")
	late.Start()
	first.Start()
	c.Await("the twin to give way", func() bool { return strings.Contains(late.Health(), "is already running") })
	c.AwaitLive(first, north)
	north.Stop()
	c.AwaitLive(first, late)

	wantParts(t, north.Refuse("cluster.world=", "shard.name=New Name"), `this save belongs to the world "north", not "new-name"`)
}

func TestClusterOverTLS(t *testing.T) {
	t.Parallel()
	pems := t.TempDir()
	for _, name := range []string{"hub", "other"} {
		certificate, key := hosttest.SelfSigned(t)
		hosttest.WriteFile(t, pems, name+".pem", certificate)
		hosttest.WriteFile(t, pems, name+".key", key)
	}
	pem := func(name string) string { return filepath.Join(pems, name) }
	c := newCluster(t, nil)
	first := c.Add("first", "cluster.tls_certificate="+pem("hub.pem"), "cluster.tls_key="+pem("hub.key"))
	north := c.Add("north", "cluster.tls_ca="+pem("hub.pem"))
	wantParts(t, first.Refuse("cluster.tls_key="), "cluster.tls_key is not set")
	first.Start()
	wantParts(t, north.Refuse("cluster.tls_ca="), "certificate is not trusted")
	wantParts(t, north.Refuse("cluster.tls_ca="+pem("other.pem")), "certificate is not trusted")
	wantParts(t, north.Refuse("cluster.tls_ca="+pem("hub.key")), "holds no certificate")
	north.Start()
	c.AwaitLive(first, north)
	north.Enter(bot.Sync, "ann")
}

func TestClusterGrowsFromALoneShard(t *testing.T) {
	t.Parallel()
	c := newCluster(t, linkFiles)
	first := c.Add("first")
	first.Process = c.Program.Launch(first.Dir)
	wantListeners(t, first.Process, 3)
	wantCount(t, first.Health(), "cluster", 0)
	ann := first.Join(bot.UO, "ann")
	tally(t, ann, 1)
	c.Program.Run("--dir", first.Dir, "account", "role", "ann", "gm")
	_ = ann.Close()
	first.Stop()
	belongings := savedBelongings(t, first, "ann")
	wantParts(t, belongings, "gold 100")
	saved := c.Program.Run("--dir", first.Dir, "account", "list")
	wantParts(t, first.Refuse("cluster.role=world", "cluster.url="+c.Hub), "this save has accounts of its own")

	hosttest.WriteFile(t, first.Dir, "moongate.toml", fmt.Sprintf("[cluster]\nrole = 'login'\nlisten = %q\ntoken = %q\n", c.Hub, clusterToken))
	north := &clusterNode{ID: "north", Dir: filepath.Join(t.TempDir(), "north"), rig: c}
	c.Program.Run("init", north.Dir, "--join", first.Dir)
	c.AwaitLive(first.Start(), north.Start())
	again := first.Join(bot.UO, "ann")
	tally(t, again, 2)
	if again.Self != ann.Self || again.At != ann.At || again.Status != ann.Status {
		t.Errorf("ann was %+v, and is now %+v", ann.View, again.View)
	}
	shown(t, "ann's belongings", savedBelongings(t, first, "ann"), belongings)
	if now := c.Program.Run("--dir", first.Dir, "account", "list"); now != saved {
		t.Errorf("the accounts were\n%s\nand are now\n%s", saved, now)
	}
	tally(t, north.Enter(bot.Sync, "ann"), 1) // the game was copied, and the save was not

	first.Stop()
	wantParts(t, first.Refuse("cluster.role=world", "cluster.url="+c.Hub), "this save has accounts of its own")
}

func TestClusterOfTwoWorldsInOneProcess(t *testing.T) {
	t.Parallel()
	c := newCluster(t, linkFiles)
	first, northDir, northSync := c.Add("first"), filepath.Join(t.TempDir(), "north"), lastingAddress(t)
	c.Program.Run("init", northDir, "--join", first.Dir)
	hosttest.WriteFile(t, northDir, "moongate.toml", fmt.Sprintf("shard.name = 'North'\n[network]\nuo = 0\nhttp = 0\nsync = %q\n", northSync))
	first.Set = []string{"cluster.also=" + northDir, "network.send_workers=2"}

	wantParts(t, first.Refuse("network.sync="+northSync), northDir, northSync+" is already in use")
	wantParts(t, first.Refuse("shard.name=North"), `has the world id "north"`)
	wantParts(t, first.Refuse("cluster.also="+first.Dir), "is already run by this process")
	wantParts(t, first.Refuse("cluster.also="+northDir+"x"), "is not a folder")

	for round := 1; round <= 2; round++ {
		first.Start()
		c.Await("both worlds", func() bool { return strings.Contains(first.Health(), `"live_worlds":2`) })
		bob, ann := enterAt(t, bot.Sync, northSync, "North", "bob"), first.Join(bot.Sync, "ann")
		wantListeners(t, first.Process, 6)
		tally(t, bob, round)
		tally(t, ann, round)
		if got := first.Metrics()["moongate_players"]; got > 1 {
			t.Errorf("the first world has %v players, though bob is in the other", got)
		}
		_, _ = ann.Close(), bob.Close()
		first.Stop()
		wantParts(t, first.Log(), "world=moongate", "world=north", "INFO stopped")
		wantCount(t, first.Log(), "WARN", 0)
	}
}
