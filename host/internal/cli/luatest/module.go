package luatest

import (
	"errors"
	"fmt"
	"time"

	"moongate/host/diag"
	"moongate/host/pack"
	"moongate/host/script"
	"moongate/host/world"
)

const caseKind = "test"

// testModule exists only under `moongate test`; see the page on testing.
//
//moongate:module test
type testModule struct {
	Run      *run
	declared int
}

// caseOptions set up a test's world.
type caseOptions struct {
	Seed   int64            // For the dice, in place of that of the run.
	Cheats script.Opt[bool] // Whether cheat commands work. They do unless this is false.
	// Settings are values for the game's or packs' settings, as in `{ ["combat.even_chance"] = 1, ["swamp.leeches"] = 0 }`.
	Settings map[string]script.Value `type:"table<string, string|number|boolean>"`
}

type testCase struct {
	name        string
	fn          *script.Func
	options     caseOptions
	settings    []pack.Override
	line, order int
}

var errOutsideTest = diag.Problem{Message: "this works only inside a test", Hint: "Move it into the function given to test.case."}

// declare adds a test, at a file's top level. It runs in a fresh world.
//
//moongate:func case
func (m *testModule) declare(c *script.Call, name string, fn *script.Func, options script.Opt[caseOptions]) error {
	if !c.Loading() {
		return errors.New("a test must be declared at its file's top level")
	} else if name == "" {
		return errors.New("a test needs a name")
	}
	settings, err := overrides(c, options.Value.Settings)
	if err != nil {
		return err
	}
	_, line := c.Where()
	m.declared++
	return script.Define(c, caseKind, name, &testCase{name: name, fn: fn, options: options.Value, settings: settings, line: line, order: m.declared})
}

// advance runs the world for that long, in whole ticks: timers fire and monsters act.
//
//moongate:func advance
func (m *testModule) advance(c *script.Call, seconds time.Duration) (*script.Wait[script.Nothing], error) {
	r := m.Run
	if c.Loading() {
		return nil, errOutsideTest
	}
	return request(r, c, func() script.Nothing {
		for end := r.World.Now() + seconds.Round(world.TickLength); r.World.Now() < end && !r.stopped(); {
			r.Tick()
		}
		return script.Nothing{}
	}), nil
}

// logged returns the lines that have been logged in this world.
//
//moongate:func logged
func (m *testModule) logged() []string { return m.Run.logged }

// expectError lets the next script error pass if its message contains text. The test fails if none comes.
//
//moongate:func expect_error
func (m *testModule) expectError(c *script.Call, text string) {
	file, line := c.Where()
	unmet := diag.Problem{File: file, Line: line, Message: fmt.Sprintf("expected a script error with %q, and there was none", text)}
	m.Run.expected = append(m.Run.expected, expectation{text, unmet})
}
