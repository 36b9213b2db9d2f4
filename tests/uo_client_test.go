package tests

import (
	"encoding/binary"
	"io"
	"net"
	"slices"
	"testing"
	"time"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
	"moongate/host/wire/uo"
)

// uoConn is one connection of a client that the test works packet by packet.
type uoConn struct {
	*testing.T
	conn    net.Conn
	packets *uo.Reader
	frames  [][]byte // all that has arrived
}

func dialUO(t *testing.T, s *hosttest.Shard, compressed bool) *uoConn {
	t.Helper()
	conn, err := net.Dial("tcp", s.Address(bot.UO))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	conn.SetDeadline(time.Now().Add(time.Minute))
	if compressed {
		return &uoConn{T: t, conn: conn, packets: uo.NewReader(uo.NewDecompressor(conn))}
	}
	return &uoConn{T: t, conn: conn, packets: uo.NewReader(conn)}
}

func (c *uoConn) write(b []byte) {
	c.Helper()
	if _, err := c.conn.Write(b); err != nil {
		c.Fatal(err)
	}
}

func (c *uoConn) send(packets ...uo.Packet) {
	c.Helper()
	for _, p := range packets {
		b, err := new(uo.Codec).Append(nil, p)
		if err != nil {
			c.Fatal(err)
		}
		c.write(b)
	}
}

// await reads up to the next packet of p's kind, and decodes it.
func (c *uoConn) await(p uo.Packet) {
	c.Helper()
	for {
		frame, err := c.packets.Next()
		if err != nil {
			c.Fatalf("waiting for %T after % X: %v", p, uoIDs(c.frames), err)
		}
		if c.frames = append(c.frames, slices.Clone(frame)); frame[0] == p.ID() {
			if err := new(uo.Codec).Decode(frame, p); err != nil {
				c.Fatal(err)
			}
			return
		}
	}
}

// ask sends packets and returns all that arrives up to the end of their answers.
func (c *uoConn) ask(packets ...uo.Packet) [][]byte {
	c.Helper()
	const mark = 0xFF // ClassicUO counts only to 4
	before := len(c.frames)
	c.send(append(packets, &uo.Ping{Counter: mark})...)
	for echo := new(uo.Ping); echo.Counter != mark; {
		c.await(echo)
	}
	c.frames = c.frames[:len(c.frames)-1]
	return slices.Clone(c.frames[before:])
}

// rest returns what arrives before the shard hangs up.
func (c *uoConn) rest() (frames [][]byte) {
	c.Helper()
	for {
		frame, err := c.packets.Next()
		if err == io.EOF {
			return frames
		} else if err != nil {
			c.Fatal(err)
		}
		frames = append(frames, slices.Clone(frame))
	}
}

func uoIDs(frames [][]byte) (ids []byte) {
	for _, frame := range frames {
		ids = append(ids, frame[0])
	}
	return ids
}

// uoAll decodes the frames that are packets of one kind.
func uoAll[T any, P interface {
	*T
	uo.Packet
}](frames [][]byte) (found []T) {
	for _, frame := range frames {
		if p := P(new(T)); new(uo.Codec).Decode(frame, p) == nil {
			found = append(found, *p)
		}
	}
	return found
}

func uoRelay(t *testing.T, s *hosttest.Shard, account string) (relay uo.Relay) {
	t.Helper()
	c := dialUO(t, s, false)
	c.send(&uo.Seed{Version: uo.Oldest()}, &uo.AccountLogin{Account: account, Password: hosttest.Password})
	c.await(new(uo.ServerList))
	c.send(&uo.SelectServer{})
	c.await(&relay)
	return relay
}

func uoRedeem(t *testing.T, s *hosttest.Shard, account string, key uint32) *uoConn {
	t.Helper()
	c := dialUO(t, s, true)
	c.write(binary.BigEndian.AppendUint32(nil, key))
	c.send(&uo.GameLogin{Key: key, Account: account})
	return c
}

// uoEnter makes a character, and returns once the client would be on its game screen.
func uoEnter(t *testing.T, s *hosttest.Shard, account string) (*uoConn, uo.Mobile) {
	t.Helper()
	c := uoRedeem(t, s, account, uoRelay(t, s, account).Key)
	c.ask(&uo.CreateCharacter{Name: account, RaceAndSex: 2, Strength: 45, Dexterity: 35, Intelligence: 10})
	if !slices.Contains(uoIDs(c.frames), 0x55) {
		t.Fatalf("not in the world after % X", uoIDs(c.frames))
	}
	return c, uoAll[uo.Mobile](c.frames)[0]
}
