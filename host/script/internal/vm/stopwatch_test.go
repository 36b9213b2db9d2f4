package vm

import (
	"strings"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"
)

func TestTheTimeLimitCountsWorkButNotStalls(t *testing.T) {
	const limit = 100 * time.Millisecond
	for code, stoppedAt := range map[string]time.Duration{
		`stall() for i = 1, 50 do work() end stall() for i = 1, 30 do work() end`: 0,
		`while true do work() end`:         limit,
		`stall() while true do work() end`: 2*limit + limit*9/10,
		`while true do stall() end`:        maxStretch * limit,
	} {
		var wall, processor time.Duration
		s := New(Options{Time: limit})
		s.budget.clock = stopwatch{wall: func() time.Duration { return wall }, processor: func() time.Duration { return processor }}
		spend := func(passed, worked time.Duration) *lua.LFunction {
			return s.L.NewFunction(func(L *lua.LState) int {
				wall, processor = wall+passed, processor+worked
				s.Charge(L, checkEvery)
				return 0
			})
		}
		s.Globals.RawSetString("stall", spend(2*limit, 0))
		s.Globals.RawSetString("work", spend(time.Millisecond, time.Millisecond))
		chunk, err := Compile("t.lua", []byte(code))
		if err != nil {
			t.Fatal(err)
		}
		_, err = s.CallSync(s.Load(chunk, nil))
		if stoppedAt == 0 {
			if err != nil {
				t.Errorf("%s: %v", code, err)
			}
		} else if err == nil || !strings.Contains(err.Error(), "over its budget of 100ms") || wall < stoppedAt || wall > stoppedAt*11/10 {
			t.Errorf("%s: after %v: %v", code, wall, err)
		}
	}
}
