package uo

import (
	"encoding/hex"
	"strings"
	"testing"
	"time"
)

func TestMultiPacketsHaveClassicUOsLayout(t *testing.T) {
	for want, p := range map[string]Packet{
		"99 01 00000007 000000000000000000000000 0064 000000000000 0021 0000": &PlaceMulti{Cursor: 7, Multi: 0x64, Hue: 0x21},
		"f6 001c 40000001 19 03 02 0610 065d fffb 0001 00100000 0611 065e fffe": &BoatStep{
			Serial: 0x40000001, Speed: BoatSpeed(250 * time.Millisecond), Direction: 3, Facing: 2, X: 1552, Y: 1629, Z: -5,
			Riders: []Rider{{0x00100000, 1553, 1630, -2}},
		},
	} {
		got, err := new(Codec).Append(nil, p)
		if err != nil || hex.EncodeToString(got) != strings.ReplaceAll(want, " ", "") {
			t.Errorf("got %x, %v; want %s", got, err, want)
		}
	}
}
