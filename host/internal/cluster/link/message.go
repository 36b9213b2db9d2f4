package link

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	// Version is the protocol's. Nodes of different versions refuse each other's messages.
	Version = 2
	// MaxMessage is the most JSON that one message carries: NATS's usual limit, less the envelope.
	MaxMessage = 1<<20 - 1<<10
	// callTimeout is for a Call whose context has no deadline.
	callTimeout = 5 * time.Second

	prefix = "moongate."
)

// ErrTooLarge is for a message beyond MaxMessage.
var ErrTooLarge = errors.New("the message is too large for the cluster's link")

// RemoteError is the text of an error that a Serve function returned.
type RemoteError string

func (e RemoteError) Error() string { return string(e) }

type versionError int

func (e versionError) Error() string {
	return fmt.Sprintf("speaks version %d of the cluster's protocol, and this one version %d", int(e), Version)
}

// envelope must stay as it is in every version.
type envelope struct {
	Version int             `json:"v"`
	Body    json.RawMessage `json:"body,omitempty"`
	Error   string          `json:"error,omitempty"`
}

func encode(v any) ([]byte, error) {
	body, err := json.Marshal(v)
	if err != nil {
		return nil, err
	} else if len(body) > MaxMessage {
		return nil, ErrTooLarge
	}
	return fmt.Appendf(nil, `{"v":%d,"body":%s}`, Version, body), nil
}

func decode(data []byte, v any) error {
	var e envelope
	switch err := json.Unmarshal(data, &e); {
	case err != nil:
		return err
	case e.Version != Version:
		return versionError(e.Version)
	case e.Error != "":
		return RemoteError(e.Error)
	}
	return json.Unmarshal(e.Body, v)
}

// accept decodes a message, and warns once of each kind that it cannot.
func (l *Link) accept(m *nats.Msg, v any) error {
	err := decode(m.Data, v)
	if _, mismatch := errors.AsType[versionError](err); mismatch {
		l.warnOnce(fmt.Sprintf("Another node %v, so it is ignored.\nRun the same release of moongate on every node.", err))
	} else if err != nil {
		l.warnOnce("A message on " + m.Sub.Subject + " cannot be read, and is ignored.")
	}
	return err
}

// qualified puts "moongate." before a subject that lacks it.
func qualified(subject string) string { return prefix + strings.TrimPrefix(subject, prefix) }

// Publish sends v as JSON to every subscriber, this world's included, in order and at most once. It never blocks.
func (l *Link) Publish(subject string, v any) error {
	data, err := encode(v)
	if err != nil {
		return err
	}
	if l.up.Load() {
		select {
		case l.outbox <- &nats.Msg{Subject: qualified(subject), Data: data}:
			return nil
		default:
		}
	}
	l.traffic.dropped.Add(1)
	return ErrUnavailable
}

// send waits on the socket, so that Publish need not.
func (l *Link) send() {
	for {
		select {
		case m := <-l.outbox:
			l.write(m)
		case <-l.quit:
			return
		}
	}
}

func (l *Link) write(m *nats.Msg) {
	if l.conn.Load().PublishMsg(m) == nil {
		l.traffic.sent(m)
	} else {
		l.traffic.dropped.Add(1)
	}
}

// Subscribe calls fn with each message on a subject, one at a time and in order.
func Subscribe[T any](l *Link, subject string, fn func(T)) {
	l.handle(qualified(subject), func(m *nats.Msg) {
		var v T
		if l.accept(m, &v) == nil {
			fn(v)
		}
	})
}

// Serve answers Calls, each on a goroutine of its own. The caller gets fn's error as a RemoteError.
func Serve[Q, A any](l *Link, subject string, fn func(Q) (A, error)) {
	l.handle(qualified(subject), func(m *nats.Msg) {
		var q Q
		if err := l.accept(m, &q); err != nil {
			l.reply(m, nil, err)
			return
		}
		go func() {
			a, err := fn(q)
			l.reply(m, a, err)
		}()
	})
}

func (l *Link) reply(to *nats.Msg, v any, err error) {
	var data []byte
	if err == nil {
		data, err = encode(v)
	}
	if err != nil {
		data, _ = json.Marshal(envelope{Version: Version, Error: err.Error()})
	}
	l.write(&nats.Msg{Subject: to.Reply, Data: data})
}

// Call waits for an answer until ctx ends, or for 5 seconds if it has no deadline. The world's goroutine must not call it.
func Call[Q, A any](ctx context.Context, l *Link, subject string, q Q) (a A, err error) {
	if !l.up.Load() {
		return a, ErrUnavailable
	}
	if _, limited := ctx.Deadline(); !limited {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, callTimeout)
		defer cancel()
	}
	err = l.request(ctx, qualified(subject), q, &a)
	if _, mismatch := errors.AsType[versionError](err); mismatch {
		err = fmt.Errorf("%w: it %w", ErrUnavailable, err)
	}
	return a, err
}

func (l *Link) request(ctx context.Context, subject string, q, a any) error {
	data, err := encode(q)
	if err != nil {
		return err
	}
	m := &nats.Msg{Subject: subject, Data: data}
	l.traffic.sent(m)
	answer, err := l.conn.Load().RequestMsgWithContext(ctx, m)
	if errors.Is(err, nats.ErrMaxPayload) {
		return ErrTooLarge
	} else if err != nil {
		return ErrUnavailable
	}
	l.traffic.received(answer)
	return decode(answer.Data, a)
}
