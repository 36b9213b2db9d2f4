package tests

import (
	"bytes"
	"fmt"
	"net"
	"strings"
	"sync/atomic"
	"testing"

	"moongate/host/hosttest/bot"
)

// interceptor stands between world nodes and their hub, and stops the first message that it is set for.
type interceptor struct {
	address       string
	stopCondition atomic.Pointer[stopCondition]
}

type stopCondition struct {
	text    string
	sprung  atomic.Bool
	release chan struct{} // closing it cuts the connection, so the message is lost
}

func newInterceptor(t *testing.T, hub string) *interceptor {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = l.Close() })
	w := &interceptor{address: l.Addr().String()}
	go func() {
		for node, err := l.Accept(); err == nil; node, err = l.Accept() {
			if server, err := net.Dial("tcp", hub); err == nil {
				go w.pass(node, server)
				go w.pass(server, node)
			} else {
				_ = node.Close()
			}
		}
	}()
	return w
}

func (w *interceptor) pass(from, to net.Conn) {
	defer from.Close()
	defer to.Close()
	var tail []byte // a subject may straddle two reads
	for buffer := make([]byte, 64<<10); ; {
		n, err := from.Read(buffer)
		seen := append(tail, buffer[:n]...)
		if set := w.stopCondition.Load(); set != nil && bytes.Contains(seen, []byte(set.text)) && set.sprung.CompareAndSwap(false, true) {
			<-set.release
			return
		}
		if _, failed := to.Write(buffer[:n]); err != nil || failed != nil {
			return
		}
		tail = seen[max(len(seen)-32, 0):]
	}
}

// transferStep stops a transfer: at a message, or at a commit, by holding that world's file locked.
type transferStep struct {
	name    string
	message string
	node    int    // whose commit
	logged  string // what that world logs just before it
}

func TestClusterTransferSurvivesSIGKILL(t *testing.T) {
	t.Parallel()
	const login, source, destination = 0, 1, 2
	steps := []transferStep{
		{name: "asking", message: "PUB moongate.transfer.admit."},
		{name: "leaving", node: source, logged: "a character has left"},
		{name: "recording", message: "PUB moongate.transfer.record"},
		{name: "recorded", message: "MSG moongate.transfer.wake."},
		{name: "fetching", message: "PUB moongate.transfer.fetch"},
		{name: "arriving", node: destination, logged: "a character has arrived"},
	}
	for victim, role := range []string{login: "login", source: "source", destination: "destination"} {
		t.Run(role, func(t *testing.T) {
			t.Parallel()
			c := newCluster(t, travelFiles)
			wire := newInterceptor(t, c.Hub)
			c.Add("first").Start()
			from, to := c.Add("west", "cluster.url="+wire.address).Start(), c.Add("east", "cluster.url="+wire.address).Start()
			homes, belongings := map[string]*clusterNode{}, map[string]string{}
			for _, step := range steps {
				c.AwaitLive(c.Nodes...)
				account := "Ann" + step.name
				p := enterWorld(t, from, bot.Sync, account)
				p.run("kit")
				homes[account], belongings[account] = to, savedBelongings(t, from, account)
				if step.name == "asking" || step.name == "leaving" && victim == source {
					homes[account] = from
				}
				reached, release := step.set(t, c, wire)
				p.leave(to)
				c.Await(fmt.Sprintf("the step %q", step.name), reached)
				c.Nodes[victim].Kill()
				release()
				c.Nodes[victim].Start()
				awaitOnly(t, c, homes[account], account, belongings[account])
			}
			// A copy made late, or only in memory, would show now.
			for _, n := range []*clusterNode{from, to, c.Nodes[login]} {
				n.Stop()
			}
			for account, home := range homes {
				awaitOnly(t, c, home, account, belongings[account])
			}
			for _, n := range []*clusterNode{from, to} {
				c.Program.Run("check", "--save", "--dir", n.Dir)
			}
		})
	}
}

func (s transferStep) set(t *testing.T, c *clusterRig, wire *interceptor) (reached func() bool, release func()) {
	if s.message != "" {
		set := &stopCondition{text: s.message, release: make(chan struct{})}
		wire.stopCondition.Store(set)
		return set.sprung.Load, func() { close(set.release) }
	}
	n := c.Nodes[s.node]
	db := openSave(t, n)
	lock, err := db.Begin()
	if err != nil {
		t.Fatal(err)
	}
	before := strings.Count(n.Log(), s.logged)
	return func() bool { return strings.Count(n.Log(), s.logged) > before }, func() {
		_ = lock.Rollback()
		_ = db.Close()
	}
}
