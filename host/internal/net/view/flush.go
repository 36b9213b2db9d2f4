package view

import "slices"

// Outbox takes one connection's bytes. Any goroutine may call it, and it never blocks.
type Outbox interface {
	// Queue copies b, and may keep it until Flush or Close.
	Queue(b []byte)
	Flush()
	Close()
}

const (
	// manyWrites is how many updates a tick must have before any is held back. A write costs the same whatever its size.
	manyWrites = 250
	// fewWrites is how many the world's goroutine makes itself, which is cheaper than waking another.
	fewWrites = 4
	// writesEach is the share of each goroutine that makes the writes beyond that.
	writesEach = 512
)

// urgency is how soon queued bytes must go out.
type urgency uint8

const (
	nothing  urgency = iota
	routine          // only what has changed in view: on a busy shard it may wait one tick, for a write to share
	pressing         // anything else, or what has waited already
)

// queue gives bytes to a viewer's outbox.
func (wk *worker) queue(v *viewer, b []byte, how urgency) {
	if len(b) > 0 {
		wk.sent.Bytes += uint64(len(b))
		v.queued = max(v.queued, how)
		v.outbox.Queue(b)
	}
}

// sendUpdates follows the workers, so that no write competes with them for a processor.
func (s *Sender) sendUpdates() {
	updates := 0
	for _, v := range s.playing {
		if v.queued != nothing {
			updates++
		}
	}
	for _, v := range s.playing {
		if v.queued == routine && updates >= manyWrites {
			v.queued = pressing
		} else if v.queued != nothing {
			s.sendSoon(v)
		}
	}
	s.flush()
}

// sendSoon has the next flush include a viewer.
func (s *Sender) sendSoon(v *viewer) {
	v.queued = nothing
	s.workers[0].sent.Writes++
	s.due = append(s.due, v.outbox)
}

func (s *Sender) flush() {
	if len(s.due) <= fewWrites {
		flushAll(s.due)
	} else {
		for share := range slices.Chunk(slices.Clone(s.due), writesEach) {
			go flushAll(share)
		}
	}
	clear(s.due)
	s.due = s.due[:0]
}

func flushAll(outboxes []Outbox) {
	for _, o := range outboxes {
		o.Flush()
	}
}

// emptied keeps a buffer for reuse, unless a rare burst has made it large.
func emptied(b []byte) []byte {
	if cap(b) > 64<<10 {
		return nil
	}
	return b[:0]
}
