package script

import (
	"slices"

	"moongate/host/diag"
)

func (s *state) overMemory() bool { return s != nil && s.vm.OverMemory() }

// freeMemory arranges to drop, at the next tick, each state that keeps too
// much. The live one is replaced by a fresh load of the same scripts.
func (rt *Runtime) freeMemory() {
	if !rt.live.overMemory() && !slices.ContainsFunc(rt.retired, (*state).overMemory) || rt.memoryReset != nil && rt.memoryReset.Active() {
		return
	}
	rt.memoryReset = rt.world.After(0, func() {
		if s := rt.live; s.overMemory() {
			note := diag.Problem{Severity: diag.Warning, Message: "the scripts were restarted to free their memory"}
			if problems := rt.Load(s.program, s.content); problems.HasErrors() {
				note = diag.Problem{Message: "the scripts could not be restarted to free their memory: " + problems.Err().Error()}
				s.vm.ClearOverMemory()
			}
			s.report(Failure{Problem: note})
		}
		for _, s := range slices.Clone(rt.retired) {
			if s.overMemory() {
				s.expire("the scripts' memory")
			}
		}
		rt.settle()
	})
}
