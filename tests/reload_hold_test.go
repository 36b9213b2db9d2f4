package tests

import (
	"fmt"
	"strings"
	"testing"

	"moongate/host/hosttest/bot"
)

// awaitReport waits for staff to be told something, and returns all that they were told since the last call.
func awaitReport(t *testing.T, admin *bot.Bot, want string) string {
	t.Helper()
	if err := admin.Await(func() bool { return strings.Contains(fmt.Sprint(admin.Lines), want) }); err != nil {
		t.Fatalf("no %q in %v: %v", want, admin.Lines, err)
	}
	heard := fmt.Sprint(admin.Lines)
	admin.Lines = nil
	return heard
}

func TestAFolderThatIsMovedAndCopiedBackNeverGoesLiveInPart(t *testing.T) {
	t.Parallel()
	program := sharedProgram(t)
	const ownAltar = `{"type": "decoration", "id": "altar", "graphic": 9, "name": "altar", "points": [120, 120]}`
	dir := program.Init(map[string]string{"lua/own.lua": commandFile("own"), "content/isle/own.json": ownAltar})
	shard := program.Launch(dir)
	admin := shard.Join(bot.Sync, "admin")
	ask := func(line, want string) string {
		t.Helper()
		if err := admin.Say(line); err != nil {
			t.Fatal(err)
		}
		return awaitReport(t, admin, want)
	}
	const altar = `.lua for it in item.each() do if it.name == "altar" then print("altar " .. tostring(it.vars.lit)); it.vars.lit = true end end`
	ask(altar, "altar nil")

	for _, folder := range []string{"content", "lua"} {
		renameIn(t, dir, folder, folder+".old")
		awaitReport(t, admin, "Reload failed")
		ask(".reload", "this folder is missing")
		ask(".own", "I am own")

		// All but one small file comes back at once, which the counts alone would let through.
		last := map[string]string{"content": "isle/own.json", "lua": "own.lua"}[folder]
		renameIn(t, dir, folder+".old/"+last, "last")
		renameIn(t, dir, folder+".old", folder)
		if heard := awaitReport(t, admin, "Reload held"); !strings.Contains(heard, last) || strings.Contains(heard, "Reloaded") {
			t.Errorf("heard %s", heard)
		}
		ask(".own", "I am own")
		renameIn(t, dir, "last", folder+"/"+last)
		awaitReport(t, admin, "no file changed")
	}

	renameIn(t, dir, "lua/rules", "rules")
	if heard := awaitReport(t, admin, "Reload held"); !strings.Contains(heard, "handlers") {
		t.Errorf("heard %s", heard)
	}
	if p := shard.Join(bot.Sync, "newcomer"); p.Await(func() bool { return p.Status.Gold > 0 }) != nil {
		t.Error("a new character got nothing while the reload was held")
	}
	ask(".reload", "event handlers removed")
	renameIn(t, dir, "rules", "lua/rules")
	awaitReport(t, admin, "event handlers added")

	// A start without the folder runs the built-in packs, which lack the owner's additions.
	shard.Stop()
	renameIn(t, dir, "content", "content.old")
	program.Launch(dir).Stop()
	renameIn(t, dir, "content.old", "content")
	admin = program.Launch(dir).Join(bot.Sync, "admin")
	ask(altar, "altar true")
}
