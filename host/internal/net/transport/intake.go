package transport

import (
	"log/slog"
	"net"
	"time"

	"golang.org/x/time/rate"

	"moongate/host/internal/load/config"
	"moongate/host/internal/net/intent"
	"moongate/host/internal/net/send"
)

const (
	// burstSeconds is how much of its rate a client may save up. One that walks into a crowd asks about everyone at once.
	burstSeconds = 10
	// maxQueued is one connection's share of the world's inbox.
	maxQueued = 16
)

// intake is a connection as its gateway reads it. A client over its rates is read more slowly, so the
// excess waits in its own socket. Its time limits go by the real clock, which a slow world does not stretch.
type intake struct {
	net.Conn
	outbox          *send.Outbox
	log             *slog.Logger
	bytes, requests *rate.Limiter
	queued          chan struct{}
	login, idle     *time.Timer
	idleTime        time.Duration
	slowed          bool
}

func newIntake(conn net.Conn, outbox *send.Outbox, limits config.Limits, log *slog.Logger) *intake {
	in := &intake{
		Conn: conn, outbox: outbox, log: log, queued: make(chan struct{}, maxQueued),
		bytes:    rate.NewLimiter(rate.Limit(limits.BytesPerSecond), limits.BytesPerSecond*burstSeconds),
		requests: rate.NewLimiter(rate.Limit(limits.RequestsPerSecond), limits.RequestsPerSecond*burstSeconds),
		idleTime: time.Duration(limits.IdleSeconds) * time.Second,
	}
	in.login = in.dropAfter(time.Duration(limits.LoginSeconds)*time.Second, "it did not log in within limits.login_seconds")
	in.idle = in.dropAfter(in.idleTime, "it sent nothing for limits.idle_seconds")
	return in
}

func (in *intake) dropAfter(d time.Duration, reason string) *time.Timer {
	return time.AfterFunc(d, func() {
		in.log.Info("dropped a client", "reason", reason)
		in.outbox.Close()
	})
}

func (in *intake) stop() {
	in.login.Stop()
	in.idle.Stop()
}

func (in *intake) Read(b []byte) (int, error) {
	n, err := in.Conn.Read(b)
	if n > 0 {
		in.idle.Reset(in.idleTime)
		in.spend(in.bytes, n, "limits.bytes_per_second")
	}
	return n, err
}

// await waits for a request's turn, and reports false if the connection ends first. applied must follow a true.
func (in *intake) await(request intent.Intent) bool {
	if !in.spend(in.requests, intent.Cost(request), "limits.requests_per_second") {
		return false
	}
	select {
	case in.queued <- struct{}{}:
		return true
	case <-in.outbox.Ended():
		return false
	}
}

// charge is called on the world's goroutine.
func (in *intake) charge(n int) { in.requests.ReserveN(time.Now(), min(n, in.requests.Burst())) }

func (in *intake) applied() { <-in.queued }

func (in *intake) spend(from *rate.Limiter, n int, key string) bool {
	now := time.Now()
	if from.AllowN(now, n) {
		return true
	}
	delay := from.ReserveN(now, min(n, from.Burst())).DelayFrom(now)
	if delay == 0 {
		return true
	}
	if !in.slowed {
		in.slowed = true
		in.log.Warn("slowed a client that exceeds " + key)
	}
	select {
	case <-time.After(delay):
		return true
	case <-in.outbox.Ended():
		return false
	}
}
