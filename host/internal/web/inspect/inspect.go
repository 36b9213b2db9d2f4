// Package inspect looks into a running world from outside it, and answers in plain data that shares nothing with it.
// What never changes, such as maps and templates, is read on the caller's goroutine. The rest is copied on the
// world's, a bounded amount at a time.
package inspect

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"moongate/host/ai"
	"moongate/host/geo"
	"moongate/host/internal/load/terrain"
	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/service/names"
	"moongate/host/world"
)

// ErrNoAnswer means that the world stopped, or failed, before it had answered.
var ErrNoAnswer = errors.New("the world did not answer")

// ErrNotFound begins the error for something that the world does not have.
var ErrNotFound = errors.New("there is no")

func notFound(format string, args ...any) error {
	return fmt.Errorf("%w %s", ErrNotFound, fmt.Sprintf(format, args...))
}

// Live is what only the world's goroutine may touch.
type Live struct {
	World    *world.World
	Scripts  *script.Runtime
	Monsters *ai.System
	// Trace reads an item's history off the tick, and calls done on the world's goroutine.
	Trace func(item world.Serial, done func([]world.LedgerEntry, error))
}

// Inspector is safe on any goroutine but the world's, which may call only Installed, Reloaded and Ticked.
type Inspector struct {
	call    func(func(Live)) bool
	history history

	mu      sync.Mutex
	release release
	reload  Reload
}

// release is the files in force.
type release struct {
	terrain    *terrain.Terrain
	mapVersion int64
	content    *pack.Content
	scripts    map[string]loadedScript
}

// New takes a function that runs work on the world's goroutine, waits for it, and reports false if the world has stopped.
func New(call func(work func(Live)) bool) *Inspector { return &Inspector{call: call} }

// Installed says which files are now in force.
func (in *Inspector) Installed(t *terrain.Terrain, content *pack.Content, sources []script.Source) {
	in.mu.Lock()
	defer in.mu.Unlock()
	r := &in.release
	if t != r.terrain {
		r.mapVersion = max(time.Now().UnixMilli(), r.mapVersion+1) // so that no restart uses one again
	}
	r.terrain, r.content, r.scripts = t, content, indexScripts(sources, r.scripts)
}

func (in *Inspector) inForce() release {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.release
}

// ask has the world's goroutine work something out.
func ask[T any](in *Inspector, question func(Live) (T, error)) (T, error) {
	var answer T
	err := ErrNoAnswer // it stands if the question panics
	if !in.call(func(l Live) { answer, err = question(l) }) {
		return *new(T), ErrNoAnswer
	}
	return answer, err
}

// Query picks a page of a list.
type Query struct {
	Text          string // in any case, in any of an entry's names
	Offset, Limit int
}

func (q Query) matches(fields ...string) bool {
	text := names.Fold(q.Text)
	for _, name := range fields {
		if strings.Contains(names.Fold(name), text) {
			return true
		}
	}
	return false
}

// page never returns nil, which JSON would write as null.
func page[T any](q Query, all []T) (items []T, total int, err error) {
	rest := all[min(q.Offset, len(all)):]
	return append([]T{}, rest[:min(q.Limit, len(rest))]...), len(all), nil
}

// Position is a place on a map.
type Position struct {
	X   int `json:"x"`
	Y   int `json:"y"`
	Z   int `json:"z"`
	Map int `json:"map"`
}

func positionOf(p geo.Point) Position { return Position{X: p.X, Y: p.Y, Z: p.Z, Map: p.Map} }

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
