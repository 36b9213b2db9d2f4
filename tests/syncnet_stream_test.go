package tests

import (
	"encoding/binary"
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"moongate/host/geo"
	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/wire/syncnet"
)

// syncStream is a client written from docs/syncnet.md, with none of the bot's help.
type syncStream struct {
	t      *testing.T
	conn   net.Conn
	frames syncnet.Reader
}

func eachSyncTransport(t *testing.T, scenario func(t *testing.T, s *hosttest.Shard, dial func() *syncStream)) {
	for _, protocol := range []bot.Protocol{bot.Sync, bot.WebSocket} {
		t.Run(string(protocol), func(t *testing.T) {
			t.Parallel()
			s := hosttest.Start(t, hosttest.Options{})
			scenario(t, s, func() *syncStream { return dialSyncStream(t, s, protocol) })
		})
	}
}

func dialSyncStream(t *testing.T, s *hosttest.Shard, protocol bot.Protocol) *syncStream {
	var conn net.Conn
	if protocol == bot.WebSocket {
		socket, _, err := websocket.Dial(t.Context(), s.URL()+"/sync", nil)
		if err != nil {
			t.Fatal(err)
		}
		conn = websocket.NetConn(t.Context(), socket, websocket.MessageBinary)
		t.Cleanup(func() { _ = socket.CloseNow() })
	} else {
		var err error
		if conn, err = net.Dial("tcp", s.Address(protocol)); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = conn.Close() })
	}
	_ = conn.SetDeadline(time.Now().Add(30 * time.Second))
	return &syncStream{t, conn, syncnet.Reader{From: conn, Limit: 1 << 20}}
}

func syncFrame(kind syncnet.Request, body any) []byte {
	return (&syncnet.RequestT{Type: kind, Value: body}).Frame()
}

func syncHello(version syncnet.Protocol) []byte {
	return syncFrame(syncnet.RequestHello, &syncnet.HelloT{Version: uint16(version)})
}

// write sends its frames in one TCP write or WebSocket message.
func (c *syncStream) write(frames ...[]byte) {
	c.t.Helper()
	if _, err := c.conn.Write(slices.Concat(frames...)); err != nil {
		c.t.Fatal(err)
	}
}

// until returns the next notice of a kind, and the kinds that came before it.
func (c *syncStream) until(kind syncnet.Notice) (body any, before []syncnet.Notice) {
	c.t.Helper()
	for {
		frame, err := c.frames.Next()
		if err != nil {
			c.t.Fatalf("waiting for %v after %v: %v", kind, before, err)
		}
		notice := syncnet.GetRootAsServerFrame(frame, 0).UnPack().Body
		if notice.Type == kind {
			return notice.Value, before
		}
		before = append(before, notice.Type)
	}
}

func (c *syncStream) ends() {
	c.t.Helper()
	if _, err := io.Copy(io.Discard, c.conn); err != nil && !bot.Disconnected(err) {
		c.t.Errorf("the connection did not end: %v", err)
	}
}

func TestSyncnetIsOneStreamHoweverItIsCut(t *testing.T) {
	t.Parallel()
	eachSyncTransport(t, func(t *testing.T, _ *hosttest.Shard, dial func() *syncStream) {
		first := dial()
		first.write(syncHello(syncnet.ProtocolVersion),
			syncFrame(syncnet.RequestLogin, &syncnet.LoginT{Account: "alice", Password: hosttest.Password}),
			syncFrame(syncnet.RequestChooseWorld, &syncnet.ChooseWorldT{}))
		ticket, _ := first.until(syncnet.NoticeTicket)

		c := dial()
		for _, b := range slices.Concat(syncHello(syncnet.ProtocolVersion),
			syncFrame(syncnet.RequestRedeem, &syncnet.RedeemT{Key: ticket.(*syncnet.TicketT).Key, Account: "alice"}),
			syncFrame(syncnet.RequestCreateCharacter, &syncnet.CreateCharacterT{Name: "Alice"})) {
			c.write([]byte{b})
		}
		_, entry := c.until(syncnet.NoticeReady)
		if want := []syncnet.Notice{
			syncnet.NoticeCharacters, syncnet.NoticeEntered, syncnet.NoticeShowMap, syncnet.NoticePlaced, syncnet.NoticeMobile, syncnet.NoticeStatus,
		}; !slices.Equal(entry, want) {
			t.Errorf("the entry was %v, want %v", entry, want)
		}

		c.write(syncFrame(syncnet.RequestResync, &syncnet.ResyncT{}))
		placed, _ := c.until(syncnet.NoticePlaced)
		at := placed.(*syncnet.PlacedT).At
		c.write(syncFrame(syncnet.RequestAskTerrain, &syncnet.AskTerrainT{}), // too far away to be answered
			syncFrame(syncnet.RequestAskTerrain, &syncnet.AskTerrainT{X: at.X / 16, Y: at.Y / 16}))
		body, _ := c.until(syncnet.NoticeTerrainChunk)
		chunk := body.(*syncnet.TerrainChunkT)
		if land := chunk.Kinds[chunk.Land[at.Y%16*16+at.X%16]]; chunk.X != at.X/16 || land.Name != "cobblestones" {
			t.Errorf("chunk %d, %d has %+v under the player", chunk.X, chunk.Y, land)
		}

		c.write(syncFrame(syncnet.RequestLogout, &syncnet.LogoutT{}))
		c.until(syncnet.NoticeLoggedOut)
		c.until(syncnet.NoticeClosed)
		c.ends()
	})
}

func TestSyncnetTellsAnotherVersionItsOwn(t *testing.T) {
	t.Parallel()
	eachSyncTransport(t, func(t *testing.T, _ *hosttest.Shard, dial func() *syncStream) {
		c := dial()
		c.write(syncHello(syncnet.ProtocolVersion + 1))
		body, _ := c.until(syncnet.NoticeLoginRefused)
		if got := body.(*syncnet.LoginRefusedT); got.Reason != syncnet.LoginReasonUnsupported || got.Version != uint16(syncnet.ProtocolVersion) {
			t.Errorf("got %+v", got)
		}
		c.ends()
	})
}

func TestSyncnetBadFrameEndsOneConnection(t *testing.T) {
	t.Parallel()
	eachSyncTransport(t, func(t *testing.T, s *hosttest.Shard, dial func() *syncStream) {
		alice, bob := s.Join(bot.WebSocket, "alice"), s.Join(bot.UO, "bob")
		say := syncFrame(syncnet.RequestSay, &syncnet.SayT{Text: "hail"})
		// The frame's length, its root offset, and the string's length.
		damages := []int{0, 4, strings.Index(string(say), "hail") - 4}
		for _, at := range damages {
			bad := slices.Clone(say)
			binary.LittleEndian.PutUint32(bad[at:], 0x7FFFFFF0)
			c := dial()
			c.write(syncHello(syncnet.ProtocolVersion), bad)
			c.ends()
		}
		if got := strings.Count(s.Log(), syncnet.ErrMalformed.Error()); got != len(damages) {
			t.Errorf("%d faults were logged, want %d", got, len(damages))
		}

		alice.Walk(geo.East, 2)
		bob.Must(bob.Say("still here"))
		s.Tick(1)
		if seen := bob.Mobiles[alice.Self]; !alice.Heard("still here") || seen == nil || seen.At != alice.At {
			t.Errorf("alice heard %v, and bob sees her as %+v", alice.Lines, seen)
		}
	})
}
