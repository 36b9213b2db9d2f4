package bindings

import (
	"time"

	"moongate/host/script"
	"moongate/host/world"
)

// timerModule runs code later. Time is the world's own, and moves in ticks of 0.1 s.
//
//moongate:module timer
type timerModule struct{ World *world.World }

// after calls fn once. If the scripts are reloaded meanwhile it still fires, on the
// old code, unless a file's top level started it.
//
//moongate:func after
func (*timerModule) after(c *script.Call, seconds time.Duration, fn *script.Func) (*timer, error) {
	return script.After(c, seconds, fn)
}

// every calls fn again and again, until it is cancelled or the scripts are reloaded.
//
//moongate:func every
func (*timerModule) every(c *script.Call, seconds time.Duration, fn *script.Func) (*timer, error) {
	return script.Every(c, seconds, fn)
}

// now returns how many seconds the world has lived.
//
//moongate:func now
func (m *timerModule) now() time.Duration { return m.World.Now() }

// wait pauses this call, until the next tick at least. The shard goes on meanwhile.
//
//moongate:global wait
func (*timerModule) wait(c *script.Call, seconds time.Duration) *script.Wait[script.Nothing] {
	return script.Sleep(c, seconds)
}

// timer is a call that is yet to come.
//
//moongate:type Timer
type timer = script.Timer

// active is true if it will still fire.
//
//moongate:get Timer.active
func (*timerModule) active(t *timer) bool { return t.Active() }

// cancel stops it, and returns whether it was active.
//
//moongate:method Timer.cancel
func (*timerModule) cancel(t *timer) bool { return t.Cancel() }
