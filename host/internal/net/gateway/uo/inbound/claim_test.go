package inbound

import (
	"bytes"
	"testing"

	"moongate/host/internal/net/intent"
	wire "moongate/host/wire/uo"
)

// Or a script could claim a packet that never reaches it, or be refused one that nobody reads.
func TestScriptsGetExactlyThePacketsThatTheHostDoesNotRead(t *testing.T) {
	for id := range 256 {
		for fill := range 0x40 {
			frame := make([]byte, 40)
			if frame[2] = 40; (wire.Version{7, 0, 104, 0}).Length(byte(id)) != wire.Variable {
				frame = make([]byte, wire.Version{7, 0, 104, 0}.Length(byte(id)))
			}
			if frame[0] = byte(id); wire.HasSub(frame[0]) {
				_, rest := wire.Split(frame)
				frame[len(frame)-len(rest)-1] = byte(fill)
			}
			passed := false
			_ = ReadGame(wire.NewReader(bytes.NewReader(frame)), func(in intent.Intent) { _, passed = in.(intent.Packet) })
			if sub, _ := wire.Split(frame); passed == wire.HostReads(frame[0], sub) {
				t.Fatalf("packet 0x%02X, subcommand %d: passed on is %v, and so is HostReads", id, sub, passed)
			}
		}
	}
}
