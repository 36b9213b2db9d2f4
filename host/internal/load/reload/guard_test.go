package reload

import (
	"slices"
	"testing"
)

func templates(n int) inventory { return inventory{"item template": slices.Repeat([]string{"a"}, n)} }

func TestSlowLossesAddUpUntilAReloadIsAskedFor(t *testing.T) {
	var g guard
	for i, step := range []struct {
		before, after int
		held, confirm bool
	}{{100, 90, false, false}, {90, 75, false, false}, {75, 74, true, true}, {74, 60, false, false}, {60, 30, true, false}, {60, 60, false, false}} {
		held := len(g.check(templates(step.before), templates(step.after), nil)) > 0
		if held != step.held {
			t.Errorf("step %d: held is %v", i, held)
		}
		if !held || step.confirm {
			g.loaded(step.confirm)
		}
	}
}
