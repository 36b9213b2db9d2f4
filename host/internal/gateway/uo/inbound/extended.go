package inbound

import (
	"encoding/binary"

	wire "moongate/host/wire/uo"
)

// extended picks among the packets that share one id, and skips those that it does not know.
//
//moongate:packet 0xBF
func (g *game) extended() {
	if len(g.frame) < 5 {
		return
	}
	switch binary.BigEndian.Uint16(g.frame[3:]) {
	case wire.SubCast:
		g.cast()
	}
}
