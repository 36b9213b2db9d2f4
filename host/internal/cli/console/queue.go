package console

import (
	"bytes"
	"fmt"
	"io"
	"sync"
	"time"
)

const (
	maxQueued = 4 << 20 // bytes
	// flushTimeout is how long a stopping shard waits for a reader that takes nothing.
	flushTimeout = 2 * time.Second
	writeSize    = 4096 // small, so that a slow reader is seen to make progress
)

// Queue is a writer that never waits and never fails, so that a paused terminal, or a pipe that is full or closed,
// cannot hold up the world. It drops the writes that do not fit, and later says how many lines they held.
type Queue struct {
	out io.Writer

	mu      sync.Mutex
	waiting bytes.Buffer
	dropped int
	// progress is nil while nothing is being written. It gets a value after each write, and is closed after the last.
	progress chan struct{}
}

// NewQueue writes to out from a goroutine of its own.
func NewQueue(out io.Writer) *Queue { return &Queue{out: out} }

func (q *Queue) Write(p []byte) (int, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.waiting.Len() >= maxQueued || q.dropped > 0 {
		q.dropped += max(1, bytes.Count(p, []byte("\n")))
		return len(p), nil
	}
	if q.waiting.Write(p); q.progress == nil {
		q.progress = make(chan struct{}, 1)
		go q.drain(q.progress)
	}
	return len(p), nil
}

func (q *Queue) drain(progress chan<- struct{}) {
	defer close(progress)
	for next := q.take(); len(next) > 0; next = q.take() {
		_, _ = q.out.Write(next) // there is nowhere to report that the log is closed
		select {
		case progress <- struct{}{}:
		default:
		}
	}
}

// take returns whole lines, so that those of two queues on one terminal do not mix.
func (q *Queue) take() []byte {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.dropped > 0 && q.waiting.Len() < maxQueued/2 {
		fmt.Fprintf(&q.waiting, "%s WARN %d lines were dropped here, because nothing was reading them.\n", time.Now().Format(time.DateTime), q.dropped)
		q.dropped = 0
	}
	if q.waiting.Len() == 0 {
		q.progress = nil
	}
	next := bytes.Clone(q.waiting.Next(writeSize))
	if len(next) > 0 && next[len(next)-1] != '\n' {
		rest, _ := q.waiting.ReadBytes('\n')
		next = append(next, rest...)
	}
	return next
}

// Flush waits until all is written, or the reader has stopped taking it.
func (q *Queue) Flush() {
	q.mu.Lock()
	progress := q.progress
	q.mu.Unlock()
	for writing := progress != nil; writing; {
		select {
		case _, writing = <-progress:
		case <-time.After(flushTimeout):
			return
		}
	}
}
