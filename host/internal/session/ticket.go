package session

import (
	"crypto/rand"
	"encoding/binary"
	"maps"
	"time"
)

// ticketLife is how long a client has to come back with its ticket.
const ticketLife = 30 * time.Second

// tickets vouch for a second connection, so that a login costs one password hash.
type tickets struct {
	byKey map[uint32]ticket
}

type ticket struct {
	who       Identity
	character string // the id of one to enter, or ""
	expires   time.Duration
}

func (t *tickets) issue(held ticket, now time.Duration) uint32 {
	for {
		var random [4]byte
		rand.Read(random[:])
		key := binary.BigEndian.Uint32(random[:])
		// A UO game connection opens with the bare key, and a login connection with the byte 0xEF.
		if _, taken := t.byKey[key]; !taken && key != 0 && key>>24 != 0xEF {
			held.expires = now + ticketLife
			t.byKey[key] = held
			return key
		}
	}
}

func (t *tickets) redeem(key uint32) (ticket, bool) {
	found, ok := t.byKey[key]
	delete(t.byKey, key)
	return found, ok
}

func (t *tickets) expire(now time.Duration) {
	maps.DeleteFunc(t.byKey, func(_ uint32, held ticket) bool { return held.expires < now })
}
