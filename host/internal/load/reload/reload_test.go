package reload

import "testing"

func TestTheWatcherDoesNotRepeatAReloadOnRequest(t *testing.T) {
	var r Reloader
	one, two := Files{sums: map[string]digest{"a": {1}}}, Files{sums: map[string]digest{"a": {2}}}
	for i, step := range []struct {
		next        Files
		asked, echo bool
	}{{one, true, false}, {one, false, true}, {one, false, false}, {one, true, false}, {one, true, false}, {two, false, false}} {
		if r.echoes(step.next, step.asked) != step.echo {
			t.Errorf("step %d: want %v", i, step.echo)
		}
	}
}
