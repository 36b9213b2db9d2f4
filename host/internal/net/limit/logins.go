package limit

import (
	"maps"
	"sync"
	"time"
)

// LoginWindow is how long failed logins are held against a source, from the first of them.
const LoginWindow = 10 * time.Minute

// Logins counts each source's failed logins. A nil *Logins allows everything.
type Logins struct {
	most int
	now  func() time.Time

	mu      sync.Mutex
	tallies map[Source]*tally
	swept   time.Time
}

type tally struct {
	since    time.Time
	failures int
}

// NewLogins allows each source that many failures in a LoginWindow.
func NewLogins(most int, now func() time.Time) *Logins {
	return &Logins{most: most, now: now, tallies: map[Source]*tally{}}
}

// Try reports whether a source may try to log in. The attempt counts as a failure until refund is
// called, so that guesses sent side by side gain nothing. Refunding one leaves the earlier failures.
func (l *Logins) Try(from Source) (refund func(), ok bool) {
	if l == nil || from.exempt() {
		return func() {}, true
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.now()
	lapsed := func(_ Source, t *tally) bool { return t.failures == 0 || now.Sub(t.since) >= LoginWindow }
	if now.Sub(l.swept) >= LoginWindow {
		l.swept = now
		maps.DeleteFunc(l.tallies, lapsed)
	}
	t := l.tallies[from]
	if t == nil || lapsed(from, t) {
		t = &tally{since: now}
		l.tallies[from] = t
	}
	if t.failures >= l.most {
		return nil, false
	}
	t.failures++
	return sync.OnceFunc(func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		t.failures--
	}), true
}
