// Package console is the shard's terminal.
package console

import (
	"context"
	"io"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"
)

// NewLogger writes each record as "time LEVEL message key=value", in one write. Unlike slog's own
// text handler it leaves the message unquoted, so that an error with a hint below it stays readable.
func NewLogger(w io.Writer, level slog.Level) *slog.Logger {
	return slog.New(&handler{out: &output{w: w}, level: level})
}

type output struct {
	mu sync.Mutex
	w  io.Writer
}

type handler struct {
	out    *output
	level  slog.Level
	attrs  []byte
	prefix string
}

func (h *handler) Enabled(_ context.Context, level slog.Level) bool { return level >= h.level }

func (h *handler) WithAttrs(attrs []slog.Attr) slog.Handler {
	next := *h
	next.attrs = slices.Clone(h.attrs)
	for _, a := range attrs {
		next.attrs = h.appendAttr(next.attrs, a)
	}
	return &next
}

func (h *handler) WithGroup(name string) slog.Handler {
	next := *h
	next.prefix += name + "."
	return &next
}

func (h *handler) Handle(_ context.Context, r slog.Record) error {
	line := r.Time.AppendFormat(nil, time.DateTime)
	line = append(line, " "+r.Level.String()+" "+harmless(r.Message)...)
	line = append(line, h.attrs...)
	r.Attrs(func(a slog.Attr) bool {
		line = h.appendAttr(line, a)
		return true
	})
	h.out.mu.Lock()
	defer h.out.mu.Unlock()
	_, err := h.out.w.Write(append(line, '\n'))
	return err
}

func (h *handler) appendAttr(line []byte, a slog.Attr) []byte {
	value := a.Value.Resolve().String()
	if value == "" || strings.ContainsFunc(value, func(r rune) bool { return r == ' ' || r == '"' || !unicode.IsPrint(r) }) {
		value = strconv.Quote(value)
	}
	return append(line, " "+h.prefix+a.Key+"="+value...)
}

// harmless keeps a message, which may quote a player, from steering the terminal or passing for another record.
func harmless(message string) string {
	return strings.ReplaceAll(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return ' '
		}
		return r
	}, message), "\n", "\n  ")
}
