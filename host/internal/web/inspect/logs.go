package inspect

import (
	"log/slog"
	"strings"
	"sync"
	"time"

	"moongate/host/internal/cli/console"
)

const (
	logLines     = 2000
	maxLogLength = 4096
)

// LogLine is one record of the shard's log.
type LogLine struct {
	ID    uint64    `json:"id"`
	Time  time.Time `json:"time"`
	Level string    `json:"level" enum:"debug,info,warn,error"`
	Text  string    `json:"text"`
}

// LogPage is the records after a cursor.
type LogPage struct {
	Items  []LogLine `json:"items" nullable:"false"`
	Next   uint64    `json:"next" doc:"The cursor to ask with next."`
	Missed uint64    `json:"missed" doc:"How many records after the cursor are no longer kept."`
}

// Log keeps the latest records. The zero value is ready, on any goroutine.
type Log struct {
	mu    sync.Mutex
	lines [logLines]LogLine
	last  uint64
}

// Tee returns a logger that writes to both log and l.
func (l *Log) Tee(log *slog.Logger, level slog.Level) *slog.Logger {
	return slog.New(slog.NewMultiHandler(log.Handler(), console.NewLogger(l, level).Handler()))
}

// Write takes one record as the console writes it, so that the two read alike.
func (l *Log) Write(record []byte) (int, error) {
	level, text, _ := strings.Cut(string(record[len(time.DateTime)+1:]), " ")
	line := LogLine{Time: time.Now(), Level: strings.Clone(strings.ToLower(level)), Text: shorten(strings.TrimSuffix(text, "\n"), maxLogLength)}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.last++
	line.ID = l.last
	l.lines[l.last%logLines] = line
	return len(record), nil
}

// After returns up to limit records, oldest first. A cursor of 0, or one that this run has not reached, gives the latest.
func (l *Log) After(cursor uint64, limit int) LogPage {
	l.mu.Lock()
	defer l.mu.Unlock()
	if cursor == 0 || cursor > l.last {
		cursor = l.last - min(l.last, uint64(limit), logLines)
	}
	p := LogPage{Items: []LogLine{}, Next: max(cursor, l.last-min(l.last, logLines))}
	p.Missed = p.Next - cursor
	for p.Next < l.last && len(p.Items) < limit {
		p.Next++
		p.Items = append(p.Items, l.lines[p.Next%logLines])
	}
	return p
}
