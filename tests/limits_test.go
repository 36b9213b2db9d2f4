package tests

import (
	"bytes"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/wire/syncnet"
	"moongate/host/wire/uo"
	"moongate/host/world"
)

func startLimited(t *testing.T, limits ...string) *hosttest.Shard {
	for i := range limits {
		limits[i] = "limits." + limits[i]
	}
	return hosttest.Start(t, hosttest.Options{Set: limits})
}

func awaitLog(t *testing.T, s *hosttest.Shard, text string) {
	t.Helper()
	eventually(t, "the log says "+text, func() bool { return strings.Contains(s.Log(), text) })
}

// rawLogin opens a connection and sends a password. It returns the bytes of one ping too.
func rawLogin(t *testing.T, s *hosttest.Shard, protocol bot.Protocol) (conn net.Conn, ping []byte, accepted func()) {
	if protocol == bot.UO {
		c := dialUO(t, s, false)
		c.send(&uo.Seed{Version: uo.Oldest()}, &uo.AccountLogin{Account: "admin", Password: hosttest.Password})
		return c.conn, []byte{0x73, 0}, func() { c.await(new(uo.ServerList)) }
	}
	c := dialSyncStream(t, s, protocol)
	c.write(syncHello(syncnet.ProtocolVersion), syncFrame(syncnet.RequestLogin, &syncnet.LoginT{Account: "admin", Password: hosttest.Password}))
	return c.conn, syncFrame(syncnet.RequestPing, &syncnet.PingT{}), func() { c.until(syncnet.NoticeWorlds) }
}

func TestAStalledReaderIsDropped(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := startLimited(t)
		other, stalled := s.Join(protocol, "bob"), s.Dial(protocol)
		other.Must(stalled.Join("alice", hosttest.Password))
		line := &world.Message{Text: strings.Repeat("xq", 100)}
		eventually(t, "the reader is dropped", func() bool {
			s.Do(func(w *world.World) {
				for range 2000 {
					w.Post(w.Mobile(stalled.Self).Session(), line)
				}
			})
			return presence(s, stalled.Self) == "waiting"
		})
		awaitLog(t, s, "does not keep up")
		shown(t, "the other player is connected", other.Connected(), true)
	})
}

func TestConnectionsAreCountedByAddress(t *testing.T) {
	t.Parallel()
	s := startLimited(t, "connections_per_address=3", "exempt_loopback=false")
	first := s.Join(bot.Sync, "alice")
	s.Join(bot.WebSocket, "bob")
	_, _, accepted := rawLogin(t, s, bot.UO)
	accepted()
	admitted := func(protocol bot.Protocol) bool {
		b, err := bot.Dial(protocol, s.Address(protocol))
		if err != nil {
			return false
		}
		defer b.Close()
		return b.Login("admin", hosttest.Password) == nil
	}
	for _, protocol := range []bot.Protocol{bot.UO, bot.Sync, bot.WebSocket} {
		shown(t, "a fourth over "+string(protocol), admitted(protocol), false)
	}
	awaitLog(t, s, "limits.connections_per_address")
	first.Must(first.Close())
	eventually(t, "there is room again", func() bool { return admitted(bot.Sync) })
}

func TestGuessesAreCountedByAddress(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		var minutes atomic.Int64
		s := hosttest.Start(t, hosttest.Options{
			Set: []string{"limits.failed_logins=3", "limits.exempt_loopback=false"},
			Now: func() time.Time { return time.Unix(1_800_000_000+60*minutes.Load(), 0) },
		})
		wantRefusal(t, "a guessed password", s.Dial(protocol).Login("admin", "guess"))
		shown(t, "a guessed key", uoIDs(uoRedeem(t, s, "admin", 12345).rest()), []byte{0x82})
		p := s.Join(protocol, "alice") // which wipes out no failure
		wantRefusal(t, "a guessed token", s.Dial(bot.Sync).Resume("alice", "guess"))
		wantRefusal(t, "the right password, too late", s.Dial(protocol).Login("admin", hosttest.Password))
		awaitLog(t, s, "limits.failed_logins")
		shown(t, "the player is connected", p.Connected(), true)
		minutes.Store(10)
		p.Must(s.Dial(protocol).Login("admin", hosttest.Password))
	})
}

func TestLoopbackIsExemptButCannotFloodTheLog(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := startLimited(t)
		const guesses = 200
		for range guesses {
			wantRefusal(t, "a guess", s.Dial(protocol).Login("admin", "guess"))
		}
		s.Join(protocol, "admin")
		if lines := strings.Count(s.Log(), "login refused"); lines < 30 || lines > guesses/2 {
			t.Errorf("%d lines in the log", lines)
		}
	})
}

func TestSilentConnectionsAreDropped(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := startLimited(t, "login_seconds=2", "idle_seconds=4")
		_, _, accepted := rawLogin(t, s, protocol)
		accepted()
		if err := s.Dial(protocol).AwaitClose(); err != nil {
			t.Fatal(err)
		}
		awaitLog(t, s, "limits.idle_seconds")
		shown(t, "those dropped for not logging in", strings.Count(s.Log(), "limits.login_seconds"), 1)
	})
}

func TestAFloodSlowsOnlyItsSender(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		for _, limit := range []string{"requests_per_second=500", "bytes_per_second=1024"} {
			s := startLimited(t, limit)
			p := s.Join(protocol, "alice")
			conn, ping, accepted := rawLogin(t, s, protocol)
			accepted()
			go conn.Write(bytes.Repeat(ping, 100_000))
			awaitLog(t, s, "slowed a client that exceeds limits."+strings.Split(limit, "=")[0])
			p.Walk(east, 2)
			shown(t, "steps walked meanwhile", p.At.Distance(start), 2)
			conn.Close()
		}
	})
}

func TestABurstOfLoginsLeavesPlayersPlaying(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := startLimited(t)
		p := s.Join(protocol, "alice")
		var waiting []func()
		for range 1000 {
			_, _, accepted := rawLogin(t, s, protocol)
			waiting = append(waiting, accepted)
		}
		p.Walk(east, 2)
		for _, accepted := range waiting {
			accepted()
		}
		shown(t, "steps walked and denied", []int{p.At.Distance(start), p.Denied}, []int{2, 0})
	})
}

func TestLongSpeechIsCut(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		p := startLimited(t).Join(protocol, "alice")
		shown(t, "what is heard", strings.Join(p.Command(strings.Repeat("a", 3000)), ""), strings.Repeat("a", 256))
	})
}

func TestUnseenSerialsAndRequestsOutOfPhaseGetNothing(t *testing.T) {
	t.Parallel()
	hosttest.EachProtocol(t, func(t *testing.T, protocol bot.Protocol) {
		s := startLimited(t)
		alice, bob := s.Join(protocol, "alice"), s.Join(protocol, "bob")
		gold := bob.Packed(goldGraphic).Serial
		s.Eval(fmt.Sprintf("mobile.get(%d).hidden = true", bob.Self))
		s.Tick(1)
		lines := len(alice.Lines)
		for _, serial := range []world.Serial{bob.Self, gold} {
			for _, ask := range []func(world.Serial) error{alice.Look, alice.Use, alice.AskStatus, alice.AskPaperdoll} {
				alice.Must(ask(serial))
			}
		}
		shown(t, "new lines, paperdolls and mobiles", []any{len(alice.Lines), len(alice.Dolls), alice.Mobiles[bob.Self] != nil}, []any{lines, 0, false})
		alice.Must(alice.Lift(gold, 100))
		shown(t, "lifts refused", alice.DragsUndone, 1)

		early := s.Dial(protocol)
		alice.Must(early.Login("carol", hosttest.Password))
		alice.Must(early.Say("too early"))
		alice.Must(early.SendStep(east, false))
		alice.Must(early.Sync())
		s.Tick(1)
		shown(t, "speech and steps from the character list", []any{alice.Heard("too early"), early.Accepted}, []any{false, 0})
	})
}

func TestARelayKeyLapses(t *testing.T) {
	t.Parallel()
	s := startLimited(t)
	key := uoRelay(t, s, "alice").Key
	s.Advance(31 * time.Second)
	shown(t, "the answer", uoIDs(uoRedeem(t, s, "alice", key).rest()), []byte{0x82})
}

func TestWebSocketChecksItsOrigin(t *testing.T) {
	t.Parallel()
	s := startLimited(t)
	for origin, want := range map[string]int{s.URL(): http.StatusSwitchingProtocols, "https://other.example": http.StatusForbidden} {
		socket, response, err := websocket.Dial(t.Context(), s.URL()+"/sync", &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}})
		if err == nil {
			_ = socket.CloseNow()
		}
		if response == nil || response.StatusCode != want {
			t.Errorf("from %s: got %v, %v", origin, response, err)
		}
	}
}
