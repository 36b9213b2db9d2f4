package send

import (
	"errors"
	"io"
	"sync"
)

// ErrOverflow ends an outbox whose client reads more slowly than the world talks.
var ErrOverflow = errors.New("the client does not keep up with what it is sent")

// keepCapacity is the largest buffer that an outbox holds on to between writes.
const keepCapacity = 64 << 10

// Outbox queues bytes for one connection. Only Pump ever waits.
type Outbox struct {
	// TryWrite, if set before the first use, writes as much as the connection takes without waiting, and says how much that was.
	// Pump is then woken only for the rest, and to meet an error.
	TryWrite func(b []byte) int

	limit int
	wake  chan struct{}
	ended chan struct{}

	mu      sync.Mutex
	queued  []byte
	writing int  // bytes taken from the queue and not yet written
	busy    bool // a Flush or Pump is at work, and will look at the queue again before it stops
	closed  bool
	err     error
}

// NewOutbox makes an outbox that gives up on its client once limit bytes are waiting.
func NewOutbox(limit int) *Outbox {
	return &Outbox{limit: limit, wake: make(chan struct{}, 1), ended: make(chan struct{})}
}

// Queue copies b to the queue, where it may stay until Flush.
func (o *Outbox) Queue(b []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.closed:
	case o.writing+len(o.queued)+len(b) > o.limit:
		o.queued = nil
		o.end(ErrOverflow)
	default:
		o.queued = append(o.queued, b...)
	}
}

// Close lets what is queued go out, and takes no more.
func (o *Outbox) Close() {
	o.mu.Lock()
	o.end(nil)
	o.mu.Unlock()
	o.Flush()
}

func (o *Outbox) end(err error) {
	if !o.closed {
		o.closed, o.err = true, err
		close(o.ended)
	}
}

// Flush sends what is queued.
func (o *Outbox) Flush() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.busy {
		return
	}
	o.busy = true
	if o.TryWrite != nil && len(o.queued) > 0 {
		o.tryQueued()
	}
	if o.busy = o.closed || len(o.queued) > 0; o.busy {
		o.wake <- struct{}{} // there is room, since Pump takes each before it clears busy
	}
}

// tryQueued lets go of the lock while it writes, so that the world does not wait for a goroutine that has lost its processor.
func (o *Outbox) tryQueued() {
	batch := o.queued
	o.queued, o.writing = nil, len(batch)
	o.mu.Unlock()
	rest := batch[o.TryWrite(batch):]
	o.mu.Lock()
	if o.writing = 0; len(rest) > 0 {
		o.queued = append(rest, o.queued...)
	} else if o.queued == nil && cap(batch) <= keepCapacity {
		o.queued = batch[:0]
	}
}

// Ended is closed once the outbox takes no more. Pump may still be stuck in a write.
func (o *Outbox) Ended() <-chan struct{} { return o.ended }

// Err is ErrOverflow or a write's error if that is what ended the outbox.
func (o *Outbox) Err() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.err
}

// Pump writes the queue to w until the outbox has ended and is empty, or a write fails.
func (o *Outbox) Pump(w io.Writer) {
	var batch []byte
	<-o.wake
	for {
		if cap(batch) > keepCapacity {
			batch = nil
		}
		o.mu.Lock()
		batch, o.queued = o.queued, batch[:0]
		closed := o.closed
		o.writing, o.busy = len(batch), len(batch) > 0 || closed
		o.mu.Unlock()
		if len(batch) == 0 {
			if closed {
				return
			}
			<-o.wake
		} else if _, err := w.Write(batch); err != nil {
			o.mu.Lock()
			o.end(err)
			o.mu.Unlock()
			return
		}
	}
}
