package tick

import (
	"slices"
	"testing"
)

func TestLoopOutlivesAPanicAndKeepsOrder(t *testing.T) {
	var history []any
	loop := New(Options{
		Tick:     func() { history = append(history, "tick") },
		Settle:   func() {},
		Panicked: func(cause any, _ []byte) { history = append(history, cause) },
	})
	loop.Start()
	loop.Post(func() { panic("boom") })
	loop.Post(func() { history = append(history, "work") })
	loop.Step(2)
	loop.Stop()
	if want := []any{"boom", "work", "tick", "tick"}; !slices.Equal(history, want) {
		t.Errorf("got %v, want %v", history, want)
	}
	if loop.Call(func() {}) {
		t.Error("a stopped loop claims to have run a call")
	}
}
