package tests

import (
	"flag"
	"log"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"

	"moongate/host/hosttest/bot"
)

// natsVariable turns the test binary into nats-server, so that the tests need only Go.
const natsVariable = "MOONGATE_TEST_NATS_SERVER"

func runNATSServer() {
	options, err := server.ConfigureOptions(flag.NewFlagSet("nats-server", flag.ExitOnError), os.Args[1:], nil, nil, nil)
	if err != nil {
		log.Fatal(err)
	}
	s, err := server.NewServer(options)
	if err != nil {
		log.Fatal(err)
	}
	s.ConfigureLogger()
	s.Start()
	s.WaitForShutdown()
}

// StartNATS runs a stock server at the rig's hub address, as a process of its own.
func (c *clusterRig) StartNATS(token string) (kill func()) {
	c.t.Helper()
	host, port, _ := net.SplitHostPort(c.Hub)
	cmd := exec.Command(os.Args[0], "--addr", host, "--port", port, "--auth", token)
	cmd.Env = append(os.Environ(), natsVariable+"=1")
	if err := cmd.Start(); err != nil {
		c.t.Fatal(err)
	}
	kill = func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}
	c.t.Cleanup(kill)
	c.Await("nats-server to listen", func() bool {
		conn, err := net.Dial("tcp", c.Hub)
		return err == nil && conn.Close() == nil
	})
	return kill
}

func TestClusterOnAnExternalNATSServer(t *testing.T) {
	t.Parallel()
	c := newCluster(t, linkFiles)
	first, north := c.Add("first", "cluster.url="+c.Hub).Start(), c.Add("north").Start()
	wantParts(t, north.Health(), `"status":"disconnected"`, "the hub does not answer")

	kill := c.StartNATS("another token")
	c.Await("the refusal to show", func() bool { return strings.Contains(north.Health(), "the hub refused the token") })
	kill()
	kill = c.StartNATS(clusterToken)
	c.AwaitLive(first, north)
	wantListeners(t, first.Process, 3)
	player := north.Enter(bot.Sync, "ann")

	kill()
	first.AwaitHealth("disconnected")
	north.AwaitHealth("disconnected")
	tally(t, player, 1)
	c.StartNATS(clusterToken)
	c.AwaitLive(first, north)
	north.Enter(bot.UO, "bob")

	first.Stop()
	north.AwaitHealth("no_login_node")
	tally(t, player, 2)
	wantCount(t, north.Log(), "refused the token", 1)
}

func TestClusterRefusesAnotherVersion(t *testing.T) {
	t.Parallel()
	c := newCluster(t, nil)
	c.StartNATS(clusterToken)
	first, north := c.Add("first", "cluster.url="+c.Hub).Start(), c.Add("north")
	newer, err := nats.Connect(c.Hub, nats.Token(clusterToken))
	if err != nil {
		t.Fatal(err)
	}
	defer newer.Close()
	const announcement = `{"v":999,"body":{"world":{"id":"future"}}}`
	for _, message := range []string{announcement, announcement, "not JSON"} {
		_ = newer.Publish("moongate.announce", []byte(message))
	}
	c.Await("the warnings", func() bool { return strings.Contains(first.Log(), "cannot be read") })
	wantCount(t, first.Log(), "Another node speaks version 999", 1)
	c.AwaitLive(first)

	first.Stop()
	_, _ = newer.Subscribe("moongate.claim.login", func(m *nats.Msg) { _ = m.Respond([]byte(`{"v":999}`)) })
	_ = newer.Flush()
	wantParts(t, north.Refuse(), "the login node speaks version 999", "Run the same release")
}
