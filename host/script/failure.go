package script

import (
	"fmt"
	"slices"
	"time"
)

const (
	maxRepeats = 4096 // bounds the table of errors seen, whose texts may hold serials
	maxRecent  = 100
)

// Refusal is an error that is not the script's mistake. When a bound function returns one, the call
// is undone and gives it as its Err, but nothing is reported.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// RecentFailure is a Failure whose Count goes on across reloads.
type RecentFailure struct {
	Failure
	First, Last time.Time
	key         string
}

// RecentFailures lists the last 100 different failures, the latest first.
func (rt *Runtime) RecentFailures() []RecentFailure {
	list := slices.Clone(rt.recent)
	slices.Reverse(list)
	return list
}

func (rt *Runtime) remember(key string, f Failure) {
	now := time.Now()
	entry := RecentFailure{Failure: f, First: now, Last: now, key: key}
	entry.Count = 1
	if i := slices.IndexFunc(rt.recent, func(r RecentFailure) bool { return r.key == key }); i >= 0 {
		entry.First, entry.Count = rt.recent[i].First, rt.recent[i].Count+1
		rt.recent = slices.Delete(rt.recent, i, i+1)
	} else if len(rt.recent) == maxRecent {
		rt.recent = slices.Delete(rt.recent, 0, 1)
	}
	rt.recent = append(rt.recent, entry)
}

// report queues a failure, folding repeats. It returns false for one that it folded.
func (s *state) report(f Failure) bool {
	key := f.Where()
	if !f.OverBudget { // the line at which a budget runs out says enough
		key += withoutNumbers(f.Message)
	}
	s.rt.remember(key, f)
	if len(s.repeats) >= maxRepeats {
		clear(s.repeats)
	}
	s.repeats[key]++
	f.Count = s.repeats[key]
	n := f.Count
	for n%10 == 0 {
		n /= 10
	}
	if n != 1 && !s.rt.opts.ReportRepeats {
		return false
	}
	if f.Count > 1 {
		f.Message += fmt.Sprintf(" (%d times since the last load)", f.Count)
	}
	f.Reported = true
	s.rt.failures = append(s.rt.failures, f)
	return true
}

// withoutNumbers makes one error of those that differ only in a serial, a count or a coordinate.
func withoutNumbers(message string) string {
	kept, inNumber := make([]byte, 0, len(message)), false
	for _, b := range []byte(message) {
		inNumber = '0' <= b && b <= '9' || inNumber && (b == 'x' || 'A' <= b && b <= 'F' || 'a' <= b && b <= 'f')
		if !inNumber {
			kept = append(kept, b)
		}
	}
	return string(kept)
}
