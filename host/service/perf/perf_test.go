package perf

import "testing"

func TestAWindowForgetsItsOldestTicks(t *testing.T) {
	var w Window
	if got := w.Recent(); got != (Recent{}) {
		t.Errorf("empty: %+v", got)
	}
	slow := Sample{Span: 900, Between: 7, Sent: Traffic{1, 2, 3}}
	slow.Phases[Send], slow.Phases[Save] = 700, 100
	quick := Sample{Span: 100, Between: 1, Sent: Traffic{10, 20, 30}}
	quick.Phases[Send] = 20
	w.Add(slow)
	w.Add(quick)
	want := Recent{Ticks: 2, Span: 1000, Tick: Cost{410, 800}, Between: Cost{4, 7}, Sent: Traffic{11, 22, 33}}
	want.Phases[Send], want.Phases[Save] = Cost{360, 700}, Cost{50, 100}
	if got := w.Recent(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	for range windowSize - 1 {
		w.Add(quick)
	}
	if got := w.Recent(); got.Ticks != windowSize || got.Tick != (Cost{20, 20}) {
		t.Errorf("after the slow tick has aged out: %+v", got)
	}
}
