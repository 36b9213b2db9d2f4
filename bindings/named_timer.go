package bindings

import (
	"errors"
	"time"

	"moongate/host/script"
	"moongate/host/world"
)

// defineOptions are for what is defined by a name and a function.
type defineOptions struct {
	// Override replaces the one of that name.
	Override bool
}

// define names a function for timer.start, until the next reload. All files and packs share the names.
//
//moongate:func define
func (*timerModule) define(c *script.Call, handler string, fn *script.Func, options script.Opt[defineOptions]) error {
	return script.DefineNamedTimer(c, handler, fn, options.Value.Override)
}

// timerSpec describes a named timer. It needs after, every or both.
type timerSpec struct {
	// Handler is a name from timer.define.
	Handler string `lua:"handler,required"`
	// After is the seconds until it first fires. The default is every.
	After script.Opt[time.Duration]
	// Every makes it repeat, at that many seconds.
	Every script.Opt[time.Duration]
	// Key lets it be found again, and makes it replace the handler's timer of that key.
	Key script.Value `type:"string|number|Entity"`
	// Args is a list of plain data. The handler gets copies as its arguments.
	Args script.Opt[*world.Table] `type:"any[]"`
}

// start starts a named timer, which is saved, and survives reloads and restarts.
//
//moongate:func start
func (*timerModule) start(c *script.Call, spec timerSpec) (*namedTimer, error) {
	switch {
	case !spec.After.Set && !spec.Every.Set:
		return nil, errors.New("it needs after or every")
	case spec.Every.Set && spec.Every.Value <= 0:
		return nil, errors.New("every must be more than 0 seconds")
	}
	key, err := timerKey(c, spec.Key)
	if err != nil {
		return nil, err
	}
	return script.StartNamedTimer(c, spec.Handler, key, spec.After.Or(spec.Every.Value), spec.Every.Value, spec.Args.Value)
}

// timerKey gives "" for no key, and a handle's serial for the handle.
func timerKey(c *script.Call, key script.Value) (string, error) {
	if key == nil {
		return "", nil
	}
	switch plain := script.ToPlain(c, key, "a timer's key").(type) {
	case nil:
		return "", nil
	case world.Serial:
		return plain.String(), nil
	case string, float64:
		return c.Text(key), nil
	}
	return "", errors.New("the key must be a string, a number or a handle")
}

// find returns the named timer that was started with that handler and key, or nil.
//
//moongate:func find
func (m *timerModule) find(c *script.Call, handler string, key script.Value) (script.Opt[*namedTimer], error) {
	text, err := timerKey(c, key)
	if err == nil && text == "" {
		err = errors.New("the key is missing")
	}
	return orNil(m.World.NamedTimers().Get(handler, text)), err
}

// stop cancels the named timer of that handler and key, and returns whether there was one.
//
//moongate:func stop
func (m *timerModule) stop(c *script.Call, handler string, key script.Value) (bool, error) {
	found, err := m.find(c, handler, key)
	return err == nil && found.Set && m.cancelNamed(found.Value), err
}

// list returns a handler's named timers, oldest first.
//
//moongate:func list
func (m *timerModule) list(c *script.Call, handler string) (found []*namedTimer) {
	for _, t := range m.World.NamedTimers().All() {
		if c.Charge(1); t.Handler() == handler {
			found = append(found, t)
		}
	}
	c.Charge(foundCost * len(found))
	return found
}

// namedTimer is a saved call that is yet to come.
//
//moongate:type NamedTimer
type namedTimer = world.NamedTimer

// namedActive is true if it will still fire.
//
//moongate:get NamedTimer.active
func (*timerModule) namedActive(t *namedTimer) bool { return t.Active() }

// key is its key as text, or "".
//
//moongate:get NamedTimer.key
func (*timerModule) key(t *namedTimer) string { return t.Key() }

// args is a copy of its list of arguments.
//
//moongate:get NamedTimer.args
func (*timerModule) args(c *script.Call, t *namedTimer) script.Value {
	return script.CopyPlain(c, t.Args())
}

// remaining is the seconds until it next fires.
//
//moongate:get NamedTimer.remaining
func (m *timerModule) remaining(t *namedTimer) time.Duration {
	return m.World.NamedTimers().Remaining(t)
}

// cancelNamed stops it, and returns whether it was active.
//
//moongate:method NamedTimer.cancel
func (m *timerModule) cancelNamed(t *namedTimer) bool {
	active := t.Active()
	m.World.NamedTimers().Stop(t)
	return active
}
