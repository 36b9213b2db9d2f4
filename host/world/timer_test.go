package world

import (
	"fmt"
	"testing"
	"time"
)

type clock struct {
	*scene
	log string
}

func (c *clock) note(name string) func() {
	return func() { c.log += fmt.Sprint(name, c.Tick(), " ") }
}

func (c *clock) expectAfter(ticks int, want string) {
	c.t.Helper()
	for range ticks {
		c.Advance()
	}
	expect(c.t, "fired", c.log, want)
}

func TestTimersFireOnTimeAndInOrder(t *testing.T) {
	c := &clock{scene: newScene(t)}
	c.After((wheelSlots+3)*TickLength, c.note("late"))
	c.After(299*time.Millisecond, c.note("a"))
	c.After(301*time.Millisecond, c.note("b"))
	c.After(-time.Second, func() { c.note("now")(); c.After(0, c.note("next")) })
	c.Every(wheelSlots*TickLength, c.note("turn"))
	c.expectAfter(2*wheelSlots, "now1 next2 a3 b3 turn1024 late1027 turn2048 ")
	expect(t, "time", c.Now(), 204800*time.Millisecond)
}

func TestCancellingTimers(t *testing.T) {
	c := &clock{scene: newScene(t)}
	var victim, repeating *Timer
	spent := c.After(TickLength, func() { c.Cancel(victim) })
	victim = c.After(TickLength, c.note("victim"))
	repeating = c.Every(2*TickLength, func() {
		if c.note("r")(); c.Tick() == 4 {
			c.Cancel(repeating)
		}
	})
	c.expectAfter(10, "r2 r4 ")
	expect(t, "active", spent.Active() || victim.Active() || repeating.Active(), false)
}

func TestTimersAreUndone(t *testing.T) {
	c := &clock{scene: newScene(t)}
	kept := c.After(TickLength, c.note("kept"))
	p := c.Begin()
	c.Cancel(kept)
	c.Every(TickLength, c.note("undone"))
	c.Rollback(p)
	c.expectAfter(3, "kept1 ")
}

func TestAPanickingTimerLosesNoOther(t *testing.T) {
	c := &clock{scene: newScene(t)}
	c.After(TickLength, func() { panic("boom") })
	c.Every(2*TickLength, c.note("bystander"))
	c.After(TickLength, c.note("once"))
	c.Every(TickLength, c.note("every"))
	func() {
		defer func() { expect(t, "panic", recover(), any("boom")) }()
		c.Advance()
	}()
	c.expectAfter(2, "bystander2 once2 every2 every3 ")
}
