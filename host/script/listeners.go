package script

import (
	"strings"

	"moongate/host/world"
)

// stepEvents are those that the world looks for only while a script listens.
var stepEvents = map[string]world.StepEvents{"step": world.OnPlayerStep, "shove": world.OnShove, "overloaded": world.OnOverloaded}

// noteListeners follows a change to an event's handlers.
func (rt *Runtime) noteListeners(event string) {
	if stepEvents[event] != 0 && rt.live != nil {
		rt.live.listenToSteps()
	}
}

// listenToSteps tells the world which step events these scripts hear.
func (s *state) listenToSteps() {
	var heard world.StepEvents
	for name, event := range stepEvents {
		if len(s.handlers[name]) > 0 {
			heard |= event
		}
	}
	for name := range s.hooks {
		if strings.HasSuffix(name, "_"+string(world.HookMonsterStepOn)) {
			heard |= world.OnMonsterStepOn
		}
	}
	s.rt.world.Movement().Listen(heard)
}
