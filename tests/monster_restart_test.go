package tests

import (
	"testing"

	"moongate/host/hosttest"
	"moongate/host/hosttest/bot"
)

func TestRestoredMonstersNoticePlayers(t *testing.T) {
	t.Parallel()
	s := hosttest.Start(t, hosttest.Options{})
	s.Eval(`for i = 1, 3 do mobile.spawn("orc", { x = 143, y = 188 + i, z = 0 }) end`)
	s.Restart()
	s.Join(bot.Sync, "alice")
	s.Tick(11)
	hunting := s.Eval(`
local n = 0
for _, m in ipairs(mobile.near({ x = 140, y = 190, z = 0 }, 8)) do
  n = n + (ai.target(m) and 1 or 0)
end
return n`)
	if hunting != "3" {
		t.Errorf("%s of 3 orcs have a target", hunting)
	}
}
