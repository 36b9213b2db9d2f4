package vm

import "time"

// maxStretch is how many times its limit a call may last by the wall clock while the process
// is not running. It is what stops a call that spends its time blocked in a Go function.
const maxStretch = 20

// stopwatch times a call, less the time for which the machine did not run the process:
// a busy or paused host is not the script's fault.
type stopwatch struct {
	wall, processor func() time.Duration // each since a start of its own

	limit time.Duration
	began time.Duration // by wall
	next  time.Duration // since began: when to ask for the processor time, which takes a system call
	// allowed is the processor time at which the call is over its limit, or 0 until it is first asked for.
	allowed time.Duration
}

func (w *stopwatch) start(limit time.Duration) {
	w.limit, w.began, w.next, w.allowed = limit, w.wall(), limit/10, 0
}

// exclude takes work that the host did off the call's account.
func (w *stopwatch) exclude(d time.Duration) {
	if w.began += d; w.allowed != 0 {
		w.allowed += d
	}
}

func (w *stopwatch) expired() bool {
	elapsed := w.wall() - w.began
	if elapsed <= w.next {
		return false
	}
	used := w.processor()
	if w.allowed == 0 {
		w.allowed = used + w.limit - w.next
	}
	// Other threads add to the processor time, so the wall clock has to agree.
	w.next = max(w.limit, elapsed+w.allowed-used)
	return elapsed > w.limit && used >= w.allowed || elapsed/maxStretch > w.limit
}
