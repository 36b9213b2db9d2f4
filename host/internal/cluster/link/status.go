package link

import (
	"strings"
	"sync/atomic"

	"github.com/nats-io/nats.go"
)

// Status is a link's state, with its totals since the start. Bytes are those of subjects and payloads.
type Status struct {
	Connected                       bool
	Trouble                         string // why it is not
	SentMessages, SentBytes         uint64
	ReceivedMessages, ReceivedBytes uint64
	Dropped                         uint64 // messages that could not be sent
}

// Status never waits on the socket.
func (l *Link) Status() Status {
	t := &l.traffic
	s := Status{
		Connected: l.up.Load(), Dropped: t.dropped.Load(), SentMessages: t.out.Load(), SentBytes: t.outBytes.Load(),
		ReceivedMessages: t.in.Load(), ReceivedBytes: t.inBytes.Load(),
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	s.Trouble, _, _ = strings.Cut(l.trouble, "\n")
	return s
}

// LiveWorlds counts those of the cluster, with this one.
func (l *Link) LiveWorlds() (n int) {
	for _, w := range l.Worlds() {
		if w.Live {
			n++
		}
	}
	return n
}

type traffic struct{ out, outBytes, in, inBytes, dropped atomic.Uint64 }

func (t *traffic) sent(m *nats.Msg) {
	t.out.Add(1)
	t.outBytes.Add(uint64(m.Size()))
}

func (t *traffic) received(m *nats.Msg) {
	t.in.Add(1)
	t.inBytes.Add(uint64(m.Size()))
}
