package view

import (
	"sync"

	"moongate/host/world"
)

// passage names the bytes that bring an entity into view, or take it out, in one protocol.
type passage uint64

const leaving passage = 1 << 63

func passageOf(v *viewer, e world.Entity) passage {
	return passage(v.protocol)<<32 | passage(e.Serial())
}

// passages is what the hands have encoded in this tick. Each hand keeps its own copy
// of what it has used, so it takes the lock once for an entity and not for each viewer.
type passages struct {
	mu      sync.Mutex
	encoded map[passage][]byte
}

func (h *hand) show(v *viewer, e world.Entity) { h.shows = h.pass(h.shows, v, e, passageOf(v, e)) }

func (h *hand) forget(v *viewer, e world.Entity) {
	h.hides = h.pass(h.hides, v, e, passageOf(v, e)|leaving)
}

func (h *hand) pass(dst []byte, v *viewer, e world.Entity, key passage) []byte {
	h.sent.Entries++
	encoded, used := h.used[key]
	if !used {
		encoded = h.share(v, e, key)
		h.used[key] = encoded
	}
	return append(dst, encoded...)
}

// share encodes outside the lock. Two hands that want an entity at the same moment both encode it, to the same bytes.
func (h *hand) share(v *viewer, e world.Entity, key passage) []byte {
	shared := &h.sender.passages
	shared.mu.Lock()
	encoded, done := shared.encoded[key]
	shared.mu.Unlock()
	if !done {
		start := len(h.encoded)
		h.encoded = h.encode(h.encoded, v, e, key)
		encoded = h.encoded[start:]
		shared.mu.Lock()
		shared.encoded[key] = encoded
		shared.mu.Unlock()
	}
	return encoded
}

func (h *hand) encode(dst []byte, v *viewer, e world.Entity, key passage) []byte {
	encoder := h.encoders[v.protocol]
	if key&leaving != 0 {
		h.hide.Serial = e.Serial()
		return encoder.Append(dst, &h.hide)
	}
	m, ok := e.(*world.Mobile)
	if !ok {
		h.item.Item = e.(*world.Item)
		return encoder.Append(dst, &h.item)
	}
	h.mobile.Mobile = m
	dst = encoder.Append(dst, &h.mobile)
	if h.health = (Health{Mobile: m, Percent: healthOf(m)}); h.health.Percent < 100 {
		dst = encoder.Append(dst, &h.health)
	}
	return dst
}
