package view

import (
	"sync"

	"moongate/host/world"
)

// showKey names the bytes that bring an entity into view, or take it out, in one protocol.
type showKey uint64

const (
	leaving     showKey = 1 << 63
	stepping    showKey = 1 << 62 // not the mobile, but this tick's steps
	colourShift         = 48
)

func (k showKey) in(colour world.Standing) showKey { return k | showKey(colour)<<colourShift }

func (k showKey) colour() world.Standing { return world.Standing(k >> colourShift) }

func showKeyOf(v *viewer, e world.Entity) showKey {
	return showKey(v.protocol)<<32 | showKey(e.Serial())
}

// showCache is what the workers have encoded in this tick. Each worker keeps its own copy
// of what it has used, so it takes the lock once for an entity and not for each viewer.
type showCache struct {
	mu      sync.Mutex
	encoded map[showKey][]byte
}

func (wk *worker) show(v *viewer, e world.Entity) {
	key := showKeyOf(v, e)
	if m, ok := e.(*world.Mobile); ok {
		viewer := v.mobile
		if !wk.palette.partial {
			viewer = nil
		}
		key = key.in(wk.sender.world.Relations().Notoriety(m, viewer))
	}
	wk.shows = wk.appendCached(wk.shows, v, e, key)
}

func (wk *worker) forget(v *viewer, e world.Entity) {
	wk.hides = wk.appendCached(wk.hides, v, e, showKeyOf(v, e)|leaving)
}

func (wk *worker) appendCached(dst []byte, v *viewer, e world.Entity, key showKey) []byte {
	wk.sent.Entries++
	encoded, used := wk.used[key]
	if !used {
		encoded = wk.share(v, e, key)
		wk.used[key] = encoded
	}
	return append(dst, encoded...)
}

// share encodes outside the lock. Two workers that want an entity at the same moment both encode it, to the same bytes.
func (wk *worker) share(v *viewer, e world.Entity, key showKey) []byte {
	shared := &wk.sender.shown
	shared.mu.Lock()
	encoded, done := shared.encoded[key]
	shared.mu.Unlock()
	if !done {
		start := len(wk.encoded)
		wk.encoded = wk.encode(wk.encoded, v, e, key)
		encoded = wk.encoded[start:]
		shared.mu.Lock()
		shared.encoded[key] = encoded
		shared.mu.Unlock()
	}
	return encoded
}

func (wk *worker) encode(dst []byte, v *viewer, e world.Entity, key showKey) []byte {
	encoder := wk.encoders[v.protocol]
	if key&leaving != 0 {
		wk.hide.Serial = e.Serial()
		return encoder.Append(dst, &wk.hide)
	}
	m, ok := e.(*world.Mobile)
	if !ok {
		wk.item.Item = e.(*world.Item)
		return encoder.Append(dst, &wk.item)
	}
	if f := &wk.sender.frame; key&stepping != 0 {
		return f.appendSteps(dst, encoder, &f.tracks[f.index[m]], key.colour(), &wk.step)
	}
	wk.mobile = ShowMobile{Mobile: m, Notoriety: key.colour()}
	dst = encoder.Append(dst, &wk.mobile)
	if wk.health = (Health{Mobile: m, Percent: healthOf(m)}); wk.health.Percent < 100 {
		dst = encoder.Append(dst, &wk.health)
	}
	return dst
}

// encodedOnce holds one notice's bytes for each protocol that has needed them.
type encodedOnce struct {
	notice world.Notice
	bytes  [][]byte
	done   []bool
}

func (e *encodedOnce) start(n world.Notice) {
	e.notice = n
	clear(e.done)
}

func (e *encodedOnce) in(encoders []Encoder, protocol int) []byte {
	for len(e.done) <= protocol {
		e.done, e.bytes = append(e.done, false), append(e.bytes, nil)
	}
	if !e.done[protocol] {
		e.done[protocol], e.bytes[protocol] = true, encoders[protocol].Append(e.bytes[protocol][:0], e.notice)
	}
	return e.bytes[protocol]
}
