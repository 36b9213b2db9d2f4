package tests

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"moongate/host/hosttest"
)

const clusterToken = "a token for tests"

// programFolder holds the one build of the program that the cluster tests share.
var programFolder string

func TestMain(m *testing.M) {
	if os.Getenv(natsVariable) != "" {
		runNATSServer()
		return
	}
	// The browser and cluster tests mostly wait on real clocks, so more tests run at once than there are cores.
	if err := flag.Set("test.parallel", strconv.Itoa(runtime.GOMAXPROCS(0)+2)); err != nil {
		panic(err)
	}
	debug.SetGCPercent(300) // each shard leaves much garbage and little else
	var err error
	if programFolder, err = os.MkdirTemp("", "moongate-tests"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(programFolder)
	m.Run()
}

var buildOnce = sync.OnceValues(func() (string, error) { return hosttest.Compile(programFolder) })

func sharedProgram(t testing.TB) hosttest.Program {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out the tests that run the program as a process")
	}
	path, err := buildOnce()
	if err != nil {
		t.Fatal(err)
	}
	return hosttest.ProgramAt(t, path)
}

var portsTried, firstPort = new(atomic.Int32), rand.Int32N(12000)

// lastingAddress is a free port below those that systems hand out, so it is still free when its node restarts.
func lastingAddress(t testing.TB) string {
	t.Helper()
	for range 1000 {
		if l, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", 20000+(firstPort+portsTried.Add(1))%12000)); err == nil {
			_ = l.Close()
			return l.Addr().String()
		}
	}
	t.Fatal("no port is free")
	return ""
}

// clusterRig is a login node and world nodes, each a real process on loopback.
type clusterRig struct {
	t       testing.TB
	Program hosttest.Program
	Hub     string            // the host:port of NATS
	Files   map[string]string // written into every node's folder
	Nodes   []*clusterNode    // the login node first
}

// clusterNode keeps its folder and its ports across restarts. Kill, Stop, Join, Address, Log and Metrics are the latest process's.
type clusterNode struct {
	*hosttest.Process
	ID, Dir string
	Set     []string // its --set flags, of which the last for a key wins
	rig     *clusterRig
}

// newCluster has no nodes yet.
func newCluster(t testing.TB, files map[string]string) *clusterRig {
	return &clusterRig{t: t, Program: sharedProgram(t), Hub: lastingAddress(t), Files: files}
}

// startCluster runs a world for each id, the first on the login node, and waits until all hear each other.
func startCluster(t testing.TB, files map[string]string, ids ...string) *clusterRig {
	t.Helper()
	c := newCluster(t, files)
	for _, id := range ids {
		c.Add(id).Start()
	}
	c.AwaitLive(c.Nodes...)
	return c
}

// Add makes a node's folder, with the shipped game less its wildlife. The world "north" is named "North".
func (c *clusterRig) Add(id string, set ...string) *clusterNode {
	c.t.Helper()
	n := &clusterNode{ID: id, Dir: c.Program.Init(c.Files), rig: c}
	for _, name := range []string{"isle/spawners.json", "isle/town.json", "britannia/spawners.json"} {
		if err := os.Remove(filepath.Join(n.Dir, "content", name)); err != nil {
			c.t.Fatal(err)
		}
	}
	role := []string{"cluster.role=world", "cluster.url=" + c.Hub}
	if len(c.Nodes) == 0 {
		role = []string{"cluster.role=login", "cluster.listen=" + c.Hub}
	}
	n.Set = slices.Concat(role, []string{
		"cluster.token=" + clusterToken, "cluster.world=" + id, "shard.name=" + strings.ToUpper(id[:1]) + id[1:], "world.seed=1",
		"network.uo=" + lastingAddress(c.t), "network.sync=" + lastingAddress(c.t), "network.http=" + lastingAddress(c.t),
	}, set)
	c.Nodes = append(c.Nodes, n)
	return n
}

// Start runs the node, for the first time or after Kill or Stop. Its log is shown if the test fails.
func (n *clusterNode) Start() *clusterNode {
	t := n.rig.t
	t.Helper()
	p := n.rig.Program.Launch(n.Dir, n.Set...)
	n.Process = p
	t.Cleanup(func() {
		if strings.Contains(p.Log(), "the host has a bug") || strings.Contains(p.Log(), "\ngoroutine ") {
			t.Errorf("%s panicked", n.ID)
		}
		if t.Failed() {
			t.Logf("the log of %s:\n%s", n.ID, p.Log())
		}
	})
	return n
}

// AwaitLive waits until each of the nodes counts just that many live worlds.
func (c *clusterRig) AwaitLive(nodes ...*clusterNode) {
	c.t.Helper()
	for _, n := range nodes {
		c.Await(fmt.Sprintf("%s to hear %d worlds", n.ID, len(nodes)), func() bool {
			m := n.Metrics()
			return m["moongate_cluster_connected"] == 1 && int(m["moongate_cluster_live_worlds"]) == len(nodes)
		})
	}
}

// Await polls until done reports true.
func (c *clusterRig) Await(what string, done func() bool) {
	c.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			c.t.Fatal("gave up waiting for " + what)
		}
	}
}
