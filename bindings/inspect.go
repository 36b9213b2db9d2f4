package bindings

import (
	"time"

	"moongate/host/script"
	"moongate/host/world"
)

// inspectModule looks into the running scripts, for staff's tools.
//
//moongate:module inspect
type inspectModule struct {
	World   *world.World
	Scripts *script.Runtime
}

// handlerTiming is what one handler has cost.
type handlerTiming struct {
	Handler  string // Such as "event login".
	Pack     string // Empty for the shard's own lua folder.
	File     string
	Line     int
	Runs     int // Each stretch between waits counts as one.
	Failures int
	Total    time.Duration // Without the time of other handlers that it set off.
	Longest  time.Duration
}

// profile lists the handlers that have run since the last reload or reset, the costliest first.
//
//moongate:func profile
func (m *inspectModule) profile() (list []handlerTiming) {
	for _, t := range m.Scripts.Profile() {
		list = append(list, handlerTiming(t))
	}
	return list
}

// resetProfile starts the profile's counts again.
//
//moongate:func reset_profile
func (m *inspectModule) resetProfile() { m.Scripts.ResetProfile() }

// boundFunction is a function that an item hook or an event calls.
type boundFunction struct {
	Name     string // Of the hook or the event.
	ID       string // Of a handler, for events.off; empty if it has none.
	File     string
	Line     int
	Priority int
	Off      bool // True if it is switched off for running over its budget.
}

func boundFunctions(bindings []script.Binding) (list []boundFunction) {
	for _, b := range bindings {
		list = append(list, boundFunction(b))
	}
	return list
}

// hooks lists the item hooks of a script id.
//
//moongate:func hooks
func (m *inspectModule) hooks(scriptID string) []boundFunction {
	return boundFunctions(m.Scripts.ItemHooks(scriptID))
}

// handlers lists the handlers of an event, in the order in which they run.
//
//moongate:func handlers
func (m *inspectModule) handlers(event string) []boundFunction {
	return boundFunctions(m.Scripts.Handlers(event))
}

// events lists the names of all events.
//
//moongate:func events
func (m *inspectModule) events() []string { return m.Scripts.Events() }

// eval runs code that an admin typed as a call of its own, and waits for it to end.
// They get what it prints and returns, or its error. In the code, me is their character.
//
//moongate:func eval
func (m *inspectModule) eval(c *script.Call, session *world.Session, code string) (*script.Wait[script.Nothing], error) {
	if session.Role() < world.RoleAdmin {
		return nil, script.Refusal("Only an admin may run Lua.")
	}
	wait := script.Suspend[script.Nothing](c)
	m.World.OnCommit(func() {
		say := func(line string) { tell(m.World, session, line, 0) }
		m.Scripts.Interact(code, session.Mobile(), say, func(err error) {
			if err != nil {
				session.Refusal = err.Error()
			}
			wait.Resume(script.Nothing{})
		})
	})
	return wait, nil
}
