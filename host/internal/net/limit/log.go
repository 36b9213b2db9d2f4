package limit

import (
	"context"
	"log/slog"
	"sync/atomic"

	"golang.org/x/time/rate"
)

const logBurst, logLinesPerSecond = 30, 1

// Log is for lines that a stranger can cause. It leaves out what exceeds its rate,
// and the next line says how many. Debug lines all pass.
func Log(log *slog.Logger) *slog.Logger {
	return slog.New(limitedHandler{log.Handler(), rate.NewLimiter(logLinesPerSecond, logBurst), new(atomic.Int64)})
}

type limitedHandler struct {
	slog.Handler
	lines   *rate.Limiter
	omitted *atomic.Int64
}

func (s limitedHandler) Handle(ctx context.Context, r slog.Record) error {
	if r.Level >= slog.LevelInfo {
		if !s.lines.Allow() {
			s.omitted.Add(1)
			return nil
		}
		if n := s.omitted.Swap(0); n > 0 {
			r = r.Clone()
			r.AddAttrs(slog.Int64("lines_omitted", n))
		}
	}
	return s.Handler.Handle(ctx, r)
}

func (s limitedHandler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return limitedHandler{s.Handler.WithAttrs(attrs), s.lines, s.omitted}
}

func (s limitedHandler) WithGroup(name string) slog.Handler {
	return limitedHandler{s.Handler.WithGroup(name), s.lines, s.omitted}
}
