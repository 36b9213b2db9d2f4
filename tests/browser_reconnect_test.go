package tests

import (
	"io"
	"net"
	"sync"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/world"
)

// relay stands between a browser and a shard, as a network that can fail.
type relay struct {
	mu    sync.Mutex
	to    string
	conns []net.Conn
}

func startRelay(t *testing.T, to string) (r *relay, url string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	r = &relay{to: to}
	t.Cleanup(func() {
		_ = listener.Close()
		r.point("")
	})
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			r.carry(near)
		}
	}()
	return r, "http://" + listener.Addr().String()
}

func (r *relay) carry(near net.Conn) {
	r.mu.Lock()
	defer r.mu.Unlock()
	far, err := net.Dial("tcp", r.to)
	if err != nil {
		_ = near.Close()
		return
	}
	r.conns = append(r.conns, near, far)
	pour := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		_ = to.Close()
	}
	go pour(near, far)
	go pour(far, near)
}

// point cuts every connection, and leads new ones to an address, or with "" nowhere.
func (r *relay) point(to string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, conn := range r.conns {
		_ = conn.Close()
	}
	r.to, r.conns = to, nil
}

func TestBrowserReconnects(t *testing.T) {
	findChromium(t)
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{RealClock: true})
	network, url := startRelay(t, s.Address(bot.WebSocket))
	b := openTab(t, url)
	b.expectErrors("WebSocket connection to")
	b.expectErrors("net::ERR_") // it also asks for pack sprites now and then
	b.login("wren", hosttest.Password)
	b.create("Wren")
	b.counts("#view", 1)
	cut := func() {
		t.Helper()
		network.point("")
		b.sees("#reconnecting", "The connection was lost.")
	}
	mend := func() { network.point(s.Address(bot.WebSocket)) }
	plays := func(line string) {
		t.Helper()
		b.counts("#play.playing", 1)
		b.say(line)
		b.sees("#journal", "Wren: "+line)
	}

	// Twice, since a token works once.
	for _, line := range []string{"Back", "Back again"} {
		cut()
		b.picture("reconnecting")
		mend()
		plays(line)
	}
	b.sees("#journal", "Wren: Back")
	b.page.Keyboard.MustType(input.KeyB)
	b.counts(potionSlot, 2)

	s.Stop()
	b.sees("#reconnecting", "The shard has stopped.")
	network.point("")
	s.Restart()
	mend()
	plays("After a restart")

	// A restart that it was not told of voids the token, so it asks.
	cut()
	s.Restart()
	mend()
	b.sees("#login .problem", "Log in to carry on as Wren.")
	b.login("wren", hosttest.Password)
	plays("With a password")

	s.Console(world.RoleAdmin, "kick Wren Go to bed.")
	b.sees("#login .problem", "Go to bed.")
}
