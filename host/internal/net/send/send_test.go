package send

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func TestPoolCoversEachIndexOnceForEveryCaller(t *testing.T) {
	for _, workers := range []int{0, 1, 5} {
		pool := NewPool(workers)
		pool.Start()
		var callers sync.WaitGroup
		for _, total := range []int{0, 1, 7, 1000} {
			callers.Go(func() {
				visits, busy := make([]int, total), make([]atomic.Bool, pool.Size())
				pool.Run(total, 0, func(worker, from, to int) {
					if busy[worker].Swap(true) {
						t.Errorf("worker %d is in use twice", worker)
					}
					for i := from; i < to; i++ {
						visits[i]++
					}
					busy[worker].Store(false)
				})
				for i, n := range visits {
					if n != 1 {
						t.Errorf("%d workers visited %d of %d %d times", workers, i, total, n)
					}
				}
			})
		}
		callers.Wait()
		pool.Stop()
	}
}

func TestPoolRaisesAPanicInItsCaller(t *testing.T) {
	pool := NewPool(2)
	pool.Start()
	defer pool.Stop()
	defer func() {
		if cause, _ := recover().(string); !strings.Contains(cause, "boom") {
			t.Errorf("recovered %q", cause)
		}
	}()
	pool.Run(100, 0, func(int, int, int) { panic("boom") })
}

func TestOutboxDeliversInOrderBeforeClosing(t *testing.T) {
	outbox := NewOutbox(100)
	outbox.Queue([]byte("one "))
	outbox.Flush()
	outbox.Queue([]byte("two"))
	outbox.Close()
	outbox.Queue([]byte(" late"))
	var got bytes.Buffer
	if outbox.Pump(&got); got.String() != "one two" || outbox.Err() != nil {
		t.Errorf("wrote %q, error %v", got.String(), outbox.Err())
	}
}

func TestOutboxGivesUpOnAStalledReader(t *testing.T) {
	outbox := NewOutbox(100)
	reader, writer := io.Pipe()
	defer reader.Close()
	go outbox.Pump(writer)
	for range 11 {
		outbox.Queue(make([]byte, 10))
		outbox.Flush()
	}
	<-outbox.Ended()
	if !errors.Is(outbox.Err(), ErrOverflow) {
		t.Errorf("error %v", outbox.Err())
	}
}

func TestOutboxKeepsOrderWhenDirectWritesFallShort(t *testing.T) {
	var got, want bytes.Buffer // got has no lock, so the race detector also checks that one goroutine writes at a time
	outbox := NewOutbox(1 << 20)
	tries := 0
	outbox.TryWrite = func(b []byte) int {
		tries++
		n, _ := got.Write(b[:len(b)*(tries%3)/2]) // half, all or nothing
		return n
	}
	var running sync.WaitGroup
	running.Go(func() { outbox.Pump(&got) })
	for i := range 2000 {
		piece := fmt.Append(nil, i, ",")
		want.Write(piece)
		outbox.Queue(piece)
		if i%2 == 0 {
			outbox.Flush()
		} else {
			running.Go(outbox.Flush)
		}
	}
	outbox.Close()
	if running.Wait(); got.String() != want.String() || tries == 0 {
		t.Errorf("after %d tries, the %d bytes written are not the %d queued", tries, got.Len(), want.Len())
	}
}

func TestASparingPoolWorksAloneUnderALightLoad(t *testing.T) {
	pool := NewSparingPool(1, 2)
	for load, split := range map[time.Duration]bool{time.Millisecond: false, 20 * time.Millisecond: true} {
		calls := 0
		if pool.Run(100, load, func(int, int, int) { calls++ }); calls > 1 != split {
			t.Errorf("a load of %v was done in %d parts", load, calls)
		}
	}
}
