//go:build unix

package tests

import (
	"errors"
	"testing"

	"moongate/host/hosttest"
	"moongate/host/world"
)

// A large table is saved from a second copy, which must follow the first through failed calls and the loss of the file.
func TestALargeVarsTableIsSavedWhole(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	s.Eval(`local all = {}; for i = 1, 2000 do all[i] = { score = 1 } end; pack.vars().all = all`)
	for round := 1; round <= 3; round++ {
		if err := s.Save(); err != nil {
			t.Fatal(err)
		}
		s.Eval(`local all = pack.vars().all; all[5].score = all[5].score + 10; table.remove(all); table.insert(all, { score = 0, new = {} }); all[#all].new.x = 1`)
		s.Do(func(w *world.World) {
			_ = w.Try(func() error { return errors.Join(w.SetVar(w.Packs().Vars(""), "all", nil), errors.ErrUnsupported) })
		})
		if round == 2 {
			runShell(t, s.Dir, "for f in save/world.db*; do : >$f; done")
		}
		if round > 1 {
			s.Restart()
		}
	}
	evaluates(t, s, `local all, sum = pack.vars().all, 0; for _, r in ipairs(all) do sum = sum + r.score end; return #all, sum, all[2000].new.x`, "2000 2029 1")
}
