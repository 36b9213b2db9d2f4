package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"moongate/host/hosttest/bot"
)

func TestAKilledShardHasEveryEditThatItConfirmed(t *testing.T) {
	t.Parallel()
	program := sharedProgram(t)
	dir := program.Init(map[string]string{"lua/count.lua": `command.register { name = "beds", run = function(ctx)
  ctx:reply(#item.near({ x = 163, y = 158 }, 2) .. " beds")
end }`})
	for round, want := range []int{0, 2, 4} {
		shard := program.Launch(dir)
		admin := shard.Join(bot.Sync, "admin")
		must := func(_ string, err error) {
			t.Helper()
			if err != nil {
				t.Fatalf("round %d: %v, after %v", round, err, admin.Lines)
			}
		}
		must(askShard(admin, ".go 160 160", "now at"))
		if got, err := askShard(admin, ".beds", " beds"); err != nil || got != fmt.Sprint(want, " beds") {
			t.Fatalf("round %d: there are %s (%v)", round, got, err)
		}
		for dx := range 3 {
			must(askShard(admin, ".add bed", "where?"))
			must("", admin.TargetPlace(onMeadow(dx, round)))
			must("", admin.Await(func() bool {
				return slices.ContainsFunc(admin.Lines, func(l bot.Line) bool { return strings.Contains(l.Text, "Done: add") })
			}))
		}
		must(askShard(admin, ".undo", "Undone"))
		shard.Kill()
	}
}
