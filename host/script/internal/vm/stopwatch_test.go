package vm

import (
	"strings"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"
)

func TestTheTimeLimitForgivesAStallButNotARunaway(t *testing.T) {
	const limit = 100 * time.Millisecond
	for code, stopped := range map[string]bool{
		`stall() for i = 1, 1000 do end stall() for i = 1, 1000 do end`: false,
		`while true do end`:                               true,
		`stall() while true do end`:                       true,
		`while true do stall() for i = 1, 100 do end end`: true,
	} {
		s := New(Options{Time: limit, Instructions: 1 << 50})
		s.Globals.RawSetString("stall", s.L.NewFunction(func(*lua.LState) int {
			time.Sleep(2 * limit)
			return 0
		}))
		chunk, err := Compile("t.lua", []byte(code))
		if err != nil {
			t.Fatal(err)
		}
		began := time.Now()
		_, err = s.CallSync(s.Load(chunk, nil))
		if (err != nil) != stopped || stopped && !strings.Contains(err.Error(), "over its budget of 100ms") || time.Since(began) < limit {
			t.Errorf("%s: after %v: %v", code, time.Since(began), err)
		}
	}
}
