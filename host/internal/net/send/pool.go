// Package send gets bytes to many sockets without holding up a world: a pool
// that shares out the work, and a bounded outbox for each connection.
package send

import (
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"
)

// chunksEach is how many chunks each worker should get, so that a slow one evens out.
const chunksEach = 8

// sparedWork, divided by the number of cores, is a sparing pool's share.
const sparedWork = 16 * time.Millisecond

// Pool is the process's sending goroutines, which all its worlds share.
type Pool struct {
	helpers int
	share   time.Duration // the work for which one helper is woken; 0 wakes all
	jobs    chan *job
	running sync.WaitGroup
}

type job struct {
	work         func(worker, from, to int)
	total, chunk int
	cursor       atomic.Int64
	workers      atomic.Int32
	helping      sync.WaitGroup
	fault        atomic.Pointer[string]
}

// NewPool makes a pool that is idle until Start. With no helpers, Run is a plain loop.
func NewPool(helpers int) *Pool { return &Pool{helpers: helpers, jobs: make(chan *job)} }

// NewSparingPool makes a pool that wakes a helper only for a share of the work that is worth it. With few cores that
// share is large, since the sockets need a core too.
func NewSparingPool(helpers, cores int) *Pool {
	p := NewPool(helpers)
	p.share = max(sparedWork/time.Duration(cores), time.Millisecond)
	return p
}

// Size is how many goroutines can work on one Run: its helpers and the caller.
func (p *Pool) Size() int { return p.helpers + 1 }

// Start launches the helpers.
func (p *Pool) Start() {
	for range p.helpers {
		p.running.Go(func() {
			for j := range p.jobs {
				j.drain(int(j.workers.Add(1)))
				j.helping.Done()
			}
		})
	}
}

// Stop ends the helpers. Run must not be called afterwards.
func (p *Pool) Stop() {
	close(p.jobs)
	p.running.Wait()
}

// Run covers 0 to total with calls of work, and returns when all are done. Calls that overlap in
// time have different values of worker, below Size. A panic in any of them is raised in the caller.
// load is a guess at how long it would all take one goroutine.
func (p *Pool) Run(total int, load time.Duration, work func(worker, from, to int)) {
	helpers := min(p.helpers, total-1)
	if p.share > 0 {
		helpers = min(helpers, int(load/p.share))
	}
	if helpers <= 0 {
		work(0, 0, total)
		return
	}
	j := &job{work: work, total: total, chunk: max(total/((helpers+1)*chunksEach), 1)}
	for range helpers {
		j.helping.Add(1)
		select {
		case p.jobs <- j:
		default:
			j.helping.Done() // the others are busy with another world, which is not worth waiting for
		}
	}
	j.drain(0)
	j.helping.Wait()
	if fault := j.fault.Load(); fault != nil {
		panic(*fault)
	}
}

func (j *job) drain(worker int) {
	defer func() {
		if r := recover(); r != nil {
			j.fault.Store(new(fmt.Sprintf("%v\n%s", r, debug.Stack())))
		}
	}()
	for {
		to := int(j.cursor.Add(int64(j.chunk)))
		from := to - j.chunk
		if from >= j.total {
			return
		}
		j.work(worker, from, min(to, j.total))
	}
}
