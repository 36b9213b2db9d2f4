package tests

import (
	"bytes"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

// dialNode opens a connection that has not logged in.
func dialNode(t *testing.T, n *clusterNode, protocol bot.Protocol) *bot.Bot {
	t.Helper()
	b, err := bot.Dial(protocol, n.Address(protocol))
	noError(t, err)
	t.Cleanup(func() { _ = b.Close() })
	return b
}

// joinVia gives the password at one node, and plays on the world of that name.
func joinVia(t *testing.T, n *clusterNode, protocol bot.Protocol, world, account string) *bot.Bot {
	t.Helper()
	b := dialNode(t, n, protocol)
	noError(t, b.JoinWorld(world, account, hosttest.Password))
	return b
}

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// refusedWith wants some words from syncnet, or a number from a UO login.
func refusedWith(t *testing.T, err error, words string, uoReason string) {
	t.Helper()
	if r, ok := err.(bot.Refusal); !ok || !strings.Contains(string(r), words) && string(r) != "packet 0x82 with reason "+uoReason {
		t.Fatalf("got %v, want a refusal with %q or the reason %s", err, words, uoReason)
	}
}

func hasLine(b *bot.Bot, text string) bool {
	return slices.ContainsFunc(b.Lines, func(l bot.Line) bool { return strings.Contains(l.Text, text) })
}

func awaitLine(t *testing.T, b *bot.Bot, text string) {
	t.Helper()
	if err := b.Await(func() bool { return hasLine(b, text) }); err != nil {
		t.Fatalf("waiting for %q: %v, after %v", text, err, b.Lines)
	}
}

func closedWith(t *testing.T, b *bot.Bot, text string) {
	t.Helper()
	awaitLine(t, b, text)
	noError(t, b.AwaitClose())
}

// askNode sends a request to a node's HTTP API, and fails the test unless the answer has that status.
func askNode(t *testing.T, n *clusterNode, token, request string, body map[string]string, status int) string {
	t.Helper()
	method, path, _ := strings.Cut(request, " ")
	data, _ := json.Marshal(body)
	r, err := http.NewRequest(method, "http://"+n.Address(bot.WebSocket)+"/api/v1"+path, bytes.NewReader(data))
	noError(t, err)
	r.Header.Set("Content-Type", "application/json")
	r.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(r)
	noError(t, err)
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	if response.StatusCode != status {
		t.Fatalf("%s at %s: got %d, want %d: %s", request, n.ID, response.StatusCode, status, text)
	}
	return string(text)
}

func loginBody(name string) map[string]string {
	return map[string]string{"name": name, "password": hosttest.Password}
}

func tokenAt(t *testing.T, n *clusterNode, account string) string {
	t.Helper()
	var login struct{ Token string }
	noError(t, json.Unmarshal([]byte(askNode(t, n, "", "POST /login", loginBody(account), http.StatusOK)), &login))
	return login.Token
}

// breakableLink carries a node's traffic to the hub, until it is cut.
type breakableLink struct {
	Address string
	mu      sync.Mutex
	cut     bool
	conns   []net.Conn
}

func newBreakableLink(t *testing.T, hub string) *breakableLink {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	noError(t, err)
	c := &breakableLink{Address: l.Addr().String()}
	t.Cleanup(func() { _ = l.Close(); c.Cut(true) })
	go func() {
		for {
			near, err := l.Accept()
			if err != nil {
				return
			}
			c.carry(near, hub)
		}
	}()
	return c
}

func (c *breakableLink) carry(near net.Conn, hub string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.cut {
		if far, err := net.Dial("tcp", hub); err == nil {
			c.conns = append(c.conns, near, far)
			pump := func(to, from net.Conn) { _, _ = io.Copy(to, from); _ = to.Close() }
			go pump(near, far)
			go pump(far, near)
			return
		}
	}
	_ = near.Close()
}

func (c *breakableLink) Cut(cut bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, conn := range c.conns {
		_ = conn.Close()
	}
	c.cut, c.conns = cut, nil
}
