package shard

import "testing"

func TestTheWatcherDoesNotRepeatAReloadOnRequest(t *testing.T) {
	var r reloader
	one, two := release{sums: map[string]digest{"a": {1}}}, release{sums: map[string]digest{"a": {2}}}
	for i, step := range []struct {
		next        release
		asked, echo bool
	}{{one, true, false}, {one, false, true}, {one, false, false}, {one, true, false}, {one, true, false}, {two, false, false}} {
		if r.echoes(step.next, step.asked) != step.echo {
			t.Errorf("step %d: want %v", i, step.echo)
		}
	}
}
